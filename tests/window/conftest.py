import pytest

from gui import dialogs
from gui.model import Model
from gui.theme import apply_theme
from gui.window import Window


@pytest.fixture
def open_window(qtbot):
    def open_window():
        apply_theme("light")
        window = Window(Model())
        qtbot.addWidget(window)
        window.resize(1366, 700)
        window.show()
        return window

    return open_window


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def answer_with(monkeypatch):
    """Stands in for the user at a file dialog."""

    def answer_with(path):
        for question in ("ask_where", "ask_which"):
            monkeypatch.setattr(dialogs, question, lambda *arguments: path)

    return answer_with
