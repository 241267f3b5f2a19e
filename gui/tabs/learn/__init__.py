"""The tab that says what to learn."""
