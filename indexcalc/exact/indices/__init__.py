"""From the values at each count to indices.

`rows` says which hands count toward which play, `tally` sums them into `gains`, and `best_index` picks from
those. Only the last two can be imported without loading Numba, and a cached chart needs no more.
"""
