"""A player's own charts, as the settings hold them."""

from dataclasses import asdict

from ..counting.convention import Convention
from ..counting.options import CountPer, Rounding
from ..game.rules import choice
from ..strategy.chart import Cell, When
from ..strategy.own_chart import OwnChart, fixed_cell, index_cell
from ..strategy.plays import parse_play
from .store import Document, typed
from .systems import decode_known_system, encode_system


def encode_chart(chart: OwnChart) -> Document:
    cells = [[*play, cell.when, cell.index] for play, cell in chart.cells.items()]
    return {
        "name": chart.name,
        "system": encode_system(chart.system),
        **asdict(chart.convention),
        "cells": cells,
    }


def _cell(action: str, hand: str, upcard: str, when: str, index: float | None) -> Cell:
    play, way = parse_play(*map(str, (action, hand, upcard))), choice(When, when, "When")
    return (
        fixed_cell(play, way is When.ALWAYS)
        if index is None
        else index_cell(play, way is When.ABOVE, float(index))
    )


def decode_chart(record: Document) -> OwnChart:
    convention = Convention(
        Rounding(record["rounding"]), CountPer(record["count_per"]), float(record["start"])
    )
    cells = (_cell(*row) for row in record["cells"])
    return OwnChart(
        typed(record["name"], str),
        decode_known_system(record["system"]),
        convention,
        {cell.play: cell for cell in cells},
    )
