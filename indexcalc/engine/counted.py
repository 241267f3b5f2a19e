"""Weights given the count: averaged over every set of K discards whose tags have a given sum.

Knowing the count multiplies the chance of any sequence of cards c by its *tilt*,

    Q(shoe less c) / Q(shoe) × falling(n, |c|) / falling(n - K, |c|),

where Q counts the sets of K cards with that sum. A tilt depends only on c's *class*: how many cards of each
tag value it holds. So the full shoe's terms are summed by class once, and every depth and count is then one
column of a sparse matrix product.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints
from .counted_kernels import dealer_terms, fill_tilts, subset_counts
from .dealer import DRAWING, NATURAL, PAYOFFS, dealer_tree
from .hands import PLACES, Branch, rank_counts, unpack
from .kernels import sequence_chances
from .shoe import Shoe, weigh
from .sparse import Sparse, sum_of
from .values import Weighed, Weights


class Counts(NamedTuple):
    """A run of columns: `depth` discards, of `low` steps in all, then one step more, and so on."""

    depth: int
    low: int
    width: int


class CountedShoe:
    """A shoe from which up to `deepest` cards are discarded."""

    def __init__(self, cards: Ints, steps: Sequence[int], deepest: int) -> None:
        self.cards, self.deepest, self.rank_steps = cards, deepest, np.array(steps, np.int64)
        # Low cards' tags first: classes differ most in those, and early stages are the ones shared.
        self.steps = np.array(list(dict.fromkeys(steps)), np.int64)
        self.groups = (self.rank_steps[:, np.newaxis] == self.steps).astype(np.int64)
        self.discards = self.sets_without(np.zeros_like(self.steps))

    def sets_without(self, gone: Ints) -> Floats:
        """The sets of discards, by size and steps, from the shoe less so many cards of each tag value."""
        width = min(self.deepest * self.steps.max(), self.cards @ self.rank_steps) + 1
        return subset_counts(self.cards @ self.groups - gone, self.steps, self.deepest + 1, width)

    def class_keys(self, cards: Ints) -> Ints:
        """Keys add as sets of cards do, and sort by the first tag value, then the second, and so on."""
        keys: Ints = cards @ (self.groups @ PLACES[len(self.steps) - 1 :: -1])
        return keys


class Terms:
    """The weights of some branches against one upcard, as sums over classes.

    `least` gives, for each hand, the chance below which a set of dealer's cards is taken to be unaffected
    by the count. Such sets keep their full-shoe share of the value.
    """

    def __init__(
        self,
        branches: Sequence[Branch],
        shoe: CountedShoe,
        upcard: int,
        h17: bool,
        least: Mapping[Branch, Floats] | None = None,
    ) -> None:
        self._shoe, self._branches = shoe, branches
        known = weigh(branches, Shoe(shoe.cards.astype(np.float64)), h17, [upcard])
        stand, clear, natural = (np.concatenate(part)[:, 0] for part in zip(*known.values(), strict=True))
        seen = np.concatenate([hands.removed for hands in branches]) + rank_counts((upcard,))
        own, hands, mass = shoe.class_keys(seen), np.arange(len(seen)), clear + natural

        tree, left = dealer_tree(upcard, h17), shoe.cards - rank_counts((upcard,))
        chances = (
            tree.ways * sequence_chances(left.astype(np.float64), 1, tree.cards) * (tree.outcome != DRAWING)
        )
        sets = np.argsort(-chances, kind="stable")[: np.count_nonzero(chances)]
        floors = np.concatenate([least[each] for each in branches]) if least else np.zeros(len(seen))
        taken = np.searchsorted(-chances[sets], -floors, "right") * (mass > 0)
        set_keys, class_of = np.unique(shoe.class_keys(tree.cards[sets]), return_inverse=True)
        payoffs = PAYOFFS[np.concatenate([each.payoff_row for each in branches])] * mass[:, np.newaxis]
        rows, classes, sums = dealer_terms(
            shoe.cards - seen, payoffs, taken, tree.cards[sets], tree.ways[sets], tree.outcome[sets], class_of
        )
        untilted = (stand - np.bincount(rows, sums, len(seen))) * (taken < len(sets))

        with_hole = own + shoe.class_keys(tree.cards[tree.outcome == NATURAL].sum(axis=0))
        by_key = (
            sum_of([Sparse(rows, own[rows] + set_keys[classes], sums), Sparse(hands, own, untilted)]),
            sum_of([Sparse(hands, own, mass), Sparse(hands, with_hole, -natural)]),
            sum_of([Sparse(hands, with_hole, natural)]),
        )
        keys, places = np.unique(np.concatenate([part.columns for part in by_key]), return_inverse=True)
        columns = np.split(places, np.cumsum([len(part.rows) for part in by_key]))
        self._parts = [part._replace(columns=each) for part, each in zip(by_key, columns, strict=False)]
        self._classes = np.ascontiguousarray(unpack(keys)[:, len(shoe.steps) - 1 :: -1])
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
        ends = np.cumsum([len(hands.drawn) for hands in self._branches])
        parts = (np.split(part.times(tilts, ends[-1]), ends[:-1]) for part in self._parts)
        return {hands: Weights(*each) for hands, *each in zip(self._branches, *parts, strict=True)}


def _ratio(above: Ints | int, below: Floats | Ints) -> Floats:
    """Zero for what cannot happen: a count that no discards give, or more cards than are left."""
    ratio: Floats = np.divide(above, below, out=np.zeros(len(below)), where=below > 0)
    return ratio
