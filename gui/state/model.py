"""The user's choices, and the charts made from exactly those."""

from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from indexcalc.charting.request import Request
from indexcalc.common.errors import InputError
from indexcalc.counting.inputs import options_from, rules_from
from indexcalc.counting.options import Method, Options
from indexcalc.counting.systems import System, bundled_systems
from indexcalc.exact.study import Study
from indexcalc.formula.table_store import ready_tables
from indexcalc.formula.tables import Tables
from indexcalc.game.games import COMMON_GAMES, Game
from indexcalc.strategy.chart import Chart
from indexcalc.strategy.strategy import Strategy

from .choices import Choices
from .jobs import Job, Worker

_CHARTS_KEPT = 6


class Shown(NamedTuple):
    """A chart, or why there is none."""

    chart: Chart | None = None  # with every index
    message: str = ""  # with a chart, that it is not finished
    can_start: bool = False  # the work is waiting for the user's word
    strategy: Strategy | None = None  # with the indices in play

    @property
    def finished(self) -> Strategy | None:
        return None if self.message else self.strategy


class Model(QObject):
    changed = Signal()

    def __init__(
        self, parent: QObject, choices: Choices, saved: tuple[System, ...], games: tuple[Game, ...]
    ) -> None:
        super().__init__(parent)
        self.choices, self.saved, self.saved_games = choices, saved, games
        self.tag_problem = ""  # why the tags on screen are not a system
        self.picked_game: Game | None = None
        self.worker = Worker(self)
        self.main = self.compared = self.ranked = Shown()
        self.study: Study | None = None  # from `ranked`, while something needs it
        self._study_watched = False
        self._made: dict[Request, Chart] = {}  # the latest used come last
        self._running: Request | None = None
        self._part: Chart | None = None  # of the running request
        self._halted: dict[Request, str] = {}  # work that was cancelled or failed, and why
        self._refresh()

    def choose(self, **changes: Any) -> None:
        if "system" in changes:
            self.tag_problem = ""
            if changes["system"].tags != self.choices.system.tags:
                changes["options"] = replace(self.choices.options, start_count=None)
        self.choices = replace(self.choices, **changes)
        self._refresh()

    def set_rule(self, name: str, value: Any) -> None:
        self.choose(rules=rules_from({name: value}, self.choices.rules))

    def set_game(self, game: Game) -> None:
        self.picked_game, request = game, self.choices.request.in_game(game)
        options = replace(
            self.choices.options, penetration=game.penetration, start_count=request.options.start_count
        )
        self.choose(rules=game.rules, options=options)

    def set_option(self, name: str, value: Any) -> None:
        self.choose(options=options_from({name: value}, self.choices.options))

    def set_method(self, method: Method) -> None:
        self.choices = self.choices.with_method(method)
        self._refresh()

    def set_saved(self, saved: tuple[System, ...]) -> None:
        if saved != self.saved:
            self.saved = saved
            self.changed.emit()

    def set_saved_games(self, games: tuple[Game, ...]) -> None:
        if games != self.saved_games:
            self.saved_games = games
            self.changed.emit()

    def reject_tags(self, problem: str) -> None:
        self.tag_problem = problem
        self._refresh()

    def watch_study(self, watched: bool) -> None:
        self._study_watched = watched
        self._refresh()

    @property
    def systems(self) -> tuple[System, ...]:
        return bundled_systems() + self.saved

    @property
    def games(self) -> tuple[Game, ...]:
        return COMMON_GAMES + self.saved_games

    @property
    def tables(self) -> Tables | None:
        """The tables in use, once they are ready."""
        ours, own = ready_tables(self.choices.rules), self.choices.own_in_use
        return own.over(ours) if own and ours else ours

    @property
    def methods_in_use(self) -> set[Method]:
        return {request.options.method for request in self._wanted() if request}

    def cancel(self) -> None:
        self._halted |= dict.fromkeys(filter(None, self._wanted()), "Cancelled.")
        self._refresh()

    def resume(self) -> None:
        self._halted.clear()
        self._refresh()

    def _wanted(self) -> list[Request | None]:
        choices = self.choices
        ranking = self._study_watched or choices.mark_top or choices.indices.has_top
        charts = [choices.request, choices.compared_request, choices.ranking_request if ranking else None]
        # Any chart by formula brings in the tables, which the house edge needs even if no chart does.
        for_tables = None if self.tables else Request(bundled_systems()[0], choices.rules, Options())
        return [*(None if self.tag_problem else request for request in charts), for_tables]

    def _refresh(self) -> None:
        wanted = self._wanted()
        self._halted = {request: why for request, why in self._halted.items() if request in wanted}
        if self._running not in wanted or self._running in self._halted:
            self.worker.cancel()
            self._running = self._part = None
        main, compared, ranked, _ = (
            self._show(request) if request else Shown(message=self.tag_problem) for request in wanted
        )
        self._take_ranked(ranked)
        self.main, self.compared = self._in_play(main), self._in_play(compared)
        self.changed.emit()

    def _take_ranked(self, ranked: Shown) -> None:
        earlier, self.study, self.ranked = self.study, None, ranked
        if (exact := ranked.chart) and not ranked.message:
            try:
                ramp = self.choices.ramp_in_use
            except InputError as error:
                self.ranked = Shown(message=str(error))
                return
            if not (earlier and earlier.exact is exact and earlier.ramp == ramp):
                earlier = Study.of(exact, ramp)
            selection = self.choices.selection(self.choices.ranking_request)
            self.study = earlier if earlier.selection == selection else replace(earlier, selection=selection)

    def _in_play(self, shown: Shown) -> Shown:
        if (chart := shown.chart) is None:
            return shown
        if self.choices.indices.has_top and self.study is None:
            return self.ranked._replace(chart=None)
        selection = self.choices.selection(Request(chart.system, chart.rules, chart.options))
        chosen = selection.applied(chart, self.study.plays if self.study else ())
        return shown._replace(strategy=Strategy(chosen, rough=self.choices.rough))

    def _show(self, request: Request) -> Shown:
        try:
            if request in self._made:
                return Shown(self._keep(request, self._made.pop(request)))
            if request.is_quick():
                return Shown(self._keep(request, request.chart()))
        except InputError as error:
            return Shown(message=str(error))
        if request in self._halted:
            return Shown(message=self._halted[request], can_start=True)
        if self._running is None:
            self._start(request)
        return Shown(self._part if request == self._running else None, "Working…")

    def _keep(self, request: Request, chart: Chart) -> Chart:
        self._made = dict([*self._made.items(), (request, chart)][-_CHARTS_KEPT:])
        return chart

    def _start(self, request: Request) -> None:
        def work(job: Job) -> Chart:
            return request.chart(job.progress, lambda part: job.post(lambda: arrived(part)))

        def arrived(part: Chart) -> None:
            self._part = part
            self._refresh()

        def finished(chart: Chart) -> None:
            self._keep(request, chart)
            self._running = self._part = None
            self._refresh()

        def failed(why: str) -> None:
            self._halted[request] = why
            self._refresh()

        self._running = request
        self.worker.start(work, finished, failed)
