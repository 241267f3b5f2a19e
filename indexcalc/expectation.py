"""What a game, or one hand of it, is worth, as a fraction of the bet."""

from collections import Counter
from functools import partial

from .cards import DECK, RANKS, Cards, cards_name, hand_total, parse_cards, parse_rank
from .engine.compiler import ensure_compiled
from .errors import InputError
from .progress import Progress, silent
from .rules import Rules, decks_name


def game_value(rules: Rules, *, progress: Progress = silent) -> float:
    """Off the top of the shoe, with the best play for the cards held."""
    ensure_compiled(progress)
    from .engine.basic import analyse
    from .engine.shoe import full_shoe

    return analyse(full_shoe(rules.decks), rules).value


def _check_cards(cards: Cards, upcard: int, rules: Rules) -> None:
    if len(cards) < 2:
        raise InputError("A hand needs two cards or more, written as T+6.")
    if hand_total(cards)[0] > 21:
        raise InputError(f"{cards_name(cards)} has bust.")
    for rank, copies in Counter((*cards, upcard)).items():
        if copies > DECK[rank] * rules.decks:
            raise InputError(
                f"There are not {copies} cards of rank {RANKS[rank]} in {decks_name(rules.decks)}."
            )


def _allowed(values: dict[str, float], cards: Cards, upcard: int, rules: Rules) -> dict[str, float]:
    if len(cards) > 2 or not rules.may_double(*hand_total(cards)):
        del values["double"]
    if len(cards) > 2 or not rules.may_surrender(RANKS[upcard]):
        del values["surrender"]
    elif rules.early_surrender:
        values["surrender"] = -0.5
    return values


def hand_values(rules: Rules, hand: str, upcard: str, *, progress: Progress = silent) -> dict[str, float]:
    """The value of each option allowed. All but early surrender assume that any peek found no blackjack.

    >>> round(hand_values(Rules(decks=6), "T+6", "T")["stand"], 3)
    -0.541
    """
    cards, up = parse_cards(hand), parse_rank(upcard)
    _check_cards(cards, up, rules)
    ensure_compiled(progress)
    from .engine.hand import option_values
    from .engine.shoe import full_shoe, weigh

    weigher = partial(weigh, shoe=full_shoe(rules.decks), h17=rules.h17, upcards=[up])
    return _allowed(option_values(cards, up, rules, weigher), cards, up, rules)
