"""The tab that says what to bet, and what that wins."""
