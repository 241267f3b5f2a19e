"""The exact method: each play's gain at each count, averaged over every shoe that gives that count.

`setting` says what is asked, `depths` where the engine is run, `rows` which hands count toward which play,
`survey` runs it, and `tally` sums the results into `gains`, from which `indices` picks. `charts` puts them
together. A cached chart needs none of `depths`, `rows`, `survey` and `tally`, which load Numba.
"""
