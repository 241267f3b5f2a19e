"""What the benchmarks share."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def empty_home() -> Iterator[None]:
    """User folders with no settings and no cached results."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["INDEXCALC_HOME"] = home
        yield


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def median_seconds(work: Callable[[], object], runs: int = 5) -> float:
    return statistics.median(seconds(work) for _ in range(runs))


def report(what: str, value: float, unit: str, limit: float | None = None) -> None:
    verdict = "" if limit is None else f"  {'under' if value < limit else 'OVER'} {limit:g}"
    print(f"{what:62}{value:10.4g} {unit}{verdict}", flush=True)


def in_new_process(set_up: str, work: str) -> tuple[float, float]:
    """The seconds that `work` takes, and the most megabytes that the whole process held. Linux only."""
    code = (
        f"import pathlib, re, time\n{set_up}\nstarted = time.perf_counter()\n{work}\n"
        "print(time.perf_counter() - started)\n"
        r"print(re.search(r'VmHWM:\s*(\d+)', pathlib.Path('/proc/self/status').read_text())[1])"
    )
    taken, kilobytes = map(float, subprocess.check_output([sys.executable, "-c", code]).split())
    return taken, kilobytes * 1024 / 1e6
