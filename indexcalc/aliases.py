"""The modules in which release 1.0.0 defined its public names, which programs may import them from."""

import sys
from importlib import import_module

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
