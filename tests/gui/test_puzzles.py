from openpyxl import load_workbook

from .using import click, type_into


def opened(window, tab, qtbot):
    window.tabs.setCurrentWidget(tab)
    tab.shuffler.seed(1)
    return solved(tab, qtbot)


def solved(tab, qtbot):
    qtbot.waitUntil(lambda: not (tab.worker.busy or tab.adviser.busy))
    return tab


def test_a_round_of_toy_21(window, qtbot, answer_with, tmp_path):
    tab = opened(window, window.toy21, qtbot)
    assert [each.answer.text().split()[0] for each in tab.answers] == ["7/40", "13/630", "630/13"]
    assert "from here: 7/40" in tab.advice.text()
    answer_with(tmp_path / "a.xlsx")
    click(tab.export_button)
    book = load_workbook(tmp_path / "a.xlsx")
    assert (21, "7/40", 0.175) in [row[:3] for row in book["Endings"].values]

    type_into(tab.cards.edit, "7x4")
    for total in (7, 14):
        click(solved(tab, qtbot).deal_button)
        assert solved(tab, qtbot).state.text().startswith(f"Total: {total}")
    assert tab.left.text() == "Cards left: 7×2" and "from here: 1." in tab.advice.text()
    click(tab.deal_button)
    assert "you win" in tab.advice.text() and not tab.deal_button.isEnabled()


def test_a_game_of_red_black(window, qtbot, answer_with, tmp_path):
    tab = opened(window, window.red_black, qtbot)
    assert tab.value.answer.text() == "5.191092001"
    type_into(tab.red.edit, "1")
    type_into(tab.black.edit, "1")
    assert "going on ends at +0.500" in solved(tab, qtbot).advice.text()
    seen = set()
    for _ in range(8):
        click(tab.again)
        click(tab.draw_button)
        ahead = tab.state.text().startswith("Red")
        assert f"Best play {'stops' if ahead else 'draws'}" in solved(tab, qtbot).advice.text()
        click(tab.stop_button if ahead else tab.draw_button)
        seen.add(tab.state.text())
    assert seen == {"You keep +1.", "You keep 0."}
    qtbot.waitUntil(lambda: tab.regions.view is not None)
    answer_with(tmp_path / "a.xlsx")
    click(tab.export_button)
    assert list(load_workbook(tmp_path / "a.xlsx")["Answer"].values)[1][:4] == (1, 1, 0.5, "1/2")


def test_bad_input_clears_the_answer(window, qtbot):
    tab = opened(window, window.toy21, qtbot)
    type_into(tab.target.edit, "2x")
    assert "whole number" in solved(tab, qtbot).target.notice.text() and not tab.cards.notice.isVisible()
    assert not (tab.answers[0].answer.text() or tab.export_button.isEnabled() or tab.deal_button.isEnabled())
    tab = opened(window, window.red_black, qtbot)
    type_into(tab.black.edit, "50001")
    assert "50,000" in solved(tab, qtbot).black.notice.text()
    assert not (tab.value.answer.text() or tab.table.table.rows)
