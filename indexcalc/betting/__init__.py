"""What to bet, what it wins and what it risks.

`rounds` finds how often each count comes up, by the `cut_card`, and what a strategy makes there: its mean as
`played` by the engine, and its mean square in `outline`. From that `outlook` on, all is arithmetic.
"""
