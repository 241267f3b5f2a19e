"""Which of a chart's indices are in play."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..common.errors import InputError
from ..common.whole_numbers import check_whole
from .chart import NO_INDICES, Chart
from .plays import Play

MOST_PLAYS = 100_000


@dataclass(frozen=True, kw_only=True)
class Selection:
    """With nothing set, every index. A range narrows any other choice."""

    basic: bool = False
    top: int | None = None
    limits: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        if self.basic and self.top is not None:
            raise InputError("Choose either basic strategy or the top indices.")
        if self.top is not None:
            check_whole(self.top, "The number of indices", 0, MOST_PLAYS)

    def applied(self, chart: Chart, ranked: Sequence[Play] = ()) -> Chart:
        """`ranked` has the most valuable play first, and is needed only for the top ones."""
        if self.basic:
            return chart.keeping((), NO_INDICES)
        if self.top is not None and self.top < len(ranked):
            chart = chart.keeping(frozenset(ranked[: self.top]), f"in the top {self.top}")
        return chart.within(*self.limits) if self.limits else chart
