"""The main window: settings on the left, tabs on the right, and the menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QMainWindow, QMenu, QScrollArea, QTabWidget

from .count_panel import CountPanel
from .game_panel import GamePanel
from .indices_tab import IndicesTab
from .jobs import JobBar, Worker
from .learn_tab import LearnTab
from .model import Model
from .red_black_tab import RedBlackTab
from .system_panel import SystemPanel
from .tab import ModelTab, Tab
from .tables_tab import TablesTab
from .toy21_tab import Toy21Tab
from .widgets import boxed, column, row

_USUAL_SIZE = QSize(1440, 900)


class Window(QMainWindow):
    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model = model
        model.setParent(self)
        self.setWindowTitle("indexcalc")
        self.system, self.game, self.count = SystemPanel(model), GamePanel(model), CountPanel(model)
        self.settings = QScrollArea(widgetResizable=True)
        self.settings.setWidget(boxed(column(self.system, self.game, self.count, None)))
        self.settings.setFrameShape(QFrame.Shape.NoFrame)
        self.settings.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.settings.setFixedWidth(self.fontMetrics().horizontalAdvance("Dealer peeks for blackjack") + 84)

        self.indices, self.learn, self.tables = IndicesTab(model), LearnTab(model), TablesTab(model)
        self.toy21, self.red_black = Toy21Tab(), RedBlackTab()
        self._pages: dict[str, Tab] = {
            "Indices": self.indices,
            "What to learn": self.learn,
            "Tables": self.tables,
            "Toy 21": self.toy21,
            "Red/black": self.red_black,
        }
        self.tabs = QTabWidget()
        for name, page in self._pages.items():
            self.tabs.addTab(page, name)
        self.tabs.currentChanged.connect(
            lambda: self.settings.setVisible(isinstance(self.tabs.currentWidget(), ModelTab))
        )
        centre = boxed(row(self.settings, (self.tabs, 1)))
        centre.setContentsMargins(6, 4, 6, 0)
        self.setCentralWidget(centre)
        self.job_bar = JobBar(model.worker, model.cancel)
        self.statusBar().addPermanentWidget(self.job_bar)
        self._add_menus()
        self.resize(self.screen().availableSize().boundedTo(_USUAL_SIZE))

    def _add_menus(self) -> None:
        file = self.menuBar().addMenu("&File")
        _add(file, "&Export…", self.export, "Ctrl+E")
        _add(file, "Save &study card…", self.learn.save_card)
        _add(file, "&Print study card…", self.learn.print_card, "Ctrl+P")
        file.addSeparator()
        _add(file, "&Quit", self.close, "Ctrl+Q")
        view = self.menuBar().addMenu("&View")
        for place, name in enumerate(self._pages):
            _add(view, name, partial(self.tabs.setCurrentIndex, place), f"Ctrl+{place + 1}")

    def export(self) -> None:
        list(self._pages.values())[self.tabs.currentIndex()].export()

    def closeEvent(self, event: QCloseEvent) -> None:
        for worker in self.findChildren(Worker):
            worker.cancel()
        super().closeEvent(event)


def _add(menu: QMenu, text: str, action: Callable[[], object], keys: str = "") -> None:
    item = menu.addAction(text)
    item.setShortcut(QKeySequence(keys))
    item.triggered.connect(lambda: action())
