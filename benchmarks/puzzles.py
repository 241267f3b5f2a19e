"""The puzzles' time and memory."""

from .measuring import in_new_process, report

_CASES = {
    "Toy 21, a full deck to 21": ("solve_toy21([*range(1, 10)] * 4 + [10] * 16, 21)", 1, None),
    "Toy 21, near the limit: 1 to 50, target 450": ("solve_toy21(range(1, 51), 450)", None, None),
    "Toy 21, near the limit: eight decks to 200": (
        "solve_toy21([*range(1, 10)] * 32 + [10] * 128, 200)",
        None,
        None,
    ),
    "Red/black, 10,000 of each": ("solve_red_black(10_000, 10_000)", 2, 200),
    "Red/black, 50,000 of each": ("solve_red_black(50_000, 50_000)", None, None),
}

if __name__ == "__main__":
    for name, (work, most_seconds, most_megabytes) in _CASES.items():
        taken, megabytes = in_new_process("from indexcalc import solve_red_black, solve_toy21", work)
        report(name, taken, "s", most_seconds)
        report("  the whole process", megabytes, "MB", most_megabytes)
