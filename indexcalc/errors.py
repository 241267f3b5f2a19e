"""The error that indexcalc raises on purpose."""


class InputError(ValueError):
    """Something the user gave us cannot be used. The message names the cause, in words fit to show."""
