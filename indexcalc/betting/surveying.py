"""Running the engine for some strategies, and weighing each depth and count by the cut card."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..common.arrays import Floats
from ..common.progress import Progress
from ..exact.values.depths import at_every_depth, columns_of
from ..exact.values.setting import Setting
from ..exact.values.survey import Stretch, Survey
from ..formula.table_store import tables_for
from ..game.cards import RANKS
from ..game.rules import Rules
from ..strategy.move_table import MoveTable
from .cut_card import SHARES, CutCard
from .outline import Outline
from .played import Followed, played_against
from .rounds import Rounds


def survey_rounds(setting: Setting, tables: Sequence[MoveTable], progress: Progress) -> list[Rounds]:
    survey, tags = Survey(setting, "the win rate"), np.array(setting.tags, np.float64)
    plan = survey.plan
    depths, steps = columns_of(plan.counts)
    counted = depths * float(plan.lattice.base) + steps * float(plan.lattice.unit)
    chances = np.concatenate([plan.chances_of(each) for each in plan.counts])
    evenly = Rounds(
        depths, setting.start + counted, counted - depths * (SHARES @ tags), chances, chances, chances
    )
    outline = Outline(evenly, setting)
    strategies = [Followed(table, outline.moments(table)) for table in tables]
    before = outline.rows(setting.rounding.apply(plan.count(*columns_of(plan.nodes))))
    parts: dict[str, Floats] = {}

    def against(upcard: str, stretches: Iterator[Stretch]) -> None:
        parts[upcard] = played_against(survey, RANKS.index(upcard), stretches, strategies, before)

    survey.run(RANKS, progress, against)
    at_nodes = np.sum([parts[upcard] for upcard in RANKS], axis=0).reshape(2 * len(tables), -1).T
    everywhere = np.vstack(
        [values for _, values in sorted(at_every_depth(plan, [at_nodes]), key=lambda each: each[0].depth)]
    )
    effects = np.array(tables_for(Rules()).game.effects) / 100

    def weighed(table: MoveTable, edge: Floats, square: Floats) -> Rounds:
        cut_card = CutCard(table, outline.usual_count, setting.rules)
        chance = (
            chances * cut_card.starts(setting.depths)[depths] * cut_card.weights(tags, depths, evenly.excess)
        )
        chance *= outline.pace(table)[outline.rows(evenly.counts(setting))]
        edge = edge + cut_card.unseen_gain(tags, effects) * (depths > 0)
        rounds = evenly._replace(chance=chance / chance.sum(), edge=edge, square=square)
        return Rounds._make(part[chance > 0] for part in rounds)

    return list(map(weighed, tables, everywhere.T[::2], everywhere.T[1::2]))
