"""All that the user has chosen."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from indexcalc.options import Options, Rounding
from indexcalc.reading.table_file import OwnTables
from indexcalc.rules import INFINITE, Rules
from indexcalc.systems import System, bundled_systems


class Comparison(StrEnum):
    INFINITE = "infinite"
    SINGLE = "single"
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

    @property
    def own_in_use(self) -> OwnTables | None:
        """Tables hold for one set of rules, whatever the decks and the payout."""
        same = replace(self.own_rules, decks=self.rules.decks, blackjack_pays=self.rules.blackjack_pays)
        return self.own if same == self.rules else None

    @property
    def request(self) -> Request:
        return Request(self.system, self.rules, self.options, self.own_in_use)

    @property
    def compared_request(self) -> Request | None:
        if self.comparison is Comparison.NONE:
            return None
        if self.comparison is Comparison.SYSTEM:
            return self.request._replace(system=self.other_system)
        decks = INFINITE if self.comparison is Comparison.INFINITE else 1
        return self.request._replace(rules=replace(self.rules, decks=decks))
