"""What to learn: a ranked list, and which of it the player has chosen."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..counting.ramp import Ramp
from ..strategy.chart import Chart
from ..strategy.plays import Play
from ..strategy.selection import Selection
from .charts import ExactChart
from .worth import Ranked, price, rank_cells, rank_plays, require_exact

_EVERY_INDEX = Selection()


@dataclass(frozen=True)
class Study:
    exact: ExactChart
    ramp: Ramp
    ranked: list[Ranked]
    selection: Selection
    own: Chart | None = None  # the player's, in place of a selection

    @classmethod
    def of(cls, exact: Chart, ramp: Ramp, selection: Selection = _EVERY_INDEX) -> "Study":
        return cls(require_exact(exact), ramp, rank_plays(exact, ramp), selection)

    @property
    def plays(self) -> list[Play]:
        """The most valuable first."""
        return [each.cell.play for each in self.ranked]

    @cached_property
    def chart(self) -> Chart:
        """With only the chosen indices."""
        return self.own or self.selection.applied(self.exact, self.plays)

    @cached_property
    def learned(self) -> list[Ranked]:
        if self.own:
            return rank_cells(self.exact, self.own.cells.values(), self.ramp, self.total)
        cells = ((each, self.chart.cells[each.cell.play]) for each in self.ranked)
        return [replace(each, cell=cell) for each, cell in cells if cell.departs]

    @property
    def total(self) -> float:
        return sum(each.gain for each in self.ranked)

    @property
    def share(self) -> float:
        """What the chosen indices bring, of the gain from them all."""
        return price(self.exact, self.chart.cells.values(), self.ramp) / self.total if self.total > 0 else 0

    def shortened(self, most: int) -> "Study":
        """With only the best of the chosen indices, unless they are a short list already."""
        if len(self.learned) <= most or self.own or self.selection.named or self.selection.top is not None:
            return self
        return replace(self, selection=replace(self.selection, everything=False, top=most))
