"""Numbers and ranks, however they are written."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from ..cards import FACE_NAMED, FACES, RANKS, TEN
from ..errors import InputError

_DASHES = dict.fromkeys(map(ord, "−‐‑‒–—―﹣－"), "-")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))
_PARTS = {ord(part): unicodedata.normalize("NFKC", part).replace("⁄", "/") for part in "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
_PLAIN = (
    _DASHES | _INVISIBLE | {ord("＋"): "+", ord("⁄"): "/"} | dict.fromkeys(map(ord, "\xa0\u2009\u202f"), " ")
)
_DECIMAL = re.compile(r"([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e[+-]?[0-9]{1,2})?", re.IGNORECASE)
_FRACTION = re.compile(r"(?:([0-9]+) +)?([0-9]+)/(0*[1-9][0-9]*)")
_LONGEST = 40
FORMULA_STARTS = ("=", "+", "-", "@", "'")


def plain(text: str) -> str:
    """The text with ordinary signs and spaces."""
    return text.translate(_PLAIN).strip()


def quoted(text: str) -> str:
    return repr(text if len(text) <= _LONGEST else text[:_LONGEST] + "…")


def unguarded(text: str) -> str:
    """Without the apostrophe that our CSV files put before text that a spreadsheet would run."""
    return text[1:] if text[:1] == "'" and text[1:].startswith(FORMULA_STARTS) else text


def read_number(text: str) -> Fraction:
    """
    >>> [str(read_number(text)) for text in ("+1", "−.5", "0,5", "1/2", "-1½", "1 1/2")]
    ['1', '-1/2', '1/2', '1/2', '-3/2', '3/2']
    """
    written = plain(text).removeprefix("'")
    sign = -1 if written.startswith("-") else 1
    size = re.sub("^[+-]", "", written).translate({code: f" {part}" for code, part in _PARTS.items()}).strip()
    if len(size) <= _LONGEST:
        if _DECIMAL.fullmatch(size):
            return sign * Fraction(size.replace(",", "."))
        if match := _FRACTION.fullmatch(size):
            return sign * (int(match[1] or 0) + Fraction(int(match[2]), int(match[3])))
    if re.match("[0-9]{4}-[0-9]{2}-[0-9]{2}", written):
        raise InputError(f"{quoted(text)} is a date. A spreadsheet turns 1/2 into one: type 0.5 instead.")
    raise InputError(f"{quoted(text)} is not a number." if written else "A number is missing.")


def _face(name: str) -> int | None:
    name = name.strip().removesuffix(".0")  # as a program may write a heading that it held as a number
    singulars = (name, re.sub("['’]?s$", "", name), name.removesuffix("es"))
    return next((FACE_NAMED[each] for each in singulars if each in FACE_NAMED), None)


def faces_named(text: str) -> list[int]:
    """The faces (0 for an ace, to 12 for a king) that a label stands for, or none if it is not such a label.

    >>> ["".join(FACES[face] for face in faces_named(x)) for x in ("Aces", "2-4", "10-A", "J/Q", "tag")]
    ['A', '234', 'TJQKA', 'JQ', '']
    """
    faces: list[int] = []
    for part in re.split(r"\s*(?:[,/&]|\band\b)\s*", plain(text).lower()):
        ends = [_face(end) for end in re.split(r"-|\.\.+|…|\b(?:to|through)\b", part)]
        first, last = ends[0], ends[-1]
        if first is None or last is None or len(ends) > 2:
            return []
        last = len(FACES) if last == 0 and first > 0 else last  # an ace ends a run as the highest card
        if last < first:
            return []
        faces += [face % len(FACES) for face in range(first, last + 1)]
    return faces


def by_rank(values: Iterable[tuple[int, Fraction]]) -> list[Fraction]:
    """Ten values, for A, 2 to 9 and T, from values for faces."""
    found: dict[int, tuple[int, Fraction]] = {}
    for face, value in values:
        earlier_face, earlier = found.setdefault(min(face, TEN), (face, value))
        if earlier != value and earlier_face == face:
            raise InputError(f"{FACES[face]} is given two different values.")
        if earlier != value:
            raise InputError(f"T, J, Q and K must agree, but {FACES[earlier_face]} and {FACES[face]} differ.")
    if missing := [name for rank, name in enumerate(RANKS) if rank not in found]:
        raise InputError(f"There is no value for {', '.join(missing)}.")
    return [found[rank][1] for rank in range(len(RANKS))]
