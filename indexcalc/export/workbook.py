"""A chart's workbook."""

from openpyxl import Workbook

from ..exact.study import Study
from ..formula.snyder import FormulaChart
from ..formula.table_store import tables_for
from ..game.rules import decks_name
from ..present.grid import sections
from ..present.study import ramp_line, study_summary
from ..present.words import facts
from ..strategy.chart import Chart
from .frames import chart_frame, study_frame
from .grid_sheet import add_grid
from .live_sheet import add_calculator
from .sheets import add_frame, new_workbook, to_bytes


def _add_study(book: Workbook, study: Study) -> None:
    about = facts(study.exact) | {"Bets": ramp_line(study)}
    notes = [*(f"{name}: {text}" for name, text in about.items()), *study_summary(study)]
    formats = {"Gain": "0.0000", "Share": "0.0%", "So far": "0.0%"}
    add_frame(book, "What to learn", study_frame(study, whole=True), notes, formats)


def chart_workbook(chart: Chart, comparison: Chart | None, study: Study | None) -> bytes:
    book, name = new_workbook(), decks_name(chart.rules.decks)
    top = study.plays if study and study.top < len(study.ranked) else frozenset()
    add_grid(book, name, chart, sections(chart, comparison, top))
    if comparison:
        other = decks_name(comparison.rules.decks)
        add_grid(book, "comparison" if other == name else other, comparison, sections(comparison))
    add_frame(book, "Plays", chart_frame(*filter(None, (chart, comparison))))
    if study:
        _add_study(book, study)
    add_calculator(book, chart, chart.tables if isinstance(chart, FormulaChart) else tables_for(chart.rules))
    return to_bytes(book)
