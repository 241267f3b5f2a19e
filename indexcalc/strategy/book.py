"""The indices that a player already knows, typed in one at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from ..common.errors import InputError
from ..common.numbers import plain, read_number
from ..counting.options import LARGEST_COUNT
from .chart import Cell, When
from .plays import Play


def read_index(text: str, like: Cell) -> Cell:
    """Somebody else's index for a cell, written as in a chart: 4, 4+, <6, always or never."""
    written = plain(text).lower()
    if written in (When.ALWAYS, When.NEVER):
        return replace(like, when=When(written), index=None)
    number = written.removeprefix("<").removesuffix("+")
    when = When.BELOW if written.startswith("<") else When.ABOVE if written.endswith("+") else like.when
    index = read_number(number)
    if abs(index) > LARGEST_COUNT:
        raise InputError(f"An index must be from -{LARGEST_COUNT:,} to {LARGEST_COUNT:,}.")
    return replace(like, when=When.BELOW if when is When.BELOW else When.ABOVE, index=float(index))


@dataclass(frozen=True)
class Book:
    """Each index is kept as it was typed, since a bare number runs whichever way the play does."""

    typed: Mapping[Play, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for play, text in self.typed.items():
            read_index(text, Cell(play, When.NEVER, None, False))

    def with_entries(self, entries: Mapping[Play, str]) -> "Book":
        """An empty text takes the play out."""
        return Book({play: text for play, text in {**self.typed, **entries}.items() if text})

    def changes_since(self, earlier: "Book") -> dict[Play, str]:
        now = dict.fromkeys(earlier.typed, "") | dict(self.typed)
        return {play: text for play, text in now.items() if earlier.typed.get(play) != text}

    def in_place_of(self, cell: Cell) -> Cell:
        """The book's index for a cell, or else basic strategy."""
        return read_index(self.typed[cell.play], cell) if cell.play in self.typed else cell.as_basic()
