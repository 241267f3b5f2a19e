"""Reading a chart from the CSV and JSON that we write."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from ..charting.request import Request
from ..charting.strategies import own_chart
from ..common.csv_guard import unguarded
from ..common.errors import InputError, naming
from ..common.names import name_key
from ..common.numbers import quoted, read_number
from ..common.progress import Progress, silent
from ..counting.options import LARGEST_COUNT, Options
from ..counting.systems import System
from ..counting.true_count import start_count
from ..game.cards import is_pair
from ..game.hands import pair_hand
from ..game.rules import Rules, Surrender, choice, rules_record
from ..strategy.chart import CHART_FORMAT, Cell, Chart, When
from ..strategy.plays import Action, Play, parse_play, plays_for
from .sheets import Cells, check_size, decode, is_workbook, read_bytes, text_sheets

_COLUMNS = ("action", "hand", "upcard", "index", "when")
_FLAGS = {"": False, "false": False, "0": False, "no": False, "true": True, "1": True, "yes": True}
_USUAL_RULES, _USUAL_OPTIONS = Rules(), Options()

_Record = Mapping[str, str]


@dataclass
class ChartFile:
    name: str
    cells: dict[Play, Cell] = field(default_factory=dict)
    made_for: dict[str, str] = field(default_factory=dict)  # what the file says of its count and its game

    def chart(self, request: Request, progress: Progress = silent) -> Chart:
        return own_chart(request, self.cells.values(), self.name, progress)

    def doubts(self, request: Request) -> list[str]:
        """Where the file and the player's settings disagree. The settings are used."""
        system, rules, options, _ = request
        ours = {"system": system.name, **rules_record(rules)}
        if system.balanced:
            ours |= {"count_per": options.count_per, "rounding": options.rounding}
        else:
            ours["start_count"] = start_count(system, rules, options)
        found = [
            f"{self.name} was made for {name.replace('_', ' ')} {theirs}, not {_text(ours[name])}."
            for name, theirs in self.made_for.items()
            if name in ours and theirs and name_key(theirs) != name_key(_text(ours[name]))
        ]
        if unused := len(self.cells.keys() - plays_for(rules, two_card=True)):
            found.append(f"{unused} rows of {self.name} are for plays that this game does not offer.")
        return found


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else f"{value:.12g}" if isinstance(value, float) else str(value)


@cache
def _known_plays() -> frozenset[Play]:
    return frozenset(plays_for(Rules(surrender=Surrender.EARLY), two_card=True))


def _cell(record: _Record) -> Cell:
    action, hand, upcard, index, when = (record.get(name, "").strip() for name in _COLUMNS)
    play, way = parse_play(action.lower(), hand, upcard), choice(When, when.lower(), "The column 'when'")
    if len(re.split("[+,]", hand)) > 2:
        raise InputError(f"A chart has rows for totals and for two cards, not for {quoted(hand)}.")
    if play.action is Action.SPLIT and is_pair(play.hand.cards):
        play = play._replace(hand=pair_hand(play.hand.cards[0]))
    if play not in _known_plays():
        raise InputError(f"A chart has no decision to {play}.")
    if (rough := _FLAGS.get(record.get("rough", "").strip().lower())) is None:
        raise InputError(f"The column 'rough' must be true or false, not {quoted(record['rough'])}.")
    if way in (When.ALWAYS, When.NEVER):
        if index:
            raise InputError(f"'{way}' takes no index, but there is {quoted(index)}.")
        return Cell(play, way, None, False)
    with naming("for the index"):
        if abs(number := read_number(index)) > LARGEST_COUNT:
            raise InputError(f"It must be from -{LARGEST_COUNT:,} to {LARGEST_COUNT:,}.")
    return Cell(play, way, int(number) if number.denominator == 1 else float(number), False, rough)


def _table_records(sheets: Iterable[Cells]) -> Iterator[tuple[str, _Record]]:
    for sheet in sheets:
        check_size(sum(map(len, sheet)))
        for top, row in enumerate(sheet[:200]):
            heading = [cell.strip().lower().replace(" ", "_") for cell in row]
            if not set(_COLUMNS) <= set(heading):
                continue
            if twice := [name for name in _COLUMNS if heading.count(name) > 1]:
                raise InputError(f"Two columns are headed {twice[0]!r}.")
            for number, cells in enumerate(sheet[top + 1 :], top + 2):
                if any(cell.strip() for cell in cells[len(heading) :]):
                    raise InputError(f"Row {number} has more cells than the heading.")
                filled = [cell for cell in cells if cell.strip()]
                if len(filled) == 1 and re.match(
                    rf"\W*({'|'.join(Action)})\W.*\b({'|'.join(When)})\b", filled[0], re.I
                ):
                    raise InputError(f"Row {number} is not separated as the heading is.")
                if len(filled) > 1 and cells != row:  # not a gap, or a remark
                    yield f"row {number}", dict(zip(heading, cells, strict=False))
            return
    raise InputError(f"No row has the headings {', '.join(_COLUMNS)}, as `indexcalc chart` writes them.")


def _json_records(text: str) -> list[tuple[str, _Record]]:
    try:
        document = json.loads(text)
        whole: dict[str, Any] = {"plays": document} if isinstance(document, list) else document
        is_newer = whole.get("format", CHART_FORMAT) > CHART_FORMAT
        shared = whole.get("rules", {}) | {
            name: whole.get(name) for name in ("system", "count_per", "start_count", "rounding")
        }
        plays = [] if is_newer else [shared | record for record in whole["plays"]]
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else error
        raise InputError(f"It is not a chart in JSON, as `indexcalc chart` writes it: {cause}.") from None
    if is_newer:
        raise InputError(f"It was written by a newer indexcalc (format {whole['format']}).")
    return [
        (f"play {number}", {name: _text(value) for name, value in play.items()})
        for number, play in enumerate(plays, 1)
    ]


def read_chart_file(path: Path) -> ChartFile:
    found = ChartFile("".join(filter(str.isprintable, path.name)))
    with naming(path.name):
        content = read_bytes(path)
        if is_workbook(content):
            raise InputError("Give the chart as CSV or JSON.")
        text = decode(content)
        is_json = text.lstrip().startswith(("{", "["))
        for place, record in _json_records(text) if is_json else _table_records(text_sheets(text)):
            with naming(place):
                cell = _cell(record)
                if found.cells.setdefault(cell.play, cell) != cell:
                    raise InputError(f"{cell.play} comes twice, with different indices.")
            found.made_for = found.made_for or {
                name: unguarded(value.strip()) for name, value in record.items()
            }
    return found


def read_chart(
    path: str | PathLike[str], system: System, rules: Rules = _USUAL_RULES, options: Options = _USUAL_OPTIONS
) -> Chart:
    """A chart from a file, for this count and game. Plays that it leaves out follow basic strategy."""
    return read_chart_file(Path(path)).chart(Request(system, rules, options))
