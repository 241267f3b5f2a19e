"""The window's settings and layout, as they are kept from one start to the next."""

import base64
from dataclasses import asdict, dataclass, field, fields, replace
from functools import partial
from typing import Any

from indexcalc.common.whole_numbers import check_whole
from indexcalc.counting.inputs import options_from, rules_from
from indexcalc.counting.systems import CUSTOM, System, bundled_systems
from indexcalc.formula.own_tables import OwnTables
from indexcalc.formula.tables import Row
from indexcalc.game.cards import RANKS
from indexcalc.game.rules import rules_record
from indexcalc.storage.store import Document, Store, typed
from indexcalc.storage.systems import decode_system, encode_system
from indexcalc.strategy.book import Book
from indexcalc.strategy.plays import parse_play

from ..widgets.theme import THEMES
from .choices import LARGEST_LIMIT, MOST_LEARNED, PAPERS, Books, Choices, Comparison


@dataclass(frozen=True)
class Layout:
    theme: str = "system"
    tab: int = 0
    geometry: bytes = b""  # these two as Qt writes them
    splitter: bytes = b""


@dataclass(frozen=True)
class Settings:
    choices: Choices = field(default_factory=Choices)
    layout: Layout = field(default_factory=Layout)

    def over(self, stored: "Settings", earlier: "Settings") -> "Settings":
        """What is stored, with our changes since `earlier`: another window may have made its own."""
        now, before = self.choices, earlier.choices
        changed = {name for name, value in vars(now).items() if value != getattr(before, name)}
        # A starting count belongs to its system, and tables to their rules.
        if "system" in changed or now.options.start_count != before.options.start_count:
            changed |= {"system", "options"}
        if "own" in changed:
            changed.add("own_rules")
        values = {name: getattr(now, name) for name in changed}
        values["books"] = _merged(stored.choices.books, before.books, now.books)
        layout = {
            name: value for name, value in vars(self.layout).items() if value != getattr(earlier.layout, name)
        }
        return Settings(replace(stored.choices, **values), replace(stored.layout, **layout))


def _merged(stored: Books, earlier: Books, ours: Books) -> Books:
    books = dict(stored)
    for tags in {*earlier, *ours}:
        changes = ours.get(tags, Book()).changes_since(earlier.get(tags, Book()))
        books[tags] = books.get(tags, Book()).with_entries(changes)
    return {tags: book for tags, book in books.items() if book.typed}


def _one_of(value: object, allowed: tuple[str, ...]) -> str:
    if value not in allowed:
        raise ValueError(f"{value!r:.40} is not one of {', '.join(allowed)}")
    return str(value)


def _system(record: object) -> System:
    """A published system has more to it than a name and tags."""
    system = decode_system(record)
    return next((x for x in bundled_systems() if (x.name, x.tags) == (system.name, system.tags)), system)


def _own(record: Document | None) -> OwnTables | None:
    if record is None:
        return None
    rows = {}
    for action, hand, upcard, first, *effects in record["rows"]:
        if len(effects) != len(RANKS):
            raise ValueError("a row of your tables does not have ten effects")
        rows[str(action), str(hand), str(upcard)] = Row(float(first), tuple(map(float, effects)))
    return OwnTables(typed(record["name"], str), rows)


def _own_record(own: OwnTables | None) -> Document | None:
    if own is None:
        return None
    return {"name": own.name, "rows": [[*key, x.favourability, *x.effects] for key, x in own.rows.items()]}


def _books(records: list[Document]) -> Books:
    return {
        decode_system({"name": CUSTOM, "tags": record["tags"]}).tags: Book(
            {parse_play(*map(str, key)): typed(text, str) for *key, text in record["indices"]}
        )
        for record in records
    }


def _books_record(books: Books) -> list[Document]:
    return [
        {
            "tags": encode_system(System(CUSTOM, tags))["tags"],
            "indices": [[*play, text] for play, text in book.typed.items()],
        }
        for tags, book in books.items()
    ]


def _limits(pair: list[object]) -> tuple[int, int]:
    low, high = sorted(check_whole(each, "A limit", -LARGEST_LIMIT, LARGEST_LIMIT) for each in pair)
    return low, high


_FLAG = partial(typed, kind=bool), bool
_BYTES = base64.b64decode, lambda content: base64.b64encode(content).decode()
# How each field of Choices and of Layout is read, and written.
_FIELDS: dict[str, tuple[Any, Any]] = {
    "system": (_system, encode_system),
    "rules": (rules_from, rules_record),
    "options": (options_from, asdict),
    "comparison": (Comparison, str),
    "other_system": (_system, encode_system),
    "limited": _FLAG,
    "limits": (_limits, list),
    "own": (_own, _own_record),
    "own_rules": (rules_from, rules_record),
    "ramp": (lambda text: typed(text, str), str),
    "top": (lambda top: check_whole(top, "The number to learn", 1, MOST_LEARNED), int),
    "mark_top": _FLAG,
    "only_top": _FLAG,
    "paper": (lambda paper: _one_of(paper, PAPERS), str),
    "books": (_books, _books_record),
    "theme": (lambda theme: _one_of(theme, THEMES), str),
    "tab": (lambda tab: check_whole(tab, "The tab", 0, 99), int),
    "geometry": _BYTES,
    "splitter": _BYTES,
}


def _decode(document: Document) -> Settings:
    def values(kind: type[Choices] | type[Layout]) -> dict[str, Any]:
        return {x.name: _FIELDS[x.name][0](document[x.name]) for x in fields(kind) if x.name in document}

    return Settings(Choices(**values(Choices)), Layout(**values(Layout)))


def _encode(settings: Settings) -> Document:
    parts = settings.choices, settings.layout
    return {x.name: _FIELDS[x.name][1](getattr(part, x.name)) for part in parts for x in fields(part)}


SETTINGS = Store("settings", 1, _decode, _encode)
