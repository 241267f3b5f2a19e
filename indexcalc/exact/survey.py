"""Running the engine over the shoe, an upcard at a time, and summing the gains by the player's count."""

import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..cards import RANKS
from ..engine.arrays import Floats
from ..engine.basic import analyse
from ..engine.counted import Counts, Terms
from ..engine.counted_kernels import tally_curve, tally_whole
from ..engine.deal import deal
from ..engine.jit import on_all_cores
from ..engine.pruning import likely_branches
from ..engine.shoe import full_shoe
from ..errors import InputError
from ..progress import Progress
from .depths import Plan
from .rows import Rows
from .setting import Setting

LONGEST_SECONDS = 1200
_BLOCK = 160  # columns worked on together, which bounds the memory
_MOST_THREADS = 5
_LEAST_SHARE = 1e-11  # of a bet a round: any less is not worth keeping by the size of the bet
# On one core, for all ten upcards, by the number of different tags.
_SECONDS_A_COLUMN = (0.002, 0.002, 0.002, 0.003, 0.004, 0.005, 0.006, 0.008, 0.012, 0.016, 0.02)

Found = dict[str, NDArray[Any]]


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
        depths = plan.depths

        def at_nodes(upcard: str, rows: Rows) -> Iterator[Floats]:
            rank = RANKS.index(upcard)
            terms = Terms(list(branches.each()), plan.shoe, rank, rules.h17, floors)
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
            plays = setting.plays_against(upcard)
            rows = Rows(plays, branches, rules, basic, plan.shoe.rank_steps)
            whole = len(plan.axes.whole)
            by_bet, met = np.zeros((whole, whole, len(plays))), np.zeros((whole, len(plays)))
            curve_gain, curve_met = np.zeros((2, len(plays), len(plan.axes.curve)))
            before, first = np.zeros((0, 2 * len(rows.rows))), 0
            for node, after in zip(plan.nodes, at_nodes(upcard, rows), strict=True):
                both = np.concatenate([before, after])
                for depth in depths[first : node.depth + 1]:
                    values = depth.mix.times(both, len(depth.chances))
                    tally_whole(values, depth.chances, rows.rows, depth.whole, depth.bets, by_bet, met)
                    tally_curve(
                        values, depth.chances, rows.rows, depth.origins, depth.strides, curve_gain, curve_met
                    )
                before, first = after, node.depth + 1
            worth_keeping = (by_bet > _LEAST_SHARE) | (by_bet < -_LEAST_SHARE)
            worth_keeping &= [not play.two_card for play in plays]
            places, bets, decisions = np.nonzero(worth_keeping.transpose(2, 0, 1))
            found = {
                "basic": np.array([play.by_total in basic for play in plays]),
                "gain": by_bet.sum(axis=0).T,
                "met": met.T,
                "curve_gain": curve_gain,
                "curve_met": curve_met,
                "ends": np.cumsum(np.bincount(places, minlength=len(plays))),
                "bet_counts": bets.astype(np.int16),
                "decision_counts": decisions.astype(np.int16),
                "shares": by_bet[bets, decisions, places].astype(np.float32),
            }
            finished(upcard, found | plan.axes._asdict())

        on_all_cores(against, upcards, _MOST_THREADS)
