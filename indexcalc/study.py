"""What to learn: a ranked list, and how far down it the player goes."""

from dataclasses import dataclass, replace

from .chart import Chart
from .formula import formula_chart
from .plays import Play
from .ranking import Ramp, Ranked, price, rank_plays
from .tables import Tables
from .words import count_name, money


@dataclass(frozen=True)
class Study:
    exact: Chart
    ramp: Ramp
    ranked: list[Ranked]
    top: int

    @classmethod
    def of(cls, exact: Chart, ramp: Ramp, top: int | None = None) -> "Study":
        ranked = rank_plays(exact, ramp)
        return cls(exact, ramp, ranked, len(ranked) if top is None else top)

    @property
    def learned(self) -> list[Ranked]:
        return self.ranked[: self.top]

    @property
    def plays(self) -> frozenset[Play]:
        return frozenset(each.cell.play for each in self.learned)

    def limit(self, chart: Chart) -> Chart:
        """The chart with no indices but those to be learned."""
        if self.top >= len(self.ranked):
            return chart
        plays = self.plays
        return chart.keeping(
            {play for play in chart.cells if play.by_total in plays}, f"in the top {self.top}"
        )

    def ramp_line(self) -> str:
        if not self.ramp.steps:
            return "flat, one unit"
        return f"{self.ramp} ({count_name(self.exact)}:units; one unit below the first)"

    def summary(self, tables: Tables | None = None) -> list[str]:
        """With `tables`, it also prices the formula's chart."""
        exact, ranked, total = self.exact, self.ranked, sum(each.gain for each in self.ranked)
        if total <= 0:
            return ["With this count and these bets, no index gains over basic strategy."]
        lines = [f"All {len(ranked)} indices gain {money(total)} over basic strategy."]
        if self.top < len(ranked):
            lines.append(f"The top {self.top} bring {self.learned[-1].cumulative_share:.0%} of that.")
        if tables and exact.system.balanced:
            options = replace(exact.options.whole, two_card=False)
            lost = total - price(
                exact, formula_chart(exact.system, exact.rules, options, tables).cells.values(), self.ramp
            )
            verdict = "gives up" if lost >= 0 else "happens to suit these bets, and adds"
            lines.append(f"The formula's chart {verdict} {abs(lost):.4f}, or {abs(lost) / total:.1%} of it.")
        return lines
