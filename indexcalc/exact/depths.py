"""The depths and counts at which rounds start, and those at which the engine is run.

How often each running count occurs is exact at every depth. A play's gain at a given true count changes
slowly with depth, and nearly in step with 1/(cards left), so it is worked out at a few depths, the *nodes*,
and interpolated. That needs a smooth spread of counts: where there is none, as with a few cards dealt or
with tags such as 10 and 11, every depth is a node.
"""

import math
from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..cards import DECK
from ..chart import LARGEST_INDEX
from ..engine.arrays import Floats, Ints
from ..engine.counted import CountedShoe, Counts
from ..engine.lattice import lattice_of
from ..engine.sparse import Sparse, sum_of
from ..errors import InputError
from .gains import Axes
from .setting import Setting

MOST_WHOLE_COUNTS = 1000
_RAREST_INDEX = 1e-6  # the share of rounds that must reach an index
_MOST_SEEN = 24  # a hand, the upcard and the other card of a split pair


class Depth(NamedTuple):
    """One depth, as the tally kernels need it. Steps are reckoned from its lowest count's."""

    chances: Floats  # of a round starting here, with each count
    mix: Sparse  # each count from the columns of the node before and the node after
    bets: Ints  # the whole count before the round, as a place on its axis
    whole: Ints  # the whole count at a decision, by cards seen and steps
    origins: Floats  # the steps at the curve's first point, by cards seen
    strides: Floats  # and from one point to the next


class Plan:
    def __init__(self, setting: Setting) -> None:
        self.setting, self.lattice = setting, lattice_of(setting.tags)
        cards = np.array(DECK, np.int64) * int(setting.rules.decks)
        self.shoe = CountedShoe(cards, self.lattice.steps, setting.depths - 1)
        self._chances = self.shoe.discards / self.shoe.discards.sum(axis=1, keepdims=True)
        self._mean_step = float(cards @ self.shoe.rank_steps / setting.cards)
        self.counts = []
        for depth, chances in enumerate(self._chances):
            low, high = np.flatnonzero(chances > setting.precision.rarest_count)[[0, -1]].tolist()
            self.counts.append(Counts(depth, low, high - low + 1))
        self.axes = self._axes()
        self.nodes = [self.counts[depth] for depth in self._node_depths()]

    def _steps(self, counts: Counts, more: int = 0) -> Ints:
        return np.arange(counts.low, counts.low + counts.width + more)

    def _chances_of(self, counts: Counts) -> Floats:
        return self._chances[counts.depth, counts.low : counts.low + counts.width]

    def _count(self, dealt: Ints, steps: Ints) -> Floats:
        """The player's count, before rounding."""
        running = self.setting.start + dealt * float(self.lattice.base) + steps * float(self.lattice.unit)
        count: Floats = running * self.setting.per_count(self.setting.cards - dealt)
        return count

    def _axes(self) -> Axes:
        setting = self.setting
        counts = np.concatenate(
            [self._count(np.array(each.depth), self._steps(each)) for each in self.counts]
        )
        order = np.argsort(counts)
        share = (
            np.cumsum(np.concatenate([self._chances_of(each) for each in self.counts])[order])
            / setting.depths
        )
        low, high = counts[order[np.searchsorted(share, [_RAREST_INDEX, 1 - _RAREST_INDEX])]].tolist()
        step = setting.scale / setting.precision.points
        if setting.count_per is None:
            margin = 4 * float(max(map(abs, setting.tags)))
            first, last = counts.min() - margin, counts.max() + margin
        else:
            limit = LARGEST_INDEX * setting.scale
            first, last, low, high = -1.5 * limit, 1.5 * limit, max(low, -limit), min(high, limit)
        if last - first > MOST_WHOLE_COUNTS:
            raise InputError(
                f"This count would range over {last - first:,.0f} whole numbers, and the exact method's limit "
                f"is {MOST_WHOLE_COUNTS:,}: use smaller tags."
            )
        points = np.arange(
            math.floor((first - setting.start) / step), math.ceil((last - setting.start) / step) + 1
        )
        whole = np.arange(math.floor(first) - 1, math.ceil(last) + 2)
        return Axes(whole, setting.start + step * points, np.array([low, high]))

    def _is_smooth(self, counts: Counts) -> bool:
        """Whether the chances of neighbouring counts bend evenly, as on a bell curve."""
        chances = self._chances_of(counts)
        common = np.flatnonzero(chances > 0.01 * chances.max())
        bends = np.diff(np.log(chances[common[0] : common[-1] + 1] + 1e-300), 2)
        return len(bends) >= 7 and bool(np.abs(np.diff(bends)).max() < 0.02)

    def _node_depths(self) -> list[int]:
        smooth = [self._is_smooth(counts) for counts in self.counts]
        nodes = [self.setting.depths - 1]
        while depth := nodes[-1]:
            left = self.setting.cards - depth
            gap = int(self.setting.precision.depth_step * min(left / 4, left * left / 400, depth / 2))
            before = max(depth - max(gap, 1), 0)
            while before < depth - 1 and not all(smooth[before : depth + 1]):
                before += 1
            nodes.append(before)
        return nodes[::-1]

    def _mix(self, counts: Counts) -> Sparse:
        place = bisect_left(self.nodes, counts)
        before, after = self.nodes[max(place - 1, 0)], self.nodes[place]
        rows, offset = np.arange(counts.width), before.width * (place > 0)
        if after == counts:
            return Sparse(rows, rows + offset, np.ones(counts.width))
        cards = self.setting.cards
        excess = (self._steps(counts) - counts.depth * self._mean_step) / (cards - counts.depth)
        earlier, here, later = (1 / (cards - each.depth) for each in (before, counts, after))
        places = [
            node.depth * self._mean_step + excess * (cards - node.depth) - node.low
            for node in (before, after)
        ]
        # The earlier node may not reach so far out, and then the later one serves alone.
        share = (later - here) / (later - earlier) * (places[0] >= 0) * (places[0] <= before.width - 1)
        parts = []
        for node, at, weight, first in zip(
            (before, after), places, (share, 1 - share), (0, offset), strict=True
        ):
            at = at.clip(0, node.width - 1)
            below = np.minimum(at.astype(np.int64), node.width - 2)
            parts += [
                Sparse(rows, first + below, weight * (1 - at + below)),
                Sparse(rows, first + below + 1, weight * (at - below)),
            ]
        return sum_of(parts)

    def _depth(self, counts: Counts) -> Depth:
        dealt = counts.depth + np.arange(_MOST_SEEN)[:, np.newaxis]
        held = self._count(dealt, self._steps(counts, _MOST_SEEN * max(self.lattice.steps)))
        axis, curve = self.axes.whole, self.axes.curve
        whole = (self.setting.rounding.apply(held).clip(axis[0], axis[-1]) - axis[0]).astype(np.int16)
        per_step = (
            held[:, 1] - held[:, 0] if held.shape[1] > 1 else np.full(_MOST_SEEN, float(self.lattice.unit))
        )
        chances = self._chances_of(counts) / self.setting.depths
        origins, strides = (curve[0] - held[:, 0]) / per_step, (curve[1] - curve[0]) / per_step
        return Depth(chances, self._mix(counts), whole[0], whole, origins, strides)

    @cached_property
    def depths(self) -> list[Depth]:
        return [self._depth(counts) for counts in self.counts]
