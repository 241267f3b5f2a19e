"""From the values of standing to the values of hitting, doubling and surrendering."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..cards import RANKS
from ..rules import Rules
from .arrays import Bools, Floats, Ints
from .hands import Branch
from .kernels import hit_values, one_card_values


class Weights(NamedTuple):
    """All that the rest of the engine needs to know about the cards, for the hands of one branch."""

    stand: Floats  # the value of standing, over the deals in which the dealer has no natural
    clear: Floats  # the chance of the hand and no dealer's natural
    natural: Floats  # the chance of the hand and a dealer's natural


Weighed = Callable[[Branch], Weights]


class Strategy(NamedTuple):
    """Fixed play by total. Each array is indexed by total, softness and column."""

    hits: Bools
    doubles: Bools


def by_hand(table: Bools, hands: Branch) -> Bools:
    """A strategy's table, with a row for each hand."""
    return table[hands.total, hands.soft.astype(np.int64)]


@dataclass(frozen=True)
class Values:
    """Values for the hands of one branch. With a peek, they leave out the deals that it ends."""

    hands: Branch
    stand: Floats
    hit: Floats
    mass: Floats  # what to divide by for an expected value
    hits: Bools

    def hit_or_stand(self, rows: Ints | int) -> Floats:
        return np.where(self.hits[rows], self.hit[rows], self.stand[rows])

    def once(self, rows: Ints | int) -> Floats:
        """Drawing one card and standing: half the value of doubling."""
        values = one_card_values(self.stand, self.mass, self.hands.child, np.array(rows, np.int64).ravel())
        return values.reshape(*np.shape(rows), -1)


def play_out(hands: Branch, weights: Weights, rules: Rules, hits: Bools | None = None) -> Values:
    """Play every hand to its end: by `hits`, or as well as the cards held allow."""
    stand, mass = weights.stand, weights.clear
    if not rules.peek:
        stand, mass = stand - weights.natural, mass + weights.natural
    choices = np.empty(stand.shape, np.bool_) if hits is None else np.ascontiguousarray(hits)
    return Values(hands, stand, hit_values(stand, mass, hands.child, choices, hits is None), mass, choices)


def surrender_value(clear: Floats, natural: Floats, upcards: Sequence[int], rules: Rules) -> Floats:
    """The value of surrendering, on the footing of `Values`; minus infinity where it is not offered."""
    lost_to_natural = 0.5 if rules.early_surrender else 1.0
    # With a peek the other values leave out the bet lost to a natural, so this one gets it back.
    value = -0.5 * clear + (rules.peek - lost_to_natural) * natural
    return np.where([rules.may_surrender(RANKS[up]) for up in upcards], value, -np.inf)
