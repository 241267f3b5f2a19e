"""Keeping the count through a shoe."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import numpy as np

from ..counting.options import Options
from ..counting.systems import System, bundled_systems
from ..counting.true_count import start_count
from ..game.rules import INFINITE, Rules
from .faces import DECK_OF_CARDS, Card

_SEVEN, _USUAL_DECKS = 6, 6
_HALF_A_TENTH = 0.05 + 1e-9  # a true count is shown, and may be given, to one decimal


class CountedCards:
    """Dealt in bursts, with a question after each."""

    def __init__(self, system: System, rules: Rules, options: Options, random: Random) -> None:
        self._system, self._options, self._random = system, options, random
        rules = replace(rules, decks=_USUAL_DECKS) if rules.decks == INFINITE else rules
        self.decks, self.start = int(rules.decks), Fraction(start_count(system, rules, options))
        self._by_colour = any(x.name == "Red 7" and x.tags == system.tags for x in bundled_systems())
        self.shuffle()

    def shuffle(self) -> None:
        self._shoe = self._random.sample(DECK_OF_CARDS * self.decks, 52 * self.decks)
        self.dealt, self.running = 0, self.start

    def tag(self, card: Card) -> Fraction:
        return (
            Fraction(card.is_red) if self._by_colour and card.rank == _SEVEN else self._system.tags[card.rank]
        )

    @property
    def is_over(self) -> bool:
        return self.dealt + 4 >= self._options.penetration * len(self._shoe)

    def burst(self) -> list[Card]:
        size = self._random.randint(*((8, 14) if self.decks < 3 else (18, 34)))
        cards = self._shoe[
            self.dealt : min(self.dealt + size, round(self._options.penetration * len(self._shoe)))
        ]
        self.dealt, self.running = self.dealt + len(cards), self.running + sum(map(self.tag, cards))
        return cards

    @property
    def decks_left(self) -> float:
        return self.decks - self.dealt / 52

    def true_count(self, decks_left: float | None = None) -> float:
        return float(self.running) * self._options.count_per.decks / (decks_left or self.decks_left)

    def is_true_count(self, answer: float) -> bool:
        """Nobody reads a tray exactly: any reading within the player's own margin will do."""
        margin = max(self._options.deck_estimate.cards, 26 if self.decks > 2 else 13) / 104
        ends = np.array([self.true_count(max(self.decks_left + way * margin, 0.1)) for way in (-1, 1)])
        held = self._options.whole.rounding.apply(ends)
        is_near = ends.min() - _HALF_A_TENTH <= answer <= ends.max() + _HALF_A_TENTH
        if answer % 1:
            return bool(is_near or min(*held, *ends) <= answer <= max(*held, *ends))
        return bool(held.min() <= answer <= held.max() or abs(answer - self.true_count()) <= _HALF_A_TENTH)
