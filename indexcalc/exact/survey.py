"""Running the engine over the shoe, an upcard at a time."""

import os
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..cards import ACE, RANKS
from ..engine.arrays import Floats
from ..engine.basic import analyse
from ..engine.counted import Counts, Terms
from ..engine.deal import deal
from ..engine.jit import on_all_cores
from ..engine.pruning import likely_branches
from ..engine.shoe import full_shoe
from ..errors import InputError
from ..progress import Progress
from .depths import Plan
from .gains import Found
from .rows import Rows
from .setting import Setting
from .tally import Tally

LONGEST_SECONDS = 1200
_BLOCK = 160  # columns worked on together, which bounds the memory
_MOST_THREADS = 5
_FOR_AN_ACE = np.array([0.3, 0.1])  # the floors are lower, since more of its endings are long and rare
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
        setting, plan = self._setting, self._plan
        seconds = self.seconds * len(upcards) / len(RANKS)
        doing = "Working out exact indices" + f", in about {seconds:.0f} seconds" * (seconds >= 8)
        progress(0, doing)
        rules, shoe = setting.rules, full_shoe(setting.rules.decks)
        basic = analyse(shoe, rules).basic
        branches, reach = likely_branches(shoe, rules, setting.precision.rarest_hand)
        often = np.concatenate([reach[hands] for hands in branches.each()])[:, np.newaxis] + 1e-30
        floors = np.array([setting.precision.rarest_class, setting.precision.rarest_kind]) / often
        done = dict.fromkeys(upcards, 0)

        def at_nodes(upcard: str, rows: Rows) -> Iterator[Floats]:
            rank = RANKS.index(upcard)
            terms = Terms(
                list(branches.each()),
                plan.shoe,
                rank,
                rules.h17,
                floors * (_FOR_AN_ACE if rank == ACE else 1),
            )
            pieces: list[Floats] = []
            for block in _blocks(plan.nodes):
                progress(sum(done.values()) / (len(done) * self._columns), doing)
                values = rows.values(deal(branches, terms.weigh(block), [rank], rules))
                done[upcard] += len(values)
                for run in block:
                    pieces, values = [*pieces, values[: run.width]], values[run.width :]
                    if sum(map(len, pieces)) == plan.counts[run.depth].width:
                        yield np.concatenate(pieces)
                        pieces = []

        def against(upcard: str) -> None:
            rows = Rows(setting, upcard, branches, basic, plan.shoe.rank_steps)
            tally = Tally(plan, rows, setting.plays_against(upcard))
            for values in at_nodes(upcard, rows):
                tally.add_node(values)
            finished(upcard, tally.found(basic))

        on_all_cores(against, upcards, _MOST_THREADS)
