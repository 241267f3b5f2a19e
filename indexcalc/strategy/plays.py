"""The decisions that a chart holds."""

import re
from enum import StrEnum
from functools import cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from ..common.errors import InputError
from ..game.cards import ACE, RANKS, UPCARDS, Cards, cards_name, hand_total, parse_cards, parse_rank
from ..game.rules import Rules

TWO_CARD_HANDS: tuple[Cards, ...] = tuple(combinations_with_replacement(range(len(RANKS)), 2))


class Action(StrEnum):
    """In the order that a player decides. Hitting is what is left when none applies."""

    INSURE = "insure"
    SURRENDER = "surrender"
    SPLIT = "split"
    DOUBLE = "double"
    STAND = "stand"


class Play(NamedTuple):
    """One decision: whether to take `action` with `hand` (H16, S18, P8, T+3 or any) against `upcard`."""

    action: Action
    hand: str
    upcard: str

    @property
    def two_card(self) -> bool:
        """Whether this singles out one make-up of a total."""
        return "+" in self.hand

    @property
    def by_total(self) -> "Play":
        """The same decision for the hand's total."""
        return self._replace(hand=total_of(self.hand)) if self.two_card else self

    @property
    def known_cards(self) -> Cards:
        """The player's cards, where the play fixes them."""
        if self.two_card:
            return parse_cards(self.hand)
        if self.hand[0] == "P":
            return (parse_rank(self.hand[1]),) * 2
        if self.hand[0] == "S" and self.action is Action.DOUBLE:
            return ACE, int(self.hand[1:]) - 12
        return ()

    def __str__(self) -> str:
        if self.action is Action.INSURE:
            return "insurance"
        return f"{self.action} {hand_name(self.hand)} v {self.upcard}"


INSURANCE = Play(Action.INSURE, "any", "A")


def total_name(total: int, soft: bool) -> str:
    return f"{'S' if soft else 'H'}{total}"


@cache
def total_of(hand: str) -> str:
    """The total that a pair or a two-card hand is played as.

    >>> total_of("P8"), total_of("A+7")
    ('H16', 'S18')
    """
    if hand[0] == "P":
        hand = f"{hand[1]}+{hand[1]}"
    return total_name(*hand_total(parse_cards(hand))) if "+" in hand else hand


def hand_name(hand: str) -> str:
    """A hand as players say it.

    >>> [hand_name(hand) for hand in ("H16", "S18", "P8", "T+3")]
    ['16', 'soft 18', '8,8', 'T,3']
    """
    names = {"H": hand[1:], "S": f"soft {hand[1:]}", "P": f"{hand[1:]},{hand[1:]}"}
    return names.get(hand[0], hand.replace("+", ","))


def parse_hand(text: str) -> str:
    """A chart's name for a hand written as H16, 16, S18, P8, T+3 or any."""
    name = text.strip().upper()
    if name == "ANY":
        return "any"
    if "+" in name or "," in name:
        cards = parse_cards(name)
        return cards_name(cards) if len(cards) == 2 else total_name(*hand_total(cards))
    if name.startswith("P"):
        return f"P{RANKS[parse_rank(name[1:])]}"
    name = f"H{name}" if name.isdecimal() else name
    if re.fullmatch("[HS][0-9]{1,2}", name):
        return name
    raise InputError(f"{text!r} is not a hand: write it as H16, S18, P8, T+3 or any.")


def parse_upcard(text: str) -> str:
    return RANKS[parse_rank(text)]


def deciding_play(action: Action, cards: Cards, upcard: str) -> Play:
    """The chart's row for a hand. A pair is split or surrendered as a pair, and otherwise by its total."""
    if len(cards) == 2 and cards[0] == cards[1] and action in (Action.SURRENDER, Action.SPLIT):
        return Play(action, f"P{RANKS[cards[0]]}", upcard)
    return Play(action, total_name(*hand_total(cards)), upcard)


def _hands(action: Action, rules: Rules) -> list[str]:
    """The hands for which the count can matter. No count in practice changes the others."""
    if action is Action.STAND:
        return [*(f"H{total}" for total in range(17, 11, -1)), "S19", "S18", "S17"]
    if action is Action.DOUBLE:
        totals = [(total, False) for total in range(11, 6, -1)] + [(t, True) for t in range(20, 12, -1)]
        return [total_name(*total) for total in totals if rules.may_double(*total)]
    if action is Action.SPLIT:
        return [f"P{rank}" for rank in reversed(UPCARDS)]
    if rules.early_surrender:
        return [f"H{total}" for total in (*range(18, 11, -1), 8, 7, 6, 5)] + [f"P{r}" for r in "9876432"]
    return [*(f"H{total}" for total in range(17, 11, -1)), "P8", "P7", "P6"]


@cache
def plays_for(rules: Rules, two_card: bool = False) -> tuple[Play, ...]:
    """Every decision in this game's chart, with each total's two-card hands if `two_card` is set."""
    plays: list[Play] = []
    for action in (Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER):
        upcards = [up for up in UPCARDS if action is not Action.SURRENDER or rules.may_surrender(up)]
        for hand in _hands(action, rules):
            parts = two_card_plays(Play(action, hand, "A")) if two_card else ()
            plays += [Play(action, name, up) for name in (hand, *(p.hand for p in parts)) for up in upcards]
    return (*plays, INSURANCE)


@cache
def two_card_plays(play: Play) -> tuple[Play, ...]:
    """The play for each two-card hand that makes its total. There are none if it names its cards already."""
    if play.known_cards:
        return ()
    hands = [cards for cards in TWO_CARD_HANDS if deciding_play(play.action, cards, play.upcard) == play]
    return tuple(play._replace(hand=cards_name(cards)) for cards in hands)
