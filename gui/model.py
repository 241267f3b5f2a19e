"""The user's choices, and the charts made from exactly those."""

from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from indexcalc.chart import Chart
from indexcalc.charting import is_quick, make_chart
from indexcalc.errors import InputError
from indexcalc.table_store import ready_tables
from indexcalc.tables import Tables

from .choices import Choices, Request
from .jobs import Worker


class Shown(NamedTuple):
    """What a grid shows: a chart, or why there is none."""

    chart: Chart | None = None
    message: str = ""
    can_start: bool = False  # the work is waiting for the user's word


class Model(QObject):
    changed = Signal()

    def __init__(self, choices: Choices | None = None) -> None:
        super().__init__()
        self.choices = choices or Choices()
        self.tag_problem = ""  # why the tags on screen are not a system
        self.worker = Worker(self)
        self.main = self.compared = Shown()
        self._running: Request | None = None
        self._halted: dict[Request, str] = {}  # work that was cancelled or failed, and why
        self._refresh()

    def choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        if "system" in changes:
            self.tag_problem = ""
        self._refresh()

    def set_rule(self, name: str, value: Any) -> None:
        self.choose(rules=replace(self.choices.rules, **{name: value}))

    def set_option(self, name: str, value: Any) -> None:
        self.choose(options=replace(self.choices.options, **{name: value}))

    def reject_tags(self, problem: str) -> None:
        self.tag_problem = problem
        self._refresh()

    @property
    def tables(self) -> Tables | None:
        """The tables in use, once they are ready."""
        ours, own = ready_tables(self.choices.rules), self.choices.own_in_use
        return own.over(ours) if own and ours else ours

    def cancel(self) -> None:
        if self._running:
            self._halt("Cancelled.")

    def resume(self) -> None:
        self._halted.clear()
        self._refresh()

    def _halt(self, why: str) -> None:
        self._halted = dict.fromkeys(self._wanted(), why)
        self._refresh()

    def _wanted(self) -> list[Request]:
        requests = (self.choices.request, self.choices.compared_request)
        return [] if self.tag_problem else [request for request in requests if request]

    def _refresh(self) -> None:
        wanted = self._wanted()
        self._halted = {request: why for request, why in self._halted.items() if request in wanted}
        if self._running not in wanted or self._running in self._halted:
            self.worker.cancel()
            self._running = None
        shown = [self._show(request) for request in wanted]
        self.main, self.compared, *_ = *shown, *[Shown(message=self.tag_problem)] * 2
        self.changed.emit()

    def _show(self, request: Request) -> Shown:
        try:
            if is_quick(*request[:3]):
                chart = make_chart(*request[:3], tables=request.own)
                return Shown(chart.within(*self.choices.limits) if self.choices.limited else chart)
        except InputError as error:
            return Shown(message=str(error))
        if request in self._halted:
            return Shown(message=self._halted[request], can_start=True)
        if self._running is None:
            self._running = request
            self.worker.start(
                lambda job: make_chart(*request[:3], progress=job.progress), self._finish, self._halt
            )
        return Shown(message="Working…")

    def _finish(self, chart: Chart) -> None:
        self._running = None
        self._refresh()
