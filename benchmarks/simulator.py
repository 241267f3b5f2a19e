"""A compiled, seeded simulation of Hi-Lo in six real decks: S17, DAS, split to four hands, a peek.

It shares nothing with the engine. Each shoe gives a fixed number of rounds, so there is no cut-card effect.
Alternatives are played on the same cards, which is the fastest way that a simulation can tell them apart.
Cards are pips, with 1 for an ace; the player floors the true count.
"""

from collections.abc import Callable
from typing import TypeVar, cast

import numba
import numpy as np

from indexcalc import Chart
from indexcalc.common.arrays import Bools, Floats, Ints
from indexcalc.game.cards import RANKS
from indexcalc.strategy.plays import Action, Play

ROUNDS_A_SHOE = 43  # at 5.4 cards a round, three quarters of the shoe
FARTHEST = 40  # true counts beyond this count as this
_CARDS = 312
_TAGS = np.array([0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1])
_STAND, _DOUBLE, _SPLIT, _INSURE = range(4)
_KINDS = {Action.STAND: _STAND, Action.DOUBLE: _DOUBLE, Action.SPLIT: _SPLIT, Action.INSURE: _INSURE}
_SOFT = 22  # added to a soft total
_NEXT, _SEEN, _RUNNING = range(3)  # the state of a shoe

_Function = TypeVar("_Function", bound=Callable[..., object])


def _compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(nogil=True, error_model="numpy", _nrt=False)(function))


def place_of(play: Play) -> tuple[int, int, int]:
    hand = play.hand.cards[0] + 1 if play.hand.is_pair else play.hand.total + _SOFT * play.hand.soft
    return _KINDS[play.action], hand, RANKS.index(play.upcard) + 1


def policy_of(chart: Chart) -> Bools:
    """Whether to act, by action, hand, upcard and true count."""
    acts = np.zeros((4, 2 * _SOFT, 11, 2 * FARTHEST + 1), np.bool_)
    acts[_STAND, 18:22] = acts[_STAND, _SOFT + 20 :] = True
    for play, cell in chart.cells.items():
        acts[place_of(play)] = [cell.acts_at(count) for count in range(-FARTHEST, FARTHEST + 1)]
    return acts


@_compiled
def _draw(shoe: Ints, state: Ints) -> int:
    card = int(shoe[state[_NEXT]])
    state[_NEXT] += 1
    state[_SEEN] += 1
    state[_RUNNING] += _TAGS[card]
    return card


