"""Tags as people write them."""

from fractions import Fraction

from .errors import InputError


def read_number(text: str) -> Fraction:
    try:
        return Fraction(text.strip())
    except (ValueError, ZeroDivisionError):
        raise InputError(f"{text!r} is not a number.") from None


def read_tags(text: str) -> list[Fraction]:
    return [read_number(value) for value in text.replace(",", " ").split()]
