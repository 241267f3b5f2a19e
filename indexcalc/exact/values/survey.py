"""Running the engine over the shoe, an upcard at a time."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from ...common.errors import InputError
from ...common.jit import on_all_cores
from ...common.progress import Progress
from ...engine.counted.terms import Terms
from ...engine.counted.tilts import Counts
from ...engine.deal import FixedRound, fixed_round
from ...engine.pruning import likely_branches
from ...engine.shoe import full_shoe
from ...engine.values import Spread
from ...game.cards import RANKS
from .depths import Plan
from .setting import Setting
from .skeleton import find_skeleton

LONGEST_SECONDS = 1200
_BLOCK = 160  # columns worked on together, which bounds the memory
_MOST_THREADS = 5
# Seconds for one upcard, by the number of different tags: to sum its terms, and to weigh a column in a run.
_TERMS = (0.1, 0.1, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.7, 1, 1.3)
_WEIGHING = (2e-4, 2e-4, 2e-4, 3e-4, 5e-4, 8e-4, 1.2e-3, 2e-3, 3e-3, 4.5e-3, 7e-3)
_SCATTERED = 5  # times as long, for a column that stands alone
_CARDS_FOR_A_SKELETON, _SKELETON_A_TAG = 40, 12
_PLAYING = 3e-4  # a column, with its share of the tally


def _blocks(nodes: Iterable[Counts]) -> Iterator[list[Counts]]:
    """The nodes' columns, in order, in blocks of about equal size."""
    block: list[Counts] = []
    for depth, low, width in nodes:
        pieces = -(-width // _BLOCK)
        for piece in range(pieces):
            first, beyond = width * piece // pieces, width * (piece + 1) // pieces
            if sum(run.width for run in block) + beyond - first > _BLOCK:
                yield block
                block = []
            block.append(Counts(depth, low + first, beyond - first))
    yield block


class Stretch(NamedTuple):
    """Some of the nodes' columns. Each of `spreads` gives the next block of them from `values`."""

    values: FixedRound
    spreads: Iterable[Spread]


class Survey:
    def __init__(self, setting: Setting, purpose: str = "exact indices") -> None:
        self._purpose = purpose
        self.setting, self.plan, self._rules = setting, Plan(setting), setting.rules
        self._tags, self._threads = len(self.plan.shoe.steps), min(os.cpu_count() or 1, _MOST_THREADS)
        # Until the skeleton is found, a guess at the columns that it will serve, and at its size.
        served = [node for node in self.plan.nodes if setting.cards - node.depth >= _CARDS_FOR_A_SKELETON]
        self._estimate(served, self._tags * _SKELETON_A_TAG)

    def _estimate(self, served: Iterable[Counts], skeleton: int) -> None:
        """Reckon the seconds that one upcard will take, and refuse if they are too many."""
        columns = sum(node.width for node in self.plan.nodes)
        weighed = columns - sum(node.width for node in served) + _SCATTERED * skeleton
        self._work = _TERMS[self._tags] + weighed * _WEIGHING[self._tags] + columns * _PLAYING
        if (seconds := self._seconds(len(RANKS))) > LONGEST_SECONDS:
            raise InputError(
                f"The exact method would take about {seconds / 60:.0f} minutes for these tags, and the "
                f"limit is {LONGEST_SECONDS // 60}: use coarser ones."
            )

    def _seconds(self, upcards: int) -> float:
        return 1 + self._work * upcards / min(upcards, self._threads)

    def _doing(self, upcards: int) -> str:
        seconds = self._seconds(upcards)
        return f"Working out {self._purpose}" + f", in about {seconds:.0f} seconds" * (seconds >= 8)

    def _prepare(self, report: Callable[[], object]) -> None:
        """What all upcards share."""
        precision, rules, shoe = self.setting.precision, self._rules, full_shoe(self._rules.decks)
        report()
        self.branches, reach = likely_branches(shoe, rules, precision.rarest_hand)
        floors = np.array([precision.rarest_class, precision.rarest_kind])
        self._floors = {hands: floors / (often[:, np.newaxis] + 1e-30) for hands, often in reach.items()}
        plan = self.plan
        self._skeleton = find_skeleton(plan.shoe, plan.nodes, reach, rules.h17, precision.tilt_error, report)
        self._estimate(self._skeleton.shares, len(self._skeleton.columns))

    def _stretches(self, upcard: str, did: Callable[[float], object]) -> Iterator[Stretch]:
        """All the nodes' columns, in order. `did` is told of the work done."""
        rules, branches = self._rules, self.branches
        terms = Terms(list(branches.each()), self.plan.shoe, RANKS.index(upcard), rules.h17, self._floors)
        did(_TERMS[self._tags])
        skeleton, weighing = self._skeleton, _WEIGHING[self._tags]

        def spreads(nodes: list[Counts]) -> Iterator[Spread]:
            blocks = list(skeleton.spreads(nodes, _BLOCK))
            for spread in blocks:
                yield spread
                did(sum(node.width for node in nodes) / len(blocks) * _PLAYING)

        if skeleton.columns:
            weighed = terms.weigh_scattered(
                skeleton.columns, lambda count: did(count * _SCATTERED * weighing)
            )
            at_skeleton = fixed_round(branches, weighed, rules)
        for served, nodes in groupby(self.plan.nodes, lambda node: node in skeleton.shares):
            if served:
                yield Stretch(at_skeleton, spreads(list(nodes)))
                continue
            for block in _blocks(nodes):
                yield Stretch(fixed_round(branches, terms.weigh(block), rules), [np.copy])
                did(sum(run.width for run in block) * (weighing + _PLAYING))

    def run(
        self, upcards: Sequence[str], progress: Progress, use: Callable[[str, Iterator[Stretch]], object]
    ) -> None:
        """Hand each upcard's values to `use`, on a thread of its own."""
        done = dict.fromkeys(upcards, 0.0)

        def against(upcard: str) -> None:
            def did(seconds: float) -> None:
                done[upcard] += seconds
                progress(min(sum(done.values()) / work, 1), doing)

            did(0)
            use(upcard, self._stretches(upcard, did))

        # Each upcard has a core, and NumPy's own threads would only get in the way.
        with threadpool_limits(1):
            self._prepare(partial(progress, 0, self._doing(len(upcards))))
            work, doing = len(upcards) * self._work, self._doing(len(upcards))
            on_all_cores(against, upcards, _MOST_THREADS)
