"""What the user has chosen, the results made from it, and keeping it from one start to the next."""
