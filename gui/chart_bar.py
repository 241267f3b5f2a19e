"""The controls above the grids."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from indexcalc.systems import System, bundled_systems

from .choices import Comparison
from .model import Model
from .widgets import Choice, Label, button, row

_COMPARISONS = {
    Comparison.INFINITE: "Infinite deck",
    Comparison.SINGLE: "Single deck",
    Comparison.NONE: "Nothing",
}


class ChartBar(QWidget):
    def __init__(self, model: Model, export: Callable[[], object]) -> None:
        super().__init__()
        self.model = model
        self.comparison = Choice("Compare with", {})
        self.comparison.setMinimumContentsLength(14)
        self.comparison.setToolTip(
            "What the second grid shows. Cells of yours that differ from it are underlined."
        )
        self.comparison.chosen.connect(self._compare)
        self.export = button("Export…", export, "Save the chart as an Excel workbook, CSV or JSON.")
        layout = row(Label("Compare with", wrap=False), self.comparison, None, self.export)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def _compare(self, other: Comparison | System) -> None:
        if isinstance(other, System):
            self.model.choose(comparison=Comparison.SYSTEM, other_system=other)
        else:
            self.model.choose(comparison=Comparison(other))

    def refresh(self) -> None:
        choices = self.model.choices
        systems = {system: system.name for system in (*bundled_systems(), choices.other_system)}
        self.comparison.offer({**_COMPARISONS, **systems})
        by_system = choices.comparison is Comparison.SYSTEM
        self.comparison.show_value(choices.other_system if by_system else choices.comparison)
        self.export.setEnabled(self.model.main.chart is not None)
