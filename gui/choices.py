"""All that the user has chosen."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from indexcalc.options import Options, Rounding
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


@dataclass(frozen=True)
class Choices:
    system: System = field(default_factory=lambda: bundled_systems()[0])
    rules: Rules = field(default_factory=Rules)
    options: Options = field(default_factory=lambda: Options(rounding=Rounding.FLOOR))
    comparison: Comparison = Comparison.INFINITE
    other_system: System = field(default_factory=lambda: bundled_systems()[1])

    @property
    def request(self) -> Request:
        return Request(self.system, self.rules, self.options)

    @property
    def compared_request(self) -> Request | None:
        if self.comparison is Comparison.NONE:
            return None
        if self.comparison is Comparison.SYSTEM:
            return self.request._replace(system=self.other_system)
        decks = INFINITE if self.comparison is Comparison.INFINITE else 1
        return self.request._replace(rules=replace(self.rules, decks=decks))
