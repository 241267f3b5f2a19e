"""Cards on a table, and the discard tray."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from indexcalc.training.faces import Card

_FELT, _RED, _EDGE = QColor("#1E5B45"), QColor("#C01818"), QColor("#8A9099")
_SHAPE = 0.7  # a card's width over its height


class Felt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: Sequence[tuple[str, Sequence[Card]]] = ()  # each with its label
        self.tray: tuple[int, int] | None = None  # the cards in it, and the decks in the shoe
        self._offset = 0
        self.setAccessibleName("The cards")
        self.setMinimumHeight(180)

    def deal(
        self, *rows: tuple[str, Sequence[Card]], tray: tuple[int, int] | None = None, offset: int = 0
    ) -> None:
        self.rows, self.tray, self._offset = rows, tray, offset
        self.setAccessibleDescription(
            ". ".join(f"{label} {' '.join(x.name for x in cards)}" for label, cards in rows)
        )
        self.update()

    def _write(
        self,
        painter: QPainter,
        rect: QRectF,
        text: str,
        size: float,
        ink: QColor,
        place: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter,
    ) -> None:
        font = self.font()
        font.setPixelSize(max(round(size), 1))
        painter.setFont(font)
        painter.setPen(ink)
        painter.drawText(rect, place, text)

    def _card(self, painter: QPainter, rect: QRectF, card: Card) -> None:
        height, ink = rect.height(), _RED if card.is_red else QColor("black")
        painter.setPen(_EDGE)
        painter.setBrush(QColor("white"))
        painter.drawRoundedRect(rect, height / 14, height / 14)
        self._write(painter, rect.adjusted(0, 0.04 * height, 0, -0.46 * height), card.name, 0.4 * height, ink)
        self._write(painter, rect.adjusted(0, 0.45 * height, 0, -0.05 * height), card.suit, 0.4 * height, ink)

    def _tray(self, painter: QPainter, cards: int, decks: int) -> None:
        """Its walls are as high as the whole shoe, and each card is one line of the stack."""
        height = 0.75 * self.height()
        walls = QRectF(self.width() / 2 - 0.3 * height, 0.08 * self.height(), 0.6 * height, height)
        stack = walls.adjusted(6, height * (1 - cards / (52 * decks)), -6, 0)
        painter.fillRect(stack, QColor("#F2EFE6"))
        painter.setPen(QPen(QColor(0, 0, 0, 45), 1))
        for y in range(round(stack.top()) + 2, round(stack.bottom()), 3):
            painter.drawLine(round(stack.left()), y, round(stack.right()), y)
        painter.setPen(QPen(QColor("#BFD8CE"), 3))
        painter.drawPolyline([walls.topLeft(), walls.bottomLeft(), walls.bottomRight(), walls.topRight()])
        caption = QRectF(0, walls.bottom(), self.width(), self.height() - walls.bottom())
        full = f"The discard tray holds {decks} deck{'s' * (decks > 1)} when full"
        self._write(painter, caption, full, self.fontInfo().pixelSize(), QColor("white"))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), _FELT)
            if self.tray:
                self._tray(painter, *self.tray)
            band = self.height() / max(len(self.rows), 1)
            height = min(0.8 * band, 190)
            for place, (label, cards) in enumerate(self.rows):
                step, top = 1.1 * _SHAPE * height, (place + 0.5) * band - height / 2
                left = (self.width() - step * len(cards)) / 2 + 0.3 * step * self._offset
                beside = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                self._write(
                    painter,
                    QRectF(0, top, left - 20, height),
                    label,
                    1.3 * self.fontInfo().pixelSize(),
                    QColor("white"),
                    beside,
                )
                for column, card in enumerate(cards):
                    self._card(painter, QRectF(left + column * step, top, _SHAPE * height, height), card)
