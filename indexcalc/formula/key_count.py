"""Where an unbalanced count first shows an advantage, by the whole game's effects of removal."""

import numpy as np

from ..counting.options import Options
from ..counting.systems import System
from ..counting.true_count import running_counts
from ..game.cards import DECK
from ..game.rules import Rules
from .tables import Tables


def key_count(system: System, rules: Rules, options: Options, tables: Tables) -> int | None:
    """The running count from which basic strategy has the edge, on average over the rounds that have it.

    At each depth the count is taken to be normal, and the edge a straight line in it. None if no count that
    is likely has the edge.
    """
    tags = np.array(system.tags, np.float64)
    centred = tags - DECK @ tags / 52
    slope = (
        (DECK * centred) @ tables.game.effects / max(float(DECK @ centred**2), 1e-9) / 100
    )  # for each true count
    counts, often, excess, left = running_counts(system, rules, options)
    edges = tables.game_value[rules.decks] + slope * excess * 52 / left
    winning = counts[(often * edges).sum(axis=0) > 0]
    return int(winning.min() if slope > 0 else winning.max()) if len(winning) else None
