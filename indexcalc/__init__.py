"""Blackjack playing indices for any counting system.

The names here are the public ones, and keep working from release to release. Submodules are private.

>>> chart = make_chart(find_system("Hi-Lo"), Rules(decks=6), Options(rounding="floor"))
>>> chart.cell("insure", "any", "A").index
3
"""

from .chart import Cell, Chart
from .charting import make_chart
from .errors import InputError
from .expectation import game_value, hand_values
from .export import export_chart
from .options import Options
from .ranking import price, rank_plays
from .ratings import rate
from .reading.system_reader import read_systems, read_tags
from .reading.table_file import read_tables
from .rules import Rules
from .saved.systems import find_system
from .systems import System
from .toys.red_black import solve_red_black
from .toys.twenty_one import solve_toy21
from .version import VERSION as __version__

__all__ = [
    "Cell",
    "Chart",
    "InputError",
    "Options",
    "Rules",
    "System",
    "__version__",
    "export_chart",
    "find_system",
    "game_value",
    "hand_values",
    "make_chart",
    "price",
    "rank_plays",
    "rate",
    "read_systems",
    "read_tables",
    "read_tags",
    "solve_red_black",
    "solve_toy21",
]
