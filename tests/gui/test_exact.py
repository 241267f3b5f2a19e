from .using import cell_text, click, click_cell, pick, type_into

LONG = 60_000


def go_exact(window):
    click(window.indices.bar.methods["exact"])


def test_exact_is_one_click_and_fills_in_by_upcard(window, qtbot, home):
    tab, sizes = window.indices, []
    window.model.changed.connect(lambda: sizes.append(len(getattr(window.model.main.chart, "cells", ()))))
    go_exact(window)
    assert window.job_bar.isVisible() and not tab.bar.export.isEnabled()
    qtbot.waitUntil(tab.bar.export.isEnabled, timeout=LONG)
    assert len(set(sizes)) == 11  # nothing, then each upcard
    assert "exact method" in tab.main.title.text() and "formula" in tab.compared.title.text()
    click_cell(tab.main, "stand", "H14", "T")
    assert "The formula says 11+?, which gives up" in tab.detail.working.text()
    qtbot.waitUntil(
        lambda: tab.detail.gain.view is not None and len(tab.detail.gain.view.listDataItems()) == 3
    )


def test_a_late_result_never_lands_on_new_settings(window, qtbot, home):
    model, seen = window.model, []
    model.changed.connect(lambda: seen.append((model.choices.request[:3], model.main.chart)))
    go_exact(window)
    qtbot.waitUntil(lambda: model.main.chart is not None, timeout=LONG)
    pick(window.game.fields["h17"], "Hits (H17)")
    assert not window.indices.main.grid.isVisible()
    qtbot.waitUntil(lambda: not model.worker.busy, timeout=LONG)
    assert model.main.finished.rules.h17
    assert all(asked == (chart.system, chart.rules, chart.options) for asked, chart in seen if chart)


def test_cancel_and_an_infinite_deck(window, home):
    go_exact(window)
    click(window.job_bar.cancel)
    assert window.indices.main.placeholder.message.text() == "Cancelled." and not window.model.worker.busy
    pick(window.game.fields["decks"], "Infinite")
    assert "finite shoe" in window.indices.main.placeholder.message.text()


def test_an_unbalanced_system_and_its_start(window, qtbot):
    tab = window.indices
    pick(window.system.systems, "Red 7")
    assert "approximation" in window.system.notice.text()
    window.model.set_option("penetration", 0.3)
    click(tab.main.placeholder.go_exact)
    qtbot.waitUntil(tab.bar.export.isEnabled, timeout=LONG)
    assert "Running count" in tab.main.subtitle.text() and "starting at -2" in tab.main.subtitle.text()
    usual = int(cell_text(tab.main, "insure", "any", "A")[:-1])
    type_into(window.count.start, "8")
    qtbot.waitUntil(tab.bar.export.isEnabled, timeout=LONG)
    assert cell_text(tab.main, "insure", "any", "A") == f"{usual + 10}+"
