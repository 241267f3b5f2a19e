"""A grid under its title, or the reason that there is none."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from indexcalc.layout import Section
from indexcalc.tables import OURS
from indexcalc.words import count_line, title

from .grid import Grid
from .model import Shown
from .widgets import Label, boxed, button, column, row


class ChartPane(QWidget):
    def __init__(self, name: str, start: Callable[[], object]) -> None:
        super().__init__()
        self.title, self.subtitle = Label(bold=True, size=1.1, wrap=False), Label(muted=True, wrap=False)
        for label in (self.title, self.subtitle):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.grid, self.message, self.start = Grid(name), Label(size=1.1), button("Start", start)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(16)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.grid)
        self._pages.addWidget(boxed(column(None, self.message, row(None, self.start, None), None)))
        layout = column(self.title, self.subtitle, (self._pages, 1))
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        self.setLayout(layout)

    def show_chart(self, shown: Shown, sections: list[Section]) -> None:
        chart = shown.chart
        self.title.setText(title(chart) if chart else "")
        own = f"\nTables: {chart.source}" if chart and chart.source not in ("", OURS) else ""
        self.subtitle.setText(count_line(chart) + own if chart else "")
        self.message.setText(shown.message)
        self.start.setVisible(shown.can_start)
        self._pages.setCurrentIndex(0 if chart else 1)
        if chart:
            self.grid.show_chart(chart, sections)
