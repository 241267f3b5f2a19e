"""Where programs written against release 1.0.0 may still look for things."""

import sys
from importlib import import_module
from types import MappingProxyType
from typing import Any

from .exact.charts import ExactChart
from .formula.snyder import FormulaChart
from .strategy.chart import Chart

# The modules that defined its public names.
_MOVED = {
    "chart": "strategy.chart",
    "errors": "common.errors",
    "expectation": "engine.expectation",
    "options": "counting.options",
    "plays": "strategy.plays",
    "ranking": "exact.worth",
    "ratings": "formula.ratings",
    "rules": "game.rules",
    "saved": "storage",
    "saved.systems": "storage.systems",
    "systems": "counting.systems",
    "version": "common.version",
}


def _either_methods_chart(
    chart: Chart,
    system: Any,
    rules: Any,
    options: Any,
    cells: Any,
    tables: Any = None,
    kept: str = "",
    gains: Any = None,
) -> None:
    """One constructor served both methods."""
    object.__setattr__(chart, "__class__", ExactChart if gains else FormulaChart if tables else Chart)
    vars(chart).update(system=system, rules=rules, options=options, cells=cells, kept=kept)
    vars(chart).update({"gains": gains} if gains else {"tables": tables} if tables else {})


def add_aliases() -> None:
    for old, new in _MOVED.items():
        parent, _, name = f"{__package__}.{old}".rpartition(".")
        module = sys.modules[f"{parent}.{name}"] = import_module(f".{new}", __package__)
        setattr(sys.modules[parent], name, module)
    # Every chart had both methods' attributes, and the other method's was empty.
    for name, value in (
        ("tables", None),
        ("gains", MappingProxyType({})),
        ("__init__", _either_methods_chart),
    ):
        setattr(Chart, name, value)
