"""A CSV, TSV or xlsx file as cells of text, and the table of ranks in it."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from ..cards import RANKS, TEN
from ..errors import InputError
from .numbers import by_rank, faces_named, plain, read_number

MOST_BYTES = 2_000_000
MOST_UNPACKED_BYTES = 20_000_000
MOST_CELLS = 300_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)

Cells = list[list[str]]


class Line(NamedTuple):
    place: str  # "row 7", as a spreadsheet numbers it
    cells: list[str]


@dataclass(frozen=True)
class RankTable:
    """Lines under a heading that names every rank. If the ranks ran down the file, they are its columns."""

    heading: list[str]
    faces: dict[int, list[int]]  # by place in the heading
    lines: list[Line]
    down: bool

    def column(self, *names: str) -> int | None:
        places = [place for place, text in enumerate(self.heading) if _heading_key(text) in names]
        if len(places) > 1:
            raise InputError(f"Two headings say {' or '.join(map(repr, names))}.")
        return places[0] if places else None

    def check_format(self) -> None:
        """Version 1 of our tables and system lists needs no mark. A later one will have a `format` column."""
        place = self.column("format")
        if place is not None and any(re.fullmatch("[2-9]|[1-9][0-9]+", x.cells[place]) for x in self.lines):
            raise InputError("It was written by a newer indexcalc.")

    def values(self, line: Line, unit: str = "") -> list[Fraction]:
        """The line's ten numbers, each of which may end in `unit`."""
        values = []
        for place, faces in self.faces.items():
            with naming(f"for {self.heading[place]}"):
                value = read_number(line.cells[place].removesuffix(unit))
            values += [(face, value) for face in faces]
        return by_rank(values)


def _heading_key(text: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", text.casefold())


@contextmanager
def naming(place: str) -> Iterator[None]:
    """Put a place in front of any refusal."""
    try:
        yield
    except _Placed as error:
        raise _Placed(f"{place}, {error}") from None
    except InputError as error:
        raise _Placed(f"{place}: {error}") from None


class _Placed(InputError):
    pass


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError("This is not a file.")
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None)
        raise InputError(f"It cannot be read: {cause.lower()}." if cause else str(error)) from None
    if len(content) > MOST_BYTES:
        raise InputError(f"It is larger than the limit of {MOST_BYTES / 1e6:g} MB.")
    return content


def decode(content: bytes) -> str:
    encodings = [name for mark, name in _MARKS if content.startswith(mark)][:1]
    if not encodings and content.count(0) > len(content) / 4:  # UTF-16 with no mark
        encodings = ["utf-16-le" if content[1::2].count(0) > content[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ("utf-8", "cp1252"):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise InputError("It is not text that we can read, nor a workbook: save it as CSV in UTF-8, or as xlsx.")


def text_sheets(text: str) -> Iterator[Cells]:
    """The text cut up by each separator in turn. Only the right one will show a heading."""
    for separator in "\t;,|":
        try:
            yield list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue


def _cell_text(cell: Any) -> str:
    if isinstance(cell.value, int | float) and not isinstance(cell.value, bool):
        # Typing 0.45% stores 0.0045.
        return f"{100 * cell.value:.15g}%" if "%" in cell.number_format else f"{cell.value:.15g}"
    return "" if cell.value is None else str(cell.value)


def _workbook_sheets(content: bytes) -> list[Cells]:
    from openpyxl import load_workbook

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
            > MOST_UNPACKED_BYTES
        ):
            raise InputError(f"It unpacks to more than the limit of {MOST_UNPACKED_BYTES / 1e6:g} MB.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not need
            sheets: list[Cells] = []
            room = MOST_CELLS
            for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs write them wrong
                sheets.append([])
                for row in sheet.iter_rows():
                    room -= len(row) + 1
                    _check_room(room)
                    sheets[-1].append([_cell_text(cell) for cell in row])
            return sheets
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise InputError("It is damaged, or is not an xlsx workbook: save it as xlsx or CSV.") from error


def _check_room(room: int) -> None:
    if room < 0:
        raise InputError(f"It has more than the limit of {MOST_CELLS:,} cells.")


def _rank_places(cells: list[str]) -> dict[int, list[int]]:
    return {
        place: faces for place, text in enumerate(cells) if len(text) < 40 and (faces := faces_named(text))
    }


def _ranks_in(faces: dict[int, list[int]]) -> set[int]:
    return {min(face, TEN) for each in faces.values() for face in each}


def _column_name(number: int) -> str:
    return (_column_name((number - 1) // 26) + chr(ord("A") + (number - 1) % 26)) if number else ""


def _lines(sheet: Cells, down: bool) -> list[Line]:
    rows = [[plain(cell) for cell in row] for row in sheet]
    _check_room(MOST_CELLS - len(rows) * max(map(len, rows), default=0))
    columns = [list(column) for column in zip_longest(*rows, fillvalue="")]
    if down:
        return [
            Line(f"column {_column_name(n)}", column) for n, column in enumerate(columns, 1) if any(column)
        ]
    return [Line(f"row {n}", list(row)) for n, row in enumerate(zip(*columns, strict=True), 1) if any(row)]


def _check_widths(sheet: Cells, table: RankTable, heading: Line) -> None:
    """A comma that is both a separator and a decimal point shifts the values after it."""
    if table.down:
        rows = {place: sheet[place] for place in table.faces}
        width = min(map(len, rows.values()))
    else:
        first = int(heading.place.split()[1])
        rows, width = dict(islice(enumerate(sheet), first, None)), len(sheet[first - 1])
    for place, row in rows.items():
        if len(row) > width and any(re.fullmatch(r"[-+]?[0-9.]+", plain(cell)) for cell in row[width - 1 :]):
            with naming(f"row {place + 1}"):
                raise InputError(
                    "It has more cells than the heading or the other rows. With decimal commas, "
                    "separate cells by semicolons."
                )


def rank_tables(sheets: Iterator[Cells] | list[Cells], from_text: bool) -> list[RankTable]:
    """The table in each sheet that has one."""
    tables, nearest = [], (0, "", set[int]())
    for sheet in sheets:
        for down in (False, True):
            lines = _lines(sheet, down)
            found = ((n, _rank_places(line.cells)) for n, line in enumerate(lines[:200]))
            n, faces = max(found, key=lambda each: len(_ranks_in(each[1])), default=(0, {}))
            ranks = _ranks_in(faces)
            if len(ranks) == len(RANKS):
                # A heading printed again, as at the top of a new page, is not a line.
                rest = [line for line in lines[n + 1 :] if line.cells != lines[n].cells]
                tables.append(RankTable(lines[n].cells, faces, rest, down))
                if from_text:
                    _check_widths(sheet, tables[-1], lines[n])
                    return tables
                break
            if len(ranks) > nearest[0]:
                nearest = len(ranks), lines[n].place, ranks
    if not tables and nearest[0] >= 7:
        with naming(nearest[1]):
            missing = ", ".join(name for rank, name in enumerate(RANKS) if rank not in nearest[2])
            raise InputError(f"The ranks lack {missing}.")
    return tables


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def tables_in(content: bytes) -> list[RankTable]:
    if is_workbook(content):
        return rank_tables(_workbook_sheets(content), from_text=False)
    return rank_tables(text_sheets(decode(content)), from_text=True)
