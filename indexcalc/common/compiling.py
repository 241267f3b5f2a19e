"""Compiling the kernels, once for each install.

Numba holds the GIL while it compiles, which would make a window stutter and could not be cancelled.
So another process fills Numba's disk cache, and this one only loads from it.
"""

import subprocess
import sys
import time
from importlib.metadata import version

from . import cache
from .files import PACKAGE
from .progress import Progress

_ENGINE = ("indexcalc.engine.kernels", "indexcalc.engine.counted.kernels", "indexcalc.exact.indices.kernels")
_USUAL_SECONDS = 15


def ensure_compiled(progress: Progress, *modules: str) -> None:
    """Call this before importing the engine, or other `modules`. If not, the import compiles unannounced."""
    modules = modules or _ENGINE
    if all(module in sys.modules for module in modules):
        return
    # Numba judges its cache by the source files' times.
    times = [source.stat().st_mtime_ns for source in sorted(PACKAGE.rglob("*kernels.py"))]
    key = f"compiled {PACKAGE} {sys.version} {version('numba')} {times} {modules}"
    if cache.load(key) is not None:
        return
    started = time.monotonic()
    command = [sys.executable, "-c", f"import {', '.join(modules)}"]
    quiet = subprocess.DEVNULL  # if it fails, the same import here fails too, and says why
    with subprocess.Popen(command, cwd=PACKAGE.parent, stdin=quiet, stdout=quiet, stderr=quiet) as process:
        try:
            while process.poll() is None:
                share = min((time.monotonic() - started) / _USUAL_SECONDS, 0.95)
                progress(share, "Compiling the engine (first use only)")
                time.sleep(0.05)
        finally:
            process.kill()
    if process.returncode == 0:
        cache.store(key, b"")
