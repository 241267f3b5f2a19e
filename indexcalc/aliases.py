"""Where programs written against release 1.0.0 may still look for things."""

import sys
from importlib import import_module
from types import MappingProxyType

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


def add_aliases() -> None:
    for old, new in _MOVED.items():
        parent, _, name = f"{__package__}.{old}".rpartition(".")
        module = sys.modules[f"{parent}.{name}"] = import_module(f".{new}", __package__)
        setattr(sys.modules[parent], name, module)
    # Every chart had both methods' attributes, and the other method's was empty.
    for name, empty in (("tables", None), ("gains", MappingProxyType({}))):
        setattr(Chart, name, empty)
