"""Weights given the count: averaged over every set of K discards whose tags have a given sum.

The full shoe's terms are summed by class once. Every depth and count is then one column of a sparse matrix
times the classes' `tilts`.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from .arrays import Floats, Ints
from .counted_kernels import class_terms
from .dealer import DRAWING, NATURAL, PAYOFFS, dealer_tree
from .hands import Branch, rank_counts
from .kernels import dealer_chances, sequence_chances
from .shoe import distinct_removals
from .sparse import Sparse, sum_of
from .tilts import CountedShoe, Counts, Tilts
from .values import Weighed, Weights

_MOST_CARDS = 64
_HANDS_AT_ONCE = 1024
_COLUMNS_AT_ONCE = 32


def _keys_and_kinds(shoe: CountedShoe, cards: Ints) -> Ints:
    return np.column_stack([shoe.class_keys(cards), cards @ (shoe.rank_steps * _MOST_CARDS + 1)])


def _standing_terms(
    branches: Sequence[Branch], shoe: CountedShoe, upcard: int, h17: bool, mass: Floats, floors: Floats
) -> Sparse:
    """The value of standing on each hand, with class keys for columns."""
    tree, up = dealer_tree(upcard, h17), rank_counts((upcard,))
    ends = tree.outcome != DRAWING
    classes, class_of = np.unique(_keys_and_kinds(shoe, tree.cards[ends]), axis=0, return_inverse=True)
    slots, slot_of = np.unique(np.column_stack([tree.outcome[ends], class_of]), axis=0, return_inverse=True)
    slot = tree.outcome.copy()
    slot[ends] = slot_of.ravel()
    removed, places = distinct_removals(tuple(branches))
    chances = dealer_chances((shoe.cards - up).astype(np.float64), 1, removed, *tree.walk, slot, len(slots))
    removal = np.concatenate(places)
    payoffs = PAYOFFS[np.concatenate([each.payoff_row for each in branches])] * mass[:, np.newaxis]
    hands = _keys_and_kinds(shoe, removed + up)[removal]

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
        up = rank_counts((upcard,))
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
        self._tilts = Tilts(shoe, keys)

    def weigh(self, runs: Sequence[Counts]) -> Weighed:
        tilts = self._tilts.at(runs)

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

    def weigh_scattered(self, columns: Sequence[Counts]) -> Weighed:
        """`weigh`, a few columns at a time to bound the memory."""
        parts = []
        for first in range(0, len(columns), _COLUMNS_AT_ONCE):
            parts.append(
                dict(
                    zip(
                        self._parts,
                        map(self.weigh(columns[first : first + _COLUMNS_AT_ONCE]), self._parts),
                        strict=True,
                    )
                )
            )
        return lambda hands: Weights(*map(np.hstack, zip(*(part[hands] for part in parts), strict=True)))
