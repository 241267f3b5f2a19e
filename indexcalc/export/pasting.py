"""A chart's grid for the clipboard: as plain cells, and as a coloured table."""

from collections.abc import Iterator
from html import escape

from ..game.cards import UPCARDS
from ..present.grid import COLOURS, ORDER, Section
from ..present.words import facts
from ..strategy.chart import Chart

# Has Excel and LibreOffice keep a cell as text: they might take 4+ for a number, or -1+ for a formula.
_AS_TEXT = 'style="mso-number-format:\'\\@\'" sdnum="1033;0;@"'


def _rows(chart: Chart, sections: list[Section]) -> Iterator[list[tuple[str, str]]]:
    """Each cell's text and colour. What the user wrote never starts a cell, so it is never run."""
    for line in (*(f"{name}: {text}" for name, text in facts(chart).items()), ORDER):
        yield [(line, "")]
    for section in sections:
        yield [(f"{section.title}  {section.rest}".strip(), "")]
        yield [(upcard, "") for upcard in ("", *UPCARDS)]
        for label, cells in section.rows:
            yield [(label, ""), *((x.text, COLOURS[x.basic][0]) if x else ("", "") for x in cells)]


def grid_tsv(chart: Chart, sections: list[Section]) -> str:
    return "".join("\t".join(text for text, _ in row) + "\n" for row in _rows(chart, sections))


def grid_html(chart: Chart, sections: list[Section]) -> str:
    def cell(text: str, colour: str, alone: bool) -> str:
        place = f'colspan="{len(UPCARDS) + 1}"' if alone else 'align="center"'
        fill = f' bgcolor="{colour}"' if colour else ""
        return f"<td {place}{fill} {_AS_TEXT}>{escape(text)}</td>"

    rows = ("".join(cell(*each, len(row) == 1) for each in row) for row in _rows(chart, sections))
    table = f"<table>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"
    return table.encode("ascii", "xmlcharrefreplace").decode()
