"""The selected cell: what it says, and why."""

from functools import partial

from PySide6.QtWidgets import QFrame, QScrollArea

from indexcalc.exact.charts import ExactChart
from indexcalc.formula.snyder import effects_beside_tags
from indexcalc.formula.tables import Tables
from indexcalc.game.cards import RANKS
from indexcalc.present.gain_curve import gain_curve, gain_lines
from indexcalc.present.words import TERMS, count_name, sentence, title, two_card_line, working_lines
from indexcalc.strategy.chart import Chart
from indexcalc.strategy.plays import Action, Play

from ...widgets.controls import Label, boxed, column
from ...widgets.plot import Canvas, Plot
from ...widgets.theme import blue, faint, orange


class DetailPanel(QScrollArea):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self.sentence = Label(muted=True), Label(bold=True, size=1.15)
        self.working, self.two_card, self.terms = Label(), Label(), Label(muted=True, size=0.9)
        self.gain = Plot("The play's gain, by the count")
        self.gain.setToolTip(
            "<p>What the play gains over the next best, each time that it comes up. The index is the dotted "
            "line. The shading shows how often the play comes up at each count.</p>"
        )
        self.effects = Plot("Effects of removal beside the tags")
        self.effects.setToolTip(
            "<p>How taking one card from a deck changes the play's gain. The more your tags follow these "
            "bars, or their mirror image, the more your count knows about this play.</p>"
        )
        for plot in (self.gain, self.effects):
            plot.setFixedHeight(14 * self.fontMetrics().height())
        parts = self.heading, self.sentence, self.working, self.two_card, self.gain, self.effects, self.terms
        page = boxed(column(*parts, None))
        page.setContentsMargins(8, 6, 8, 6)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName("The selected cell")
        self.setMinimumWidth(260)

    def show_play(self, chart: Chart | None, play: Play, tables: Tables | None) -> None:
        cell = chart.cells.get(play) if chart else None
        self.gain.setVisible(bool(cell) and isinstance(chart, ExactChart))
        self.effects.setVisible(bool(cell and tables))
        if not (chart and cell):
            self.heading.setText("Select a cell to see what it says, and why.")
            for label in (self.sentence, self.working, self.two_card, self.terms):
                label.say("")
            return
        self.heading.setText(title(chart))
        self.sentence.say(sentence(chart, cell))
        self.working.say("\n".join(working_lines(chart, cell) + gain_lines(chart, play, tables)))
        self.two_card.say(two_card_line(chart, chart.two_card_cells(play)))
        self.terms.say(
            "\n".join(f"{term}: {meaning}" for term, meaning in TERMS.items()) if cell.working else ""
        )
        self.gain.draw(
            partial(self._draw_gain, chart, play, tables) if isinstance(chart, ExactChart) else None
        )
        self.effects.draw(partial(self._draw_effects, chart, play, tables) if tables else None)

    def _draw_gain(self, chart: ExactChart, play: Play, tables: Tables | None, canvas: Canvas) -> None:
        curve = gain_curve(chart, play, tables)
        canvas.backdrop(curve.counts, curve.often, curve.exact, faint(canvas.ink, 0.6), "how often")
        canvas.rule(0, upright=False)
        canvas.line(curve.counts, curve.exact, blue(self), "exact")
        if curve.line is not None:
            canvas.line(curve.counts, curve.line, orange(self), "formula", dashed=True)
        if (index := chart.cells[play].index) is not None:
            canvas.rule(index)
        canvas.axes(count_name(chart), "% of the bet")

    def _draw_effects(self, chart: Chart, play: Play, tables: Tables, canvas: Canvas) -> None:
        effects, tags = effects_beside_tags(tables.rows[play.by_total], chart.system)
        gain = "hitting" if play.action is Action.STAND else "the play"
        canvas.bars([rank - 0.2 for rank in range(10)], effects, 0.36, blue(self), f"on {gain}")
        canvas.bars([rank + 0.2 for rank in range(10)], tags, 0.36, orange(self), "tag, scaled")
        canvas.axes("", "% of the bet", RANKS)
