"""The controls above the charts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from indexcalc.counting.options import Method
from indexcalc.counting.systems import System
from indexcalc.game.games import Game
from indexcalc.game.rules import INFINITE
from indexcalc.strategy.own_chart import OwnChart

from ...state.choices import Comparison, Indices
from ...state.model import Model
from ...widgets.controls import Choice, Label, Notice, Switch, boxed, button, row

_COMPARISONS = {
    Comparison.NONE: "Nothing",
    Comparison.INFINITE: "Infinite deck",
    Comparison.SINGLE: "Single deck",
    Comparison.METHOD: "The other method",
}
_METHODS = {
    Method.FORMULA: "Snyder's formula: instant, and usually within a count near the middle of the chart.",
    Method.EXACT: "Averages over every shoe that gives each count. It takes seconds, and is then remembered.",
}
_ADVICE = "← Exact is the chart to learn: the formula can be two counts out."


class ChartBar(QWidget):
    def __init__(self, model: Model, export: Callable[[], object]) -> None:
        super().__init__()
        self.model = model
        self.methods = {
            method: button(method.title(), partial(model.set_method, method), tip)
            for method, tip in _METHODS.items()
        }
        self.advice = Notice()
        self.comparison = Choice("Compare with", {})
        self.comparison.setMinimumContentsLength(13)
        self.comparison.setToolTip(
            "<p>What the second chart shows: another method, game or system. "
            "Cells that differ get a corner mark.</p>"
        )
        self.comparison.chosen.connect(self._compare)
        self.export = button("Export…", export, "Save the chart as an Excel workbook, CSV or JSON.")
        advice = boxed(row(self.advice))
        layout = row(
            Switch(self.methods.values()),
            (advice, 1),
            Label("Compare with", wrap=False),
            self.comparison,
            self.export,
        )
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def _compare(self, other: Comparison | System | Game | OwnChart) -> None:
        if isinstance(other, System):
            self.model.choose(comparison=Comparison.SYSTEM, other_system=other)
        elif isinstance(other, OwnChart):
            self.model.choose(comparison=Comparison.CHART, other_chart_name=other.name)
        elif isinstance(other, Game):
            self.model.choose(comparison=Comparison.GAME, other_game=other)
        else:
            self.model.choose(comparison=Comparison(other))

    def refresh(self) -> None:
        model, choices = self.model, self.model.choices
        named: list[Game | System] = [*model.games, choices.other_game, *model.systems, choices.other_system]
        is_own = choices.indices is Indices.OWN
        usual = _COMPARISONS | ({Comparison.METHOD: "The exact indices"} if is_own else {})
        own = {chart: f"Mine: {chart.name}" for chart in choices.charts}
        self.comparison.offer({**usual, **own, **{each: each.name for each in named}})
        others = {
            Comparison.SYSTEM: choices.other_system,
            Comparison.GAME: choices.other_game,
            Comparison.CHART: choices.chart_named(choices.other_chart_name),
        }
        self.comparison.show_value(others.get(choices.comparison, choices.comparison))
        self.methods[choices.options.method].setChecked(True)
        by_formula = choices.options.method is Method.FORMULA and not is_own
        self.advice.say(_ADVICE if by_formula and choices.rules.decks != INFINITE else "")
        self.export.setEnabled(model.answers.main.finished is not None)
