"""Summing one upcard's gains over every depth, by the count that the player holds."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..common.arrays import Floats
from ..strategy.plays import Play
from .depths import Depth, Plan
from .gains import Found
from .rows import Rows
from .tally_kernels import tally_curve, tally_whole

_LEAST_SHARE = 1e-11  # of a bet a round: any less is not worth keeping by the size of the bet


def _where_met(gain: Floats, met: Floats) -> tuple[Floats, Floats]:
    """Where a play (row) cannot come up, the skeleton leaves noise that could pass for an index."""
    shares = met / np.maximum(met.sum(axis=1, keepdims=True), 1e-300)
    real = shares > np.maximum(1e-6 * shares.max(axis=0), 1e-15)
    return np.where(real, gain, 0), np.where(real, met, 0)


class Tally:
    def __init__(self, plan: Plan, rows: Rows, plays: Sequence[Play]) -> None:
        self._axes, self._rows, self._plays = plan.axes, rows, plays
        whole = len(plan.axes.whole)
        self._by_bet, self._met = np.zeros((whole, whole, len(plays))), np.zeros((whole, len(plays)))
        self._curve_gain, self._curve_met = np.zeros((2, len(plays), len(plan.axes.curve)))
        self._nodes: list[Floats] = []  # the last three
        self._added, self._widths = 0, [node.width for node in plan.nodes]
        self._spare = np.empty((0, rows.corners.width))
        self._waiting: dict[tuple[int, int], list[Depth]] = defaultdict(list)
        for depth in plan.depths:
            self._waiting[depth.stencil.stop, len(depth.stencil)].append(depth)

    def add_columns(self, values: Floats) -> None:
        """Take the rows' values in the nodes' next columns."""
        self._spare = np.concatenate([self._spare, values])
        while self._added < len(self._widths) and len(self._spare) >= self._widths[self._added]:
            node, self._spare = np.split(self._spare, [self._widths[self._added]])
            self._add_node(node)

    def _add_node(self, values: Floats) -> None:
        """Take the rows' values at the next node, and add each depth that was waiting for it."""
        self._nodes, self._added = [*self._nodes[-2:], values], self._added + 1
        for size in (1, 2, 3):
            if depths := self._waiting[self._added, size]:
                columns = np.concatenate(self._nodes[-size:])
                for depth in depths:
                    self._add(depth, depth.mix.times(columns, len(depth.chances)))

    def _add(self, depth: Depth, values: Floats) -> None:
        self._rows.corners.put_back(values)
        rows = self._rows.groups, self._rows.plays
        tally_whole(values, depth.chances, *rows, depth.whole, depth.bets, self._by_bet, self._met)
        if depth.stands_for:
            chances = depth.stands_for * depth.chances
            tally_curve(
                values, chances, *rows, depth.origins, depth.strides, self._curve_gain, self._curve_met
            )

    def found(self, basic: frozenset[Play]) -> Found:
        by_bet = self._by_bet
        worth_keeping = (by_bet > _LEAST_SHARE) | (by_bet < -_LEAST_SHARE)
        worth_keeping &= [not play.two_card for play in self._plays]
        places, bets, decisions = np.nonzero(worth_keeping.transpose(2, 0, 1))
        gain, met = _where_met(by_bet.sum(axis=0).T, self._met.T)
        curve_gain, curve_met = _where_met(self._curve_gain, self._curve_met)
        return self._axes._asdict() | {
            "basic": np.array([play.by_total in basic for play in self._plays]),
            "gain": gain,
            "met": met,
            "curve_gain": curve_gain,
            "curve_met": curve_met,
            "ends": np.cumsum(np.bincount(places, minlength=len(self._plays))),
            "bet_counts": bets.astype(np.int16),
            "decision_counts": decisions.astype(np.int16),
            "shares": by_bet[bets, decisions, places].astype(np.float32),
        }
