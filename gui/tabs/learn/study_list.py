"""The ranked list."""

from typing import Any

from PySide6.QtGui import QFont

from indexcalc.exact.study import Study
from indexcalc.export.frames import study_frame

from ...widgets.frame_view import FrameModel, FrameView, Index, Role

_FORMATS = {"Gain": ".4f", "Share": ".1%", "So far": ".1%"}
_TIPS = {
    "Gain": "Over basic strategy, in units per 100 rounds, with your bets.",
    "Share": "Of the gain from all the indices.",
    "So far": "The share from this play and all above it.",
}


class _Rows(FrameModel):
    in_play: frozenset[int] = frozenset()

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.FontRole and index.row() in self.in_play:
            font = QFont()
            font.setBold(self.headings[index.column()] in ("#", "Play"))
            return font
        return super().data(index, Role.DisplayRole if role == Role.ToolTipRole else role)


class StudyList(FrameView):
    table: _Rows

    def __init__(self) -> None:
        super().__init__("What to learn", _FORMATS, _TIPS, model=_Rows)

    def show_study(self, study: Study) -> None:
        learned = {each.cell.play for each in study.learned}
        self.table.in_play = frozenset(row for row, play in enumerate(study.plays) if play in learned)
        self.show_frame(study_frame(study, whole=True), wide="Play")
