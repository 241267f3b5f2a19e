"""The options that pick a strategy, for every command that plays one."""

from pathlib import Path
from typing import NamedTuple

import click

from ..charting.request import Request
from ..charting.strategies import selected_chart
from ..common.errors import InputError
from ..reading.chart_file import ChartFile, read_chart_file
from ..strategy.selection import Selection
from ..strategy.strategy import Strategy
from .arguments import FILE, option_group
from .printing import Reporter, checked_tables, note


class Picked(NamedTuple):
    selection: Selection
    file: ChartFile | None
    rough: bool

    def strategy(self, request: Request) -> Strategy:
        if request.own:
            checked_tables(request.rules, request.own)
        with Reporter() as progress:
            if self.file is None:
                return Strategy(selected_chart(request, self.selection, progress), rough=self.rough)
            chart = self.file.chart(request, progress)
        for doubt in self.file.doubts(request):
            note(f"Warning: {doubt}")
        return Strategy(self.selection.applied(chart), rough=self.rough)


def _picked(
    basic: bool, top: int | None, limits: tuple[float, float] | None, chart: Path | None, rough: bool
) -> Picked:
    if basic + (top is not None) + (chart is not None) > 1:
        raise InputError("Give only one of --basic, --top and --chart.")
    return Picked(
        Selection(basic=basic, top=top, limits=limits), read_chart_file(chart) if chart else None, rough
    )


strategy_options = option_group(
    "picked",
    ["basic", "top", "limits", "chart", "rough"],
    _picked,
    click.option("--basic", is_flag=True, help="No indices: basic strategy."),
    click.option("--top", type=click.IntRange(min=0), metavar="N", help="Only the N most valuable indices."),
    click.option("--range", "limits", nargs=2, type=float, metavar="LOW HIGH", help="Only these indices."),
    click.option("--chart", type=FILE, help="Your own indices, as `chart` writes them in CSV or JSON."),
    click.option("--rough", is_flag=True, help="Follow the formula's rough indices too."),
)
