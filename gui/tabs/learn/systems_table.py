"""Every system's ratings, to sort by."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple

from indexcalc.common.lazy import pd
from indexcalc.counting.systems import System
from indexcalc.formula.ratings import rate
from indexcalc.present.words import RATINGS

from ...widgets.frame_view import FrameView


class SystemsTable(FrameView):
    def __init__(self) -> None:
        super().__init__("Ratings of counting systems", dict.fromkeys(RATINGS, ".3f"), RATINGS, sortable=True)

    def show_systems(self, systems: Sequence[System], yours: System | None) -> None:
        ordered = dict.fromkeys([*filter(None, [yours]), *systems])
        rows = [(system.name + " (yours)" * (system == yours), *astuple(rate(system))) for system in ordered]
        self.show_frame(pd.DataFrame(rows, columns=["System", *RATINGS]), wide="System")
