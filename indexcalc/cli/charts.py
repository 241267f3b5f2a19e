"""The commands that make charts."""

from pathlib import Path

import click

from ..charting.request import Request
from ..counting.options import Method, Options
from ..counting.systems import System
from ..export import check_ending, export_chart
from ..export.frames import chart_document, chart_frame
from ..export.text import chart_text
from ..formula.own_tables import OwnTables
from ..game.rules import INFINITE, Rules
from ..strategy.chart import Chart
from .arguments import (
    chart_options,
    format_option,
    game_options,
    or_hi_lo,
    output_option,
    system_options,
    tables_option,
)
from .printing import Reporter, checked_tables, note, note_what_is_unused, show


@click.command()
@system_options
@game_options
@chart_options
@tables_option
@click.option("--range", "limits", nargs=2, type=float, metavar="LOW HIGH", help="Keep only these indices.")
@format_option
@output_option
def chart(
    system: System | None,
    rules: Rules,
    options: Options,
    own: OwnTables | None,
    limits: tuple[float, float] | None,
    style: str | None,
    output: Path | None,
) -> None:
    """Every index for a system and a game."""

    def make(request: Request) -> Chart:
        with Reporter() as progress:
            made = request.chart(progress)
        return made.within(*limits) if limits else made

    request = Request(or_hi_lo(system), rules, options, own)
    made = make(request)
    if own:
        checked_tables(rules, own)
    note_what_is_unused(request, style)
    if output is None:
        show(style or "text", chart_frame(made), text=chart_text(made), json=chart_document(made))
        return
    comparison = None
    if options.method is Method.FORMULA:
        comparison = make(request.in_single_deck() if rules.decks == INFINITE else request.in_infinite_deck())
    elif made.system.balanced and check_ending(output) == ".xlsx":
        comparison = make(request.by_other_method())
    export_chart(output, made, comparison=comparison)
    note(f"Wrote {output}.")
