"""A chart of indices, whichever method made it."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from ..common.errors import InputError
from ..counting.options import Options
from ..counting.systems import System
from ..counting.true_count import start_count
from ..game.cards import parse_upcard
from ..game.hands import Hand, pair_hand, parse_hand, two_card_hand
from ..game.rules import Rules
from .plays import Action, Play, two_card_plays


class When(StrEnum):
    ABOVE = "above"  # act at the index or more
    BELOW = "below"  # act under the index
    ALWAYS = "always"
    NEVER = "never"


class Working(NamedTuple):
    """The terms of (mp/i) + t, per deck."""

    m: float
    p: float
    i: float
    t: float

    @property
    def crossing(self) -> float:
        return self.m * self.p / self.i + self.t if self.i else math.inf


@dataclass(frozen=True, slots=True)
class Cell:
    play: Play
    when: When
    index: float | None  # None for always and never
    basic: bool  # whether basic strategy takes the action
    rough: bool = False  # too far out for the formula to be trusted: there may be no such index
    working: Working | None = None  # the formula only

    def acts_at(self, count: float) -> bool:
        if self.index is None:
            return self.when is When.ALWAYS
        return (count >= self.index) == (self.when is When.ABOVE)

    def as_basic(self) -> "Cell":
        return replace(self, when=When.ALWAYS if self.basic else When.NEVER, index=None, rough=False)


@dataclass(frozen=True)
class Chart:
    """What only one method has is in its own subclass."""

    system: System
    rules: Rules
    options: Options
    cells: Mapping[Play, Cell]
    kept: str = ""  # which indices are left, if some were folded into basic strategy

    @property
    def source(self) -> str:
        """Whose tables the indices rest on, if any."""
        return ""

    @property
    def start_count(self) -> float:
        return start_count(self.system, self.rules, self.options)

    def cell(self, action: str, hand: str, upcard: str) -> Cell:
        """One cell, as in ``chart.cell("stand", "H16", "T")``."""
        for cell in self.cells_for(hand, upcard):
            if cell.play.action == action:
                return cell
        raise InputError(f"This chart has no decision to {action} with {hand} v {upcard}.")

    def cells_for(self, hand: str, upcard: str) -> list[Cell]:
        """Every decision that the chart holds for a hand, in the order that they are made."""
        name, upcard = parse_hand(hand), parse_upcard(upcard)
        cells = []
        for action in Action:
            plays = (Play(action, each, upcard) for each in _rows_for(name))
            cells += [self.cells[play] for play in plays if play in self.cells][:1]
        return cells

    def two_card_cells(self, play: Play) -> list[Cell]:
        """The decision for each two-card hand that makes the play's total, whether or not it is shown."""
        return [self.cells[each] for each in two_card_plays(play.by_total) if each in self.cells]

    def keeping(self, plays: Collection[Play], what: str) -> Self:
        """The chart with every other index folded into basic strategy."""
        cells = {play: cell if play in plays else cell.as_basic() for play, cell in self.cells.items()}
        return replace(self, cells=cells, kept=", ".join(filter(None, (self.kept, what))))

    def within(self, low: float, high: float) -> Self:
        """The chart with indices outside a range folded into basic strategy."""
        if not low <= high:
            raise InputError(f"The range runs from low to high, not from {low:g} to {high:g}.")
        plays = {play for play, cell in self.cells.items() if cell.index is None or low <= cell.index <= high}
        return self.keeping(plays, f"from {low:+g} to {high:+g}")


def _rows_for(hand: Hand) -> list[Hand]:
    """The rows that may decide for a hand, the most particular first."""
    is_pair = hand.cards and hand.cards[0] == hand.cards[1]
    pair = [pair_hand(hand.cards[0]), two_card_hand(hand.cards)] if is_pair else []
    return [*pair, hand, hand.by_total]
