"""Weights given the count: averaged over every set of K discards whose tags have a given sum.

Knowing the count multiplies the chance of any sequence of cards c by its *tilt*,

    Q(shoe less c) / Q(shoe) × falling(n, |c|) / falling(n - K, |c|),

where Q counts the sets of K cards with that sum. A tilt depends only on c's *class*: how many cards of each
tag value it holds. So the full shoe's terms are summed by class once, and every depth and count is then one
column of a sparse matrix product.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from .arrays import Floats, Ints
from .counted_kernels import class_terms, fill_tilts, subset_counts
from .dealer import DRAWING, NATURAL, PAYOFFS, dealer_tree
from .hands import PLACES, Branch, rank_counts, unpack
from .kernels import dealer_chances, sequence_chances
from .shoe import distinct_removals
from .sparse import Sparse, sum_of
from .values import Weighed, Weights

_MOST_CARDS = 64
_HANDS_AT_ONCE = 1024


class Counts(NamedTuple):
    """A run of columns: `depth` discards, of `low` steps in all, then one step more, and so on."""

    depth: int
    low: int
    width: int


class CountedShoe:
    """A shoe from which up to `deepest` cards are discarded."""

    def __init__(self, cards: Ints, steps: Sequence[int], deepest: int) -> None:
        self.cards, self.deepest, self.rank_steps = cards, deepest, np.array(steps, np.int64)
        # Low cards' tags last: classes differ most in those, and the last stage of a tilt is the cheapest.
        self.steps = np.array(list(dict.fromkeys(steps))[::-1], np.int64)
        self.groups = (self.rank_steps[:, np.newaxis] == self.steps).astype(np.int64)
        self.discards = self.sets_without(np.zeros_like(self.steps))

    def sets_without(self, gone: Ints) -> Floats:
        """The sets of discards, by size and steps, from the shoe less so many cards of each tag value."""
        width = min(self.deepest * int(self.steps.max()), int(self.cards @ self.rank_steps)) + 1
        return subset_counts(self.cards @ self.groups - gone, self.steps, self.deepest + 1, width)

    def class_keys(self, cards: Ints) -> Ints:
        """Keys add as sets of cards do, and sort by the first tag value, then the second, and so on."""
        keys: Ints = cards @ (self.groups @ PLACES[len(self.steps) - 1 :: -1])
        return keys

    def keys_and_kinds(self, cards: Ints) -> Ints:
        return np.column_stack([self.class_keys(cards), cards @ (self.rank_steps * _MOST_CARDS + 1)])


def _standing_terms(
    branches: Sequence[Branch], shoe: CountedShoe, upcard: int, h17: bool, mass: Floats, floors: Floats
) -> Sparse:
    """The value of standing on each hand, with class keys for columns."""
    tree, up = dealer_tree(upcard, h17), rank_counts((upcard,))
    ends = tree.outcome != DRAWING
    classes, class_of = np.unique(shoe.keys_and_kinds(tree.cards[ends]), axis=0, return_inverse=True)
    slots, slot_of = np.unique(np.column_stack([tree.outcome[ends], class_of]), axis=0, return_inverse=True)
    slot = tree.outcome.copy()
    slot[ends] = slot_of.ravel()
    removed, places = distinct_removals(tuple(branches))
    chances = dealer_chances((shoe.cards - up).astype(np.float64), 1, removed, *tree.walk, slot, len(slots))
    chances, removal = np.ascontiguousarray(chances.T), np.concatenate(places)
    payoffs = PAYOFFS[np.concatenate([each.payoff_row for each in branches])] * mass[:, np.newaxis]
    hands = shoe.keys_and_kinds(removed + up)[removal]

    kinds = hands[:, 1].max() + classes[:, 1].max() + 1
    heaviest, stand_in = np.zeros(kinds), np.zeros(kinds, np.int64)
    room = _HANDS_AT_ONCE * (len(classes) + 1)
    found, sums, parts = np.empty((room, 2), np.int64), np.empty(room), []
    for first in range(0, len(hands), _HANDS_AT_ONCE):
        some = slice(first, first + _HANDS_AT_ONCE)
        count = class_terms(
            chances,
            removal[some],
            payoffs[some],
            floors[some],
            hands[some],
            slots,
            classes,
            found,
            sums,
            heaviest,
            stand_in,
        )
        parts.append((found[:count, 0] + first, found[:count, 1].copy(), sums[:count].copy()))
    rows, keys, weights = map(np.concatenate, zip(*parts, strict=True))
    keys[keys < 0] = stand_in[-1 - keys[keys < 0]]
    return Sparse(rows, keys, weights)


class Terms:
    """The weights of some branches against one upcard, as sums over classes.

    `floors` has two shares of each hand's chance. A dealer's ending under the first takes the tilt of a
    commoner class with as many cards and the same sum of tags, which is nearly its own. If all such endings
    come to less than the second, they take the hand's tilt. Either way they keep their full-shoe value.
    """

    def __init__(
        self,
        branches: Sequence[Branch],
        shoe: CountedShoe,
        upcard: int,
        h17: bool,
        floors: Floats | float = 0,
    ) -> None:
        self._shoe, up = shoe, rank_counts((upcard,))
        removed = np.concatenate([hands.removed for hands in branches])
        left = (shoe.cards - up).astype(np.float64)
        mass = sequence_chances(left, 1, removed)
        tree = dealer_tree(upcard, h17)
        hole = tree.cards[tree.outcome == NATURAL].sum(axis=0)
        natural = sequence_chances(left, 1, removed + hole) * hole.any()
        hands, own = np.arange(len(removed)), shoe.class_keys(removed + up)
        with_hole = own + shoe.class_keys(hole)
        by_key = (
            _standing_terms(branches, shoe, upcard, h17, mass, mass[:, np.newaxis] * floors * np.ones(2)),
            sum_of([Sparse(hands, own, mass), Sparse(hands, with_hole, -natural)]),
            sum_of([Sparse(hands, with_hole, natural)]),
        )
        columns, keys = pd.factorize(np.concatenate([part.columns for part in by_key]), sort=True)
        by_part = np.split(columns, np.cumsum([len(part.rows) for part in by_key])[:-1])
        heights = [len(hands.drawn) for hands in branches]
        pieces = (
            part._replace(columns=each).split(heights) for part, each in zip(by_key, by_part, strict=True)
        )
        self._parts = dict(zip(branches, zip(*pieces, strict=True), strict=True))
        self._classes = np.ascontiguousarray(unpack(keys)[:, len(shoe.steps) - 1 :: -1])
        self._shared = np.array([0, *(np.diff(self._classes, axis=0) != 0).argmax(axis=1).tolist()], np.int64)
        self._most = self._classes.max(axis=0)
        self._fewest = shoe.sets_without(self._most)

    def _tilts(self, runs: Sequence[Counts]) -> Floats:
        shoe, column = self._shoe, 0
        tilts = np.empty((len(self._classes), sum(run.width for run in runs)))
        left = shoe.cards.sum() - np.arange(self._most.sum())
        for depth, low, width in runs:
            by_size = np.cumprod([1, *_ratio(left, left - depth)])
            by_count = _ratio(1, shoe.discards[depth, low : low + width])
            fill_tilts(
                self._fewest,
                depth,
                low,
                self._classes,
                self._shared,
                self._most,
                shoe.steps,
                by_size,
                by_count,
                tilts,
                column,
            )
            column += width
        return tilts

    def weigh(self, runs: Sequence[Counts]) -> Weighed:
        tilts = self._tilts(runs)

        # A branch at a time, so that its weights are still in the processor's cache when it is played.
        def weights(hands: Branch) -> Weights:
            stand, clear, natural = self._parts[hands]
            height = len(hands.drawn)
            naturals = (
                natural.times(tilts, height)
                if len(natural.rows)
                else np.broadcast_to(0.0, (height, tilts.shape[1]))
            )
            return Weights(stand.times(tilts, height), clear.times(tilts, height), naturals)

        return weights


def _ratio(above: Ints | int, below: Floats | Ints) -> Floats:
    """Zero for what cannot happen: a count that no discards give, or more cards than are left."""
    ratio: Floats = np.divide(above, below, out=np.zeros(len(below)), where=below > 0)
    return ratio
