"""Running the engine over the shoe, an upcard at a time."""

import os
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from threadpoolctl import threadpool_limits

from ..cards import RANKS
from ..engine.arrays import Floats
from ..engine.basic import analyse
from ..engine.counted import Terms
from ..engine.deal import deal, round_outright
from ..engine.jit import on_all_cores
from ..engine.pruning import likely_branches
from ..engine.shoe import full_shoe
from ..engine.tilts import Counts
from ..errors import InputError
from ..progress import Progress
from .depths import Plan
from .gains import Found
from .rows import Rows
from .setting import Setting
from .skeleton import find_skeleton
from .tally import Tally

LONGEST_SECONDS = 1200
_BLOCK = 160  # columns worked on together, which bounds the memory
_MOST_THREADS = 5
# On one core, for all ten upcards, by the number of different tags.
_SECONDS_A_COLUMN = (0.005, 0.005, 0.006, 0.008, 0.009, 0.01, 0.012, 0.015, 0.022, 0.035, 0.05)


def _blocks(nodes: Sequence[Counts]) -> Iterator[list[Counts]]:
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


class _Work:
    """What all upcards share, and the engine's run against one."""

    def __init__(self, setting: Setting, plan: Plan) -> None:
        self._rules, self._plan, precision = setting.rules, plan, setting.precision
        shoe = full_shoe(setting.rules.decks)
        self.basic = analyse(shoe, self._rules).basic
        self.branches, reach = likely_branches(shoe, self._rules, precision.rarest_hand)
        often = np.concatenate([reach[hands] for hands in self.branches.each()])[:, np.newaxis] + 1e-30
        self._floors = np.array([precision.rarest_class, precision.rarest_kind]) / often
        self._skeleton = find_skeleton(plan.shoe, plan.nodes, reach, self._rules.h17, precision.tilt_error)

    def columns(self, upcard: str, rows: Rows) -> Iterator[Floats]:
        """The rows' values in all the nodes' columns, a block at a time."""
        rank, rules, branches = RANKS.index(upcard), self._rules, self.branches
        terms = Terms(list(branches.each()), self._plan.shoe, rank, rules.h17, self._floors)
        if skeleton := self._skeleton:
            outright = round_outright(branches, terms.weigh_scattered(skeleton.columns), rules)
            del terms
            met = rows.frequencies(outright)
            for spread in skeleton.spreads(_BLOCK):
                yield rows.values(deal(outright, [rank], rules, spread=spread), spread(met))
        else:
            for block in _blocks(self._plan.nodes):
                outright = round_outright(branches, terms.weigh(block), rules)
                yield rows.values(deal(outright, [rank], rules), rows.frequencies(outright))


class Survey:
    def __init__(self, setting: Setting) -> None:
        self._setting, self._plan = setting, Plan(setting)
        self._columns = sum(node.width for node in self._plan.nodes)
        threads = min(os.cpu_count() or 1, _MOST_THREADS)
        self.seconds = 1 + self._columns * _SECONDS_A_COLUMN[len(self._plan.shoe.steps)] / threads
        if self.seconds > LONGEST_SECONDS:
            raise InputError(
                f"The exact method would take about {self.seconds / 60:.0f} minutes for these tags, and the "
                f"limit is {LONGEST_SECONDS // 60}: use coarser ones."
            )

    def run(self, upcards: Sequence[str], progress: Progress, finished: Callable[[str, Found], None]) -> None:
        seconds = self.seconds * len(upcards) / len(RANKS)
        doing = "Working out exact indices" + f", in about {seconds:.0f} seconds" * (seconds >= 8)
        progress(0, doing)
        done = dict.fromkeys(upcards, 0)

        def against(upcard: str) -> None:
            rows = Rows(self._setting, upcard, work.branches, work.basic, self._plan.shoe.rank_steps)
            tally = Tally(self._plan, rows, self._setting.plays_against(upcard))
            for values in work.columns(upcard, rows):
                done[upcard] += len(values)
                progress(sum(done.values()) / (len(done) * self._columns), doing)
                tally.add_columns(values)
            finished(upcard, tally.found(work.basic))

        # Each upcard has a core, and NumPy's own threads would only get in the way.
        with threadpool_limits(1):
            work = _Work(self._setting, self._plan)
            on_all_cores(against, upcards, _MOST_THREADS)
