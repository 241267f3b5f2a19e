"""``python -m indexcalc.table_store`` rebuilds the bundled tables."""

from .formula.table_store import rebuild_bundled

if __name__ == "__main__":
    rebuild_bundled()
