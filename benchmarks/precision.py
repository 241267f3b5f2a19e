"""How far pruning and interpolation move any decimal index, two-card ones included.

Takes half an hour. Arguments choose cases, from 0. With --quick, the second run prunes as the first does.
"""

import sys
from dataclasses import replace

from indexcalc import Options, Rules, System, find_system
from indexcalc.counting.options import DeckEstimate, Method
from indexcalc.exact.charts import exact_chart
from indexcalc.exact.values.setting import Precision, setting_of
from indexcalc.game.rules import Surrender

from .exact import TEN_TAGS
from .measuring import empty_home, report

NOTHING_LEFT_OUT = Precision(0, 0, 0, rarest_count=1e-13, depth_step=0, tilt_error=0)
# These two are quicker, and still work out every depth.
NOTHING_PRUNED = NOTHING_LEFT_OUT._replace(tilt_error=1e-10)
FAR_FINER = Precision(5e-10, 2e-10, 2e-11, rarest_count=1e-10, depth_step=0, tilt_error=1e-8)

_HI_LO, _USUAL = find_system("Hi-Lo"), Options(method=Method.EXACT, two_card=True)
_DEEP = replace(_USUAL, penetration=0.87, deck_estimate=DeckEstimate.HALF)
_CASES = [
    (_HI_LO, Rules(decks=1, h17=True, das=False), _USUAL, NOTHING_LEFT_OUT),
    (_HI_LO, Rules(decks=2, h17=True, surrender=Surrender.LATE), _USUAL, NOTHING_LEFT_OUT),
    (_HI_LO, Rules(decks=6), _USUAL, NOTHING_LEFT_OUT),
    (_HI_LO, Rules(decks=6, h17=True, resplit_aces=True, surrender=Surrender.LATE), _DEEP, NOTHING_PRUNED),
    (_HI_LO, Rules(decks=8, das=False, peek=False, surrender=Surrender.EARLY), _USUAL, NOTHING_PRUNED),
    (
        System("Hi-Lo × 10", [10 * tag for tag in _HI_LO.tags]),
        Rules(decks=4, h17=True),
        _USUAL,
        NOTHING_PRUNED,
    ),
    (find_system("KO"), Rules(decks=6, h17=True), _USUAL, NOTHING_PRUNED),
    (find_system("Red 7"), Rules(decks=2), _USUAL, NOTHING_LEFT_OUT),
    (find_system("Hi-Opt II"), Rules(decks=4), _USUAL, NOTHING_PRUNED),
    (find_system("Halves"), Rules(decks=6, h17=True), _USUAL, FAR_FINER),
    (find_system("Uston APC"), Rules(decks=4), _USUAL, FAR_FINER),
    (TEN_TAGS, Rules(decks=6), _USUAL, FAR_FINER),
]


def compare(system: System, rules: Rules, options: Options, precision: Precision) -> None:
    ours = setting_of(system, rules, options).precision
    if "--quick" in sys.argv:
        precision = Precision(*ours[:3], rarest_count=1e-10, depth_step=0, tilt_error=1e-8)
    precision = precision._replace(points=2 * ours.points)
    usual = exact_chart(system, rules, options)
    finer = exact_chart(system, rules, options, precision=precision)
    moves = []
    for play, cell in usual.cells.items():
        other = finer.cells[play]
        if cell.when is not other.when:
            print(f"  {play}: {cell.when} {cell.index}, but finer is {other.when} {other.index}")
        elif cell.index is not None and other.index is not None:
            moves.append((abs(cell.index - other.index), str(play)))
    report(f"{system.name}, {rules.decks} decks, worst: {max(moves)[1]}", max(moves)[0], "counts", 0.02)


if __name__ == "__main__":
    with empty_home():
        for place in [int(word) for word in sys.argv[1:] if word.isdigit()] or range(len(_CASES)):
            compare(*_CASES[place])
