"""Blackjack, with no counting: cards, hands and rules."""
