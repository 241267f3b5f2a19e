"""What the grids' colours and marks mean."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from indexcalc.present.grid import LEGEND_MOVES, MARKS, ORDER, Letter

from ...widgets.controls import Label, Part, column, row
from ...widgets.theme import move_colour


class _Sample(QWidget):
    def __init__(
        self, text: str, move: Letter = Letter.HIT, underline: bool = False, box: bool = False
    ) -> None:
        super().__init__()
        self.text, self.fill, self.box = text, move, box
        font = self.font()
        font.setUnderline(underline)
        self.setFont(font)
        self.setFixedSize(
            QSize(self.fontMetrics().horizontalAdvance("9+?") + 6, self.fontMetrics().height() + 2)
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setBrush(move_colour(self, self.fill))
            palette = self.palette()
            painter.setPen(QPen(palette.text().color(), 3) if self.box else QPen(palette.mid().color()))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setPen(palette.text().color())
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text)


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        colours = [(_Sample(move.value, move), move.verb) for move in LEGEND_MOVES]
        marks = [(_Sample(mark), meaning) for mark, meaning in MARKS.items()]
        marks.append((_Sample("3+", underline=True), "differs from the comparison"))

        def line(entries: list[tuple[_Sample, str]]) -> list[Part]:
            return [part for sample, text in entries for part in (sample, Label(f"{text}  ", wrap=False))]

        self._box, self._boxed = _Sample("3+", box=True), Label(wrap=False)
        layout = column(
            Label(ORDER, bold=True),
            row(Label("Colour is basic strategy:", wrap=False), *line(colours), None),
            row(*line(marks[:3]), None),
            row(*line(marks[3:]), self._box, self._boxed, None),
        )
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(3)
        self.setLayout(layout)

    def show_top(self, count: int) -> None:
        self._box.setVisible(count > 0)
        self._boxed.say(f"in your top {count}" if count else "")
