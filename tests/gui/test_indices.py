from openpyxl import load_workbook
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox

from gui.widgets.theme import move_colour

from ..formula.test_own_tables import HEADING, ROW
from .using import cell_text, click, click_cell, pick, type_into, type_tags


def shown_by_excel(cell):
    if isinstance(cell.value, str):
        return cell.value
    pattern = cell.number_format.split(";")[cell.value < 0]
    return pattern.replace("0", str(abs(cell.value))).replace('"', "")


def test_it_opens_on_single_and_infinite_deck(window):
    tab = window.indices
    assert "Hi-Lo, single deck" in tab.main.title.text() and "infinite deck" in tab.compared.title.text()
    # Snyder has 4.5 and 3.6 for 12 v 2, and 6.9 and 7.9 for 16 v A.
    assert [cell_text(pane, "stand", "H16", "A") for pane in (tab.main, tab.compared)] == ["7+", "8+"]


def test_pick_halves_type_tags_and_export(window, answer_with, tmp_path):
    tab = window.indices
    pick(window.system.systems, "Halves")
    assert [field.text() for field in window.system.fields[:3]] == ["-1", "+0.5", "+1"]
    assert tab.main.title.text().startswith("Halves")
    type_tags(window, "-2 2 2 2 2 2 0 0 0 -2")
    assert tab.main.title.text().startswith("Custom")
    assert cell_text(tab.main, "insure", "any", "A") == "3+"  # twice Hi-Lo's 1.4

    answer_with(tmp_path / "mine.xlsx")
    click(tab.bar.export)
    book = load_workbook(tmp_path / "mine.xlsx")
    for pane, sheet in zip((tab.main, tab.compared), book.worksheets, strict=False):
        on_screen = [line for line in pane.grid.cells.lines if not isinstance(line, str)]
        in_sheet = [row for row in sheet.iter_rows(max_col=11) if row[0].value and row[10].value is not None]
        assert len(on_screen) > 30
        for line, (label, *cells) in zip(on_screen, in_sheet, strict=True):
            assert label.value == line.label
            for shown, cell in zip(line.cells, cells, strict=True):
                if shown:
                    assert shown_by_excel(cell) == shown.text
                    assert cell.value == (shown.text if shown.cell.index is None else shown.cell.index)
                    assert cell.fill.start_color.rgb[2:].lower() == move_colour(pane, shown.basic).name()[1:]


def test_bad_tags_leave_no_chart(window):
    tab = window.indices
    type_into(window.system.fields[6], "1")
    assert "sum to +4" in tab.main.placeholder.message.text() and not tab.main.grid.isVisible()
    type_into(window.system.fields[6], "x")
    assert "not a number" in window.system.notice.text() and not tab.bar.export.isEnabled()
    type_into(window.system.fields[6], "0")
    assert tab.main.grid.isVisible()


def test_a_selected_cell_is_explained_and_the_keyboard_moves_on(window, qtbot):
    tab = window.indices
    click_cell(tab.main, "stand", "H15", "T")
    assert tab.detail.sentence.text() == "Stand on 15 v T at a true count of +4 or more; otherwise hit."
    assert "× 40 /" in tab.detail.working.text()
    qtbot.keyClick(tab.main.grid, Qt.Key.Key_Down)
    assert "14 v T" in tab.detail.sentence.text()
    qtbot.waitUntil(lambda: tab.detail.effects.view is not None)


def test_a_failed_export_says_why(window, answer_with, tmp_path):
    answer_with(tmp_path / "missing" / "a.xlsx")
    click(window.indices.bar.export)
    assert "no such folder" in window.findChild(QMessageBox).text()


def test_the_tables_tab_shows_the_rows_in_use(window):
    window.tabs.setCurrentWidget(window.tables)
    row = next(row for row in window.tables.view.table.rows if row[:3] == ["hit", "H16", "T"])
    assert round(row[3], 2) == -0.45


def test_other_rules_are_worked_out_in_the_background(window, qtbot, home):
    tab = window.indices
    pick(window.game.fields["decks"], "6")
    assert window.game.edge.text() == "House edge: 0.40%"
    pick(window.game.fields["surrender"], "Early")
    assert window.job_bar.isVisible() and not tab.main.grid.isVisible()
    click(window.job_bar.cancel)
    assert tab.main.placeholder.message.text() == "Cancelled."
    click(tab.main.placeholder.start)
    qtbot.waitUntil(tab.main.grid.isVisible, timeout=60_000)
    assert window.game.edge.text() == "House edge: -0.22% (yours)"


def test_the_range_and_the_two_card_indices(window):
    tab = window.indices
    click_cell(tab.main, "stand", "H13", "2")
    assert "T,3:\xa02+" in tab.detail.two_card.text()
    click(tab.bar.limited)
    assert [cell_text(tab.main, "stand", "H16", up) for up in "29A"] == ["S", "4+", "H"]


def test_ones_own_tables_hold_for_the_game_they_were_loaded_for(window, answer_with, tmp_path):
    (tmp_path / "mine.csv").write_text(HEADING + ROW.replace("0,0,0", "0,1,0"))
    answer_with(tmp_path / "mine.csv")
    window.tabs.setCurrentWidget(window.tables)
    click(window.tables.load)
    assert "hit H16 v T" in window.tables.notice.text()
    window.tabs.setCurrentWidget(window.indices)
    assert cell_text(window.indices.compared, "stand", "H16", "T") == "2+"
    assert "mine.csv" in window.indices.main.subtitle.text()
    pick(window.game.fields["h17"], "Hits (H17)")
    assert "mine.csv" not in window.indices.main.subtitle.text()
