"""Expected values, by listing every way that the cards can fall.

Every value here is *unnormalised*: an expected value times the chance of the exact sequence of cards
that leads to it. Values of alternatives then add and compare directly, whether the chances come from a
known shoe (`shoe`) or from all shoes that give a count (`counted`). Arrays have a row for each hand and a
column for each situation: an upcard, or a depth and a count.

Importing a module of this package loads Numba, except for `expectation`, which waits until it is called.
"""
