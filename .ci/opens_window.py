"""Runs a launcher script as Python would, and fails unless its window shows a chart."""

import runpy
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication


def look_instead_of_waiting(app):
    app.processEvents()
    (window,) = [widget for widget in app.topLevelWidgets() if widget.isVisible()]
    assert window.chart.main.isVisible(), "the window shows no chart"
    print(f"{sys.argv[0]}: {window.chart.main.page.title}")
    window.close()
    return 0


QApplication.exec = look_instead_of_waiting
del sys.argv[0]
sys.path[0] = str(Path(sys.argv[0]).parent)
runpy.run_path(sys.argv[0], run_name="__main__")
