"""The Learn tab: what to learn, the player's own chart, and the drills."""

from ...state.model import Model
from ..tab import PagedTab, Tab
from .count_drill import CountDrill
from .my_chart import MyChartPage
from .play_drill import PlayDrill
from .study_page import StudyPage


class LearnTab(PagedTab):
    def __init__(self, model: Model) -> None:
        self.study, self.mine = StudyPage(model), MyChartPage(model)
        self.drill, self.counting = PlayDrill(model), CountDrill(model)
        pages: dict[str, Tab] = {
            "What to learn": self.study,
            "My chart": self.mine,
            "Drill the plays": self.drill,
            "Drill the count": self.counting,
        }
        super().__init__(model, "Ways to learn", pages)
