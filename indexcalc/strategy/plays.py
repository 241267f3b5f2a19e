"""The decisions that a chart holds."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from ..game.cards import ACE, RANKS, UPCARDS, Cards, hand_total, is_pair, parse_upcard
from ..game.hands import ANY_HAND, TWO_CARD_HANDS, Hand, pair_hand, parse_hand, total_hand, two_card_hand
from ..game.rules import Rules, choice


class Action(StrEnum):
    """In the order that a player decides. Hitting is what is left when none applies."""

    INSURE = "insure"
    SURRENDER = "surrender"
    SPLIT = "split"
    DOUBLE = "double"
    STAND = "stand"


class _Parts(NamedTuple):
    action: Action
    hand: Hand
    upcard: str


class Play(_Parts):
    """One decision: whether to take `action` with `hand` (H16, S18, P8, T+3 or any) against `upcard`."""

    __slots__ = ()

    def __new__(cls, action: Action, hand: str, upcard: str) -> "Play":
        return tuple.__new__(cls, (action, hand if isinstance(hand, Hand) else parse_hand(hand), upcard))

    @property
    def two_card(self) -> bool:
        """Whether this singles out one make-up of a total."""
        return self.hand.is_two_cards

    @property
    def is_particular(self) -> bool:
        """Whether this is a case of its total's decision: two given cards, or a pair that is not split."""
        return bool(self.hand.cards) and (self.two_card or self.action in (Action.STAND, Action.DOUBLE))

    @property
    def by_total(self) -> "Play":
        """The same decision for the hand's total."""
        return Play(self.action, self.hand.by_total, self.upcard) if self.is_particular else self

    @property
    def known_cards(self) -> Cards:
        """The player's cards, where the play fixes them."""
        if self.hand.soft and self.action is Action.DOUBLE and not self.hand.cards:
            return ACE, self.hand.total - 12
        return self.hand.cards

    def __str__(self) -> str:
        if self.action is Action.INSURE:
            return "insurance"
        return f"{self.action} {self.hand.words} v {self.upcard}"


INSURANCE = Play(Action.INSURE, ANY_HAND, "A")


def deciding_play(action: Action, cards: Cards, upcard: str) -> Play:
    """The row of `table_plays` for a hand: a pair's own to split or surrender, and otherwise its total's."""
    if is_pair(cards) and action in (Action.SURRENDER, Action.SPLIT):
        return Play(action, pair_hand(cards[0]), upcard)
    return Play(action, total_hand(*hand_total(cards)), upcard)


def _hands(action: Action, rules: Rules) -> list[Hand]:
    """The hands for which the count can matter. No count in practice changes the others."""

    def pairs(names: Iterable[str]) -> list[Hand]:
        return [pair_hand(RANKS.index(name)) for name in names]

    stiffs = [total_hand(total) for total in range(17, 11, -1)]
    if action is Action.STAND:
        return stiffs + [total_hand(total, True) for total in (19, 18, 17)]
    if action is Action.DOUBLE:
        totals = [(total, False) for total in range(11, 6, -1)] + [(t, True) for t in range(20, 12, -1)]
        return [total_hand(*total) for total in totals if rules.may_double(*total)]
    if action is Action.SPLIT:
        return pairs(reversed(UPCARDS))
    if rules.early_surrender:
        return [total_hand(18), *stiffs, *map(total_hand, (8, 7, 6, 5)), *pairs("9876432")]
    return stiffs + pairs("876")


@cache
def plays_for(rules: Rules, two_card: bool = False) -> tuple[Play, ...]:
    """Every decision in this game's chart, with each total's two-card hands if `two_card` is set."""
    plays: list[Play] = []
    for action in (Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER):
        upcards = [up for up in UPCARDS if action is not Action.SURRENDER or rules.may_surrender(up)]
        for hand in _hands(action, rules):
            parts = [play.hand for play in two_card_plays(Play(action, hand, "A"))]
            pairs = [pair_hand(part.cards[0]) for part in parts if is_pair(part.cards)]
            plays += [Play(action, each, up) for each in (hand, *pairs, *parts * two_card) for up in upcards]
    return (*plays, INSURANCE)


@cache
def table_plays(rules: Rules) -> tuple[Play, ...]:
    """The decisions that are no particular case of another."""
    return tuple(play for play in plays_for(rules) if not play.is_particular)


@cache
def two_card_plays(play: Play) -> tuple[Play, ...]:
    """The play for each two-card hand that makes its total. There are none if it names its cards already."""
    if play.known_cards:
        return ()
    hands = [cards for cards in TWO_CARD_HANDS if deciding_play(play.action, cards, play.upcard) == play]
    return tuple(play._replace(hand=two_card_hand(cards)) for cards in hands)


def parse_play(action: str, hand: str, upcard: str) -> Play:
    """
    >>> print(parse_play("stand", "16", "10"))
    stand 16 v T
    """
    return Play(choice(Action, action, "The action"), parse_hand(hand), parse_upcard(upcard))
