"""The Indices tab: the player's grid, a comparison, and the selected cell."""

from functools import partial

from PySide6.QtWidgets import QSplitter

from indexcalc.counting.options import Method
from indexcalc.export import write_chart
from indexcalc.game.hands import total_hand
from indexcalc.present.grid import sections
from indexcalc.present.words import title
from indexcalc.strategy.plays import Action, Play

from ...state.choices import Comparison
from ...state.model import Model
from ...widgets.controls import boxed, column, row
from ...widgets.dialogs import announce, save_as, warn
from ..tab import ModelTab
from .bar import ChartBar
from .detail import DetailPanel
from .legend import Legend
from .pane import ChartPane


class IndicesTab(ModelTab):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.bar, self.detail = ChartBar(model, self.export), DetailPanel()
        self.legend = Legend()
        self.main = self._active = ChartPane("Your chart", model)
        self.compared = ChartPane("The comparison chart", model)
        self._play = Play(Action.STAND, total_hand(15), "T")
        for pane, other in ((self.main, self.compared), (self.compared, self.main)):
            pane.grid.picked.connect(partial(self._pick, pane))
            pane.grid.verticalScrollBar().valueChanged.connect(other.grid.verticalScrollBar().setValue)

        self.splitter = QSplitter(childrenCollapsible=False)
        self.splitter.addWidget(
            boxed(column(self.bar, (row((self.main, 1), (self.compared, 1)), 1), self.legend))
        )
        self.splitter.addWidget(self.detail)
        self.splitter.setStretchFactor(0, 1)
        self.splitter.setHandleWidth(10)
        self.splitter.setSizes([800, 290])
        self.setLayout(column(self.splitter))

    def refresh(self) -> None:
        main, compared = self.model.main, self.model.compared
        self.bar.refresh()
        choices = self.model.choices
        needs_exact = choices.options.method is Method.FORMULA and not choices.system.balanced
        top = self.model.study.plays if self.model.study and choices.mark_top else frozenset()
        self.legend.show_top(len(top))
        self.main.show_chart(
            main, sections(main.chart, compared.chart, top) if main.chart else [], needs_exact
        )
        self.compared.show_chart(compared, sections(compared.chart) if compared.chart else [])
        # A running count has no chart by formula to stand beside.
        by_formula = (
            choices.comparison in (Comparison.METHOD, Comparison.INFINITE) and not choices.system.balanced
        )
        self.compared.setVisible(choices.comparison is not Comparison.NONE and not by_formula)
        self._pick(self._active if compared.chart else self.main, self._play)

    def _pick(self, pane: ChartPane, play: Play) -> None:
        self._active, self._play = pane, play
        for each in (self.main, self.compared):
            each.grid.select(play)
        shown = self.model.main if pane is self.main else self.model.compared
        self.detail.show_play(shown.chart, play, self.model.tables)

    def copy(self) -> None:
        (self._active if self._active.grid.isVisible() else self.main).grid.copy()

    def export(self) -> None:
        chart, comparison = self.model.main.finished, self.model.compared.finished
        study, only_top = self.model.study, self.model.choices.only_top
        if chart is None:
            announce(self, "There is no chart to export yet.")
        elif only_top and study is None:
            why = self.model.ranked.message
            warn(self, "Not saved", f"You chose to export only the top plays, which are not ranked. {why}")
        else:
            kept = study.limit(chart) if study and only_top else chart
            other = study.limit(comparison) if study and only_top and comparison else comparison
            save_as(self, title(chart), lambda path: write_chart(path, kept, other, study))
