"""One chart, as a grid of cells."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from indexcalc.export.pasting import grid_html, grid_tsv
from indexcalc.game.cards import UPCARDS
from indexcalc.present.grid import GridCell, GridRow, Section
from indexcalc.present.words import sentence
from indexcalc.strategy.chart import Chart
from indexcalc.strategy.plays import Play

from ...widgets.dialogs import announce
from ...widgets.frame_view import ROOT, Index, Role
from ...widgets.pens import Pens
from ...widgets.theme import is_dark

_CENTRE = Qt.AlignmentFlag.AlignCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


class Banner(str):
    """A section's title, which spans its row."""


Line = GridRow | str  # plain text is a section's closing remark


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.chart: Chart | None = None
        self.lines: list[Line] = []

    def shown(self, index: Index) -> GridCell | None:
        line = self.lines[index.row()] if index.isValid() else ""
        return None if isinstance(line, str) else line.cells[index.column()]

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(UPCARDS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return UPCARDS[section]
        line = self.lines[section]
        return "" if isinstance(line, str) else line.label

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        line, shown = self.lines[index.row()], self.shown(index)
        if role == Role.DisplayRole:
            return str(line) if isinstance(line, str) and index.column() == 0 else shown and shown.text
        if role in (Role.ToolTipRole, Role.AccessibleTextRole) and shown and self.chart:
            return sentence(self.chart, shown.cell)
        return None


class _Painter(QStyledItemDelegate):
    def __init__(self, grid: "Grid") -> None:
        super().__init__(grid)
        self.grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, rect = self.grid, option.rect
        line = grid.cells.lines[index.row()]
        if isinstance(line, str):
            font, palette = grid.font(), grid.palette()
            font.setBold(isinstance(line, Banner))
            painter.setFont(font)
            painter.fillRect(rect, palette.window())
            painter.setPen((palette.text() if font.bold() else palette.placeholderText()).color())
            painter.drawText(rect.adjusted(4, 0, 0, 0), _LEFT, line)
        elif shown := line.cells[index.column()]:
            grid.pens.paint(painter, rect, shown)
            if shown.cell.play == grid.selected:
                painter.setPen(QPen(grid.palette().highlight().color(), 3))
                painter.drawRect(rect.adjusted(1, 1, -2, -2))
        else:
            painter.fillRect(rect, grid.palette().window())


class Grid(QTableView):
    picked = Signal(object)  # a Play

    def __init__(self, name: str) -> None:
        super().__init__()
        self.selected: Play | None = None
        self.cells = GridModel(self)
        self.setModel(self.cells)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for header in (across, down):
            header.setMinimumSectionSize(10)
            header.setSectionsClickable(False)
            header.setDefaultAlignment(_CENTRE)
        down.setDefaultSectionSize(self.fontMetrics().height() + 6)
        self.clicked.connect(self._pick)
        self._sections: list[Section] = []
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        copy = self.addAction("&Copy grid")
        copy.setShortcut(QKeySequence.StandardKey.Copy)
        copy.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        copy.triggered.connect(self.copy)

    def copy(self) -> None:
        if not (self.cells.chart and self.isVisible()):
            announce(self, "There is no chart to copy yet.")
            return
        data = QMimeData()
        data.setText(grid_tsv(self.cells.chart, self._sections))
        data.setHtml(grid_html(self.cells.chart, self._sections))
        QApplication.clipboard().setMimeData(data)
        announce(self, "Copied. Paste it into a spreadsheet.")

    def paintEvent(self, event: QPaintEvent) -> None:
        self.pens = Pens(self.font(), self.palette().text().color(), is_dark(self))
        super().paintEvent(event)

    def show_chart(self, chart: Chart, sections: list[Section]) -> None:
        lines: list[Line] = []
        for section in sections:
            lines += [Banner(section.title), *section.rows, *filter(None, [section.rest])]

        def shape(lines: list[Line]) -> list[str]:
            return [line if isinstance(line, str) else line.label for line in lines]

        self.cells.chart, self._sections = chart, sections
        if shape(lines) == shape(self.cells.lines):
            self.cells.lines = lines
            self.viewport().update()
            return
        self.cells.beginResetModel()
        self.cells.lines = lines
        self.cells.endResetModel()
        self.clearSpans()
        for row, line in enumerate(lines):
            if isinstance(line, str):
                self.setSpan(row, 0, 1, len(UPCARDS))

    def index_of(self, play: Play) -> QModelIndex:
        cells = (self.cells.index(row, UPCARDS.index(play.upcard)) for row in range(len(self.cells.lines)))
        return next(
            (index for index in cells if (shown := self.cells.shown(index)) and shown.cell.play == play), ROOT
        )

    def select(self, play: Play) -> None:
        """Mark a cell, and have the keyboard go on from it."""
        self.selected = play
        if (index := self.index_of(play)).isValid() and not self.hasFocus():
            self.setAutoScroll(False)
            self.setCurrentIndex(index)
            self.setAutoScroll(True)
        self.viewport().update()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if (shown := self.cells.shown(current)) and shown.cell.play != self.selected:
            self._pick(current)

    def _pick(self, index: Index) -> None:
        if shown := self.cells.shown(index):
            self.picked.emit(shown.cell.play)
