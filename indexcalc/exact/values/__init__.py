"""What every hand is worth at each depth and count, before any choice is made: it serves any strategy.

`setting` says what is asked, `depths` where the engine is run, and `survey` runs it, by way of a `skeleton`.
Only `setting` and `axes` can be imported without loading Numba.
"""
