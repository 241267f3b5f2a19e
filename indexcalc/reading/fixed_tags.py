"""The tags that a player wants kept in a search, as they would say it."""

import re

from ..common.errors import InputError
from ..common.numbers import plain, quoted, read_number
from ..game.cards import RANKS, TEN
from .ranks import faces_named
from .tag_text import LONGEST_TEXT

_FILLER = r"\b(?:leave|keep|ignore|skip|(?:do not|don['’]t) count|no|the)\b"
_NUMBER = r"[-+]?[0-9]+(?:[./][0-9]+)?"
_TAG = (
    r"(?:=|:|\b(?:is|are|as|at)\b)? ?\b(?:neutral|alone|uncounted|zero)\b"
    rf"|(?:=|:|\b(?:is|are|as|at)\b) ?({_NUMBER})"
    rf"| (0|(?=[-+]){_NUMBER})"
)


def read_fixed(text: str) -> dict[str, int]:
    """Ranks with no tag after them are neutral.

    >>> read_fixed("leave 7, 8 and 9 alone; fives = +2")
    {'7': 0, '8': 0, '9': 0, '5': 2}
    """
    if len(text) > LONGEST_TEXT:
        raise InputError(f"The fixed tags must take under {LONGEST_TEXT:,} letters.")
    fixed: dict[str, int] = {}
    for clause in re.split(r"[;\n]", plain(text).lower()):
        parts = re.split(_TAG, " ".join(re.sub(_FILLER, " ", clause).split()))
        for label, *values in zip(parts[::3], [*parts[1::3], ""], [*parts[2::3], ""], strict=True):
            label = re.sub(r"^and\b", "", label.strip(" ,.")).replace(", and", ",").strip()
            words = [faces_named(word) for word in re.split(r"[ ,]+", label)]
            faces = faces_named(label) or [face for word in words for face in word if all(words)]
            if not faces and (label or values != ["", ""]):
                raise InputError(
                    f"{quoted(clause.strip())} is not understood: write as in 'ace neutral' or '7-9=0, 5=+2'."
                )
            tag = read_number(values[0] or values[1] or "0")
            for rank in (RANKS[min(face, TEN)] for face in faces):
                if tag.denominator != 1 or fixed.setdefault(rank, int(tag)) != tag:
                    raise InputError(f"Fix {rank} at one whole number.")
    return fixed
