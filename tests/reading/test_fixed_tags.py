import pytest

from indexcalc import InputError
from indexcalc.reading.fixed_tags import read_fixed

MIDDLE = {"7": 0, "8": 0, "9": 0}


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("", {}),
        ("ace neutral", {"A": 0}),
        ("Aces are neutral.", {"A": 0}),
        ("A=0", {"A": 0}),
        ("leave 7, 8 and 9 alone", MIDDLE),
        ("don’t count 7-9", MIDDLE),
        ("skip 7 8 9", MIDDLE),
        ("no 7s, no 8s and no 9s", MIDDLE),
        ("no aces, 5=2", {"A": 0, "5": 2}),
        ("ignore 8 and 9, ace -1", {"8": 0, "9": 0, "A": -1}),
        ("5=2, don't count aces", {"A": 0, "5": 2}),
        ("keep the ace at -1", {"A": -1}),
        ("7,8,9=0", MIDDLE),
        ("7-9=0, 5=+2", MIDDLE | {"5": 2}),
        ("ace −1; tens: -2", {"A": -1, "T": -2}),
        ("ace neutral and leave 8 alone", {"A": 0, "8": 0}),
    ],
)
def test_as_people_say_it(text, fixed):
    assert read_fixed(text) == fixed


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("make it easy", "not understood"),
        *((text, "not understood") for text in ("=1", "A-1", "ace – 1", "ace 1", "5 2", "keep the ace")),
        *((text, "not understood") for text in ("no aces, 4, 5 = 2", "no aces and 5=2", "ignore")),
        ("5=1.5", "whole number"),
        ("K=-1, T=-2", "one whole number"),
        ("7 " * 9000, "under"),
    ],
    ids=lambda text: text[:20],
)
def test_the_rest_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_fixed(text)
