"""A chart's grid as a worksheet, laid out and coloured as in the window."""

import textwrap

from openpyxl import Workbook
from openpyxl.styles import Alignment, Border, Font, Side
from openpyxl.worksheet.worksheet import Worksheet

from ..counting.options import Rounding
from ..game.cards import UPCARDS
from ..present.grid import COLOURS, LEGEND_MOVES, MARKS, ORDER, GridCell, Section
from ..present.words import capital, facts, title
from ..strategy.chart import Chart, When
from .sheets import BOLD, CENTRED, fill, fit_to_page, put, put_heading

TITLE, SMALL = Font(name="Calibri", size=15, bold=True), Font(name="Calibri", size=9, italic=True)
_LINE = Side("thin", color="FFB8BDC4")
BOX = Border(_LINE, _LINE, _LINE, _LINE)
_STRONG = Side("medium", color="FF000000")
_SIDE = len(UPCARDS) + 3  # the column of the legend, which stands to the right of the grid
_SIDE_WIDTH = 44


def _number_format(shown: GridCell, rounding: Rounding) -> str:
    """Shows a real number as the window does: 4+, <6, 9+?."""
    digits = "0.0" if rounding is Rounding.NONE else "0"
    before, after = ("", "+") if shown.cell.when is When.ABOVE else ("<", "")
    after += "?" * shown.cell.rough
    return ";".join(f'"{before}{sign}"{digits}"{after}"'.replace('""', "") for sign in ("", "-"))


def _put_cell(sheet: Worksheet, row: int, column: int, shown: GridCell, rounding: Rounding) -> None:
    index = shown.cell.index
    cell = put(sheet, row, column, shown.text if index is None else index)
    if index is not None:
        cell.number_format = _number_format(shown, rounding)
    cell.font = Font(
        name="Calibri",
        size=11,
        bold=index is not None and not shown.cell.rough,
        italic=shown.cell.rough,
        underline="single" if shown.differs else None,
    )
    cell.fill, cell.alignment = fill(COLOURS[shown.basic][0]), CENTRED
    cell.border = Border(_STRONG, _STRONG, _STRONG, _STRONG) if shown.top else BOX


def put_sections(sheet: Worksheet, row: int, sections: list[Section]) -> list[tuple[int, int, GridCell]]:
    """Write the headings, and give the row and column of each cell that is to go under them."""
    places = []
    for section in sections:
        put(sheet, row, 1, section.title).font = BOLD
        sheet.row_dimensions[row].height = 21
        for column, upcard in enumerate((None, *UPCARDS), 1):
            put_heading(sheet, row + 1, column, upcard)
        row += 2
        for label, cells in section.rows:
            put_heading(sheet, row, 1, label)
            places += [(row, column, shown) for column, shown in enumerate(cells, 2) if shown]
            row += 1
        if section.rest:
            put(sheet, row, 1, section.rest).font = SMALL
            row += 1
    return places


def _put_legend(sheet: Worksheet, row: int, chart: Chart, cells: list[GridCell]) -> None:
    put(sheet, row, _SIDE, "Legend: colour is basic strategy").font = BOLD
    entries = [(move.value, move.verb, COLOURS[move][0]) for move in LEGEND_MOVES]
    entries += [(mark, meaning, "#FFFFFF") for mark, meaning in MARKS.items()]
    entries += [("3+", "underlined: differs from the other grid", "#FFFFFF")] * any(x.differs for x in cells)
    entries += [("3+", "boxed: among the most valuable", "#FFFFFF")] * any(shown.top for shown in cells)
    for mark, meaning, colour in entries:
        row += 1
        cell = put(sheet, row, _SIDE, mark)
        cell.fill, cell.alignment, cell.border = fill(colour), CENTRED, BOX
        put(sheet, row, _SIDE + 1, meaning).alignment = Alignment("left", "center", indent=1)

    row += 2
    for name, text in facts(chart).items():
        put(sheet, row, _SIDE, name).font = BOLD
        lines = len(textwrap.wrap(text, _SIDE_WIDTH - 2))
        put(sheet, row, _SIDE + 1, text).alignment = Alignment("left", "top", wrap_text=True, indent=1)
        if lines > 1:
            sheet.merge_cells(
                start_row=row, end_row=row + lines - 1, start_column=_SIDE + 1, end_column=_SIDE + 1
            )
        row += lines


def add_grid(book: Workbook, name: str, chart: Chart, sections: list[Section]) -> None:
    sheet = book.create_sheet(capital(name))
    sheet.sheet_view.showGridLines = False
    put(sheet, 1, 1, title(chart)).font = TITLE
    put(sheet, 2, 1, ORDER)
    places = put_sections(sheet, 3, sections)
    for row, column, shown in places:
        _put_cell(sheet, row, column, shown, chart.options.rounding)
    _put_legend(sheet, 3, chart, [shown for _, _, shown in places])
    for letter, width in zip("ABCDEFGHIJKLMN", [7.5] * 11 + [2, 8.5, _SIDE_WIDTH], strict=True):
        sheet.column_dimensions[letter].width = width
    fit_to_page(sheet, pages_tall=1)
