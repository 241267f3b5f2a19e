import re

import pytest
from openpyxl import load_workbook
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QMessageBox

from .using import click, pick, settle


@pytest.fixture
def tab(window, qtbot):
    pick(window.game.fields["decks"], "6")
    window.tabs.setCurrentWidget(window.learn)
    qtbot.waitUntil(window.learn.study.list.isVisible, timeout=60_000)
    return window.learn.study


def plays(tab):
    return [row[1] for row in tab.list.table.rows]


def test_the_list_takes_its_bets_from_the_bets_tab(tab, window):
    assert any(play.startswith("Take insurance") for play in plays(tab)[:2]) and "12 from" in tab.bets.text()
    spread = tab.list.table.rows[0][2]
    window.model.set_stakes(spread=1)
    assert (
        "1 unit at every count" in tab.bets.text()
        and tab.list.table.rows[0][2] < spread / 3
        and not tab.model.worker.busy
    )


def test_the_best_are_marked_and_every_tab_and_export_follows_them(tab, window, answer_with, tmp_path, qtbot):
    tab.top.setValue(7)
    click(tab.mark)
    pick(window.indices.kind, "The best…")
    settle(window, qtbot)
    assert "The 7 in play" in tab.summary.text()
    window.tabs.setCurrentWidget(window.chart)
    page = window.chart.main.page
    assert len({cell.play for cell in (*page.cells, page.insurance) if cell.top}) == 7
    answer_with(tmp_path / "a.xlsx")
    click(window.chart.bar.export)
    book = load_workbook(tmp_path / "a.xlsx")
    assert (
        sum(row[3] is not None and row[-3] == 6 for row in book["Plays"].values) == 7
        and "What to learn" in book
    )


def test_the_card_has_the_best_of_the_range(tab, window, qtbot):
    pick(window.indices.kind, "A range…")
    window.indices.low.setValue(0)
    window.indices.high.setValue(3)
    settle(window, qtbot)
    indices = [each.cell.index for each in tab._ready().learned]
    assert len(indices) == 18 and all(0 <= index <= 3 for index in indices if index is not None)


@pytest.mark.parametrize(
    ("paper", "size"), [("A4", b"595 842"), ("Letter", b"612 792"), ("Pocket", b"297 420")]
)
def test_the_study_card_is_one_page(tab, answer_with, tmp_path, paper, size):
    pick(tab.paper, paper)
    answer_with(tmp_path / "card.pdf")
    click(tab.card)
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", (tmp_path / "card.pdf").read_bytes())
    assert [b" ".join(box) for box in boxes] == [size]


@pytest.mark.parametrize("folder", [".", "missing"])
def test_printing_says_how_it_went(tab, window, monkeypatch, tmp_path, folder):
    path = tmp_path / folder / "card.pdf"
    monkeypatch.setattr(
        QPrintDialog, "exec", lambda dialog: dialog.printer().setOutputFileName(str(path)) or 1
    )
    click(tab.print_button)
    if folder == "missing":
        assert "could not be sent" in window.findChild(QMessageBox).text()
    else:
        assert path.read_bytes().startswith(b"%PDF") and "Sent" in window.statusBar().currentMessage()
