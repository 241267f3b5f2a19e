"""The window's settings and layout, as they are kept from one start to the next."""

import base64
from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from cattrs import Converter

from indexcalc.common.whole_numbers import check_whole
from indexcalc.counting.inputs import options_from, rules_from
from indexcalc.counting.options import Options
from indexcalc.counting.systems import CUSTOM, System, bundled_systems
from indexcalc.formula.own_tables import OwnTables
from indexcalc.formula.tables import Row
from indexcalc.game.cards import RANKS
from indexcalc.game.rules import Rules, rules_record
from indexcalc.storage.store import Document, Store, typed
from indexcalc.storage.systems import decode_system, encode_system
from indexcalc.strategy.book import Book
from indexcalc.strategy.plays import parse_play

from ..widgets.theme import Theme
from .choices import Books, Choices


@dataclass(frozen=True)
class Layout:
    theme: Theme = "system"
    tab: int = 0
    geometry: bytes = b""  # these two as Qt writes them
    splitter: bytes = b""

    def __post_init__(self) -> None:
        check_whole(self.tab, "The tab", 0, 99)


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


def _system(record: object) -> System:
    """A published system has more to it than a name and tags."""
    system = decode_system(record)
    return next((x for x in bundled_systems() if (x.name, x.tags) == (system.name, system.tags)), system)


def _own(record: Document) -> OwnTables:
    rows = {}
    for action, hand, upcard, first, *effects in record["rows"]:
        if len(effects) != len(RANKS):
            raise ValueError("a row of your tables does not have ten effects")
        rows[str(action), str(hand), str(upcard)] = Row(float(first), tuple(map(float, effects)))
    return OwnTables(typed(record["name"], str), rows)


def _own_record(own: OwnTables) -> Document:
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


_JSON = Converter(detailed_validation=False)


def _stored_as(kind: object, read: Callable[[Any], object], write: Callable[[Any], object]) -> None:
    _JSON.register_structure_hook_func(lambda each: each == kind, lambda value, _: read(value))
    _JSON.register_unstructure_hook_func(lambda each: each == kind, write)


_stored_as(System, _system, encode_system)
_stored_as(Rules, rules_from, rules_record)
_stored_as(Options, options_from, asdict)
_stored_as(OwnTables, _own, _own_record)
_stored_as(Books, _books, _books_record)
# Left alone, cattrs would take any value for these, and "false" would be true.
for _kind in (bool, int):
    _JSON.register_structure_hook(_kind, typed)
_JSON.register_structure_hook(str, lambda text, kind: kind(typed(text, str)))
_JSON.register_structure_hook(bytes, lambda text, _: base64.b64decode(text))
_JSON.register_unstructure_hook(bytes, lambda content: base64.b64encode(content).decode())

SETTINGS = Store(
    "settings",
    1,
    lambda document: Settings(_JSON.structure(document, Choices), _JSON.structure(document, Layout)),
    lambda settings: _JSON.unstructure(settings.choices) | _JSON.unstructure(settings.layout),
)
