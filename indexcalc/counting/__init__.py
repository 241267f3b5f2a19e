"""Counting: systems and their tags, how a player keeps the count, and bets by the count."""
