"""Bets by the count."""

import re
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ..common.arrays import Floats, Ints
from ..common.errors import InputError
from ..common.numbers import plain, quoted, read_number
from .options import LARGEST_COUNT
from .true_count import Scale

LARGEST_BET = 10_000


@dataclass(frozen=True)
class Ramp:
    """How many units are bet from each count up. Below the first step it is one unit."""

    steps: tuple[tuple[int, float], ...] = ()

    def bets(self, counts: Ints) -> Floats:
        places = np.searchsorted([count for count, _ in self.steps], counts, "right")
        return np.array([1.0, *(units for _, units in self.steps)])[places]

    def moved(self, old: Scale, new: Scale) -> "Ramp":
        """The ramp that bets alike in the same shoes, for a count kept on another scale."""
        if old == new or not self.steps:
            return self
        edges = [round(new.count(old.hi_lo(count))) for count, _ in self.steps]
        bets = [1.0, *(units for _, units in self.steps)]
        if old.size * new.size < 0:
            edges, bets = [-LARGEST_COUNT, *edges[::-1]], [1.0, *bets[::-1]]
        steps = {
            min(max(edge, -LARGEST_COUNT), LARGEST_COUNT): bet
            for edge, bet in zip(edges, bets[1:], strict=True)
        }
        return Ramp(tuple(steps.items()))

    def __str__(self) -> str:
        return ",".join(f"{count}:{units:g}" for count, units in self.steps) or "flat"


def read_ramp(text: str) -> Ramp:
    """
    >>> read_ramp("+2:4, 1:2.5").bets(np.arange(4)).tolist()
    [1.0, 2.5, 4.0, 4.0]
    """
    steps = []
    for part in re.sub(r"\s*:\s*", ":", re.sub(r"[,;]|^flat$", " ", plain(text).lower())).split():
        if part.count(":") != 1:
            raise InputError(f"{quoted(part)} is not a step of a ramp: write count:units, as in 1:2,2:4,3:6.")
        count, units = map(read_number, part.split(":"))
        if count.denominator != 1 or abs(count) > LARGEST_COUNT or not 0 <= units <= LARGEST_BET:
            raise InputError(f"The step {quoted(part)} needs a whole count, and 0 to {LARGEST_BET:,} units.")
        steps.append((int(count), float(units)))
    steps.sort()
    for step, following in pairwise(steps):
        if step[0] == following[0]:
            raise InputError(f"The ramp has two steps at a count of {step[0]}.")
    return Ramp(tuple(steps))


def as_ramp(ramp: Ramp | str) -> Ramp:
    return read_ramp(ramp) if isinstance(ramp, str) else ramp


FLAT, USUAL_RAMP = Ramp(), read_ramp("1:2,2:4,3:6,4:8")
