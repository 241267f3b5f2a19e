"""The user's choices, and the answers that follow from exactly those."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from indexcalc.counting.convention import Convention
from indexcalc.counting.inputs import options_from, rules_from
from indexcalc.counting.options import Method
from indexcalc.counting.systems import System, bundled_systems
from indexcalc.formula.snyder import rises
from indexcalc.game.games import COMMON_GAMES, Game
from indexcalc.storage.progress import PROGRESS, ByTags
from indexcalc.strategy.own_chart import OwnChart, read_index
from indexcalc.strategy.plays import Play
from indexcalc.training.scores import Scores

from .answers import Answers, attempt
from .choices import Choices
from .results import Results


class Model(QObject):
    changed = Signal()

    def __init__(
        self, parent: QObject, choices: Choices, saved: tuple[System, ...], games: tuple[Game, ...]
    ) -> None:
        super().__init__(parent)
        self.choices, self.saved, self.saved_games = choices, saved, games
        self.tag_problem = ""  # why the tags on screen are not a system
        self.progress: ByTags = {}
        self.picked_game: Game | None = None
        self.bets_problem = ""  # or the bets
        self._results = Results(self)
        self._results.arrived.connect(self.refresh)
        self.worker, self.cancel, self.resume = (
            self._results.worker,
            self._results.cancel,
            self._results.resume,
        )
        self.refresh()

    def choose(self, **changes: Any) -> None:
        if "system" in changes:
            self.tag_problem = ""
            if changes["system"].tags != self.choices.system.tags:
                changes["options"] = replace(self.choices.options, start_count=None)
        self.choices = replace(self.choices, **changes)
        self.refresh()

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

    def set_stakes(self, problem: str = "", **changes: Any) -> None:
        """Counts are on the scale of the count in use. A `problem` is with some other field."""
        choices, self.bets_problem = self.choices, problem
        if {"ramp", "sit_out_below"} & changes.keys():
            ramp = changes.pop("ramp", None) or attempt(lambda: choices.own_ramp).value or choices.ramp
            choices = replace(
                choices, ramp=str(ramp), stakes=choices.stakes_in_use, ramp_scale=choices.request.scale
            )
        self.choices = replace(choices, stakes=replace(choices.stakes, **changes))
        self.refresh()

    def keep_chart(self, chart: OwnChart, **changes: Any) -> None:
        """In place of any with its name."""
        earlier = self.choices.chart_named(chart.name)
        charts = [chart if each is earlier else each for each in self.choices.charts] + [chart] * (
            earlier is None
        )
        self.choose(charts=tuple(charts), chart_name=chart.name, **changes)

    def set_index(self, play: Play, text: str) -> None:
        """In the player's own chart, by their own way of counting. An empty text leaves it to basic
        strategy."""
        (system, rules, options, _), own, tables = (
            self.choices.request,
            self.choices.own_chart,
            self.answers.tables,
        )
        if own and tables:
            cell = read_index(text, play, rises(play, system, tables)) if text.strip() else None
            typed = replace(own, convention=Convention.of(system, rules, options), cells={}).with_cells(
                {play: cell}
            )
            self.keep_chart(own.with_cells({play: typed.counted_by(own.convention).cells.get(play)}))

    def record(self, play: Play | None, is_right: bool) -> None:
        """An answer in a drill. If it cannot be saved, it still counts until the window is closed."""
        tags = self.choices.system.tags

        def change(progress: ByTags) -> ByTags:
            return progress | {tags: progress.get(tags, Scores()).after(play, is_right)}

        self.progress = change(self.progress)
        self.progress = PROGRESS.update(change)

    @property
    def scores(self) -> Scores:
        return self.progress.get(self.choices.system.tags, Scores())

    def set_method(self, method: Method) -> None:
        self.choices = self.choices.with_method(method)
        self.refresh()

    def set_saved(self, saved: tuple[System, ...]) -> None:
        if saved != self.saved:
            self.saved = saved
            self.refresh()

    def set_saved_games(self, games: tuple[Game, ...]) -> None:
        if games != self.saved_games:
            self.saved_games = games
            self.refresh()

    def reject_tags(self, problem: str) -> None:
        self.tag_problem = problem
        self.refresh()

    def reject_bets(self, problem: str) -> None:
        self.bets_problem = problem
        self.refresh()

    @property
    def systems(self) -> tuple[System, ...]:
        return bundled_systems() + self.saved

    @property
    def games(self) -> tuple[Game, ...]:
        return COMMON_GAMES + self.saved_games

    @property
    def ready(self) -> Answers:
        """What has been worked out already."""
        return Answers(self.choices, self._results, self.tag_problem, self.bets_problem, ask=False)

    def refresh(self) -> None:
        """Whatever is in sight asks `answers` for what it shows, and that decides what work is done."""
        with self._results.asking():
            self.answers = Answers(self.choices, self._results, self.tag_problem, self.bets_problem)
            self.changed.emit()
