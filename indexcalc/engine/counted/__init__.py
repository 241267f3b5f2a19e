"""The engine's weights given the count, in place of those from a known shoe."""
