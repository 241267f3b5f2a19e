"""The ranked list, with a column in which to type a book's indices."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFont

from indexcalc.common.errors import InputError
from indexcalc.exact.study import Study
from indexcalc.export.frames import study_frame
from indexcalc.strategy.book import Book, read_index
from indexcalc.strategy.plays import Play

from ...widgets.frame_view import FrameModel, FrameView, Index, Role

BOOK, COST = "Your book", "Costs"
_FORMATS = {"Gain": ".4f", "Share": ".1%", "So far": ".1%", COST: "z.4f"}
_TIPS = {
    "Gain": "Over basic strategy, in units per 100 rounds, with your bets.",
    "Share": "Of the gain from all the indices.",
    "So far": "The share from this play and all above it.",
    BOOK: "Type another index, such as 4 or <6, or 'always' or 'never', to see what the difference costs.",
    COST: "What your book's index gives up against ours, in units per 100 rounds. A blank is basic strategy.",
}


class _Rows(FrameModel):
    typed = Signal(object, str)  # a Play, and its index in the book
    refused = Signal(str)

    study: Study | None = None
    in_play: frozenset[Play] = frozenset()

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if self.headings[index.column()] == BOOK else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.FontRole and self.study and self.study.ranked[index.row()].cell.play in self.in_play:
            font = QFont()
            font.setBold(self.headings[index.column()] in ("#", "Play"))
            return font
        return super().data(index, Role.DisplayRole if role in (Role.EditRole, Role.ToolTipRole) else role)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        assert self.study is not None
        cell, text = self.study.ranked[index.row()].cell, str(value).strip()
        try:
            if text:
                read_index(text, cell)
        except InputError as error:
            self.refused.emit(f"For {cell.play}: {error}")
            return False
        self.typed.emit(cell.play, text)
        return True


class StudyList(FrameView):
    table: _Rows

    def __init__(self) -> None:
        super().__init__("What to learn", _FORMATS, _TIPS, model=_Rows)
        self.setSelectionBehavior(FrameView.SelectionBehavior.SelectItems)
        self.setEditTriggers(FrameView.EditTrigger.AllEditTriggers & ~FrameView.EditTrigger.CurrentChanged)

    def show_study(self, study: Study, book: Book) -> None:
        plays, costs = [each.cell.play for each in study.ranked], study.book_costs(book)
        frame = study_frame(study, whole=True)
        frame[BOOK] = [book.typed.get(play, "") for play in plays]
        frame[COST] = frame[BOOK].astype(object)
        frame.loc[:, COST] = [costs.get(play) for play in plays]
        self.table.study, self.table.in_play = study, frozenset(each.cell.play for each in study.learned)
        self.show_frame(frame, wide="Play")
