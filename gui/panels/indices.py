"""The one control for which indices are in play."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from indexcalc.strategy.own_chart import OwnChart

from ..state.choices import LARGEST_LIMIT, MOST_LEARNED, Indices
from ..state.model import Model
from ..widgets.controls import Choice, Label, button, row, spin_box

_LABELS = {
    Indices.BASIC: "None: basic strategy",
    Indices.I18: "Illustrious 18",
    Indices.I18_FAB4: "Illustrious 18 + Fab 4",
    Indices.TOP: "The best…",
    Indices.USUAL: "The usual range",
    Indices.RANGE: "A range…",
    Indices.TOP_IN_RANGE: "The best in a range…",
    Indices.ALL: "All",
}


class IndicesPanel(QWidget):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model = model
        self.kind = Choice("Indices in play", _LABELS)
        self.kind.setMinimumContentsLength(15)
        self.kind.setToolTip(
            "<p>Every tab, the study card and the exports use these. "
            "The usual range is the counts that you often meet.</p>"
        )
        self.kind.chosen.connect(self._choose)
        self.top = spin_box("How many of the best", 1, MOST_LEARNED)
        self.top.valueChanged.connect(lambda top: model.choose(top=top))
        self.low, self.high = (
            spin_box(f"{end} index", -LARGEST_LIMIT, LARGEST_LIMIT) for end in ("Lowest", "Highest")
        )
        self.low.valueChanged.connect(lambda low: self._limit(low, max(low, self.high.value())))
        self.high.valueChanged.connect(lambda high: self._limit(min(high, self.low.value()), high))
        self._from, self._to = Label("from", wrap=False), Label("to", wrap=False)
        self.all_on = button("All on", lambda: model.choose(off=frozenset()))
        layout = row(
            Label("Indices", bold=True, wrap=False),
            self.kind,
            self.top,
            self._from,
            self.low,
            self._to,
            self.high,
            self.all_on,
        )
        layout.setContentsMargins(0, 0, 0, 1)
        layout.setSpacing(4)
        self.setLayout(layout)
        model.changed.connect(self._refresh)
        self._refresh()

    def _choose(self, kind: Indices | OwnChart) -> None:
        if isinstance(kind, OwnChart):
            self.model.keep_chart(kind, indices=Indices.OWN)
        else:
            self.model.choose(indices=Indices(kind))

    def _limit(self, low: int, high: int) -> None:
        self.model.choose(limits=(low, high), limits_scale=self.model.choices.request.scale)

    def _refresh(self) -> None:
        choices = self.model.choices
        own = {
            chart: f"Mine: {chart.name}"
            for chart in choices.charts
            if chart.system.tags == choices.system.tags
        }
        self.kind.offer({**_LABELS, **own})
        self.kind.show_value(choices.own_chart if choices.indices is Indices.OWN else choices.indices)
        for box, value in zip(
            (self.top, self.low, self.high), (choices.top, *choices.limits_for(choices.request)), strict=True
        ):
            with QSignalBlocker(box):
                box.setValue(value)
        self.top.setVisible(choices.indices.has_top)
        for part in (self._from, self.low, self._to, self.high):
            part.setVisible(choices.indices.has_range)
        self.all_on.setVisible(bool(choices.off) and choices.indices is not Indices.OWN)
        if choices.off:
            self.all_on.setToolTip("\n".join(["Switch these back on:", *sorted(map(str, choices.off))[:30]]))
