"""The whole command for an exact chart, imports included, beside release 1.0.0. Linux only.

Nothing is stored but compiled code. Arguments choose among 4, 6 and 8 decks.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from indexcalc import System
from indexcalc.counting.systems import bundled_systems

from .measuring import empty_home, report

TEN_TAGS = System("Ten different tags", [-5, 2, 3, 4, 6, 5, 1, 0, -4, -3])
RELEASE = "9248957"
_HERE = Path(__file__).resolve().parents[1]
_TEN = "--tags=" + ",".join(map(str, TEN_TAGS.tags))


def run(tree: Path, *arguments: str) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    command = [sys.executable, "-c", "from indexcalc.cli import main; raise SystemExit(main())", *arguments]
    started = time.perf_counter()
    with subprocess.Popen(command, cwd=tree, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e6


def chart(tree: Path, system: str, decks: int, runs: int = 1) -> tuple[float, float]:
    taken = []
    for _ in range(runs):
        with empty_home():
            # With no note that the kernels are compiled, a second process would start to see to it.
            module = "common.compiling" if tree == _HERE else "engine.compiler"
            warm = f"from indexcalc.{module} import ensure_compiled; ensure_compiled(lambda *_: None)"
            subprocess.run([sys.executable, "-c", warm], cwd=tree, check=True)
            taken.append(run(tree, "chart", "--method=exact", system, f"--decks={decks}"))
    return statistics.median(each[0] for each in taken), max(each[1] for each in taken)


def compare(release: Path, shoes: list[int]) -> None:
    for decks in (1, 2):
        before, now = (chart(tree, "--system=Hi-Lo", decks, 3)[0] for tree in (release, _HERE))
        report(f"Hi-Lo, {decks} decks", now, "s", round(before, 1))
    for decks in shoes:
        before = chart(release, "--system=Hi-Lo", decks, 3)[0]
        hi_lo, most = chart(_HERE, "--system=Hi-Lo", decks, 3)
        report(f"Hi-Lo, {decks} decks (the release takes {before:.1f} s)", hi_lo, "s", round(before / 2, 2))
        others = [(f"--system={each.name}", 2) for each in bundled_systems() if each.name != "Hi-Lo"]
        for system, times in [*others, (_TEN, 3)]:
            taken, megabytes = chart(_HERE, system, decks)
            report(f"  {system.split('=')[1]}", taken, "s", round(times * hi_lo, 1))
            most = max(most, megabytes)
        report("  the most memory that any took", most, "MB", 600)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=_HERE)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        compare(Path(folder), [int(each) for each in sys.argv[1:]] or [4, 6, 8])
