"""The selected cell: what it says, and why."""

from PySide6.QtWidgets import QFrame, QScrollArea

from indexcalc.cards import RANKS
from indexcalc.chart import Chart
from indexcalc.charting import two_card_cells
from indexcalc.formula import effects_beside_tags
from indexcalc.plays import Action, Play
from indexcalc.tables import Tables
from indexcalc.words import TERMS, sentence, title, two_card_line, working_lines

from .plot import Canvas, Plot
from .theme import blue, orange
from .widgets import Label, boxed, column


class DetailPanel(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.sentence = Label(muted=True), Label(bold=True, size=1.15)
        self.working, self.two_card, self.terms = Label(), Label(), Label(muted=True, size=0.9)
        self.effects = Plot("Effects of removal beside the tags")
        self.effects.setToolTip(
            "<p>How taking one card from a deck changes the play's gain. The more your tags follow these "
            "bars, or their mirror image, the more your count knows about this play.</p>"
        )
        self.effects.setMaximumHeight(280)
        page = boxed(
            column(
                self.heading, self.sentence, self.working, self.two_card, (self.effects, 9), self.terms, None
            )
        )
        page.setContentsMargins(8, 6, 8, 6)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName("The selected cell")
        self.setMinimumWidth(260)

    def show_play(self, chart: Chart | None, play: Play, tables: Tables | None) -> None:
        cell = chart and chart.cells.get(play)
        for part in (self.working, self.two_card, self.terms, self.effects):
            part.setVisible(bool(cell and tables))
        if not (chart and cell and tables):
            self.heading.setText("Select a cell to see what it says, and why.")
            self.sentence.clear()
            return
        self.heading.setText(title(chart))
        self.sentence.setText(sentence(chart, cell))
        self.working.say("\n".join(working_lines(chart, cell)))
        self.two_card.say(two_card_line(chart, two_card_cells(chart, play, tables)))
        self.terms.say(
            "\n".join(f"{term}: {meaning}" for term, meaning in TERMS.items()) if cell.working else ""
        )

        def draw(canvas: Canvas) -> None:
            effects, tags = effects_beside_tags(tables.rows[play.by_total], chart.system)
            gain = "hitting" if play.action is Action.STAND else "the play"
            canvas.bars([rank - 0.2 for rank in range(10)], effects, 0.36, blue(self), f"effect on {gain}")
            canvas.bars([rank + 0.2 for rank in range(10)], tags, 0.36, orange(self), "tag, scaled")
            canvas.axes("", "% of the bet", RANKS)

        self.effects.draw(draw)
