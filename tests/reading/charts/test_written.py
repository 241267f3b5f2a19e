"""Charts as players write them. The samples' meanings are model-labelled."""

import csv
import io

import pytest
from openpyxl import Workbook

from indexcalc import InputError, Options, Rules, Strategy, find_system, read_chart
from indexcalc.charting.request import Request
from indexcalc.counting.options import CountPer, Rounding
from indexcalc.reading.charts.file import ChartText, chart_text_in
from indexcalc.reading.charts.reading import read_text

from ...helpers import HI_LO, ROOT

SAMPLES = ROOT / "tests" / "samples"
FLOOR = Options(rounding="floor")
SHOE = Request(HI_LO, Rules(decks=6, h17=True, surrender="late"), FLOOR)


def rows(name):
    return list(csv.DictReader(io.StringIO((SAMPLES / name).read_text("utf-8"))))


def request_for(options):
    rules = Rules(
        decks=int(options.split()[1]),
        h17="--h17" in options,
        das="--no-das" not in options,
        surrender="late" if "late" in options else "none",
    )
    return Request(find_system("Zen" if "zen" in options else "Hi-Lo"), rules, FLOOR)


def indices(chart):
    return {(*play, str(x.index), x.when) for play, x in chart.cells.items() if x.index is not None}


def said(text, request=SHOE):
    cells = read_text(ChartText("mine", text), request).checked().cells
    return "; ".join(
        sorted(
            f"{' '.join(play)} {x.when}{'' if x.index is None else f' {x.index}'}"
            for play, x in cells.items()
        )
    )


@pytest.mark.parametrize(
    "game", [x for x in rows("games.csv") if "unclear" not in x["file"]], ids=lambda x: x["file"]
)
def test_a_sample(game):
    reading = read_text(chart_text_in(SAMPLES / game["file"]), request_for(game["options"]))
    expected = {tuple(row.values()) for row in rows(game["file"].split(".")[0] + ".expected.csv")}
    assert (indices(reading.checked()), reading.doubts) == (expected, [])


@pytest.mark.parametrize("name", ["grid_1", "list_3"])
def test_a_sample_as_a_spreadsheet_saves_it(tmp_path, name):
    cells, book = list(csv.reader(io.StringIO((SAMPLES / f"{name}.csv").read_text()))), Workbook()
    for row in cells:
        book.active.append([int(x) if x.lstrip("-").isdecimal() else x or None for x in row])
    book.save(tmp_path / "a.xlsx")
    for ending, separator in (("tsv", "\t"), ("csv", ";")):
        (tmp_path / f"a.{ending}").write_text("\r\n".join(map(separator.join, cells)), "utf-16")
    expected = {tuple(row.values()) for row in rows(f"{name}.expected.csv")}
    for path in tmp_path.iterdir():
        assert indices(read_text(chart_text_in(path), SHOE).checked()) == expected, path


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("16 vs 10: stand at 0 or higher", "stand H16 T above 0"),
        ("12v3 +2", "stand H12 3 above 2"),
        ("12v4 -1", "stand H12 4 above -1"),
        ("13v2 -1", "stand H13 2 above -1"),
        ("TT v 5 split 5+", "split PT 5 above 5"),
        ("Pair of 10s vs. 6 — Split if TC >= +4", "split PT 6 above 4"),
        ("- Soft 19 against a 6: stand at any negative count", "double S19 6 above 0"),
        ("Ace-8 v 5 double at 1+", "double S19 5 above 1"),
        ("8,8 v T split only below +8", "split P8 T below 8"),
        ("8,8 v 10 stand at +8 or more", "split P8 T below 8"),
        ("11 v A: hit at -2 or lower", "double H11 A above -1"),
        ("Don't split 9,9 v 2 below -1", "split P9 2 above -1"),
        ("Hit 16 v 9 at -1 or less", "surrender H16 9 above 0"),
        ("17 v A surrender 2", "surrender H17 A below 2"),
        ("Stand on 15 v K when the true count is above +3, otherwise hit.", "stand H15 T above 4"),
        ("Stand: 16v10 0, 15v10 +4; 12v2 3", "stand H12 2 above 3; stand H15 T above 4; stand H16 T above 0"),
        ("Split tens v 5 or 6 at +5", "split PT 5 above 5; split PT 6 above 5"),
        ("5,5 v A double 3+", "double P5 A above 3"),
        ("10,6 v 10 stand 1.5+", "stand T+6 T above 1.5"),
        ("16 v T always stand\n11 v A never double", "double H11 A never; stand H16 T always"),
        ("Surrender\n* 14 v 10: +3\nDoubles\n* A,9 v 6: 4", "double S20 6 above 4; surrender H14 T above 3"),
        ("6 decks, H17, late surrender\n14 v 10 +9", "stand H14 T above 9"),
        (
            "Hand,Dealer,Index,Action,Notes\n16,10,0,Stand,top 2\nInsurance,,3,,",
            "insure any A above 3; stand H16 T above 0",
        ),
        ("16;10;0\n12;3;2", "stand H12 3 above 2; stand H16 T above 0"),
        ("Insurance\nTake it at +3 or above", "insure any A above 3"),
        ("Never take insurance", "insure any A never"),
        (
            "Hard\t8\t9\t10\tA\n16\tH\t4+\tS 0+\tH\n17-20\tS\tS\tS\tS",
            "stand H16 9 above 4; stand H16 T above 0",
        ),
        ("Pairs 4 5 6\nT 6 5 4", "split PT 4 above 6; split PT 5 above 5; split PT 6 above 4"),
    ],
)
def test_ways_of_writing(text, meaning):
    assert said(text) == meaning


