"""Blackjack playing indices for any counting system."""
