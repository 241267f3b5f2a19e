"""Players' charts, as they are pasted or saved.

A `file` becomes text. Our own CSV and JSON are `records`. Any other text is cut into `lines`, which are rows
of `grids` or entries of `lists`, under `headings`. Each makes `claims`, whose meaning depends on the game.
"""
