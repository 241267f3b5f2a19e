"""Leaving out the hands that are almost never reached."""

import numpy as np

from ..rules import Rules
from .arrays import Bools, Floats, Ints
from .basic import paths_from
from .deal import RoundBranches, round_branches
from .hands import Branch
from .kernels import sequence_chances
from .shoe import Shoe


def _reach(hands: Branch, chances: Floats, starts: Ints, start_chances: Floats) -> Floats:
    """The chance of each hand, summed over `starts`, for a player who draws wherever some count might."""
    two_cards = hands.drawn.sum(axis=1) + len(hands.start) <= 2
    doubles_to = 21 if hands.start else 20  # in a shoe full of tens, even a split ten with an ace
    draws = hands.total <= np.where(hands.soft, np.where(two_cards, doubles_to, 19), 17)
    paths = paths_from(hands, starts, 1 / start_chances[:, np.newaxis], draws[:, np.newaxis])
    return paths[:, 0] * chances


def likely_branches(shoe: Shoe, rules: Rules, least: float) -> tuple[RoundBranches, dict[Branch, Floats]]:
    """The hands that come at least this often from their first two cards, and how often each does."""
    whole = round_branches(rules)
    reach = {}

    def keep(hands: Branch, often: Floats, kept: Bools) -> Branch:
        fewer = hands.only(kept | (hands.drawn.sum(axis=1) + len(hands.start) <= 2))
        reach[fewer] = often[hands.rows_of(fewer.keys)]
        return fewer

    chances = sequence_chances(*shoe, whole.main.removed)
    often = _reach(whole.main, chances, whole.dealt, chances[whole.dealt])
    main = keep(whole.main, often, often >= least)
    splits = []
    for branches in whole.splits:
        pair = sequence_chances(*shoe, branches[0].removed[:1])
        oftens = [
            _reach(b, sequence_chances(*shoe, b.removed), np.zeros(1, np.int64), pair) for b in branches
        ]
        # Each further pair card gone only makes a hand rarer, so the first branch holds all that the rest do.
        splits.append(
            tuple(keep(b, often, often >= least) for b, often in zip(branches, oftens, strict=True))
        )
    return RoundBranches(main, tuple(splits)), reach
