"""What a tab shows while it has no result."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from indexcalc.counting.options import Method

from ..state.answers import Answer, Shown
from ..state.model import Model
from ..widgets.controls import Label, button, column, row


class Placeholder(QWidget):
    """Why there is nothing to show, and a button if one would help."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self.message, self.start = Label(size=1.1), button("Start", model.resume)
        self.go_exact = button("Use the exact method", lambda: model.set_method(Method.EXACT))
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(16)
        self.setLayout(column(None, self.message, row(None, self.start, self.go_exact, None), None))

    def say(self, shown: Shown | Answer[Any]) -> None:
        choices = self._model.choices
        needs_exact = choices.options.method is Method.FORMULA and not choices.system.balanced
        self.message.setText(shown.message)
        self.start.setVisible(shown.can_start)
        self.go_exact.setVisible(needs_exact)
