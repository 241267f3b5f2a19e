"""A few columns that stand for all the depths and counts.

In a shoe of several decks, every column of tilts is very nearly a fixed sum of a few dozen others, the
*skeleton*. Whatever rests on no choice is a sum of tilts, so it is worked out at the skeleton alone and then
spread to the rest. The skeleton is fitted to some of the sets of cards that a round can hold, and checked on
others. Where it would be large or fails that check, as in one deck, every column is worked out.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from ..cards import RANKS
from ..engine.arrays import Floats, Ints
from ..engine.dealer import dealer_tree
from ..engine.hands import Branch, rank_counts
from ..engine.kernels import sequence_chances
from ..engine.tilts import CountedShoe, Counts, Tilts
from ..engine.values import Spread

_SETS = 3000
_MOST_COLUMNS = 4000  # fitted together, which bounds the memory
_FEW_CARDS = 26
_LARGEST = 400
_PIVOTS_AT_ONCE = 16


class Skeleton(NamedTuple):
    columns: list[Counts]
    shares: Floats  # a row for each of those: its part in every column

    def spreads(self, most: int) -> Iterator[Spread]:
        """To all the columns, in blocks of at most so many."""
        for shares in np.array_split(self.shares, -(-self.shares.shape[1] // most), axis=1):
            yield partial(_times, np.ascontiguousarray(shares))


def _times(shares: Floats, values: Floats) -> Floats:
    return values @ shares


class Stretch(NamedTuple):
    nodes: list[Counts]
    skeleton: Skeleton | None


def stretches(nodes: Sequence[Counts], cards: int) -> list[list[Counts]]:
    """The nodes in groups that each get a skeleton. The deepest are kept apart, as they may have none."""
    found: list[list[Counts]] = [[]]
    for node in nodes:
        last = found[-1]
        too_wide = sum(each.width for each in last) + node.width > _MOST_COLUMNS
        if last and (too_wide or last[-1].depth <= cards - _FEW_CARDS < node.depth):
            found.append([])
        found[-1].append(node)
    return found


def _spaced(chances: Floats, count: int, stride: float) -> Ints:
    """Rows picked in proportion to the roots of their chances, so that rare ones are well represented."""
    ends = np.cumsum(np.sqrt(chances))
    rows: Ints = np.searchsorted(ends, ends[-1] * ((0.5 + stride * np.arange(count)) % 1))
    return rows


def _short_sets() -> Ints:
    """Every two-card hand with an upcard, and with one card more."""
    sets = [cards for size in (3, 4) for cards in combinations_with_replacement(range(len(RANKS)), size)]
    return np.array([rank_counts(cards) for cards in sets])


def _typical_sets(shoe: CountedShoe, reach: dict[Branch, Floats], h17: bool) -> tuple[Ints, Floats]:
    """Some hands with an upcard and the dealer's draws, and how much each counts."""
    held, often = np.concatenate([hands.removed for hands in reach]), np.concatenate(list(reach.values()))
    trees = [dealer_tree(upcard, h17) for upcard in range(len(RANKS))]
    drawn = np.concatenate([np.vstack([np.zeros(10, np.int64), tree.cards]) for tree in trees])
    ways = np.concatenate([np.append(1, tree.ways) for tree in trees])
    chances = ways * sequence_chances(shoe.cards.astype(np.float64), 1, drawn)
    drawn += np.eye(10, dtype=np.int64).repeat([len(tree.ways) + 1 for tree in trees], axis=0)
    # Two irrational strides pair the hands with the draws evenly, and alike in every run.
    hands, draws = _spaced(often, _SETS, 2**0.5), _spaced(chances, _SETS, 3**0.5)
    return held[hands] + drawn[draws], np.sqrt(often[hands] * chances[draws])


def _fit(rest: Floats, error: float, most: int) -> tuple[list[int], Floats] | None:
    """Gram-Schmidt, each time on the column that is furthest from the span of those before it.

    `rest` starts as the columns, and is left as what the span misses of them.
    """
    picked: list[int] = []
    parts = np.empty((0, rest.shape[1]))
    while (misses := np.einsum("ij,ij->j", rest, rest)).max() > error**2:
        if len(picked) >= most:
            return None
        # Taking a direction out of every column is the slow part, so it is done for several together.
        directions, shares = np.empty((0, len(rest))), np.empty((0, len(misses)))
        least = max(error**2, 1e-8 * misses.max())
        while len(directions) < _PIVOTS_AT_ONCE and misses.max() > least:
            picked.append(int(misses.argmax()))
            direction = rest[:, picked[-1]] - shares[:, picked[-1]] @ directions
            direction /= np.linalg.norm(direction)
            directions, shares = np.vstack([directions, direction]), np.vstack([shares, direction @ rest])
            misses -= shares[-1] ** 2
        rest -= directions.T @ shares
        parts = np.vstack([parts, shares])
    return picked, np.linalg.solve(parts[:, picked], parts).astype(np.float64)


class SkeletonFitter:
    """`error` is the root-mean-square miss allowed in a column's tilts, which are about 1."""

    def __init__(self, shoe: CountedShoe, reach: dict[Branch, Floats], h17: bool, error: float) -> None:
        # The short sets count for half, and none is kept aside: every play's gain rests on them.
        short, (typical, shares) = _short_sets(), _typical_sets(shoe, reach, h17)
        sets = np.vstack([short, typical])
        shares = np.append(np.full(len(short), shares.sum() / len(short)), shares)
        possible = (sets <= shoe.cards).all(axis=1)
        keys, places = np.unique(shoe.class_keys(sets[possible]), return_inverse=True)
        self._tilts, self._error = Tilts(shoe, keys), error
        self._weights = np.sqrt(np.bincount(places, shares[possible]) / shares.sum())[:, np.newaxis]
        self._aside = (np.arange(len(keys)) % 4 == 3) & ~np.isin(keys, shoe.class_keys(short))

    def fit(self, nodes: Sequence[Counts]) -> Skeleton | None:
        tilts = self._tilts.at(nodes)
        tilts *= self._weights
        aside, tilts = tilts[self._aside], tilts[~self._aside]
        fit = _fit(tilts, self._error, min(_LARGEST, len(tilts) // 3, tilts.shape[1] // 5))
        if fit is None:
            return None
        picked, shares = fit
        if np.linalg.norm(aside[:, picked] @ shares - aside, axis=0).max() > 10 * self._error:
            return None
        columns = [Counts(depth, low + more, 1) for depth, low, width in nodes for more in range(width)]
        return Skeleton([columns[place] for place in picked], shares)
