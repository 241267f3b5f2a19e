"""How far pruning and interpolation move any decimal index, two-card ones included. Takes up to an hour."""

from indexcalc import Options, Rules, System, find_system
from indexcalc.exact.charts import exact_chart
from indexcalc.exact.setting import Precision, setting_of
from indexcalc.options import Method
from indexcalc.rules import Surrender

from .exact import TEN_TAGS
from .measuring import empty_home, report

NOTHING_LEFT_OUT = Precision(0, 0, 0, rarest_count=1e-13, depth_step=0)
# With ten tags that would take a day.
FAR_FINER = Precision(2e-9, 2e-9, 2e-10, rarest_count=1e-9, depth_step=0.5)
_CASES = [
    (find_system("Hi-Lo"), Rules(decks=1), NOTHING_LEFT_OUT),
    (find_system("Hi-Lo"), Rules(decks=2, h17=True, surrender=Surrender.LATE), NOTHING_LEFT_OUT),
    (find_system("Hi-Lo"), Rules(decks=6), NOTHING_LEFT_OUT),
    (
        find_system("Hi-Lo"),
        Rules(decks=8, das=False, peek=False, surrender=Surrender.EARLY),
        NOTHING_LEFT_OUT,
    ),
    (find_system("KO"), Rules(decks=6, h17=True), NOTHING_LEFT_OUT),
    (find_system("Red 7"), Rules(decks=2), NOTHING_LEFT_OUT),
    (find_system("Hi-Opt II"), Rules(decks=4), NOTHING_LEFT_OUT),
    (find_system("Halves"), Rules(decks=6), FAR_FINER),
    (TEN_TAGS, Rules(decks=6), FAR_FINER),
]


def compare(system: System, rules: Rules, precision: Precision) -> None:
    options = Options(method=Method.EXACT, two_card=True)
    precision = precision._replace(points=2 * setting_of(system, rules, options).precision.points)
    usual, finer = (
        exact_chart(system, rules, options),
        exact_chart(system, rules, options, precision=precision),
    )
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
        for case in _CASES:
            compare(*case)
