"""A player's own tables."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path

import numpy as np

from ..cards import DECK
from ..errors import InputError, naming
from ..plays import INSURANCE, parse_hand, parse_upcard, plays_for
from ..rules import Rules, Surrender
from ..table_store import BUNDLED, tables_for
from ..tables import GAME_KEY, Row, Tables, row_key
from .numbers import quoted, read_number
from .rank_table import Line, RankTable, tables_in
from .sheets import read_bytes

Key = tuple[str, str, str]
LARGEST_PERCENT = 1000
_HEADINGS = (("action",), ("hand",), ("upcard",), ("favourability", "favorability"))


@dataclass(frozen=True, eq=False)
class OwnTables:
    """Rows that take the place of ours."""

    name: str
    rows: Mapping[Key, Row]

    def over(self, ours: Tables) -> Tables:
        own = {play: self.rows[row_key(play)] for play in ours.rows if row_key(play) in self.rows}
        share = (
            ""
            if len(own) == len(ours.rows)
            else f" for {len(own)} of {len(ours.rows)} rows, and ours for the rest"
        )
        return replace(
            ours,
            rows={**ours.rows, **own},
            game=self.rows.get(GAME_KEY, ours.game),
            own=frozenset(play for play, row in own.items() if row != ours.rows[play]),
            source=f"yours, from {self.name}{share}",
        )

    def warnings(self, rules: Rules) -> list[str]:
        found: list[str] = []
        for key, row in self.rows.items():
            total = float(np.dot(row.effects, DECK))
            # Room for figures printed to two places, and for the peek, which bends the sum a little.
            if abs(total) > 0.3 + 0.02 * (key[2] in "AT") * float(np.abs(row.effects) @ DECK):
                found.append(f"The effects for {_name(key)} sum to {total:+.2f} over a deck, not to about 0.")
        ours = _by_key(tables_for(rules))
        if unused := len(self.rows.keys() - ours.keys()):
            found.append(f"Rows for plays that this game does not offer are not used: {unused}.")

        def matches(rows: Mapping[Key, Row]) -> int:
            return sum(rows[key] == row for key, row in self.rows.items() if key in ours and key in rows)

        likeliest = max(BUNDLED, key=lambda other: matches(_by_key(tables_for(other))))
        if matches(_by_key(tables_for(likeliest))) > matches(ours) + 3:
            game = likeliest.describe(with_decks=False)
            found.insert(0, f"These look like the tables for another game: {game}.")
        return found


def _by_key(tables: Tables) -> dict[Key, Row]:
    return {row_key(play): row for play, row in tables.rows.items()} | {GAME_KEY: tables.game}


def _name(key: Key) -> str:
    return key[0] if key[1] == "any" else f"{key[0]} {key[1]} v {key[2]}"


@cache
def _known_keys() -> set[Key]:
    return {row_key(play) for play in plays_for(Rules(surrender=Surrender.EARLY))}


def _key(action: str, hand: str, upcard: str) -> Key:
    action = action.lower()
    if action == "game":
        return GAME_KEY
    if action in ("insure", "insurance"):
        return row_key(INSURANCE)
    if action == "stand":
        raise InputError("A hit-or-stand row holds the gain from hitting, and its action is 'hit'.")
    if action not in ("hit", "double", "split", "surrender"):
        raise InputError(f"{quoted(action)} is not hit, double, split, surrender, insure or game.")
    key = action, parse_hand(hand), parse_upcard(upcard)
    if key not in _known_keys():
        raise InputError(f"The tables have no row for {_name(key)}.")
    return key


def _row(table: RankTable, line: Line, favourability: str) -> Row:
    with naming("for the favourability"):
        first = read_number(favourability.removesuffix("%"))
    effects = table.values(line, "%")
    if max(map(abs, (first, *effects))) > LARGEST_PERCENT:
        raise InputError(f"Figures are percentages of the bet, from -{LARGEST_PERCENT} to {LARGEST_PERCENT}.")
    return Row(float(first), tuple(map(float, effects)))


def _read_rows(table: RankTable, rows: dict[Key, Row]) -> None:
    places = []
    for names in _HEADINGS:
        if (place := table.column(*names)) is None:
            raise InputError(f"No heading says {names[0]!r}.")
        places.append(place)
    for line in table.lines:
        *labels, favourability = (line.cells[place] for place in places)
        figures = favourability + "".join(line.cells[place] for place in table.faces)
        is_remark = not (figures or any(labels[1:]))
        if is_remark or (line.down and not (any(labels) or re.search("[0-9]", figures))):
            continue
        with naming(line.place):
            key, row = _key(*labels), _row(table, line, favourability)
            if rows.setdefault(key, row) != row:
                raise InputError(f"{_name(key)} comes twice, with different figures.")


def read_tables(path: str | PathLike[str]) -> OwnTables:
    """Some or all rows of the tables, from a CSV, TSV or xlsx file such as `indexcalc tables` writes."""
    path = Path(path)
    rows: dict[Key, Row] = {}
    with naming(path.name):
        tables = tables_in(read_bytes(path))
        if not tables:
            raise InputError("No row or column holds the headings A, 2 to 9 and T.")
        for table in [table for table in tables if table.column("action") is not None] or tables[:1]:
            table.check_format()
            _read_rows(table, rows)
        if not rows:
            raise InputError("There are no rows under the heading.")
    return OwnTables("".join(filter(str.isprintable, path.name)), rows)
