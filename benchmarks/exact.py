"""Whole exact charts, compiled but with nothing cached. Each has a process of its own."""

from indexcalc import System, find_system
from indexcalc.common.compiling import ensure_compiled
from indexcalc.common.progress import silent

from .measuring import empty_home, in_new_process, report

TEN_TAGS = System("Ten different tags", [-5, 2, 3, 4, 6, 5, 1, 0, -4, -3])


def chart_seconds(system: System, decks: int, limit: float | None = None) -> float:
    tags = list(map(float, system.tags))
    with empty_home():
        taken, megabytes = in_new_process(
            "from indexcalc import *; import indexcalc.exact.indices.tally",
            f"make_chart(System('x', {tags}), Rules(decks={decks}), Options(method='exact'))",
        )
    report(f"{system.name}, {decks} decks", taken, "s", limit)
    report("  the whole process", megabytes, "MB", 1500)
    return taken


if __name__ == "__main__":
    with empty_home():
        ensure_compiled(silent)
    for each, most in [
        (find_system("Hi-Lo"), 5),
        (find_system("Halves"), 20),
        (find_system("Uston APC"), 20),
        (TEN_TAGS, 120),
    ]:
        six = chart_seconds(each, 6, most)
        chart_seconds(each, 8, round(2 * six, 1))
    for name, decks in [("Hi-Lo", 1), ("Hi-Lo", 2), ("KO", 6), ("Red 7", 6), ("Hi-Opt II", 6)]:
        chart_seconds(find_system(name), decks)
