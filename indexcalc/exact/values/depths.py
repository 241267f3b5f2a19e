"""The depths and counts at which rounds start, and those at which the engine is run.

How often each running count occurs is exact at every depth. A play's gain at a given true count changes
slowly with depth, nearly as a + b/(cards left) + c/(cards dealt), so it is worked out at a few depths, the
*nodes*, and interpolated. That needs a smooth spread of counts: where there is none, as with a few cards
dealt or with tags such as 10 and 11, every depth is a node.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import permutations
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ...common.arrays import Floats, Ints
from ...common.errors import InputError
from ...counting.lattice import lattice_of
from ...counting.options import DeckEstimate
from ...counting.true_count import LARGEST_INDEX
from ...engine.counted.tilts import CountedShoe, Counts
from ...game.cards import DECK
from .axes import Axes
from .setting import Setting

MOST_WHOLE_COUNTS = 1000
_RAREST_INDEX = 1e-5  # the share of rounds that must reach an index
_MOST_SEEN = 24  # a hand, the upcard and the other card of a split pair


class Depth(NamedTuple):
    """One depth, as the tally kernels need it. Steps are reckoned from its lowest count's."""

    depth: int
    chances: Floats  # of a round starting here, with each count
    stencil: range  # the nodes that it is interpolated from
    mix: csr_array  # each count, from those nodes' columns
    bets: Ints  # the whole count before the round, as a place on its axis
    whole: Ints  # the whole count at a decision, by cards seen and steps
    origins: Floats  # the steps at the curve's first point, by cards seen
    strides: Floats  # and from one point to the next
    stands_for: int  # how many depths it adds to the curve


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
        self._smooth = [self._is_smooth(counts) for counts in self.counts]
        self.nodes = [self.counts[depth] for depth in self._node_depths()]

    def steps(self, counts: Counts, more: int = 0) -> Ints:
        return np.arange(counts.low, counts.low + counts.width + more)

    def chances_of(self, counts: Counts) -> Floats:
        chances: Floats = self._chances[counts.depth, counts.low : counts.low + counts.width]
        return chances

    def count(self, dealt: Ints, steps: Ints) -> Floats:
        """The player's count, before rounding."""
        running = self.setting.start + dealt * float(self.lattice.base) + steps * float(self.lattice.unit)
        count: Floats = running * self.setting.per_count(self.setting.cards - dealt)
        return count

    def _axes(self) -> Axes:
        setting = self.setting
        counts = np.concatenate([self.count(np.array(each.depth), self.steps(each)) for each in self.counts])
        order = np.argsort(counts)
        share = (
            np.cumsum(np.concatenate([self.chances_of(each) for each in self.counts])[order]) / setting.depths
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
                f"This count would range over {last - first:,.0f} whole numbers, and the exact method's "
                f"limit is {MOST_WHOLE_COUNTS:,}: use smaller tags."
            )
        points = np.arange(
            math.floor((first - setting.start) / step), math.ceil((last - setting.start) / step) + 1
        )
        whole = np.arange(math.floor(first) - 1, math.ceil(last) + 2)
        return Axes(whole, setting.start + step * points, np.array([low, high]))

    def _is_smooth(self, counts: Counts) -> bool:
        """Whether the chances of neighbouring counts bend evenly, as on a bell curve."""
        chances = self.chances_of(counts)
        common = np.flatnonzero(chances > 0.01 * chances.max())
        bends = np.diff(np.log(chances[common[0] : common[-1] + 1] + 1e-300), 2)
        return len(bends) >= 7 and bool(np.abs(np.diff(bends)).max() < 0.04)

    def _node_depths(self) -> list[int]:
        nodes = [self.setting.depths - 1]
        while depth := nodes[-1]:
            left = self.setting.cards - depth
            gap = int(self.setting.precision.depth_step * min(left / 5, left * left / 500, 0.45 * depth))
            before = max(depth - max(gap, 1), 0)
            while before < depth - 1 and not all(self._smooth[before : depth + 1]):
                before += 1
            nodes.append(before)
        return nodes[::-1]

    def _stencil(self, counts: Counts) -> range:
        """The nodes that a depth is interpolated from: one on each side, and a third if well placed."""
        after = bisect_left(self.nodes, counts)
        if self.nodes[after] == counts:
            return range(after, after + 1)
        gap = self.nodes[after].depth - self.nodes[after - 1].depth
        for third, beside in ((after + 1, after), (after - 2, after - 1)):
            smooth = 0 <= third < len(self.nodes) and self._smooth[self.nodes[third].depth]
            if smooth and 4 * abs(self.nodes[third].depth - self.nodes[beside].depth) > gap:
                return range(min(third, after - 1), max(third, after) + 1)
        return range(after - 1, after + 1)

    def _mix(self, counts: Counts, nodes: list[Counts]) -> csr_array:
        cards = self.setting.cards
        if len(nodes) == 1:
            return csr_array(np.eye(counts.width))
        excess = (self.steps(counts) - counts.depth * self._mean_step) / (cards - counts.depth)
        places = np.array([n.depth * self._mean_step + excess * (cards - n.depth) - n.low for n in nodes])
        last = np.array([[node.width - 1] for node in nodes])
        # An earlier node may not reach so far out, and then the later ones serve alone.
        serves = ((places >= 0) & (places <= last)) | [[node.depth > counts.depth] for node in nodes]
        # Times the cards left and the cards dealt, a + b/left + c/dealt is a parabola in the cards dealt.
        dealt, here, many = np.array([[node.depth] for node in nodes]), counts.depth, serves.sum(axis=0)
        weights = serves * ((cards - dealt) / (cards - here)) ** (many > 1) * (dealt / here) ** (many > 2)
        for one, other in permutations(range(len(nodes)), 2):
            weights[one, serves[other]] *= (here - dealt[other]) / (dealt[one] - dealt[other])
        # A cubic through the four nearest counts: a straight line would round off the gain's corners.
        places = places.clip(0, last)
        start = (places.astype(np.int64) - 1).clip(0, last - 3)
        terms = np.array([weights] * 4)
        for one, other in permutations(range(4), 2):
            terms[one] *= (places - start - other) / (one - other)
        columns = start + np.cumsum(last + 1, axis=0) - last - 1 + np.arange(4)[:, np.newaxis, np.newaxis]
        starts = 4 * len(nodes) * np.arange(counts.width + 1)
        return csr_array((terms.T.ravel(), columns.T.ravel(), starts), (counts.width, (last + 1).sum()))

    def _depth(self, counts: Counts) -> Depth:
        dealt = counts.depth + np.arange(_MOST_SEEN)[:, np.newaxis]
        held = self.count(dealt, self.steps(counts, _MOST_SEEN * max(self.lattice.steps)))
        axis, curve = self.axes.whole, self.axes.curve
        whole = (self.setting.rounding.apply(held).clip(axis[0], axis[-1]) - axis[0]).astype(np.int16)
        per_step = float(self.lattice.unit) * self.setting.per_count(self.setting.cards - dealt[:, 0])
        chances = self.chances_of(counts) / self.setting.depths
        origins, strides = (curve[0] - held[:, 0]) / per_step, (curve[1] - curve[0]) / per_step
        stencil = self._stencil(counts)
        mix = self._mix(counts, [self.nodes[node] for node in stencil])
        return Depth(
            counts.depth,
            chances,
            stencil,
            mix,
            whole[0],
            whole,
            origins,
            strides,
            self._stands_for(counts.depth),
        )

    def _stands_for(self, depth: int) -> int:
        """Along the curve, while many cards are left, the middle one of three like depths stands for all."""
        middle = depth + (self.setting.depths - 1 - depth) % 3 - 1
        alike = (
            middle > 0 and all(self._smooth[middle - 1 : middle + 2]) and self.setting.cards - middle > 130
        )
        if alike and self.setting.precision.thinned and self.setting.deck_estimate is DeckEstimate.EXACT:
            return 3 * (depth == middle)
        return 1

    @cached_property
    def depths(self) -> list[Depth]:
        return [self._depth(counts) for counts in self.counts]


