"""How good a count is: three ratings, from the bundled single-deck tables for S17 with DAS."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from ..common.arrays import Floats
from ..counting.systems import System
from ..game.cards import DECK
from ..game.rules import Rules
from ..strategy.plays import INSURANCE
from .snyder import known_cards
from .table_store import tables_for

CARDS_LEFT = 20  # of 52: the depth at which playing efficiency is measured

_SHARES = np.array(DECK) / 52


@dataclass(frozen=True)
class Ratings:
    betting_correlation: float
    playing_efficiency: float
    insurance_correlation: float


def _standardised(values: Floats) -> tuple[Floats, Floats]:
    """Each row, with a mean of 0 and a spread of 1 over a deck; and the spread that it had."""
    centred = values - (values @ _SHARES)[..., np.newaxis]
    spread = np.sqrt(centred**2 @ _SHARES)
    return centred / np.maximum(spread, 1e-9)[..., np.newaxis], spread


def _gain(spread: Floats, distance: Floats) -> Floats:
    """The mean gain from switching whenever a normal variable with this spread passes `distance`."""
    z = distance / np.maximum(spread, 1e-9)
    tail = np.array([math.erfc(each) for each in (z / math.sqrt(2)).tolist()]) / 2
    gain: Floats = spread * (np.exp(-z * z / 2) / math.sqrt(2 * math.pi) - z * tail)
    return gain


@cache
def _plays() -> tuple[Floats, Floats, Floats, Floats]:
    """For each play: its standardised effects, its gain's spread and mean at this depth, and its weight."""
    tables = tables_for(Rules())
    effects = np.array([row.effects for row in tables.rows.values()])
    known = (known_cards(tuple(tables.rows)) * effects).sum(axis=1)
    standard, spread = _standardised(effects)
    # The unseen cards are a sample of the deck, and each card's payoff is -51 times its effect of removal.
    spread *= 51 * math.sqrt((52 - CARDS_LEFT) / (51 * CARDS_LEFT))
    distance = np.abs(np.array([row.favourability for row in tables.rows.values()]) + known)
    weights = np.array([tables.frequency[play] / (2 if play == INSURANCE else 1) for play in tables.rows])
    return standard, spread, distance, weights


@lru_cache(maxsize=256)
def is_reversed(system: System) -> bool:
    """Whether the count falls as the shoe turns in the player's favour."""
    effects, tags = _standardised(np.array([tables_for(Rules()).game.effects, system.tags], np.float64))[0]
    return bool(effects * tags @ _SHARES < -0.3)


@lru_cache(maxsize=1024)
def rate(system: System) -> Ratings:
    """
    >>> round(rate(System("Tens", [4] * 9 + [-9])).insurance_correlation, 6)
    1.0
    """
    tables = tables_for(Rules())
    tags = _standardised(np.array(system.tags, np.float64))[0] * _SHARES
    others = _standardised(np.array([tables.game.effects, tables.rows[INSURANCE].effects]))[0]
    betting, insurance = np.abs(others @ tags).tolist()
    effects, spread, distance, weights = _plays()
    efficiency = (
        weights @ _gain(spread * np.abs(effects @ tags), distance) / (weights @ _gain(spread, distance))
    )
    return Ratings(betting, float(efficiency), insurance)
