"""Summing one upcard's gains over every depth, by the count that the player holds."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from ...common.arrays import Floats
from ...engine.basic import Analysis
from ...engine.deal import deal
from ...game.cards import RANKS
from ...strategy.plays import Play
from ..values.depths import Depth, Plan, at_every_depth
from ..values.survey import Stretch, Survey
from .gains import Found
from .kernels import tally_curve, tally_whole
from .rows import Rows

_LEAST_SHARE = 1e-11  # of a bet a round: any less is not worth keeping by the size of the bet


def _where_possible(gain: Floats, frequency: Floats) -> tuple[Floats, Floats]:
    """Where a play (row) cannot come up, the skeleton leaves noise that could pass for an index."""
    shares = frequency / np.maximum(frequency.sum(axis=1, keepdims=True), 1e-300)
    real = shares > np.maximum(1e-6 * shares.max(axis=0), 1e-15)
    return np.where(real, gain, 0), np.where(real, frequency, 0)


class _Tally:
    def __init__(self, plan: Plan, rows: Rows, plays: Sequence[Play]) -> None:
        self._axes, self._rows, self._plays = plan.axes, rows, plays
        whole = len(plan.axes.whole)
        self._by_bet, self._frequency = np.zeros((whole, whole, len(plays))), np.zeros((whole, len(plays)))
        self._curve_gain, self._curve_frequency = np.zeros((2, len(plays), len(plan.axes.curve)))

    def add(self, depth: Depth, values: Floats) -> None:
        self._rows.later_choices.put_back(values)
        rows = self._rows.groups, self._rows.plays
        tally_whole(values, depth.chances, *rows, depth.whole, depth.bets, self._by_bet, self._frequency)
        if depth.stands_for:
            chances = depth.stands_for * depth.chances
            tally_curve(
                values, chances, *rows, depth.origins, depth.strides, self._curve_gain, self._curve_frequency
            )

    def found(self, analysis: Analysis) -> Found:
        by_bet = self._by_bet
        worth_keeping = (by_bet > _LEAST_SHARE) | (by_bet < -_LEAST_SHARE)
        worth_keeping &= [not play.two_card for play in self._plays]
        places, bets, decisions = np.nonzero(worth_keeping.transpose(2, 0, 1))
        gain, frequency = _where_possible(by_bet.sum(axis=0).T, self._frequency.T)
        curve_gain, curve_frequency = _where_possible(self._curve_gain, self._curve_frequency)
        return self._axes._asdict() | {
            "basic": np.array(
                [(play.by_total in analysis.basic) != (play in analysis.exceptions) for play in self._plays]
            ),
            "gain": gain,
            "frequency": frequency,
            "curve_gain": curve_gain,
            "curve_frequency": curve_frequency,
            "ends": np.cumsum(np.bincount(places, minlength=len(self._plays))),
            "bet_counts": bets.astype(np.int16),
            "decision_counts": decisions.astype(np.int16),
            "shares": by_bet[bets, decisions, places].astype(np.float32),
        }


def tally_gains(survey: Survey, analysis: Analysis, upcard: str, stretches: Iterable[Stretch]) -> Found:
    """Every play's gains against an upcard, with each later choice the best for the cards and the count."""
    setting, plan = survey.setting, survey.plan
    rows = Rows(setting, upcard, survey.branches, analysis, plan.shoe.rank_steps)

    def blocks() -> Iterator[Floats]:
        for values, spreads in stretches:
            frequencies = rows.frequencies(values)
            for spread in spreads:
                dealt = deal(values, [RANKS.index(upcard)], setting.rules, spread=spread)
                yield rows.values(dealt, spread(frequencies))

    tally = _Tally(plan, rows, setting.plays_against(upcard))
    for depth, values in at_every_depth(plan, blocks()):
        tally.add(depth, values)
    return tally.found(analysis)
