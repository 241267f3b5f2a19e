from functools import partial

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx

from indexcalc import Rules, game_value, hand_values
from indexcalc.engine.basic import analyse
from indexcalc.engine.one_hand import option_values
from indexcalc.engine.shoe import Shoe, weigh
from indexcalc.game.rules import INFINITE

from ..helpers import reference
from ..plain import Table, less


def flag(row, name):
    return row[name] == "1"


def test_farmers_hand_values():
    rows = reference("hand_values")
    assert len(rows) == 1080
    for row in rows:
        game = {"decks": int(row["decks"]), "h17": flag(row, "h17"), "das": flag(row, "das")}
        values = hand_values(Rules(**game, split_hands=2), row["hand"], row["upcard"])
        expected = {name: float(row[name]) for name in ("stand", "hit", "double")}
        if row["split_2_hands"]:
            expected["split"] = float(row["split_2_hands"])
            best = max(expected["split"], float(row["split_4_hands"]))
            assert hand_values(Rules(**game), row["hand"], row["upcard"])["split"] == approx(
                best, abs=1e-4
            ), row
        assert values == approx(expected, abs=1e-9), row


@pytest.mark.parametrize("row", reference("game_values"), ids=lambda row: row["ev_percent"])
def test_published_game_values(row):
    rules = Rules(
        **{name: flag(row, name) for name in ("h17", "das", "resplit_aces", "peek")},
        **{name: int(row[name]) for name in ("decks", "split_hands")},
        **{name: row[name] for name in ("double", "surrender")},
    )
    assert 100 * game_value(rules) == approx(float(row["ev_percent"]), abs=0.002)


def test_six_to_five_costs_three_tenths_of_a_bet_on_each_winning_blackjack():
    winning = 2 * (4 / 52) * (16 / 51) * (1 - 2 * (3 / 50) * (15 / 49))
    assert game_value(Rules()) - game_value(Rules(blackjack_pays="6:5")) == approx(0.3 * winning)


def test_an_infinite_deck_is_the_limit_of_large_shoes():
    huge = Shoe(np.array([4.0] * 9 + [16]) * 1e7)
    assert game_value(Rules(decks=INFINITE)) == approx(analyse(huge, Rules()).value, abs=1e-8)


_RANK = st.integers(0, 9)


@settings(max_examples=60)
@given(
    left=st.tuples(*[st.integers(0, 3)] * 9, st.integers(0, 8)),
    cards=st.tuples(_RANK, _RANK)
    | _RANK.map(lambda rank: (rank, rank))
    | st.tuples(*[st.integers(0, 6)] * 3),
    upcard=_RANK | st.sampled_from([0, 9]),
    rules=st.builds(
        Rules,
        h17=st.booleans(),
        das=st.booleans(),
        peek=st.booleans(),
        double=st.sampled_from(["any", "9-11", "10-11"]),
        split_hands=st.just(2),
    ),
)
def test_small_shoes_against_plain_recursion(left, cards, upcard, rules):
    assume(sum(count * (rank + 1) for rank, count in enumerate(left)) >= 55 and sum(map(bool, left)) > 1)
    shoe = Shoe(np.array(left, float) + np.bincount([*cards, upcard], minlength=10))
    values = option_values(cards, upcard, rules, partial(weigh, shoe=shoe, h17=rules.h17, upcards=[upcard]))
    del values["surrender"]
    assert values == approx(Table(upcard, rules).options(left, cards), abs=1e-11)


def test_a_shoe_with_ranks_used_up():
    # With nothing but tens, every round is a push, and splitting gains nothing.
    assert analyse(Shoe(np.array([0.0] * 9 + [30])), Rules()).value == approx(0, abs=1e-12)
    # With nothing but eights the dealer always busts, so split to four hands; doubling 16 would bust.
    assert analyse(Shoe(np.array([0.0] * 7 + [30, 0, 0])), Rules()).value == approx(4)
    no_aces = (0, 4, 4, 0, 4, 4, 4, 4, 4, 16)
    weigher = partial(weigh, shoe=Shoe(np.array(no_aces, float)), h17=False, upcards=[9])
    expected = Table(9, Rules()).options(less(no_aces, 9, 5, 9), (9, 5))
    assert option_values((9, 5), 9, Rules(), weigher)["hit"] == approx(expected["hit"])


def test_ev_gives_only_what_is_allowed(run):
    assert run("ev --decks 6").json == {"ev": approx(-0.0040286, abs=2e-5)}
    assert list(run("ev --hand 8+8 --upcard T --surrender late").json) == [
        *("stand", "hit", "double", "split", "surrender")
    ]
    assert list(run("ev --hand 4+5+7 --upcard T --surrender late").json) == ["stand", "hit"]
    assert list(run("ev --hand A+7 --upcard A --double 9-11 --surrender early10").json) == ["stand", "hit"]
    assert run("ev --hand T+6 --upcard A --surrender early").json["surrender"] == -0.5
    # With no peek, late surrender loses the whole bet to a blackjack: 15 of the 49 cards are tens.
    late = run("ev --hand T+6 --upcard A --surrender late --no-peek").json["surrender"]
    assert late == approx(-0.5 - 0.5 * 15 / 49)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--hand T+T+5 --upcard 2", "bust"),
        ("--hand 2+2+2+2 --upcard 2", "not 5 cards"),
        ("--hand T --upcard 2", "two cards"),
        ("--hand T+6", "together"),
    ],
)
def test_impossible_hands(run, words, cause):
    assert cause in run(f"ev {words}").refusal


def test_a_split_ten_that_draws_an_ace_does_not_double():
    # With only tens and one ace unseen, a 6 ends on 17 or busts. Each hand wins one bet, and never two.
    shoe = Shoe(np.array([1.0, 0, 0, 0, 0, 1, 0, 0, 0, 12]))
    weigher = partial(weigh, shoe=shoe, h17=False, upcards=[5])
    assert option_values((9, 9), 5, Rules(split_hands=2), weigher)["split"] == approx(2)
