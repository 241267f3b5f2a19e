import csv

import pytest

from indexcalc import InputError
from indexcalc.counting.ramp_text import read_amount, read_bets

from ..helpers import ROOT

with (ROOT / "tests" / "samples" / "ramps.csv").open(encoding="utf-8") as file:
    SAMPLES = [
        (row["text"].replace("\\n", "\n"), row["unit"], row["meaning"]) for row in csv.DictReader(file)
    ]
MORE = [
    ("1 to 8", "", "spread 8"),
    ("spread: $10 - $1,000", "", "spread 100"),
    ("TC0 $0, TC1 $25, TC2 $50", "", "-99:0,1:1,2:2"),
    ("Units|TC\n1|1\n2|2\n4|3", "", "2:2,3:4"),
    ("TC1-$25, TC2-$50", "5", "1:5,2:10"),
    ("$25 at TC1, $50 at TC2+", "5", "1:5,2:10"),
    ("$15-$200", "", "spread 13"),
    ("flat $25", "", "flat"),
    ("1:12", "", "1:12"),
    ("-3:0 -2:1; 2:2.5", "", "-3:0,-2:1,2:2.5"),
    ("TC+1=2u; TC+2=4u", "", "1:2,2:4"),
    ("TC1 $25 TC2 $50 TC3+ $1,000", "25", "2:2,3:40"),
    ("True count\tBet ($)\n<1\t15\n1-2\t30\n3 or more\t90", "", "1:2,3:6"),
    ("TC|0|1|2|3+\nUnits|1|2|4|8", "", "1:2,2:4,3:8"),
    ("TC;Units\r\n2;4\r\n1;2\r\n", "", "1:2,2:4"),
    ("- RC −4: 10€\n- RC +1 and up: 50€", "5", "-4:2,1:10"),
    ("below -1: sit out\nTC 2: 4 units", "", "-99:0,-1:1,2:4"),
    ("TC <= 0: $20, TC 1: $40", "10", "-99:2,1:4"),
]


@pytest.mark.parametrize(("text", "unit", "meaning"), SAMPLES + MORE)
def test_ramps_as_people_write_them(text, unit, meaning):
    if meaning == "ambiguous":
        with pytest.raises(InputError, match=r"could rise from \+1 \(.*\) or from \+2"):
            read_bets(text)
    else:
        betting = read_bets(text, float(unit) if unit else None).betting
        assert (str(betting.ramp) if betting.ramp else f"spread {betting.spread}") == meaning


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12", "could be a spread"),
        ("2-12", "could be a spread of 1-6, or 12 units from a count of 2"),
        ("TC1 25, TC2 50", "could be money .* or units"),
        ("TC1: 2-4 units", "no definite bet"),
        ("TC1 $25, TC2 4 units", "both in money and in units"),
        ("TC 1 to 3: 2 units, TC 3: 4 units", "two bets at a count of 3"),
        ("TC1 $25, TC2 $50, wong at negative counts", "names no count"),
        ("TC1 $1.000, TC2 $2.000", "could be 1000"),
        ("TC3 2x$50", "not a step"),
        ("TC 1.5: 2 units", "not a step"),
        ("sit out\nTC2 4 units", "names no count"),
        ("1:2," * 9000, "at most"),
    ],
    ids=lambda each: each[:12],
)
def test_what_is_unclear_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_bets(text)


def test_a_point_that_could_mark_thousands():
    with pytest.raises(InputError, match="could be 10000 or about 10"):
        read_amount("10.000", "A bankroll")