@_compiled
def _count(state: Ints) -> int:
    """The floored true count, as a place in a policy."""
    return int(min(max(52 * state[_RUNNING] // (_CARDS - state[_SEEN]), -FARTHEST), FARTHEST) + FARTHEST)


@_compiled
def _hand(pips: int, ace: bool) -> int:
    return pips + 10 + _SOFT if ace and pips <= 11 else pips


@_compiled
def _total(pips: int, ace: bool) -> int:
    return pips + 10 if ace and pips <= 11 else pips


@_compiled
def _dealer(shoe: Ints, state: Ints, up: int, hole: int) -> int:
    pips, ace = up + hole, up == 1 or hole == 1
    while _total(pips, ace) < 17:
        card = _draw(shoe, state)
        pips, ace = pips + card, ace or card == 1
    return _total(pips, ace)


@_compiled
def _winnings(total: int, dealer: int) -> int:
    return -1 if total > 21 or total < dealer <= 21 else int(total != dealer)


@_compiled
def _trial(
    shoe: Ints, state: Ints, spare: Ints, acts: Bools, pips: int, ace: bool, up: int, hole: int, cards: int
) -> int:
    """What a hand would win on the cards to come. It draws 0 or 1 `cards`, or with 2 hits and plays on."""
    for part in range(3):
        spare[part] = state[part]
    while cards:
        card = _draw(shoe, spare)
        pips, ace = pips + card, ace or card == 1
        if cards == 1 or pips > 21 or acts[_STAND, _hand(pips, ace), up, _count(spare)]:
            break
    return _winnings(_total(pips, ace), _dealer(shoe, spare, up, hole))


@_compiled
def _record(sums: Floats, state: Ints, gain: int) -> None:
    """Sums of 1, x, x², y, xy and y², for the decimal count x and the gain y."""
    row, count = sums[_count(state)], 52 * state[_RUNNING] / (_CARDS - state[_SEEN])
    for place, term in enumerate((1.0, count, count * count, 1.0 * gain, count * gain, 1.0 * gain * gain)):
        row[place] += term


@_compiled
def _round(shoe: Ints, work: Ints, acts: Bools, later: Bools, watched: Ints, sums: Floats) -> float:
    """Play a round by `acts`. At a watched decision, also try both ways, playing on by `later`."""
    state, spare, firsts, totals, stakes = work[0], work[1], work[2], work[3], work[4]
    first, up, second, hole = (
        _draw(shoe, state),
        _draw(shoe, state),
        _draw(shoe, state),
        int(shoe[state[_NEXT]]),
    )
    state[_NEXT] += 1
    won, natural, dealers = (
        0.0,
        first * second == 10 and first + second == 11,
        up * hole == 10 and up + hole == 11,
    )
    if up == 1 and acts[_INSURE, 0, 1, _count(state)]:
        won += 1 if dealers else -0.5
    hands, played, alive = 1 - int(natural or dealers), 0, False
    won += 1.5 * (natural and not dealers) - (dealers and not natural)
    firsts[0] = first
    while played < hands:
        first = int(firsts[played])
        second = second if hands == 1 else _draw(shoe, state)
        split_ace = hands > 1 and first == 1
        if first == second and hands < 4 and not split_ace and acts[_SPLIT, first, up, _count(state)]:
            firsts[hands] = second
            hands += 1
            continue
        pips, ace, may_double = first + second, first == 1 or second == 1, True
        stakes[played] = 1
        while pips <= 21 and not split_ace and stakes[played] == 1:
            hand = _hand(pips, ace)
            watch = watched[_DOUBLE, hand, up]
            if may_double and watch >= 0:
                doubled = 2 * _trial(shoe, state, spare, later, pips, ace, up, hole, 1)
                _record(
                    sums[watch], state, doubled - _trial(shoe, state, spare, later, pips, ace, up, hole, 2)
                )
            if may_double and acts[_DOUBLE, hand, up, _count(state)]:
                stakes[played] = 2
            else:
                watch = watched[_STAND, hand, up]
                if watch >= 0:
                    stood = _trial(shoe, state, spare, later, pips, ace, up, hole, 0)
                    _record(
                        sums[watch], state, stood - _trial(shoe, state, spare, later, pips, ace, up, hole, 2)
                    )
                if acts[_STAND, hand, up, _count(state)]:
                    break
            card = _draw(shoe, state)
            pips, ace, may_double = pips + card, ace or card == 1, False
        totals[played], alive = _total(pips, ace), alive or pips <= 21
        played += 1
    state[_SEEN] += 1
    state[_RUNNING] += _TAGS[hole]
    dealer = _dealer(shoe, state, up, hole) if alive else 0
    for hand in range(hands):
        won += stakes[hand] * _winnings(int(totals[hand]), dealer)
    return won


@_compiled
def _shuffle(shoe: Ints, seed: Ints) -> None:
    for place in range(_CARDS - 1):
        seed[0] = (
            seed[0] * 6364136223846793005 + 1442695040888963407
        )  # Knuth's MMIX; only its top bits are used
        other = place + (((seed[0] >> 32) & 0xFFFFFFFF) * (_CARDS - place) >> 32)
        shoe[place], shoe[other] = shoe[other], shoe[place]
    for part in range(_CARDS, len(shoe)):  # in case a shoe ever runs out
        shoe[part] = shoe[part - _CARDS]


@_compiled
def _deal(
    shoes: int,
    shoe: Ints,
    seed: Ints,
    work: Ints,
    basic: Bools,
    chart: Bools,
    watched: Ints,
    sums: Floats,
    bets: Floats,
    by_shoe: Floats,
) -> None:
    state, before = work[0], work[5]
    for _ in range(shoes):
        _shuffle(shoe, seed)
        state[_NEXT] = state[_SEEN] = state[_RUNNING] = 0
        gain = 0.0
        for _ in range(ROUNDS_A_SHOE):
            if state[_NEXT] > _CARDS - 26:
                break
            for part in range(3):
                before[part] = state[part]
            won = _round(shoe, work, basic, chart, watched, sums)
            if len(bets):
                for part in range(3):
                    state[part] = before[part]
                gain += bets[_count(before)] * (_round(shoe, work, chart, chart, watched, sums) - won)
        by_shoe[0] += gain
        by_shoe[1] += gain * gain


def simulate(seed: int, shoes: int, chart: Chart, plays: list[Play], bets: Floats) -> tuple[Floats, Floats]:
    """Deal shoes to a basic strategist, recording `plays` by true count; see `_record`.

    Given `bets` by true count, also play each round by the chart, and sum its gain a shoe and that squared.
    """
    watched = np.full((4, 2 * _SOFT, 11), -1)
    for number, play in enumerate(plays):
        watched[place_of(play)] = number
    sums, by_shoe = np.zeros((len(plays), 2 * FARTHEST + 1, 6)), np.zeros(2)
    shoe = np.resize(np.minimum(np.arange(_CARDS) % 13 + 1, 10), _CARDS + 60)
    start, work = np.random.default_rng(seed).integers(2**62, size=1), np.zeros((6, 4), np.int64)
    _deal(
        shoes,
        shoe,
        start,
        work,
        policy_of(chart.keeping((), "")),
        policy_of(chart),
        watched,
        sums,
        bets,
        by_shoe,
    )
    return sums, by_shoe
