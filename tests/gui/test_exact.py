from .using import click, click_cell, pick, type_into

LONG = 60_000


def go_exact(window):
    click(window.chart.bar.methods["exact"])


def test_exact_is_one_click_and_fills_in_by_upcard(window, qtbot, home):
    tab, sizes = window.chart, []
    window.model.changed.connect(
        lambda: sizes.append(len(getattr(window.model.answers.main.chart, "cells", ())))
    )
    go_exact(window)
    assert window.job_bar.isVisible() and not tab.bar.export.isEnabled()
    qtbot.waitUntil(tab.bar.export.isEnabled, timeout=LONG)
    assert len(set(sizes)) == 11  # nothing, then each upcard
    assert "exact method" in tab.main.page.title and "formula" in tab.compared.page.title
    click_cell(tab.main, "14", "T")
    assert "The formula says 11+?, which gives up" in tab.detail.working.text()
    qtbot.waitUntil(
        lambda: tab.detail.gain.view is not None and len(tab.detail.gain.view.listDataItems()) == 3
    )


def test_a_late_result_never_lands_on_new_settings(window, qtbot, home):
    model, seen = window.model, []
    model.changed.connect(lambda: seen.append((model.choices.request[:3], model.answers.main.chart)))
    go_exact(window)
    qtbot.waitUntil(lambda: model.answers.main.chart is not None, timeout=LONG)
    pick(window.game.fields["h17"], "Hits (H17)")
    assert not window.chart.main.isVisible()
    qtbot.waitUntil(lambda: not model.worker.busy, timeout=LONG)
    assert model.answers.main.finished.chart.rules.h17
    assert all(asked == (chart.system, chart.rules, chart.options) for asked, chart in seen if chart)


def test_cancel_and_an_infinite_deck(window, home):
    go_exact(window)
    click(window.job_bar.cancel)
    assert window.chart.placeholder.message.text() == "Cancelled." and not window.model.worker.busy
    pick(window.game.fields["decks"], "Infinite")
    assert "finite shoe" in window.chart.placeholder.message.text()


def test_an_unbalanced_system_and_its_start(window, qtbot):
    tab = window.chart
    pick(window.system.systems, "Red 7")
    assert "approximation" in window.system.notice.text()
    window.model.set_option("penetration", 0.3)
    click(tab.placeholder.go_exact)
    qtbot.waitUntil(tab.bar.export.isEnabled, timeout=LONG)
    assert "Running count" in " ".join(tab.main.page.heading) and "starting at -2; key count" in " ".join(
        tab.main.page.heading
    )
    usual = tab.main.page.insurance.face.departures[0].at
    type_into(window.count.start, "8")
    qtbot.waitUntil(tab.bar.export.isEnabled, timeout=LONG)
    assert tab.main.page.insurance.face.departures[0].at == usual + 10
