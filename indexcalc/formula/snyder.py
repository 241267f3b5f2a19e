"""Snyder's formula: index = m·p/i + t."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from ..common.arrays import Floats
from ..common.errors import InputError
from ..common.numbers import number_text
from ..counting.options import Options
from ..counting.systems import System
from ..counting.true_count import LARGEST_INDEX, count_scale
from ..game.cards import DECK, RANKS
from ..game.rules import INFINITE, Rules
from ..strategy.chart import Cell, Chart, When, Working
from ..strategy.plays import Play, plays_for, two_card_plays
from .tables import Row, Tables, row_sign

LARGEST_TRUSTED = 8  # true counts per deck, for Hi-Lo
LEAST_SLOPE = 0.2  # percent of the bet for each such count: on a flatter line, an index is rough
LEAST_CORRELATION = 0.01  # below this, i is too near zero to divide by


def require_balanced(system: System) -> None:
    if not system.balanced:
        raise InputError(
            f"The tags of {system.name} sum to {number_text(system.deck_sum, sign=True)} over a deck, "
            "and the formula needs 0: the exact method gives running-count indices for an unbalanced system."
        )


@lru_cache(maxsize=64)
def known_cards(plays: tuple[Play, ...]) -> NDArray[np.float64]:
    """For each play, how many cards of each rank are known to have left the deck."""
    known = np.zeros((len(plays), len(RANKS)))
    for row, play in enumerate(plays):
        for rank in (RANKS.index(play.upcard), *play.known_cards):
            known[row, rank] += 1
    return known


def index_factor(decks: float, options: Options) -> float:
    """What turns the formula's count into the player's."""
    rescale = 52 * decks / (52 * decks - 1) if options.scale_52_51 and decks != INFINITE else 1
    return rescale * options.count_per.decks


@lru_cache(maxsize=2048)
def _size(row: Row) -> float:
    return math.sqrt(np.square(row.effects) @ DECK)


def workings(plays: tuple[Play, ...], tags: Floats, decks: float, rows: Sequence[Row]) -> list[Working]:
    effects = np.array([row.effects for row in rows]).reshape(-1, len(RANKS))
    # Each known card weighs 1/N in N decks. Effects are those of a first removal, so with three cards
    # known they grow by 51/49, or (52N - 1)/(52N - 3).
    known, weight = known_cards(plays), 1 / decks
    growth = (52 - weight) / (52 - weight * known.sum(axis=1))
    m = -(np.array([row.favourability for row in rows]) + growth * weight * (known * effects).sum(axis=1))
    i = ((DECK - weight * known) * tags * effects).sum(axis=1)
    t = growth * weight * (known @ tags)
    return list(map(Working, m.tolist(), repeat(float(tags**2 @ DECK)), i.tolist(), t.tolist()))


def formula_cells(
    plays: Iterable[Play], system: System, rules: Rules, options: Options, tables: Tables
) -> dict[Play, Cell]:
    require_balanced(system)
    plays, decks = tuple(plays), rules.decks
    rows = [tables.rows[play.by_total] for play in plays]
    factor, scale = index_factor(decks, options), count_scale(system, options)
    cells = {}
    lines = workings(plays, np.array(system.tags, np.float64), decks, rows)
    for play, row, working in zip(plays, rows, lines, strict=True):
        bend, is_basic, sign = tables.bend(play, decks), tables.is_basic(play, decks), row_sign(play)
        if bend and math.isfinite(bend):
            working = working._replace(m=working.m + bend)
        is_related = abs(working.i) > LEAST_CORRELATION * math.sqrt(working.p) * _size(row)
        index = working.crossing * factor if is_related and math.isfinite(bend) else math.inf
        if abs(index) <= LARGEST_INDEX * scale:
            when = When.ABOVE if sign * working.i > 0 else When.BELOW
            is_flat = abs(working.i) < LEAST_SLOPE * math.sqrt(40 * working.p)
            rough = is_flat or abs(index) > LARGEST_TRUSTED * scale
            cells[play] = Cell(play, when, options.rounding.index_for(index), is_basic, rough, working)
        else:
            # Basic strategy does not know the player's own figures.
            acts = sign * working.m < 0 if play.by_total in tables.own else is_basic
            cells[play] = Cell(play, When.ALWAYS if acts else When.NEVER, None, is_basic, working=working)
    return cells


@dataclass(frozen=True)
class FormulaChart(Chart):
    tables: Tables = field(kw_only=True, compare=False, repr=False)

    @property
    def source(self) -> str:
        return self.tables.source

    def two_card_cells(self, play: Play) -> list[Cell]:
        plays = two_card_plays(play.by_total)
        return list(formula_cells(plays, self.system, self.rules, self.options, self.tables).values())


def formula_chart(system: System, rules: Rules, options: Options, tables: Tables) -> FormulaChart:
    cells = formula_cells(plays_for(rules, options.two_card), system, rules, options, tables)
    return FormulaChart(system, rules, options, cells, tables=tables)


def effects_beside_tags(row: Row, system: System) -> tuple[list[float], list[float]]:
    """A row's effects, and the tags scaled to the same size, for drawing side by side."""
    size = _size(row) / math.sqrt(system.sum_of_squares)
    return list(row.effects), [float(tag) * size for tag in system.tags]
