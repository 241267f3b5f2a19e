"""What both of the app's programs run."""

import os
import sys
from pathlib import Path

import shipped_kernels

import main

shipped_kernels.use()
if not Path(sys.executable).stem.endswith("-gui"):
    sys.exit(main.command())
if folder := os.environ.get("INDEXCALC_TOUR"):  # for check.py
    import tour

    tour.arrange(Path(folder))
sys.exit(main.window("gui.launch"))
