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
from indexcalc.game.games import Game
from indexcalc.game.rules import Rules, rules_record
from indexcalc.storage.games import decode_game, encode_game
from indexcalc.storage.store import Document, Store, typed
from indexcalc.storage.systems import decode_system, encode_system
from indexcalc.strategy.book import Book
from indexcalc.strategy.plays import Play, parse_play

from ..widgets.theme import Theme
from .choices import Books, Choices, Indices


@dataclass(frozen=True)
class Layout:
    theme: Theme = "system"
    tab: str = "Chart"
    geometry: bytes = b""  # these two as Qt writes them
    splitter: bytes = b""


@dataclass(frozen=True)
class Settings:
    choices: Choices = field(default_factory=Choices)
    layout: Layout = field(default_factory=Layout)

    def over(self, stored: "Settings", earlier: "Settings") -> "Settings":
        """What is stored, with our changes since `earlier`: another window may have made its own."""
        now, before, theirs = self.choices, earlier.choices, stored.choices
        values, options = _changes(now, before), _changes(now.options, before.options)
        # A starting count belongs to its system, tables to their rules, and a ramp to its scale.
        if "system" in values or "start_count" in options:
            values["system"], options["start_count"] = now.system, now.options.start_count
        for name, partner in (("own", "own_rules"), ("ramp", "ramp_scale"), ("limits", "limits_scale")):
            if name in values:
                values[partner] = getattr(now, partner)
        values |= {
            "rules": replace(theirs.rules, **_changes(now.rules, before.rules)),
            "options": replace(theirs.options, **options),
            "stakes": replace(theirs.stakes, **_changes(now.stakes, before.stakes)),
            "off": (theirs.off | (now.off - before.off)) - (before.off - now.off),
            "books": _merged(theirs.books, before.books, now.books),
        }
        return Settings(
            replace(theirs, **values), replace(stored.layout, **_changes(self.layout, earlier.layout))
        )


def _changes(now: object, before: object) -> dict[str, Any]:
    return {name: value for name, value in vars(now).items() if value != getattr(before, name)}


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
_stored_as(Game, decode_game, encode_game)
_stored_as(frozenset[Play], lambda keys: frozenset(parse_play(*map(str, key)) for key in keys), sorted)
_stored_as(Books, _books, _books_record)
# Left alone, cattrs would take any value for these, and "false" would be true.
for _kind in (bool, int):
    _JSON.register_structure_hook(_kind, typed)
_JSON.register_structure_hook(str, lambda text, kind: kind(typed(text, str)))
_JSON.register_structure_hook(bytes, lambda text, _: base64.b64decode(text))
_JSON.register_unstructure_hook(bytes, lambda content: base64.b64encode(content).decode())


def _from_format_1(document: Document) -> Settings:
    tabs = ("Chart", "Learn", "Tables", "Toy 21", "Red/black")
    tab = tabs[check_whole(document.get("tab", 0), "The tab", 0, len(tabs) - 1)]
    limited, only_top = (typed(document.get(name, False), bool) for name in ("limited", "only_top"))
    indices = ((Indices.ALL, Indices.TOP), (Indices.RANGE, Indices.TOP_IN_RANGE))[limited][only_top]
    settings = _decode(
        document | {"format": 2, "tab": tab, "indices": indices.value, "stakes": {"goal": "own"}}
    )
    scale = settings.choices.request.scale  # its ramp and range were used as typed, whatever the count
    return replace(settings, choices=replace(settings.choices, ramp_scale=scale, limits_scale=scale))


def _decode(document: Document) -> Settings:
    if document.get("format") == 1:
        return _from_format_1(document)
    return Settings(_JSON.structure(document, Choices), _JSON.structure(document, Layout))


SETTINGS = Store(
    "settings", 2, _decode, lambda each: _JSON.unstructure(each.choices) | _JSON.unstructure(each.layout)
)
