"""Snyder's formula: index = m·p/i + t."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

from ..common.errors import InputError
from ..common.numbers import number_text
from ..counting.options import Options
from ..counting.systems import System
from ..counting.true_count import LARGEST_INDEX, count_scale
from ..game.cards import DECK, RANKS
from ..game.rules import INFINITE, Rules
from ..strategy.chart import Cell, Chart, When, Working
from ..strategy.plays import Action, Play, plays_for, two_card_plays
from .tables import Row, Tables

LARGEST_TRUSTED = 8  # true counts per deck, for Hi-Lo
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


def formula_cells(
    plays: Iterable[Play], system: System, rules: Rules, options: Options, tables: Tables
) -> dict[Play, Cell]:
    require_balanced(system)
    plays = tuple(plays)
    totals = [play.by_total for play in plays]
    rows = [tables.rows[total] for total in totals]
    effects = np.array([row.effects for row in rows]).reshape(-1, len(RANKS))
    tags = np.array(system.tags, np.float64)
    p = system.sum_of_squares

    # Each known card weighs 1/N in N decks. Effects are those of a first removal, so with three cards
    # known they grow by 51/49, or (52N - 1)/(52N - 3).
    known = known_cards(plays)
    weight = 1 / rules.decks
    growth = (52 - weight) / (52 - weight * known.sum(axis=1))
    m = -(np.array([row.favourability for row in rows]) + growth * weight * (known * effects).sum(axis=1))
    i = ((DECK - weight * known) * tags * effects).sum(axis=1)
    t = growth * weight * (known @ tags)
    related = np.abs(i) > LEAST_CORRELATION * np.sqrt(p * (effects**2 @ DECK))

    basic, factor = tables.basic[rules.decks], index_factor(rules.decks, options)
    scale = count_scale(system, options)
    cells = {}
    workings = map(Working, m.tolist(), repeat(p), i.tolist(), t.tolist())
    for play, total, working, is_related in zip(plays, totals, workings, related.tolist(), strict=True):
        index = working.crossing * factor if is_related else math.inf
        sign = -1 if play.action is Action.STAND else 1  # those rows hold the gain from hitting
        is_basic = total in basic
        if abs(index) <= LARGEST_INDEX * scale:
            when = When.ABOVE if sign * working.i > 0 else When.BELOW
            rough = abs(index) > LARGEST_TRUSTED * scale
            cells[play] = Cell(play, when, options.rounding.index_for(index), is_basic, rough, working)
        else:
            # Basic strategy knows neither a two-card exception nor the player's own figures.
            acts = sign * working.m < 0 if play.two_card or play in tables.own else is_basic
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
    size = math.sqrt(np.square(row.effects) @ DECK / system.sum_of_squares)
    return list(row.effects), [float(tag) * size for tag in system.tags]
