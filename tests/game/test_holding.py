import pytest

from indexcalc import InputError, Rules
from indexcalc.game.holding import read_holding


@pytest.mark.parametrize(
    ("texts", "hand", "two_cards"),
    [
        (["4+5+7", "4, 5, 7", "457", "4-5-7", " 7 5 4 ", "A+5+T"], "H16", False),
        (["K+Q", "TT", "10,10", "1010", "jq", "pair of tens", "PT", "10s", "king ten"], "T+T", True),
        (["A,7", "A7", "7a", "A-7", "ace 7", "A–7", "11+7"], "A+7", True),
        (["2+3", "3/2"], "3+2", True),
        (["88", "8s", "P8", "8,8"], "8+8", True),
        (["AA", "aces", "soft 12"], "A+A", True),
        (["16", "H16", "hard 16"], "H16", True),
        (["S18", "soft 18"], "S18", True),
    ],
)
def test_hands_as_people_type_them(texts, hand, two_cards):
    assert {read_holding(text, "6", Rules())[:2] for text in texts} == {(hand, two_cards)}


@pytest.mark.parametrize(
    ("text", "after_split", "cause"),
    [
        ("T+T+5", False, "bust"),
        ("22", False, "bust.*2,2"),
        ("6+6+6+A+A+A+A", False, "bust"),
        ("A+A+A+A+A", False, "not 5 cards of rank A in single deck"),
        ("2+2+2+2", False, "not 5 cards of rank 2"),
        ("3+3+3+3", True, "not 5 cards of rank 3"),
        ("A+2+3", True, "only one card"),
        ("K", False, "two cards or more"),
        ("3", False, "No hand is a hard 3"),
        ("S11", False, "No hand is a soft 11"),
        ("", False, "not a hand"),
        ("8++8", False, "not a hand"),
        ("8+Z", False, "not a hand"),
    ],
)
def test_bust_and_impossible_hands(text, after_split, cause):
    with pytest.raises(InputError, match=cause):
        read_holding(text, "2", Rules(), after_split)
