"""How large a player's counts run, and where they start."""

import math

from ..game.rules import Rules
from .options import Options
from .systems import System

# True counts per deck, for Hi-Lo. `count_scale` gives them for other tags.
LARGEST_INDEX = 20


def count_scale(system: System, options: Options) -> float:
    """How large this player's true counts run, beside Hi-Lo's per deck."""
    return math.sqrt(system.sum_of_squares / 40) * options.count_per.decks


def start_count(system: System, rules: Rules, options: Options) -> float:
    if system.balanced:
        return 0.0
    return float(system.usual_start(int(rules.decks)) if options.start_count is None else options.start_count)
