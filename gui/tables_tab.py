"""The Tables tab: the favourabilities and effects of removal in use."""

import pandas as pd

from indexcalc.cards import RANKS
from indexcalc.export import export_frames
from indexcalc.tables import effects_frame

from .dialogs import announce, save_as
from .frame_view import FrameView
from .model import Model
from .tab import ModelTab
from .widgets import Choice, Label, button, column, row

_ABOUT = (
    "A row is one decision. Its favourability is the gain from acting, in percent of the bet, with one full "
    "deck. Under each rank is the change in that gain when one such card is taken out. The last row is the "
    "whole game."
)
_ACTIONS = ("hit", "double", "split", "surrender", "insure", "game")


class TablesTab(ModelTab):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.heading = Label(bold=True, size=1.1)
        self.action = Choice(
            "Rows to show", {"": "All rows"} | {action: action.title() for action in _ACTIONS}
        )
        self.action.chosen.connect(self.refresh)
        self.view = FrameView("Tables", dict.fromkeys(("favourability", *RANKS), "+.2f"), sortable=True)
        export = button("Export…", self.export, "Save these tables as an Excel workbook, CSV or JSON.")
        self.setLayout(
            column(self.heading, Label(_ABOUT, muted=True), row(self.action, None, export), (self.view, 1))
        )

    def refresh(self) -> None:
        tables, action = self.model.tables, self.action.value()
        source = tables.source if tables else "not worked out yet"
        self.heading.setText(f"Tables for {self.model.choices.rules.describe(with_decks=False)}: {source}")
        frame = effects_frame(tables) if tables else pd.DataFrame()
        self.view.show_frame(frame[frame["action"] == action] if tables and action else frame)

    def export(self) -> None:
        if tables := self.model.tables:
            save_as(self, "tables", lambda path: export_frames(path, {"Tables": effects_frame(tables)}))
        else:
            announce(self, "There are no tables to export yet.")
