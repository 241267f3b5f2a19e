"""Starting the application."""

import sys


def main() -> int:
    from PySide6.QtWidgets import QApplication

    from .model import Model
    from .theme import apply_theme
    from .window import Window

    app = QApplication(sys.argv)
    app.setApplicationName("indexcalc")
    apply_theme("system")
    window = Window(Model())
    window.show()
    return app.exec()
