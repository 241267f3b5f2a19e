"""The tables for any rules: bundled, cached or computed.

``python -m indexcalc.table_store`` rebuilds the bundled ones.
"""

from dataclasses import replace
from itertools import product

from ..common import cache
from ..common.compiling import ensure_compiled
from ..common.files import DATA, write_whole
from ..common.progress import Progress, silent
from ..game.rules import Rules, Surrender
from .tables import Tables, from_csv, to_csv

BUNDLED = {
    Rules(h17=h17, das=das, surrender=Surrender.LATE if late else Surrender.NONE): (
        f"{'h17' if h17 else 's17'}_{'das' if das else 'nodas'}{'_late' * late}"
    )
    for h17, das, late in product((False, True), repeat=3)
}

_PARTS = ("effects", "basic", "corrections")
_loaded: dict[Rules, Tables] = {}


def ready_tables(rules: Rules) -> Tables | None:
    """The tables, if they need no computing."""
    rules = replace(rules, decks=1)
    if rules not in _loaded:
        if rules in BUNDLED:
            texts = [(DATA / f"{part}_{BUNDLED[rules]}.csv").read_text("utf-8") for part in _PARTS]
        elif stored := cache.load(f"tables {rules!r}"):
            texts = stored.decode().split("\0")
        else:
            return None
        _loaded[rules] = from_csv(*texts)
    return _loaded[rules]


def tables_for(rules: Rules, progress: Progress = silent) -> Tables:
    """The Griffin-style tables and basic strategy for these rules. New rules take a second or two, once."""
    if tables := ready_tables(rules):
        return tables
    rules = replace(rules, decks=1)
    texts = _compute(rules, progress)
    cache.store(f"tables {rules!r}", "\0".join(texts).encode())
    return _loaded.setdefault(rules, from_csv(*texts))


def _compute(rules: Rules, progress: Progress) -> tuple[str, ...]:
    ensure_compiled(progress)
    from .effects import make_tables

    return to_csv(make_tables(rules, progress))


def rebuild_bundled() -> None:
    for rules, name in BUNDLED.items():
        for part, text in zip(_PARTS, _compute(rules, silent), strict=True):
            write_whole(DATA / f"{part}_{name}.csv", text.encode())