GRID = "     2  3  4  5  6  7  8  9  T  A\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ((SAMPLES / "unclear_1.txt").read_text(), "line 9: Stand 12 v 3 comes twice.*line 5"),
        ("12v3 +2\n23 vs 10 stand +3", "line 2: '23' is not a possible hand"),
        ("22 vs 10 +3", "not a possible hand"),
        ("soft 9 v 5 double 2+", "not a possible hand"),
        ("16 vs 12 +3", "'12' is not an upcard"),
        ("16 v T split 3+", "split 16 v T"),
        ("16 vs 10 stand", "gives no count"),
        ("16 vs 10", "gives no count"),
        ("12v3 +2\nInsurance", "line 2: Insurance has no count"),
        ("16 v T stand +1 with three cards", "not understood"),
        ("16 v A stand +3 (+8 in S17)", "not understood"),
        ("12v3 +2\nstand 16 at +2", "line 2: .* looks like a play"),
        ("12v3 +2\nblah v 10 +2", "line 2: .* looks like a play"),
        ("Illustrious 18 and Fab 4\n14 v 10 +3", "could be to stand or to surrender"),
        (GRID + "16   S  S  S  S  S  H  H  X  H  H", "line 2: 16 v 9: 'x' is not a move"),
        (GRID + "16 9 7 5 0 8", "line 2: It has 5 cells"),
        ("16 S S S S S H H H H H", "looks like a play"),
        ("Shopping\nmilk", "No play is found"),
    ],
    ids=lambda each: each[-14:],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        said(text)


def test_a_letter_that_is_not_basic_strategy_is_followed_and_reported(tmp_path):
    reading = read_text(chart_text_in(SAMPLES / "grid_1.csv"), request_for("--decks 6 --surrender late"))
    assert "made for H17, not S17" in reading.doubts[0] and "always double 11 v A" in reading.doubts[1]
    strategy = Strategy(read_chart(SAMPLES / "grid_1.csv", HI_LO, Rules(decks=6), FLOOR))
    assert [strategy.move(hand, up, -5) for hand, up in (("6+5", "A"), ("T+6", "T"))] == ["double", "hit"]


@pytest.mark.parametrize(
    ("convention", "expected"),
    [({"rounding": Rounding.TRUNCATE}, [3, -1, -3]), ({"count_per": CountPer.HALF}, [6, 0, -4])],
)
def test_another_way_of_counting_is_converted(convention, expected):
    own = read_text(ChartText("", "12v2 3\n12v4 0\n12v5 -2"), SHOE, convention).checked()
    assert [
        x.index for x in own.counted_by(read_text(ChartText("", ""), SHOE).chart.convention).cells.values()
    ] == expected
