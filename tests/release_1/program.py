"""Runs unchanged against release 1.0.0. Give it the folder that it is in."""

import dataclasses
import pickle
import sys
from pathlib import Path

import indexcalc.saved.systems
from indexcalc.chart import Cell, Chart
from indexcalc.errors import InputError
from indexcalc.expectation import game_value, hand_values
from indexcalc.options import Options
from indexcalc.ranking import price, rank_plays
from indexcalc.ratings import rate
from indexcalc.rules import Rules
from indexcalc.saved.systems import find_system
from indexcalc.systems import System
from indexcalc.version import VERSION

import indexcalc
from indexcalc.charting import make_chart
from indexcalc.cli import main
from indexcalc.export import export_chart
from indexcalc.reading.system_reader import read_systems, read_tags
from indexcalc.reading.table_file import read_tables
from indexcalc.toys.red_black import solve_red_black
from indexcalc.toys.twenty_one import solve_toy21

if __name__ == "__main__":
    here = Path(sys.argv[1])
    assert (Cell, VERSION) == (indexcalc.Cell, indexcalc.__version__)
    assert indexcalc.rules.Rules is Rules and indexcalc.saved.systems.find_system is indexcalc.find_system

    game, hi_lo = Rules(decks=6), find_system("hi lo")
    formula = make_chart(read_tags("-1 1 1 1 1 1 0 0 0 -1"), game, Options(rounding="floor"))
    cell = formula.cell("stand", "H12", "3")
    assert (cell.play, cell.when, cell.index, cell.basic, cell.rough) == (
        ("stand", "H12", "3"),
        "above",
        2,
        False,
        False,
    )
    assert cell.play.hand[0] == "H" and str(cell.play) == "stand 12 v 3" and cell.working.p == 40
    assert formula.cells["stand", "H12", "3"].acts_at(2) and not cell.acts_at(1)
    assert [each.play.action for each in formula.cells_for("P8", "T")] == ["split", "stand"]
    assert formula.within(-1, 1).cell("stand", "H12", "3").when == "never"
    assert pickle.loads(pickle.dumps(formula)) == formula

    exact = make_chart(
        hi_lo, game, Options(method="exact", rounding="floor"), progress=lambda done, doing: None
    )
    assert isinstance(exact, Chart) and exact.tables is None and not formula.gains
    best = rank_plays(exact, "1:2,2:4,3:6,4:8")[0]
    assert str(best.cell.play) == "insurance" and 0.2 < best.share < 0.25 and best.gain > 0
    assert 0 < price(exact, [dataclasses.replace(cell, index=4)], "flat") < price(exact, [cell])
    assert price(exact, [exact.cell("double", "5+5", "T")]) > 0
    by_name = Cell(type(cell.play)(cell.play.action, "H12", "3"), cell.when, 2, False)
    assert price(Chart(hi_lo, game, exact.options, exact.cells, None, "", exact.gains), [by_name]) > 0
    assert Chart(hi_lo, game, formula.options, formula.cells, tables=formula.tables).source == formula.source
    export_chart("exact.xlsx", exact, comparison=formula)
    export_chart("mine.csv", Chart(hi_lo, game, formula.options, dict(formula.cells), kept="of mine"))

    own = make_chart(hi_lo, Rules(decks=float("inf")), tables=read_tables(here / "tables.csv"))
    assert round(own.cell("stand", "H16", "T").index, 6) == 2 and "tables.csv" in own.source
    assert read_systems(here / "systems.csv") == [find_system("thirds é")]
    assert round(rate(System("Mine", hi_lo.tags)).betting_correlation, 2) == 0.97
    assert round(game_value(game), 4) == -0.004
    assert round(hand_values(game, "T,6", "T", system=hi_lo, unseen=156, running_count=6)["stand"], 1) == -0.5
    assert str(solve_toy21(range(1, 11), 21).bold.win) == "7/40" and solve_red_black(3, 3).value > 0.849
    assert main(["systems"]) == 0
    try:
        Rules(decks=9)
    except InputError:
        print("done")
