"""What a tab shows while it has no result."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from indexcalc.counting.options import Method

from ..state.model import Model, Shown
from ..widgets.controls import Label, button, column, row


class Placeholder(QWidget):
    """Why there is nothing to show, and a button if one would help."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.message, self.start = Label(size=1.1), button("Start", model.resume)
        self.go_exact = button("Use the exact method", lambda: model.set_method(Method.EXACT))
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(16)
        self.setLayout(column(None, self.message, row(None, self.start, self.go_exact, None), None))

    def say(self, shown: Shown, needs_exact: bool = False) -> None:
        self.message.setText(shown.message)
        self.start.setVisible(shown.can_start)
        self.go_exact.setVisible(needs_exact)
