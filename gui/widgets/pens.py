"""How a chart's cell is painted."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen

from indexcalc.present.grid import COLOURS, GridCell

_CENTRE = Qt.AlignmentFlag.AlignCenter


class Pens:
    """Fonts and colours, made once for a whole grid: making them for each cell doubles the time."""

    def __init__(self, font: QFont, ink: QColor, dark: bool, box: int = 2) -> None:
        self._font, self._pen, self._box = font, QPen(ink), QPen(ink, box)
        self._fills = {move: QColor(colours[dark]) for move, colours in COLOURS.items()}
        self._fonts: dict[tuple[bool, bool, bool], QFont] = {}

    def _styled(self, shown: GridCell) -> QFont:
        style = shown.cell.index is not None and not shown.cell.rough, shown.cell.rough, shown.differs
        if style not in self._fonts:
            font = self._fonts[style] = QFont(self._font)
            font.setBold(style[0])
            font.setItalic(style[1])
            font.setUnderline(style[2])
        return self._fonts[style]

    def paint(self, painter: QPainter, rect: QRect, shown: GridCell) -> None:
        painter.fillRect(rect, self._fills[shown.basic])
        painter.setPen(self._pen)
        painter.setFont(self._styled(shown))
        if len(shown.text) > 2:
            spill = painter.fontMetrics().horizontalAdvance(shown.text) / max(rect.width() - 3, 1)
            if spill > 1:
                smaller = QFont(self._styled(shown))
                if smaller.pixelSize() > 0:
                    smaller.setPixelSize(int(smaller.pixelSize() / spill))
                else:
                    smaller.setPointSizeF(smaller.pointSizeF() / spill)
                painter.setFont(smaller)
        painter.drawText(rect, _CENTRE, shown.text)
        if shown.top:
            painter.setPen(self._box)
            inset = self._box.width() // 2
            painter.drawRect(rect.adjusted(inset, inset, -inset, -inset))
