"""Copying, accessibility, and starting, failing and closing well."""

import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QTableView,
    QWidget,
)

from gui.launch import show_errors_over
from gui.widgets.controls import button
from indexcalc import __version__

from ..helpers import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def launch(*arguments, before="", **environment):
    """The launcher in a process of its own, with no display but what is given."""
    kept = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    code = f"import sys\n{before}\nfrom gui.launch import main; sys.exit(main())"
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=kept | environment, capture_output=True, text=True, timeout=120
    )


def test_a_copied_grid_is_rows_of_cells(window):
    window.page.copy()
    data = QApplication.clipboard().mimeData()
    rows = [line.split("\t") for line in data.text().splitlines()]
    assert rows[0][0].startswith("Chart: Hi-Lo") and ["Hard", *"23456789TA"] in rows
    assert next(row for row in rows if row[0] == "16")[10] == "H/S 7+"  # Snyder has 6.9
    assert "&lt;" in data.html() and "bgcolor" in data.html()
    QApplication.clipboard().clear()


def test_every_control_has_a_name_and_every_setting_a_tooltip(window):
    kinds = (QComboBox, QLineEdit, QAbstractSpinBox, QTableView)
    controls = [
        x for x in window.findChildren(QWidget) if isinstance(x, kinds) and not isinstance(x.parent(), kinds)
    ]
    assert len(controls) > 30 and all(control.accessibleName() for control in controls)
    assert all(x.text() for x in window.findChildren(QPushButton))
    assert all(len(x.toolTip()) > 30 for panel in (window.game, window.count) for x in panel.fields.values())


def test_the_terms_explain_the_ratings(window):
    window.menuBar().actions()[-1].menu().actions()[0].trigger()
    assert all(f"<b>{name}</b>" in window.findChild(QMessageBox).text() for name in ("BC", "PE", "IC"))


def test_about_and_the_icon(window):
    window.menuBar().actions()[-1].menu().actions()[-1].trigger()
    assert __version__ in window.findChild(QMessageBox).text()
    assert not window.windowIcon().pixmap(32).isNull()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_shows_one_dialog_and_the_window_lives(window, qtbot, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    show_errors_over(window)
    faulty = button("", lambda: 1 / 0)
    faulty.click()
    faulty.click()
    qtbot.wait(50)
    (box,) = window.findChildren(QMessageBox)
    assert "ZeroDivisionError" in box.text() and "Traceback" in box.detailedText() and window.isVisible()


def test_version(run):
    assert launch("--version").stdout == run("--version").out == f"indexcalc {__version__}\n"


@linux_only
@pytest.mark.parametrize(
    ("before", "environment", "advice"),
    [
        ("", {}, "no display"),
        ("", {"QT_QPA_PLATFORM": "xcb"}, "apt install"),
        ("sys.modules['PySide6.QtWidgets'] = None", {"QT_QPA_PLATFORM": "offscreen"}, "apt install"),
    ],
)
def test_a_missing_display_or_library_gets_advice(before, environment, advice):
    done = launch(before=before, **environment)
    assert done.returncode == 1 and advice in done.stderr and "Traceback" not in done.stderr


def test_closing_does_not_wait_for_work_that_never_ends(home):
    before = """
import threading
from concurrent.futures import ThreadPoolExecutor
from PySide6.QtCore import QTimer
from gui.window import Window

def shown(window, event):
    work = lambda job: ThreadPoolExecutor().submit(threading.Event().wait).result()
    window.model.worker.start(work, print, print)
    QTimer.singleShot(200, window.close)

Window.showEvent = shown
"""
    assert launch(before=before, QT_QPA_PLATFORM="offscreen").returncode == 0
    assert (home / "saved" / "settings.json").exists()
