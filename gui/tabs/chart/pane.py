"""A grid under its title, or the reason that there is none."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from indexcalc.counting.options import Method
from indexcalc.formula.tables import OURS
from indexcalc.present.grid import Section
from indexcalc.present.words import count_line, title

from ...state.model import Model, Shown
from ...widgets.controls import Label, button, column, row
from .grid import Grid


class Placeholder(QWidget):
    """Why there is nothing to show, and a button if one would help."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.message, self.start = Label(size=1.1), button("Start", model.resume)
        self.go_exact = button("Use the exact method", lambda: model.set_method(Method.EXACT))
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(16)
        self.setLayout(column(None, self.message, row(None, self.start, self.go_exact, None), None))

    def say(self, shown: Shown, needs_exact: bool = False) -> None:
        self.message.setText(shown.message)
        self.start.setVisible(shown.can_start)
        self.go_exact.setVisible(needs_exact)


class ChartPane(QWidget):
    def __init__(self, name: str, model: Model) -> None:
        super().__init__()
        self.title, self.subtitle = Label(bold=True, size=1.1, wrap=False), Label(muted=True, wrap=False)
        for label in (self.title, self.subtitle):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.grid, self.placeholder = Grid(name), Placeholder(model)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.grid)
        self._pages.addWidget(self.placeholder)
        layout = column(self.title, self.subtitle, (self._pages, 1))
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        self.setLayout(layout)

    def show_chart(self, shown: Shown, sections: list[Section], needs_exact: bool = False) -> None:
        chart = shown.chart
        self.title.setText(f"{title(chart)}  {shown.message}".strip() if chart else "")
        own = f"\nTables: {chart.source}" if chart and chart.source not in ("", OURS) else ""
        self.subtitle.setText(count_line(chart) + own if chart else "")
        self.placeholder.say(shown, needs_exact)
        self._pages.setCurrentIndex(0 if chart else 1)
        if chart:
            self.grid.show_chart(chart, sections)
