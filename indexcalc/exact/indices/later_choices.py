"""Choices that wait until after interpolation.

A later choice puts a corner or a step in a play's gain, which interpolation would round off. So the sharpest
are taken out at the nodes, carried in further columns, and put back at each depth. At a node this changes
nothing, except that a hand which surrenders does not get to stand.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from ...common.arrays import Floats, Ints
from ...engine.deal import PAIRS, Deal
from ...game.cards import pips
from ...game.hands import TWO_CARD_HANDS
from ...strategy.plays import Action
from .kernels import add_choices

_STIFFS = [place for place, cards in enumerate(TWO_CARD_HANDS) if 12 <= pips(cards) <= 17]
_DOUBLES = [(rank, second) for rank in range(1, 10) for second in range(10) if pips((rank, second)) <= 11]


class _Choice(NamedTuple):
    """Where the column `gain` is positive, `weight` times the column `worth` is added to the column `to`."""

    to: int
    gain: int
    worth: int
    weight: float


class LaterChoices:
    """The columns of these choices follow those of `rows` tally rows' gains and frequencies.

    `shares` gives, for an opening action, the weight of each two-card hand in each tally row.
    `surrenders` gives, for a row that may stand, the row that says whether it surrenders first.
    """

    def __init__(
        self, rows: int, shares: Callable[[Action], Floats], surrenders: Mapping[int, int], dealt: Ints
    ) -> None:
        splitting, instead = shares(Action.SPLIT)[PAIRS], shares(Action.SURRENDER)
        instead[PAIRS] = splitting
        stiffs = [place for place in _STIFFS if instead[place].any()]
        self._stiffs = dealt[stiffs]
        ends = 2 * rows + np.cumsum([0, len(PAIRS), len(_DOUBLES), len(_DOUBLES), len(stiffs)])
        resplits, doubles, after_resplits, hits, self.width = ends.tolist()

        def taken(column: int, weights: Floats) -> Iterator[_Choice]:
            return (_Choice(row, column, column, weights[row]) for row in np.flatnonzero(weights).tolist())

        choices = []
        for place, (rank, _) in enumerate(_DOUBLES):
            choices += [_Choice(resplits + rank, doubles + place, after_resplits + place, 1)]
            choices += taken(doubles + place, 2 * splitting[rank])
        for rank, weights in enumerate(splitting):
            choices += taken(resplits + rank, weights)
        for place, hand in enumerate(stiffs):
            choices += taken(hits + place, -instead[hand])
        self._out = _packed([each._replace(weight=-each.weight) for each in reversed(choices)])
        for stand, surrender in surrenders.items():
            choices += [_Choice(column, surrender, column, -1) for column in (stand, stand + rows)]
        self._back = _packed(choices)

    def columns(self, dealt: Deal) -> Floats:
        """The gains of resplitting, of doubling after a split, and of hitting a stiff hand."""
        splits = dealt.splits
        doubles = np.array([splits[rank].doubling[second] for rank, second in _DOUBLES])
        always = np.array([splits[rank].doubling_if_resplit[second] for rank, second in _DOUBLES])
        resplits = [split.always_resplit - split.never_resplit for split in splits]
        return np.vstack([resplits, doubles, always - 2 * doubles, dealt.main.hitting[self._stiffs]])

    def take_out(self, values: Floats) -> None:
        add_choices(values, *self._out)

    def put_back(self, values: Floats) -> None:
        add_choices(values, *self._back)


def _packed(choices: list[_Choice]) -> tuple[Ints, Floats]:
    columns = np.array([each[:3] for each in choices], np.int64)
    return columns, np.array([each.weight for each in choices], np.float64)
