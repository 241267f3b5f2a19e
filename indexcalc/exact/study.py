"""What to learn: a ranked list, and how far down it the player goes."""

from dataclasses import dataclass

from ..counting.ramp import Ramp
from ..strategy.book import Book
from ..strategy.chart import Chart
from ..strategy.plays import Play
from .charts import ExactChart
from .worth import Ranked, cost, rank_plays, require_exact


@dataclass(frozen=True)
class Study:
    exact: ExactChart
    ramp: Ramp
    ranked: list[Ranked]
    top: int

    @classmethod
    def of(cls, exact: Chart, ramp: Ramp, top: int | None = None) -> "Study":
        ranked = rank_plays(exact, ramp)
        return cls(require_exact(exact), ramp, ranked, len(ranked) if top is None else top)

    @property
    def learned(self) -> list[Ranked]:
        return self.ranked[: self.top]

    @property
    def plays(self) -> frozenset[Play]:
        return frozenset(each.cell.play for each in self.learned)

    def limit(self, chart: Chart) -> Chart:
        """The chart with no indices but those to be learned."""
        return chart if self.top >= len(self.ranked) else chart.keeping(self.plays, f"in the top {self.top}")

    def book_costs(self, book: Book) -> dict[Play, float]:
        """What the book gives up against each ranked index. A play that it lacks is basic strategy."""
        cells = (book.in_place_of(each.cell) for each in self.ranked)
        return {cell.play: cost(self.exact, cell, self.ramp) for cell in cells} if book.typed else {}