def at_every_depth(plan: Plan, blocks: Iterable[Floats]) -> Iterator[tuple[Depth, Floats]]:
    """From blocks with a row for each of the nodes' columns in turn, to each depth with a row a count."""
    waiting: dict[tuple[int, int], list[Depth]] = defaultdict(list)
    for depth in plan.depths:
        waiting[depth.stencil.stop, len(depth.stencil)].append(depth)
    latest: list[Floats] = []
    for added, node in enumerate(_by_node(plan.nodes, iter(blocks)), 1):
        latest = [*latest[-2:], node]
        for size in (1, 2, 3):
            if depths := waiting[added, size]:
                columns = np.concatenate(latest[-size:])
                yield from ((depth, depth.mix @ columns) for depth in depths)


def _by_node(nodes: list[Counts], blocks: Iterator[Floats]) -> Iterator[Floats]:
    spare = next(blocks)
    for node in nodes:
        while len(spare) < node.width:
            spare = np.concatenate([spare, next(blocks)])
        yield spare[: node.width]
        spare = spare[node.width :]


def columns_of(runs: Sequence[Counts]) -> tuple[Ints, Ints]:
    """Each column's depth and steps."""
    depths = np.repeat([run.depth for run in runs], [run.width for run in runs])
    return depths, np.concatenate([np.arange(run.low, run.low + run.width) for run in runs])
