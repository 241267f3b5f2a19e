"""Exact charts, from the cache where it can help."""

import io
import threading
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import cache
from ..cards import RANKS
from ..chart import Chart
from ..engine.compiler import ensure_compiled
from ..options import Options
from ..plays import Play, plays_for
from ..progress import Progress, silent
from ..rules import Rules
from ..systems import System
from .gains import Axes, Gains
from .indices import exact_cell
from .setting import USUAL_PRECISION, Precision, setting_of


def _unpacked(plays: list[Play], found: Mapping[str, NDArray[Any]]) -> dict[Play, Gains]:
    axes = Axes(*(found[name] for name in Axes._fields))
    by_play = [found[name] for name in ("gain", "met", "curve_gain", "curve_met")]
    by_bet = [
        np.split(found[name], found["ends"][:-1]) for name in ("bet_counts", "decision_counts", "shares")
    ]
    parts = zip(plays, found["basic"].tolist(), *by_play, *by_bet, strict=True)
    return {play: Gains(axes, *each) for play, *each in parts}


def exact_chart(
    system: System,
    rules: Rules,
    options: Options,
    progress: Progress = silent,
    on_part: Callable[[Chart], object] | None = None,
    precision: Precision = USUAL_PRECISION,
) -> Chart:
    """`on_part` is given the chart so far each time that an upcard is worked out."""
    setting = setting_of(system, rules, options, precision)
    gains: dict[Play, Gains] = {}
    lock = threading.Lock()

    def so_far() -> Chart:
        plays = [play for play in plays_for(rules, options.two_card) if play in gains]
        cells = {play: exact_cell(play, gains[play], options.rounding) for play in plays}
        return Chart(system, rules, options, cells, gains=dict(gains))

    def finished(upcard: str, found: Mapping[str, NDArray[Any]]) -> None:
        buffer = io.BytesIO()
        np.savez(buffer, **found)  # type: ignore[arg-type]
        cache.store(f"exact {setting!r} {upcard}", buffer.getvalue())
        with lock:
            gains.update(_unpacked(setting.plays_against(upcard), found))
            if on_part:
                on_part(so_far())

    missing = []
    for upcard in RANKS:
        if stored := cache.load(f"exact {setting!r} {upcard}"):
            gains.update(_unpacked(setting.plays_against(upcard), dict(np.load(io.BytesIO(stored)))))
        else:
            missing.append(upcard)
    if missing:
        ensure_compiled(progress)
        from .survey import Survey

        Survey(setting).run(missing, progress, finished)
    return so_far()
