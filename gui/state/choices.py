"""All that the user has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QLocale

from indexcalc.charting import by_other_method
from indexcalc.counting.options import Method, Options, Rounding
from indexcalc.counting.ramp import USUAL_RAMP
from indexcalc.counting.systems import System, bundled_systems
from indexcalc.formula.own_tables import OwnTables
from indexcalc.game.rules import INFINITE, Rules
from indexcalc.strategy.book import Book

PAPERS = ("A4", "Letter")
MOST_LEARNED = 100  # as many as a study card can hold
LARGEST_LIMIT = 999

Books = Mapping[tuple[Fraction, ...], Book]


def _usual_paper() -> str:
    return PAPERS[QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)]


class Comparison(StrEnum):
    INFINITE = "infinite"
    SINGLE = "single"
    METHOD = "method"
    SYSTEM = "system"
    NONE = "none"


class Request(NamedTuple):
    """What one chart is made from."""

    system: System
    rules: Rules
    options: Options
    own: OwnTables | None = None


@dataclass(frozen=True)
class Choices:
    system: System = field(default_factory=lambda: bundled_systems()[0])
    rules: Rules = field(default_factory=Rules)
    options: Options = field(default_factory=lambda: Options(rounding=Rounding.FLOOR))
    comparison: Comparison = Comparison.INFINITE
    other_system: System = field(default_factory=lambda: bundled_systems()[1])
    limited: bool = False  # to the indices within `limits`
    limits: tuple[int, int] = (-1, 6)
    own: OwnTables | None = None
    own_rules: Rules = field(default_factory=Rules)  # the game that `own` was loaded for
    ramp: str = str(USUAL_RAMP)  # as typed
    top: int = 18
    mark_top: bool = False
    only_top: bool = False  # in exports
    paper: str = field(default_factory=_usual_paper)
    books: Books = field(default_factory=dict)  # typed indices, by tags

    @property
    def book(self) -> Book:
        return self.books.get(self.system.tags, Book())

    @property
    def own_in_use(self) -> OwnTables | None:
        """Tables hold for one set of rules, whatever the decks and the payout."""
        same = replace(self.own_rules, decks=self.rules.decks, blackjack_pays=self.rules.blackjack_pays)
        return self.own if same == self.rules else None

    def _request(self, system: System, rules: Rules, options: Options) -> Request:
        if options.method is Method.EXACT:
            return Request(system, rules, replace(options, scale_52_51=False))
        return Request(system, rules, options, self.own_in_use)

    @property
    def request(self) -> Request:
        return self._request(self.system, self.rules, self.options)

    @property
    def compared_request(self) -> Request | None:
        system, rules, options = self.system, self.rules, self.options
        match self.comparison:
            case Comparison.NONE:
                return None
            case Comparison.SYSTEM:
                system, options = self.other_system, replace(options, start_count=None)
            case Comparison.METHOD:
                options = by_other_method(options)
            case Comparison.SINGLE:  # one deck cannot be dealt as deep as a shoe
                rules = replace(rules, decks=1)
                options = replace(options, penetration=min(options.penetration, 0.75), start_count=None)
            case Comparison.INFINITE:
                rules, options = replace(rules, decks=INFINITE), replace(options, method=Method.FORMULA)
        return self._request(system, rules, options)

    @property
    def ranking_request(self) -> Request:
        options = replace(self.options.whole, method=Method.EXACT, two_card=False)
        return self._request(self.system, self.rules, options)

    def with_method(self, method: Method) -> "Choices":
        """Going exact puts the formula alongside, in place of an infinite deck; coming back undoes that."""
        swap = (Comparison.INFINITE, Comparison.METHOD)[:: 1 if method is Method.EXACT else -1]
        comparison = (
            swap[1] if self.comparison is swap[0] and method is not self.options.method else self.comparison
        )
        return replace(self, options=replace(self.options, method=method), comparison=comparison)
