"""Griffin-style tables, with the basic strategy that goes with them, and their CSV form."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import pandas as pd

from ..game.cards import RANKS
from ..game.rules import DECK_CHOICES
from ..strategy.plays import Action, Play, parse_play

KEY_COLUMNS = ("action", "hand", "upcard")
COLUMNS = (*KEY_COLUMNS, "favourability", *RANKS)
GAME_KEY = ("game", "any", "any")
DECIMALS = 4
OURS = "computed by indexcalc"


class Row(NamedTuple):
    """One decision, in percent of the bet. A hit-or-stand row is the gain from *hitting*."""

    favourability: float
    effects: tuple[float, ...]  # of removing one card: A, 2 to 9, T


@dataclass(frozen=True)
class Tables:
    """The tables for one set of rules. They serve any number of decks."""

    rows: Mapping[Play, Row]
    game: Row  # the whole game's value and effects
    basic: Mapping[float, frozenset[Play]]  # by decks: the plays that basic strategy says yes to
    game_value: Mapping[float, float]  # by decks: off the top, as a fraction of the bet
    frequency: Mapping[Play, float]  # how often a single-deck round brings each decision up
    source: str = OURS
    own: frozenset[Play] = frozenset()  # the rows that the player has changed


def row_key(play: Play) -> tuple[str, str, str]:
    """How a table names a play."""
    return "hit" if play.action is Action.STAND else play.action.value, play.hand, play.upcard


def effects_frame(tables: Tables) -> pd.DataFrame:
    rows = [(row_key(play), row) for play, row in tables.rows.items()] + [(GAME_KEY, tables.game)]
    # Adding zero turns a rounded -0.0 into 0.0.
    return pd.DataFrame(
        [(*key, *(round(x, DECIMALS) + 0.0 for x in (row.favourability, *row.effects))) for key, row in rows],
        columns=list(COLUMNS),
    )


def to_csv(tables: Tables) -> tuple[str, str]:
    """The effects, and the basic strategy with each game's value in percent as its last row."""
    basic: list[tuple[object, ...]] = [
        (
            *play,
            f"{tables.frequency[play]:.7f}",
            *("yes" if play in tables.basic[d] else "no" for d in DECK_CHOICES),
        )
        for play in tables.rows
    ]
    basic.append((*GAME_KEY, "1", *(f"{100 * tables.game_value[decks]:.5f}" for decks in DECK_CHOICES)))
    strategy = pd.DataFrame(basic, columns=[*KEY_COLUMNS, "frequency", *map(str, DECK_CHOICES)])
    return (
        effects_frame(tables).to_csv(index=False, float_format=f"%.{DECIMALS}f", lineterminator="\n"),
        strategy.to_csv(index=False, lineterminator="\n"),
    )


def from_csv(effects: str, strategy: str) -> Tables:
    """The reverse of `to_csv`, for files of our own making."""
    *rows, game = (
        Row(first, tuple(rest))
        for first, *rest in pd.read_csv(io.StringIO(effects))[list(COLUMNS[3:])].to_numpy().tolist()
    )
    frame = pd.read_csv(io.StringIO(strategy), dtype=str)
    keys = frame[list(KEY_COLUMNS)].to_numpy().tolist()[:-1]
    plays = [parse_play(*key) for key in keys]
    columns = {decks: frame[str(decks)].tolist() for decks in DECK_CHOICES}
    return Tables(
        rows=dict(zip(plays, rows, strict=True)),
        game=game,
        basic={
            decks: frozenset(play for play, answer in zip(plays, column[:-1], strict=True) if answer == "yes")
            for decks, column in columns.items()
        },
        game_value={decks: float(column[-1]) / 100 for decks, column in columns.items()},
        frequency=dict(zip(plays, map(float, frame["frequency"].tolist()[:-1]), strict=True)),
    )
