"""Cards as they look."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ..game.cards import FACES, TEN

SUITS = "♠♥♦♣"


class Card(NamedTuple):
    face: int  # its place in FACES
    suit: str

    @property
    def rank(self) -> int:
        return min(self.face, TEN)

    @property
    def is_red(self) -> bool:
        return self.suit in "♥♦"

    @property
    def name(self) -> str:
        return "10" if self.face == TEN else FACES[self.face]


DECK_OF_CARDS = tuple(Card(face, suit) for face in range(len(FACES)) for suit in SUITS)


def dressed(ranks: Iterable[int], random: Random) -> list[Card]:
    """Different cards of these ranks, as far as one deck has them."""
    cards: list[Card] = []
    for rank in ranks:
        alike = [card for card in DECK_OF_CARDS if card.rank == rank]
        cards.append(random.choice([card for card in alike if card not in cards] or alike))
    return cards
