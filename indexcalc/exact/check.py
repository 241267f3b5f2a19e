"""A player's chart beside the exact one."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ..counting.ramp import Ramp
from ..strategy.chart import Cell
from ..strategy.own_chart import PlayersChart
from ..strategy.plays import Play
from ..strategy.strategy import Strategy
from .charts import ExactChart
from .worth import best_cell, cost, price

_MOST_SCALED = 1.4  # a tiny difference between two win rates is less sure than its parts


class Checked(NamedTuple):
    play: Play
    own: Cell | None  # None where the chart leaves it to basic strategy
    best: Cell
    cost: float  # in units per 100 rounds


@dataclass(frozen=True)
class Check:
    exact: ExactChart
    chart: PlayersChart
    ramp: Ramp
    factor: float = 1  # on every cost: see `scaled_to`

    def _row(self, play: Play, followed: dict[Play, Cell]) -> Checked | None:
        best, total = best_cell(self.exact, play), followed.get(play.by_total)
        cell = followed.get(play) or replace(followed[play.by_total], play=play)
        own = (
            cell
            if {play, play.by_total} & self.chart.given and (play in self.chart.given or play not in followed)
            else None
        )
        if not self.exact.is_priced(play) and (
            not total or (cell.when, cell.index) == (total.when, total.index)
        ):
            return None  # it is in its total's row
        if not (best.departs or cell.departs):
            return None
        return Checked(play, own, best, self.factor * cost(self.exact, cell, self.ramp))

    @cached_property
    def rows(self) -> list[Checked]:
        """Each index that the chart has or lacks, the costliest first."""
        followed = Strategy(self.chart).cells
        plays = dict.fromkeys([*self.exact.cells, *(play for play in followed if play in self.chart.given)])
        return sorted(filter(None, (self._row(play, followed) for play in plays)), key=lambda row: -row.cost)

    @cached_property
    def whole_gain(self) -> float:
        """Of all the best indices, over basic strategy."""
        return price(self.exact, self.exact.cells.values(), self.ramp)

    @property
    def total_cost(self) -> float:
        return sum(row.cost for row in self.rows)

    def scaled_to(self, share_lost: float) -> "Check":
        """Costs are found a play at a time, and do not quite add up: a departure also changes the cards that
        a round uses. This scales them all to the share of the gain that the whole chart is found to lose."""
        factor = share_lost * self.whole_gain / self.total_cost if self.total_cost > 0 else 1
        return replace(self, factor=self.factor * min(max(factor, 1 / _MOST_SCALED), _MOST_SCALED))

    @property
    def share_kept(self) -> float:
        return 1 - self.total_cost / self.whole_gain if self.whole_gain > 0 else 1.0
