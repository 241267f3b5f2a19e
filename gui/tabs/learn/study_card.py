"""One page to learn from: the most valuable indices in words, and the chart."""

from PySide6.QtCore import QBuffer, QMarginsF, QRect, Qt
from PySide6.QtGui import QColor, QFont, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from indexcalc.exact.study import Study
from indexcalc.game.cards import UPCARDS
from indexcalc.present.grid import COLOURS, LEGEND_MOVES, MARKS, ORDER, Section, sections
from indexcalc.present.study import ramp_line, study_summary
from indexcalc.present.words import facts, instruction, title
from indexcalc.strategy.chart import Chart

from ...widgets.pens import Pens

_WIDTH = 1800  # the page is drawn this many units wide, whatever the paper
_LIST_WIDTH, _GAP = 760, 40
_INK, _RULE, _BAND = QColor("black"), QColor("#8A9099"), QColor("#2F3E4E")
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter


class _Page:
    def __init__(self, painter: QPainter, height: int) -> None:
        self.painter, self.height = painter, height

    def font(self, size: float, bold: bool = False) -> QFont:
        font = QFont()
        font.setPixelSize(max(round(size), 1))
        font.setBold(bold)
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        return font

    def text(
        self,
        rect: QRect,
        text: str,
        size: float,
        bold: bool = False,
        place: Qt.AlignmentFlag = _LEFT,
        ink: QColor = _INK,
    ) -> None:
        """One line, made smaller if it would not fit."""
        self.painter.setFont(self.font(size, bold))
        spill = self.painter.fontMetrics().horizontalAdvance(text) / rect.width()
        self.painter.setFont(self.font(size / spill - 0.5 if spill > 1 else size, bold))
        self.painter.setPen(ink)
        self.painter.drawText(rect, place, text)

    def paragraph(self, top: int, width: int, text: str, size: int = 22) -> int:
        """Gives where it ends."""
        self.painter.setFont(self.font(size))
        self.painter.setPen(_INK)
        rect, flags = QRect(0, top, width, self.height - top), Qt.TextFlag.TextWordWrap
        self.painter.drawText(rect, flags, text)
        return self.painter.boundingRect(rect, flags, text).bottom() + 4

    def box(self, rect: QRect) -> None:
        self.painter.setPen(_RULE)
        self.painter.drawRect(rect)

    def legend(self, top: int) -> None:
        entries = [(move.value, move.verb, COLOURS[move][0]) for move in LEGEND_MOVES]
        self.text(
            QRect(0, top, _LIST_WIDTH, 34), "Shading is basic strategy. A heavy box marks the list above.", 22
        )
        for place, (mark, meaning, colour) in enumerate(
            entries + [(*each, "white") for each in MARKS.items()]
        ):
            left, line = (0, place) if place < len(entries) else (220, place - len(entries))
            sample = QRect(left, top + 40 + 34 * line, 56, 30)
            self.painter.fillRect(sample, QColor(colour))
            self.box(sample)
            self.text(sample, mark, 21, place=_CENTRE)
            self.text(QRect(left + 66, sample.top(), 450, 30), meaning, 22)

    def plays(self, area: QRect, study: Study) -> None:
        learned = study.learned
        self.text(
            QRect(0, area.top(), area.width(), 40), f"The top {len(learned)}, best first", 28, bold=True
        )
        line = min((area.height() - 50) / max(len(learned), 1), 62)
        size = min(0.72 * line, 25)
        for place, each in enumerate(learned):
            rect = QRect(0, round(area.top() + 50 + place * line), area.width(), round(line))
            self.painter.fillRect(rect, QColor("white" if place % 2 else "#F0F1F3"))
            self.text(rect.adjusted(0, 0, 46 - rect.width(), 0), str(place + 1), size, True, _RIGHT)
            self.text(rect.adjusted(60, 0, -76, 0), instruction(study.exact, each.cell), size)
            self.text(rect.adjusted(0, 0, -4, 0), f"{each.share:.1%}", 0.85 * size, place=_RIGHT)

    def grid(self, area: QRect, parts: list[Section]) -> None:
        lines = sum(len(part.rows) + 2 + bool(part.rest) for part in parts)
        height, width, top = min(area.height() // lines, 46), area.width() // (len(UPCARDS) + 1), area.top()
        size = min(0.68 * height, 26)
        pens = Pens(self.font(size), _INK, dark=False, box=4)

        def cell(column: int) -> QRect:
            return QRect(area.left() + column * width, top, width, height)

        def heading(column: int, text: str) -> None:
            self.painter.fillRect(cell(column), _BAND)
            self.text(cell(column), text, size, True, _CENTRE, QColor("white"))

        for part in parts:
            self.text(QRect(area.left(), top, area.width(), height), part.title, size, bold=True)
            top += height
            for column, upcard in enumerate(("", *UPCARDS)):
                heading(column, upcard)
            for label, cells in part.rows:
                top += height
                heading(0, label)
                for column, shown in enumerate(cells, 1):
                    if shown:
                        pens.paint(self.painter, cell(column), shown)
                        if not shown.top:  # which has its own
                            self.box(cell(column))
            top += height
            if part.rest:
                self.text(QRect(area.left(), top, area.width(), height), part.rest, 0.85 * size)
                top += height


def draw_card(device: QPagedPaintDevice, study: Study, chart: Chart) -> None:
    with QPainter(device) as painter:
        scale = device.width() / _WIDTH
        painter.scale(scale, scale)
        page = _Page(painter, int(device.height() / scale))
        page.text(QRect(0, 0, _WIDTH, 64), title(chart), 46, bold=True)
        about = {name: text for name, text in facts(chart).items() if name != "System"} | {
            "Bets": ramp_line(study)
        }
        top = page.paragraph(68, _WIDTH, "\n".join(f"{name}: {text}" for name, text in about.items()))
        page.text(QRect(0, top + 6, _WIDTH, 40), ORDER, 27, bold=True)
        top, legend = top + 60, page.height - 220
        page.plays(QRect(0, top, _LIST_WIDTH, legend - top - 110), study)
        page.paragraph(legend - 100, _LIST_WIDTH, " ".join(study_summary(study)))
        page.legend(legend)
        left = _LIST_WIDTH + _GAP
        page.grid(QRect(left, top, _WIDTH - left - 2, page.height - top), sections(chart, top=study.plays))


def set_page(device: QPagedPaintDevice, paper: QPageSize.PageSizeId) -> None:
    margins, unit = QMarginsF(12, 12, 12, 12), QPageLayout.Unit.Millimeter
    device.setPageLayout(QPageLayout(QPageSize(paper), QPageLayout.Orientation.Portrait, margins, unit))


def card_pdf(study: Study, chart: Chart, paper: QPageSize.PageSizeId) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title(chart))
    writer.setCreator("indexcalc")
    set_page(writer, paper)
    draw_card(writer, study, chart)
    return bytes(buffer.data().data())
