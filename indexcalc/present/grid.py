"""A chart as a grid: what the window, the workbook and the terminal all draw."""

from collections.abc import Collection
from dataclasses import replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from ..counting.options import Rounding
from ..game.cards import UPCARDS
from ..game.hands import Hand
from ..game.rules import Rules
from ..strategy.chart import Cell, Chart, When
from ..strategy.plays import Action, Play, plays_for
from ..strategy.strategy import Strategy, basic_move_by, stretches_of


class Letter(StrEnum):
    """What the player does, by its letter in a chart."""

    HIT = "H"
    STAND = "S"
    DOUBLE = "D"
    SPLIT = "P"
    SURRENDER = "R"
    INSURE = "Y"
    DECLINE = "N"

    @property
    def verb(self) -> str:
        return self.name.lower()


# Fills for light and dark themes. They differ in lightness and along blue-yellow, never by red against green.
COLOURS = {
    Letter.HIT: ("#FFFFFF", "#26292E"),
    Letter.STAND: ("#FFE27A", "#6E5800"),
    Letter.DOUBLE: ("#8FCBF5", "#12568C"),
    Letter.SPLIT: ("#D9A3D0", "#7D3F78"),
    Letter.SURRENDER: ("#A3A8AF", "#686D75"),
}
COLOURS |= {Letter.INSURE: COLOURS[Letter.STAND], Letter.DECLINE: COLOURS[Letter.HIT]}
LEGEND_MOVES = (Letter.HIT, Letter.STAND, Letter.DOUBLE, Letter.SPLIT, Letter.SURRENDER)

ORDER = "Decide in this order: 1 surrender, 2 split, 3 double, 4 hit or stand."
MARKS = {
    "4+": "do it at +4 or more",
    "<6": "reversed: do it below +6",
    "9+?": "rough: play basic strategy instead",
    "H↓": "no; a later step's index decides",
}


class GridCell(NamedTuple):
    """One cell, ready to draw."""

    cell: Cell
    text: str
    basic: Letter  # basic strategy from this step on, which gives the colour
    differs: bool = False  # from the comparison
    top: bool = False  # among the most valuable


class GridRow(NamedTuple):
    label: str
    cells: tuple[
        GridCell | None, ...
    ]  # by upcard, 2 to T and A; None where there is no decision, or none yet


class Section(NamedTuple):
    title: str
    rows: tuple[GridRow, ...]
    rest: str  # what to do with the hands that have no row


_SECTIONS = {
    (Action.STAND, False): ("Hard totals: stand? (step 4)", "18 or more stands; 11 or less hits."),
    (Action.DOUBLE, False): ("Hard totals: double? (step 3)", ""),
    (Action.STAND, True): ("Soft totals: stand? (step 4)", "Soft 20 or more stands; soft 16 or less hits."),
    (Action.DOUBLE, True): ("Soft totals: double? (step 3)", ""),
    (Action.SPLIT, None): ("Pairs: split? (step 2)", ""),
    (Action.SURRENDER, None): ("Surrender? (step 1)", "A pair goes by its own row, not its total's."),
    (Action.INSURE, None): ("Insurance?", ""),
}


def otherwise(chart: Chart, cell: Cell) -> list[Letter]:
    """What a player who does not take this action may end up doing, from the lowest count up."""
    if cell.play.action is Action.INSURE:
        return [Letter.DECLINE]
    _, later = Strategy(chart).around(cell.play)
    moves = [each.move for each in stretches_of([cell, *later]) if each.move.name != cell.play.action.name]
    return [Letter[move.name] for move in dict.fromkeys(moves)]


def basic_move(chart: Chart, cell: Cell) -> Letter:
    """Basic strategy's move, from this step on."""
    if cell.play.action is Action.INSURE:
        return Letter.INSURE if cell.basic else Letter.DECLINE
    _, later = Strategy(chart).around(cell.play)
    return Letter[basic_move_by([cell, *later]).name]


def index_text(cell: Cell, rounding: Rounding) -> str:
    assert cell.index is not None
    number = f"{round(cell.index, 1) + 0.0:.1f}" if rounding is Rounding.NONE else f"{cell.index:.0f}"
    return (f"{number}+" if cell.when is When.ABOVE else f"<{number}") + "?" * cell.rough


def _text(chart: Chart, cell: Cell, basic: Letter) -> str:
    if cell.index is not None:
        return index_text(cell, chart.options.rounding)
    moves = [Letter[cell.play.action.name]] if cell.when is When.ALWAYS else otherwise(chart, cell)
    return str(moves[0]) if len(moves) == 1 else f"{basic if basic in moves else moves[-1]}↓"


def _differs(cell: Cell, other: Cell | None) -> bool:
    """Whether two cells differ, to the nearest whole count."""
    if other is None:
        return False
    if cell.index is None or other.index is None:
        return cell.when != other.when
    return cell.when != other.when or round(cell.index) != round(other.index)


def _label(hand: Hand) -> str:
    if hand.soft and not hand.cards:
        return f"A,{hand.total - 11}"
    return f"({hand.words})" if hand.is_two_cards else hand.words


@cache
def _outline(rules: Rules, two_card: bool) -> list[tuple[str, list[tuple[str, list[Play]]], str]]:
    """The sections, with a play for each cell."""
    hands = dict.fromkeys(play[:2] for play in plays_for(rules, two_card))
    found = []
    for (action, soft), (title, rest) in _SECTIONS.items():
        names = [hand for each, hand in hands if each is action and soft in (None, hand.soft)]
        if rows := [(_label(hand), [Play(action, hand, upcard) for upcard in UPCARDS]) for hand in names]:
            found.append((title, rows, rest))
    return found


def sections(chart: Chart, comparison: Chart | None = None, top: Collection[Play] = ()) -> list[Section]:
    # A running count and a true count cannot be compared.
    comparable = comparison and comparison.system.balanced == chart.system.balanced
    others = comparison.cells if comparison and comparable else {}

    def shown(play: Play) -> GridCell | None:
        cell = chart.cells.get(play)
        if cell is None:
            return None
        basic = basic_move(chart, cell)
        return GridCell(cell, _text(chart, cell, basic), basic, _differs(cell, others.get(play)), play in top)

    return [
        Section(title, tuple(GridRow(label, tuple(map(shown, plays))) for label, plays in rows), rest)
        for title, rows, rest in _outline(replace(chart.rules, decks=1), chart.options.two_card)
    ]
