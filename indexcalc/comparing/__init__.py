"""Counting systems against each other: what each wins, and a search for a better one."""
