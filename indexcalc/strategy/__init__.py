"""What to do: plays, a chart of their indices, and the strategy that turns it into moves."""
