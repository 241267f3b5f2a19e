"""The value of splitting a pair, with resplits.

The order in which cards are dealt does not change their chances, so a split is a sum of single hands,
each with some further cards of the pair's rank gone. Let p stand for one more such card. Another hand's
second card is then p if it made a resplit, 1 - p if it is known not to have, and 1 if it may be anything.
Each hand is played on its own cards, as if only the other card of the pair were gone.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.polynomial import Polynomial

from ..cards import ACE, hand_total
from ..rules import Rules
from .arrays import Floats
from .hands import Branch, branch, rows_in
from .values import Strategy, Values, Weighed, by_hand, play_out


class Split(NamedTuple):
    never_resplit: Floats
    always_resplit: Floats
    hand: Values  # one of two split hands

    @property
    def best(self) -> Floats:
        return np.maximum(self.never_resplit, self.always_resplit)


@cache
def _resplit_terms(most_hands: int) -> tuple[Floats, Floats]:
    """By the number of resplit cards gone: how many single hands, and how many that drew a pair card."""
    p = Polynomial([0.0, 1.0])
    single = paired = 0 * p

    def deal(hands: int, settled: int) -> None:
        nonlocal single, paired
        if settled < hands < most_hands:
            deal(hands + 1, settled)
            deal(hands, settled + 1)
            return
        resplits = p ** (hands - 2)
        single += (hands - settled) * resplits * (1 - p) ** settled
        if settled:
            # A settled hand is any hand, less those whose second card would have been split again.
            single += settled * resplits * (1 - p) ** (settled - 1)
            paired -= settled * resplits * (1 - p) ** (settled - 1)

    deal(2, 0)
    terms = np.zeros((2, 2 * most_hands - 3))
    terms[0, : len(single.coef)], terms[1, : len(paired.coef)] = single.coef, paired.coef
    return terms[0], terms[1]


def _most_hands(rank: int, rules: Rules) -> int:
    return 2 if rank == ACE and not rules.resplit_aces else rules.split_hands


@cache
def _split_branch(rank: int, gone: int) -> Branch:
    hands = branch((rank,), (rank,) * gone)
    return hands.only(hands.drawn.sum(axis=1) <= 1) if rank == ACE else hands


def split_branches(rank: int, rules: Rules, pair_gone: bool = True) -> tuple[Branch, ...]:
    """The branches that `split_value` needs. In a Griffin-style table the pair itself is not gone."""
    terms = len(_resplit_terms(_most_hands(rank, rules))[0])
    return tuple(_split_branch(rank, 2 * pair_gone + resplit) for resplit in range(terms))


def split_value(
    branches: Sequence[Branch], weighed: Weighed, rules: Rules, strategy: Strategy | None = None
) -> Split:
    first = branches[0]
    rank = first.start[0]
    weights = weighed(first)
    hits = None if strategy is None else by_hand(strategy.hits, first)
    if rank == ACE:
        hits = np.zeros(weights.stand.shape, np.bool_)
    hand = play_out(first, weights, rules, hits)

    dealt = first.child[0]
    if strategy is None:
        doubles = 2 * hand.once(dealt) > hand.hit_or_stand(dealt)
    else:
        doubles = by_hand(strategy.doubles, first)[dealt]
    allowed = [rules.das and rank != ACE and rules.may_double(*hand_total((rank, r))) for r in range(10)]
    doubles &= np.array(allowed)[:, np.newaxis]

    def by_second_card(hands: Branch) -> Floats:
        values = hand
        if hands is not first:
            values = play_out(hands, weighed(hands), rules, hand.hits[rows_in(hands, first)])
        rows = hands.child[0]
        return np.where(doubles, 2 * values.once(rows), values.hit_or_stand(rows))

    values = [by_second_card(hands) for hands in branches]
    always = np.zeros(doubles.shape[1])
    for value, single, paired in zip(values, *_resplit_terms(_most_hands(rank, rules)), strict=True):
        always += single * value.sum(axis=0) + paired * value[rank]
    return Split(2 * values[0].sum(axis=0), always, hand)
