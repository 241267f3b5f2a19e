"""A chart, or one of its cells, for the terminal."""

from collections.abc import Iterable, Sequence

from ..common.numbers import number_text
from ..exact.study import Study
from ..formula.tables import Tables
from ..game.cards import RANKS, UPCARDS
from ..game.holding import Holding
from ..present.gain_curve import gain_lines
from ..present.grid import LEGEND_MOVES, MARKS, ORDER, sections
from ..present.study import ramp_line, study_summary
from ..present.words import TERMS, answer, facts, sentence, working_lines
from ..strategy.chart import Cell, Chart
from ..strategy.strategy import Strategy
from .frames import study_frame


def heading(chart: Chart) -> list[str]:
    return [f"{name + ':':9}{text}" for name, text in facts(chart).items()]


def _line(label: str, texts: Iterable[str]) -> str:
    return (f"{label:8}" + "".join(f" {text:>7}" for text in texts)).rstrip()


def chart_text(chart: Chart) -> str:
    lines = [*heading(chart), "", ORDER]
    for section in sections(chart):
        lines += ["", f"{section.title}  {section.rest}".rstrip(), _line("", UPCARDS)]
        lines += [
            _line(row.label, (shown.text if shown else "" for shown in row.cells)) for row in section.rows
        ]
    lines += ["", ", ".join(f"{move} {move.verb}" for move in LEGEND_MOVES)]
    lines += [f"{mark:4}{meaning}" for mark, meaning in MARKS.items()]
    return "\n".join(lines) + "\n"


def explanation(strategy: Strategy, holding: Holding | None, cells: Sequence[Cell], tables: Tables) -> str:
    chart = strategy.chart
    lines = heading(chart) + (["", answer(strategy, holding, cells[0].play.upcard)] if holding else [])
    for cell in cells:
        if chart.cells.get(cell.play) != cell:
            continue
        row = tables.rows[cell.play.by_total]
        lines += ["", sentence(chart, cell, holding), *(f"  {line}" for line in working_lines(chart, cell))]
        lines += [f"  {line}" for line in gain_lines(chart, cell.play, tables)]
        lines += [
            _line("  rank", RANKS),
            _line("  tag", (number_text(tag, sign=True) for tag in chart.system.tags)),
            _line("  effect", (f"{effect:+.2f}" for effect in row.effects)),
            f"  favourability {row.favourability:+.2f}",
        ]
    if any(cell.working for cell in cells):
        lines += ["", *(f"{term}: {meaning}" for term, meaning in TERMS.items())]
    return "\n".join(lines) + "\n"


def study_text(study: Study, tables: Tables | None) -> str:
    lines = [*heading(study.exact), f"{'Bets:':9}{ramp_line(study)}", "", *study_summary(study, tables)]
    lines += ["", "   #     gain   share  so far"]
    lines += [
        f"{place:4}{gain:9.4f}{share:8.1%}{so_far:8.1%}  {play}"
        for place, play, gain, share, so_far in study_frame(study).to_numpy().tolist()
    ]
    return "\n".join(lines) + "\n"
