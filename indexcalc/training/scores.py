"""How a player has done."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ..strategy.plays import Play

_NEEDS_WORK = 0.25  # so that it takes two right answers to clear one miss


class Score(NamedTuple):
    asked: int = 0
    missed: int = 0
    weakness: float = 0.0  # from 0 to 1, with the latest answers counting most

    def after(self, is_right: bool) -> "Score":
        weakness = 0.6 * self.weakness if is_right else (1 + self.weakness) / 2
        return Score(self.asked + 1, self.missed + (not is_right), round(weakness, 4))


@dataclass(frozen=True)
class Scores:
    """For one set of tags."""

    plays: Mapping[Play, Score] = field(default_factory=dict)
    counting: Score = field(default_factory=Score)

    def after(self, play: Play | None, is_right: bool) -> "Scores":
        """With no play, it was a question on the count."""
        if play is None:
            return replace(self, counting=self.counting.after(is_right))
        return replace(self, plays={**self.plays, play: self.plays.get(play, Score()).after(is_right)})

    @property
    def needing_work(self) -> list[Play]:
        """The weakest first."""
        weak = (play for play, score in self.plays.items() if score.weakness >= _NEEDS_WORK)
        return sorted(weak, key=lambda play: -self.plays[play].weakness)

    @property
    def in_all(self) -> Score:
        return Score(sum(x.asked for x in self.plays.values()), sum(x.missed for x in self.plays.values()))
