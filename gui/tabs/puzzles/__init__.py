"""The two puzzles' tabs."""
