"""Doing what a user does."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from indexcalc.strategy.plays import parse_play


def click(widget):
    assert widget.isEnabled() and widget.isVisible()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=QPoint(8, widget.height() // 2))


def pick(box, label):
    assert box.findText(label) >= 0
    box.setCurrentIndex(box.findText(label))


def type_into(field, text):
    field.selectAll()
    QTest.keyClicks(field, text)


def type_tags(window, text):
    for field, tag in zip(window.system.fields, text.split(), strict=True):
        type_into(field, tag)


def cell_index(pane, action, hand, upcard):
    return pane.grid.index_of(parse_play(action, hand, upcard))


def cell_text(pane, *play):
    assert pane.grid.isVisible()
    return cell_index(pane, *play).data()


def click_cell(pane, *play):
    index = cell_index(pane, *play)
    pane.grid.scrollTo(index)
    QTest.mouseClick(
        pane.grid.viewport(), Qt.MouseButton.LeftButton, pos=pane.grid.visualRect(index).center()
    )
