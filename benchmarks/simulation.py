"""The exact method's baseline and its check: dealing real shoes. Takes about five minutes."""

import math
import os
import time

import numpy as np

from indexcalc import Chart, Options, Rules, find_system, rank_plays
from indexcalc.common.arrays import Floats
from indexcalc.common.compiling import ensure_compiled
from indexcalc.common.jit import on_all_cores
from indexcalc.common.progress import silent
from indexcalc.counting.options import Method, Rounding
from indexcalc.counting.ramp import USUAL_RAMP
from indexcalc.exact.charts import ExactChart, exact_chart
from indexcalc.exact.indices.best_index import exact_cell
from indexcalc.strategy.plays import Play, parse_play

from .measuring import empty_home, report
from .simulator import FARTHEST, ROUNDS_A_SHOE, simulate

PLAYS = [parse_play("stand", "H16", "T"), parse_play("stand", "H12", "3"), parse_play("double", "H10", "T")]
_SHOES_A_SEED = 500_000
_COUNTS = np.arange(-FARTHEST, FARTHEST + 1)


def dealt(seeds: int, chart: Chart, plays: list[Play], bets: Floats) -> tuple[Floats, Floats]:
    runs = on_all_cores(lambda seed: simulate(seed, _SHOES_A_SEED, chart, plays, bets), range(seeds), 64)
    return np.sum([run[0] for run in runs], axis=0), np.sum([run[1] for run in runs], axis=0)


def crossing(sums: Floats, near: float) -> tuple[float, float]:
    """Where a line through the gains within three counts of `near` crosses zero, and its standard error."""
    n, x, xx, y, xy, yy = sums[np.abs(_COUNTS + 0.5 - near) <= 3].sum(axis=0).tolist()
    spread = xx - x * x / n
    slope = (xy - x * y / n) / spread
    zero = (x - y / slope) / n
    return zero, math.sqrt(yy / n * (1 / n + (zero - x / n) ** 2 / spread)) / abs(slope)


def check_gains(chart: ExactChart, our_seconds: float, seeds: int = 100) -> None:
    simulate(0, 1, chart, PLAYS, np.zeros(0))  # compiles
    started = time.perf_counter()
    by_play, _ = dealt(seeds, chart, PLAYS, np.zeros(0))
    taken, longest = time.perf_counter() - started, 0.0
    report(f"Dealing {seeds * _SHOES_A_SEED * ROUNDS_A_SHOE:,} rounds on {os.cpu_count()} cores", taken, "s")
    for play, sums in zip(PLAYS, by_play, strict=True):
        gains, counts = chart.gains[play], np.arange(-4, 8)
        ours = (gains.gain / np.maximum(gains.frequency, 1e-300))[counts - gains.axes.whole[0]]
        n, _, _, y, _, yy = sums[counts + FARTHEST].T
        misses, variances = y - n * ours, yy - y * y / n
        report(f"{play}: miss over counts -4 to +7", abs(misses.sum()) / variances.sum() ** 0.5, "errors", 3)
        report("  the worst single count", np.abs(misses / np.sqrt(variances)).max(), "errors", 3)
        index = exact_cell(play, gains, Rounding.NONE).index or 0
        zero, error = crossing(sums, index)
        print(f"  the index: exact {index:.2f}, simulated {zero:.2f} with a standard error of {error:.3f}")
        needed = taken * (1.96 * error / 0.1) ** 2
        report("  simulating it to ±0.1, 19 times in 20", needed, "s")
        longest = max(longest, needed)
    report("The whole exact chart", our_seconds, "s")
    report("  simulating just these three takes longer by", longest / our_seconds, "times")


def check_ranking(chart: Chart, seeds: int = 20) -> None:
    top = rank_plays(chart, USUAL_RAMP)[:18]
    learned = chart.keeping({each.cell.play for each in top}, "in the top 18")
    _, (total, squares) = dealt(seeds, learned, [], USUAL_RAMP.bets(_COUNTS))
    shoes, per_100 = seeds * _SHOES_A_SEED, 100 / ROUNDS_A_SHOE
    gain, error = per_100 * total / shoes, per_100 * math.sqrt(squares - total**2 / shoes) / shoes
    predicted = sum(each.gain for each in top)
    report("The top 18, predicted", predicted, "units per 100 rounds")
    report("  simulated", gain, "units per 100 rounds")
    report("  the difference", abs(gain - predicted), "units", round(3 * error + 0.05 * predicted, 4))
    report("  the standard error", 100 * error / gain, "% of the gain", 5)


if __name__ == "__main__":
    with empty_home():
        ensure_compiled(silent)
        began = time.perf_counter()
        options = Options(method=Method.EXACT, rounding=Rounding.FLOOR)
        exact = exact_chart(find_system("Hi-Lo"), Rules(decks=6), options)
        check_gains(exact, time.perf_counter() - began)
        check_ranking(exact)
