"""The controls above the grids."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QWidget

from indexcalc.counting.options import Method
from indexcalc.counting.systems import System

from ...state.choices import LARGEST_LIMIT, Comparison
from ...state.model import Model
from ...widgets.controls import Choice, Label, button, row, spin_box

_COMPARISONS = {
    Comparison.INFINITE: "Infinite deck",
    Comparison.SINGLE: "Single deck",
    Comparison.METHOD: "The other method",
    Comparison.NONE: "Nothing",
}
_METHODS = {
    Method.FORMULA: "Snyder's formula: instant, and usually within a count near the middle of the chart.",
    Method.EXACT: "Averages over every shoe that gives each count. It takes seconds, and is then remembered.",
}
_CHOSEN = "QPushButton:checked { background: palette(highlight); color: palette(highlighted-text); }"


class ChartBar(QWidget):
    def __init__(self, model: Model, export: Callable[[], object]) -> None:
        super().__init__()
        self.model = model
        self.methods = {
            method: button(method.title(), partial(model.set_method, method), tip)
            for method, tip in _METHODS.items()
        }
        group, switch = QButtonGroup(self), row(*self.methods.values())
        switch.setSpacing(0)
        for each in self.methods.values():
            each.setCheckable(True)
            each.setStyleSheet(_CHOSEN)
            group.addButton(each)
        self.comparison = Choice("Compare with", {})
        self.comparison.setMinimumContentsLength(12)
        self.comparison.setToolTip(
            "What the second grid shows. Cells of yours that differ from it are underlined."
        )
        self.comparison.chosen.connect(self._compare)
        self.export = button("Export…", export, "Save the chart as an Excel workbook, CSV or JSON.")
        self.limited = QCheckBox("Only from")
        self.limited.setToolTip("Keep only the indices in this range, and play basic strategy elsewhere.")
        self.limited.clicked.connect(lambda on: model.choose(limited=on))
        self.low, self.high = (
            spin_box(f"{end} index", -LARGEST_LIMIT, LARGEST_LIMIT) for end in ("Lowest", "Highest")
        )
        self.low.valueChanged.connect(lambda low: self._limit(low, max(low, self.high.value())))
        self.high.valueChanged.connect(lambda high: self._limit(min(high, self.low.value()), high))
        limits = self.limited, self.low, Label("to", wrap=False), self.high
        layout = row(
            switch, None, Label("Compare with", wrap=False), self.comparison, None, *limits, None, self.export
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def _limit(self, low: int, high: int) -> None:
        self.model.choose(limited=True, limits=(low, high))

    def _compare(self, other: Comparison | System) -> None:
        if isinstance(other, System):
            self.model.choose(comparison=Comparison.SYSTEM, other_system=other)
        else:
            self.model.choose(comparison=Comparison(other))

    def refresh(self) -> None:
        choices = self.model.choices
        systems = {system: system.name for system in (*self.model.systems, choices.other_system)}
        self.comparison.offer({**_COMPARISONS, **systems})
        by_system = choices.comparison is Comparison.SYSTEM
        self.comparison.show_value(choices.other_system if by_system else choices.comparison)
        self.limited.setChecked(choices.limited)
        for box, limit in zip((self.low, self.high), choices.limits, strict=True):
            with QSignalBlocker(box):
                box.setValue(limit)
        self.methods[choices.options.method].setChecked(True)
        self.export.setEnabled(self.model.main.finished is not None)
