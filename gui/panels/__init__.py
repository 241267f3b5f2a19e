"""The settings on the left of the window."""
