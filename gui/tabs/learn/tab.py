"""The Learn tab: what to learn, the player's own chart, and the drills."""

from PySide6.QtWidgets import QTabWidget

from ...state.model import Model
from ...widgets.controls import column
from ..tab import ModelTab, Tab
from .count_drill import CountDrill
from .my_chart import MyChartPage
from .play_drill import PlayDrill
from .study_page import StudyPage


class LearnTab(ModelTab):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.study, self.mine = StudyPage(model), MyChartPage(model)
        self.drill, self.counting = PlayDrill(model), CountDrill(model)
        self.pages: dict[str, Tab] = {
            "What to learn": self.study,
            "My chart": self.mine,
            "Drill the plays": self.drill,
            "Drill the count": self.counting,
        }
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setAccessibleName("Ways to learn")
        for name, page in self.pages.items():
            self.tabs.addTab(page, name)
        layout = column(self.tabs)
        layout.setContentsMargins(2, 4, 2, 0)
        self.setLayout(layout)

    @property
    def page(self) -> Tab:
        return list(self.pages.values())[self.tabs.currentIndex()]

    def refresh(self) -> None:
        """Each page follows the model itself."""

    def export(self) -> None:
        self.page.export()

    def copy(self) -> None:
        self.page.copy()
