"""The What to learn tab: the indices by their worth, and how good the count is."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QHideEvent, QPageLayout, QPageSize, QShowEvent
from PySide6.QtWidgets import QCheckBox, QStackedWidget

from indexcalc.common.files import write_whole
from indexcalc.counting.ramp import read_ramp
from indexcalc.exact.study import Study
from indexcalc.export import write_chart
from indexcalc.present.study import book_summary, study_summary
from indexcalc.present.words import title
from indexcalc.strategy.chart import Chart
from indexcalc.strategy.plays import Play

from ...state.choices import MOST_LEARNED, PAPERS
from ...state.model import Model
from ...widgets.controls import Choice, Field, Label, Notice, button, column, row, spin_box
from ...widgets.dialogs import announce, save_as
from ...widgets.plot import Canvas, Plot
from ...widgets.theme import blue, orange
from ..chart.pane import Placeholder
from ..tab import ModelTab
from .study_card import card_pdf, draw_card, set_page
from .study_list import StudyList
from .systems_table import SystemsTable


class LearnTab(ModelTab):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.ramp = Field(
            "Bets",
            model.choices.ramp,
            "Your bet ramp, as count:units steps. 1:2,2:4 bets 2 units from +1 and 4 from +2, and one unit "
            "below +1. For an unbalanced system the counts are running counts. Leave it empty for flat bets.",
        )
        self.ramp.edit.textEdited.connect(lambda text: model.choose(ramp=text))
        self.top = spin_box("How many to learn", 1, MOST_LEARNED)
        self.top.valueChanged.connect(lambda top: model.choose(top=top, mark_top=True))
        self.mark, self.only = QCheckBox("Mark them in the chart"), QCheckBox("Export only them")
        self.mark.setToolTip("Draw a box round these plays on the Indices tab.")
        self.only.setToolTip("Exports and the study card give basic strategy for every other play.")
        self.mark.clicked.connect(lambda on: model.choose(mark_top=on))
        self.only.clicked.connect(lambda on: model.choose(only_top=on))
        self.paper = Choice("Paper", {name: name for name in PAPERS})
        self.paper.chosen.connect(lambda paper: model.choose(paper=paper))
        self.card = button("Save as PDF…", self.save_card, "The top plays and the chart, on one page.")
        self.print_button = button("Print…", self.print_card)
        self.export_button = button(
            "Export…", self.export, "Save the exact chart and this list as a workbook."
        )

        self.heading, self.summary, self.notice = Label(bold=True, size=1.1), Label(), Notice()
        self.list, self.placeholder, self._pages = StudyList(), Placeholder(model), QStackedWidget()
        # Queued, so that the list is not rebuilt under its own editor.
        self.list.table.typed.connect(self._write_in_book, Qt.ConnectionType.QueuedConnection)
        self.list.table.refused.connect(self.notice.say)
        self._pages.addWidget(self.list)
        self._pages.addWidget(self.placeholder)
        self.curve, self.systems = Plot("The share of the gain, by the number learned"), SystemsTable()

        learn = row(Label("Learn the top", wrap=False), self.top, self.mark, self.only)
        cards = row(
            Label("Study card:", wrap=False),
            self.paper,
            self.card,
            self.print_button,
            None,
            self.export_button,
        )
        left = column(self.heading, self.summary, self.notice, (self._pages, 1), cards)
        right = column((self.curve, 4), Label("How good is each count?", bold=True), (self.systems, 5))
        self.setLayout(column(row((self.ramp, 1), column(learn, None)), (row((left, 9), (right, 5)), 1)))

    def showEvent(self, event: QShowEvent) -> None:
        self.model.watch_study(True)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # as when minimised
            self.model.watch_study(False)

    def refresh(self) -> None:
        model, choices, study = self.model, self.model.choices, self.model.study
        self.ramp.read(read_ramp)
        with QSignalBlocker(self.top):
            self.top.setValue(choices.top)
        self.mark.setChecked(choices.mark_top)
        self.only.setChecked(choices.only_top)
        self.paper.show_value(choices.paper)
        self.systems.show_systems(model.systems, None if model.tag_problem else choices.system)
        for each in (self.card, self.print_button, self.export_button):
            each.setEnabled(study is not None)
        self.notice.say("")
        self.placeholder.say(model.ranked)
        self._pages.setCurrentIndex(0 if study else 1)
        self.heading.say(title(study.exact) if study else "")
        self.curve.setVisible(study is not None)
        self.curve.draw(partial(self._draw_curve, study) if study else None)
        lines = study_summary(study, model.tables) if study else []
        if study:
            self.list.show_study(study, choices.book)
            lines += book_summary(study, choices.book)
        self.summary.say(" ".join(lines))

    def _write_in_book(self, play: Play, text: str) -> None:
        choices = self.model.choices
        book = choices.book.with_entries({play: text})
        self.model.choose(books={**choices.books, choices.system.tags: book})

    def _draw_curve(self, study: Study, canvas: Canvas) -> None:
        shares = [0, *(100 * each.cumulative_share for each in study.ranked)]
        canvas.line(range(len(shares)), shares, blue(self))
        learned = len(study.learned)
        canvas.dots([learned], [shares[learned]], orange(self), f"the top {learned}: {shares[learned]:.0f}%")
        canvas.rule(learned)
        canvas.axes("indices learned", "% of the gain")

    def _ready(self) -> tuple[Study, Chart] | None:
        if (study := self.model.study) is None:
            announce(self, "The plays are not ranked yet: see What to learn.")
            return None
        return study, study.limit(study.exact) if self.model.choices.only_top else study.exact

    def export(self) -> None:
        if ready := self._ready():
            study, chart = ready
            save_as(self, title(chart), lambda path: write_chart(path, chart, study=study))

    def save_card(self) -> None:
        if ready := self._ready():
            pdf = card_pdf(*ready, QPageSize.PageSizeId[self.model.choices.paper])
            save_as(self, "study card", lambda path: write_whole(path, pdf), {"PDF (*.pdf)": "pdf"})

    def print_card(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        if ready := self._ready():
            printer = QPrinter(QPrinter.PrinterMode.HighResolution)
            set_page(printer, QPageSize.PageSizeId[self.model.choices.paper])
            if QPrintDialog(printer, self).exec():
                printer.setPageOrientation(QPageLayout.Orientation.Portrait)
                draw_card(printer, *ready)
