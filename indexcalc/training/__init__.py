"""Learning a strategy and a count: questions, and how the player has done at them."""
