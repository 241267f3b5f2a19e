"""Making a chart by whichever method is asked for."""

from .chart import Cell, Chart
from .formula import formula_cells, formula_chart, require_balanced
from .options import Options
from .plays import Play, two_card_plays
from .progress import Progress, silent
from .reading.table_file import OwnTables
from .rules import Rules
from .systems import System
from .table_store import ready_tables, tables_for
from .tables import Tables

_USUAL_RULES, _USUAL_OPTIONS = Rules(), Options()


def make_chart(
    system: System,
    rules: Rules = _USUAL_RULES,
    options: Options = _USUAL_OPTIONS,
    *,
    tables: OwnTables | None = None,
    progress: Progress = silent,
) -> Chart:
    """Every index for a system and a game. `tables` takes the place of ours in the formula."""
    require_balanced(system)
    return formula_chart(system, rules, options, tables_in_use(rules, tables, progress))


def tables_in_use(rules: Rules, own: OwnTables | None, progress: Progress = silent) -> Tables:
    ours = tables_for(rules, progress)
    return own.over(ours) if own else ours


def is_quick(system: System, rules: Rules, options: Options) -> bool:
    """Whether `make_chart` has nothing long to do. Raises InputError where `make_chart` would."""
    require_balanced(system)
    return ready_tables(rules) is not None


def two_card_cells(chart: Chart, play: Play, tables: Tables) -> list[Cell]:
    """The decision for each two-card hand that makes the play's total."""
    plays = two_card_plays(play.by_total)
    return (
        list(formula_cells(plays, chart.system, chart.rules, chart.options, tables).values()) if plays else []
    )
