"""The progress of long work."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from ..state.jobs import Worker
from ..widgets.controls import Label, button, row


class JobBar(QWidget):
    """Progress and Cancel, in sight while a worker is busy."""

    def __init__(self, worker: Worker, cancel: Callable[[], object]) -> None:
        super().__init__()
        self.doing, self.bar, self.cancel = Label(wrap=False), QProgressBar(), button("Cancel", cancel)
        self.bar.setAccessibleName("Progress")
        self.bar.setFixedWidth(200)
        layout = row(None, self.doing, self.bar, self.cancel)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        self.setVisible(worker.busy)
        worker.progressed.connect(self._show)
        worker.busy_changed.connect(self._restart)

    def _restart(self, busy: bool) -> None:
        self._show(0, "Working")
        self.setVisible(busy)

    def _show(self, done: float, doing: str) -> None:
        self.doing.setText(doing)
        self.bar.setValue(round(100 * done))
