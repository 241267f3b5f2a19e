"""A chart as a grid and as sentences, for every kind of output."""
