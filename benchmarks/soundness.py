"""The two checks of tests/checks.py, for every balanced published system by both methods. It is slow."""

import importlib
import sys
from itertools import product

from indexcalc import Options, Rules, Strategy, make_chart
from indexcalc.counting.options import Method, Rounding
from indexcalc.counting.systems import bundled_systems
from indexcalc.game.rules import Surrender

from .measuring import empty_home, report

checks = importlib.import_module("tests.checks")  # by name, since it has no types to check


def sweep(rules: Rules) -> None:
    losses, gains = [], []
    for system in (system for system in bundled_systems() if system.balanced):
        exact = make_chart(system, rules, Options(method=Method.EXACT, rounding=Rounding.FLOOR))
        for method, rounding, two_card in product(Method, (Rounding.FLOOR, Rounding.NONE), (False, True)):
            options = Options(method=method, rounding=rounding, two_card=two_card)
            strategy = Strategy(make_chart(system, rules, options))
            loss, move = checks.worst_first_hand(strategy)
            losses.append((loss, f"{move}, {system.name}, {method}"))
            if rounding is Rounding.FLOOR:
                gains.append(checks.gain_over_basic(exact, strategy))
    print(rules.describe())
    report(f"  worst: {max(losses)[1]}", max(losses)[0], "bets", checks.MOST_LOST)
    report("  the least gain over basic strategy, as a loss", -min(gains), "units per 100 rounds", 0)


if __name__ == "__main__":
    with empty_home():
        for decks, surrender in product((1, 2, 6), Surrender):
            sweep(Rules(decks=decks, h17="--h17" in sys.argv, surrender=surrender))
