"""Two card puzzles."""
