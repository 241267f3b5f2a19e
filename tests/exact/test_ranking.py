from dataclasses import astuple, replace
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook
from pytest import approx

from indexcalc import InputError, Options, Rules, System, find_system, make_chart, price, rank_plays, rate
from indexcalc.counting.ramp import read_ramp
from indexcalc.exact.worth import cost
from indexcalc.strategy.book import read_index
from indexcalc.strategy.chart import When
from indexcalc.strategy.plays import INSURANCE

from ..helpers import hi_lo, reference

FLOOR = Options(method="exact", rounding="floor")


@cache
def exact(name="Hi-Lo", decks=6):
    return make_chart(find_system(name), Rules(decks=decks), FLOOR)


def test_the_illustrious_18_come_out_on_top(run):
    rows = run("rank --decks 6 --ramp 1:2,2:4,3:6,4:8 --format csv").rows
    plays = [(row["action"], row["hand"], row["upcard"]) for row in rows]
    assert set(plays[:2]) == {("insure", "any", "A"), ("stand", "H16", "T")}
    published = {(row["action"], row["hand"], row["upcard"]) for row in reference("illustrious_18")[:18]}
    assert len(published & set(plays[:24])) >= 15
    gains = [float(row["gain"]) for row in rows]
    assert gains == sorted(gains, reverse=True) and sum(float(row["share"]) for row in rows) == approx(1)


def test_bets_multiply_gains():
    flat = {each.cell.play: each.gain for each in rank_plays(exact(), "flat")}
    assert {each.cell.play: each.gain for each in rank_plays(exact(), "-999:3")} == approx(
        {play: 3 * gain for play, gain in flat.items()}
    )
    # A six-deck round that is insured at +3 began at +2 or more, and certainly not below zero.
    insurance = [exact().cells[INSURANCE]]
    assert price(exact(), insurance, "0:5") == approx(5 * flat[INSURANCE], rel=1e-4)
    assert price(exact(), insurance, "2:0") == approx(0, abs=0.001 * flat[INSURANCE])


@settings(max_examples=60)
@given(st.sampled_from([("Hi-Lo", 6), ("Hi-Lo", 1), ("KO", 1)]), st.data())
def test_no_indices_beat_the_exact_ones_at_flat_bets(game, data):
    chart = exact(*game)
    best, changed = price(chart, chart.cells.values()), {}
    for cell in data.draw(st.lists(st.sampled_from(list(chart.cells.values())), min_size=1, max_size=20)):
        when = data.draw(st.sampled_from([cell.when, *When]))
        index = (cell.index or 0) + data.draw(st.sampled_from([-1, 1]) | st.floats(-40, 40))
        changed[cell.play] = replace(cell, when=when, index=index if when in ("above", "below") else None)
        assert cost(chart, changed[cell.play]) >= -1e-12
    assert price(chart, {**chart.cells, **changed}.values()) <= best + 1e-12


def test_the_formulas_chart_gives_up_a_little(run):
    formula = hi_lo(Options(rounding="floor"), decks=6)
    assert 0.9 < price(exact(), formula.cells.values()) / price(exact(), exact().cells.values()) < 1
    assert "The formula's chart gives up" in run("rank --decks 6 --top 3").out
    with pytest.raises(InputError, match="exact method"):
        rank_plays(formula)


def test_a_books_index_keeps_the_plays_direction():
    eights = exact().cell("split", "P8", "T")
    assert [read_index(text, eights).when for text in ("6", "6+", "<6", "Never")] == [
        "below",
        "above",
        "below",
        "never",
    ]


def test_the_workbook_has_the_list_and_only_the_top(run, tmp_path):
    run("rank --decks 6 --top 5 -o", tmp_path / "a.xlsx")
    book = load_workbook(tmp_path / "a.xlsx")
    assert sum(row[3] is not None for row in list(book["Plays"].values)[1:]) == 5
    assert (1, "Take insurance at a true count of +3 or more") in [
        row[:2] for row in book["What to learn"].values
    ]


@pytest.mark.parametrize("text", ["1", "1:2:3", "1:x", "1.5:2", "1:-2", "1:2,1:3", "1:1e99"])
def test_bad_ramps(text):
    with pytest.raises(InputError):
        read_ramp(text)


def test_published_ratings(run):
    ours = {row["name"]: row for row in run("systems").rows}
    for row in reference("systems"):
        assert list(ours[row["name"]]) == list(row)
        for name, tolerance in zip(list(row)[-3:], (0.015, 0.05, 0.015), strict=True):
            assert float(ours[row["name"]][name]) == approx(float(row[name]), abs=tolerance), row


@given(
    st.lists(st.integers(-9, 9), min_size=10, max_size=10).filter(any),
    st.sampled_from([2, -1, Fraction(1, 3)]),
)
def test_ratings_ignore_scale(tags, factor):
    ratings = astuple(rate(System("x", tags)))
    assert astuple(rate(System("x", [tag * factor for tag in tags]))) == approx(ratings, abs=1e-6)
    assert all(0 <= each <= 1 + 1e-9 for each in ratings)
