"""The exact method: each play's gain at each count, averaged over every shoe that gives that count.

`setting` says what is asked, `depths` where the engine is run, `rows` which hands count toward which play,
and `survey` sums them into `gains`, from which `indices` picks. Only `depths`, `rows` and `survey` load Numba.
"""
