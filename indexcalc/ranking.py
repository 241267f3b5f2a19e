"""What each index is worth."""

import numpy as np

from .chart import Cell, When
from .engine.arrays import Floats
from .exact.gains import Gains


def worth(gains: Gains, cell: Cell, bets: Floats | None = None) -> float:
    """What following a cell gains over basic strategy, in units per 100 rounds. `bets` is by whole count."""
    counts = gains.axes.whole
    if cell.index is None:
        acts = np.full(len(counts), cell.when is When.ALWAYS)
    else:
        acts = (counts >= cell.index) == (cell.when is When.ABOVE)
    gain = gains.gain if bets is None else gains.with_bets(bets)
    return float(100 * gain @ (acts.astype(np.float64) - gains.basic))
