"""The Systems tab: which count to use, and the search for a better one."""

from collections.abc import Callable

from indexcalc.counting.systems import System

from ...state.model import Model
from ..tab import PagedTab
from .compare import ComparePage
from .design import DesignPage


class SystemsTab(PagedTab):
    def __init__(self, model: Model, save: Callable[[System], object]) -> None:
        self.compare, self.design = ComparePage(model), DesignPage(model, save)
        super().__init__(
            model, "Ways to choose a count", {"Compare": self.compare, "Design a count": self.design}
        )
