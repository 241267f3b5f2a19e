"""The exact method: each play's gain at each count, averaged over every shoe that gives that count.

`setting` says what is asked, `depths` where the engine is run, `rows` which hands count toward which play,
`survey` runs it, and `tally` sums the results into `gains`, from which `indices` picks. A cached chart needs
none of the four in the middle, which load Numba.
"""
