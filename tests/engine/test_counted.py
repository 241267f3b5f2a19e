"""Values given the running count and the cards unseen."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from pytest import approx

from indexcalc import Rules, find_system, hand_values
from indexcalc.engine.branches import branch
from indexcalc.engine.counted.one_count import counted_weigher
from indexcalc.engine.one_hand import option_values
from indexcalc.engine.shoe import Shoe, weigh
from indexcalc.engine.values import Weights
from indexcalc.game.cards import DECK, parse_cards, parse_rank

from ..helpers import reference
from ..plain import Table, less


@pytest.mark.parametrize(
    "row", reference("conditioned_values"), ids=lambda row: f"{row['hand']}v{row['upcard']}"
)
def test_reference_values(row):
    hand, upcard = parse_cards(row["hand"]), parse_rank(row["upcard"])
    rules = Rules(decks=int(row["decks"]), h17=row["h17"] == "1", split_hands=2)
    weigher = counted_weigher(
        np.array(DECK) * rules.decks,
        [Fraction(tag) for tag in row["tags"].split()],
        hand,
        upcard,
        int(row["unseen"]),
        Fraction(row["running_count"]),
        rules.h17,
    )
    values = option_values(hand, upcard, rules, weigher)
    for name in ("stand", "hit", "double", "split_2_hands"):
        if row[name]:
            assert values[name.partition("_")[0]] == approx(float(row[name]), abs=1e-7)


def discard_sets(left, size):
    """Every set of discards, with the number of ways to pick it."""
    for copies in product(*(range(min(count, size) + 1) for count in left)):
        if sum(copies) == size:
            yield np.array(copies), math.prod(map(math.comb, left, copies))


@pytest.mark.parametrize(
    ("name", "hand", "upcard", "count", "rules"),
    [
        ("Hi-Lo", (9, 1), 9, 0, Rules()),
        ("Halves", (0, 5), 0, Fraction(-1, 2), Rules(h17=True)),
        ("KO", (3, 3), 4, 4, Rules()),
        ("Uston APC", (7, 7), 9, 0, Rules(peek=False, split_hands=3)),
    ],
)
def test_against_every_set_of_discards(name, hand, upcard, count, rules):
    shoe, tags, size = np.array([2, 2, 1, 5, 2, 2, 1, 4, 2, 7]), find_system(name).tags, 3
    left = less(tuple(shoe.tolist()), *hand, upcard)
    seen = sum(tags[rank] for rank in (*hand, upcard))
    sets = [(cards, ways) for cards, ways in discard_sets(left, size) if np.dot(cards, tags) + seen == count]
    assert len(sets) > 3

    def averaged(branches):
        """Each shoe's weights, given the hand, averaged before any choice is made."""
        each = [
            (weigh(branches, Shoe(1.0 * shoe - cards), rules.h17, [upcard]), ways) for cards, ways in sets
        ]
        root = branch(hand, hand)
        shares = [ways / (weighed(root).no_natural + weighed(root).natural)[0, 0] for weighed, ways in each]
        return lambda hands: Weights(
            *sum(s * np.array(w(hands)) for s, (w, _) in zip(shares, each, strict=True))
        )

    weigher = counted_weigher(shoe, tags, hand, upcard, sum(left) - size, Fraction(count), rules.h17)
    values = option_values(hand, upcard, rules, weigher)
    assert values == approx(option_values(hand, upcard, rules, averaged), abs=1e-11)

    # Standing and doubling involve no later choice, so plain recursion can be averaged directly.
    table, shoes = Table(upcard, rules), [tuple((left - cards).tolist()) for cards, _ in sets]
    weights = [ways * (1 - rules.peek * table.natural(s)) for s, (_, ways) in zip(shoes, sets, strict=True)]
    for option in ("stand", "double"):
        plain = [getattr(table, option)(each, sum(hand) + 2, 0 in hand) for each in shoes]
        assert values[option] == approx(np.average(plain, weights=weights), abs=1e-11)


@pytest.mark.parametrize(("hand", "upcard", "count"), [("8+8", "T", -1), ("A+7", "A", -2), ("2+3+4", "6", 4)])
def test_with_no_discards_it_is_the_ordinary_analysis(hand, upcard, count):
    rules, unseen = Rules(decks=2, surrender="late"), 104 - len(parse_cards(hand)) - 1
    counted = hand_values(
        rules, hand, upcard, system=find_system("Hi-Lo"), unseen=unseen, running_count=count
    )
    assert counted == approx(hand_values(rules, hand, upcard), abs=1e-12)


def test_ev_at_a_count(run):
    words = "ev --decks 6 --system halves --hand T+2 --upcard 3 --unseen 156 --running-count 4.5"
    assert run(words).json["hit"] == approx(-0.2314261415, abs=1e-7)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--unseen 45 --running-count 9", "from -5 to +3"),
        ("--unseen 45 --running-count 0.5", "nearest"),
        ("--unseen 49 --running-count 0", "must be -1"),
        ("--unseen 50 --running-count 0", "from 1 to 49"),
        ("--unseen 2 --running-count 0", "run out"),
        ("--unseen 20", "--running-count"),
        ("--unseen 20 --running-count 0 --decks inf", "finite shoe"),
        ("--unseen 20 --running-count 0 --tags 1.001,1,1,1,1,1,0,0,0,-1", "too fine"),
    ],
)
def test_refusals(run, words, cause):
    assert cause in run(f"ev --hand T+6 --upcard T {words}").refusal
