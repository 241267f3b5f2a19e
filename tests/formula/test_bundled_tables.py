import numpy as np
import pytest
from pytest import approx

from indexcalc.formula.effects import make_tables
from indexcalc.formula.table_store import BUNDLED, ready_tables
from indexcalc.game.cards import DECK


@pytest.mark.parametrize("rules", BUNDLED, ids=BUNDLED.values())
def test_bundled_tables_match_the_engine(rules):
    bundled, fresh = ready_tables(rules), make_tables(rules)

    def numbers(tables):
        return np.array([(row.favourability, *row.effects) for row in (*tables.rows.values(), tables.game)])

    assert list(bundled.rows) == list(fresh.rows)
    assert np.abs(numbers(bundled) - numbers(fresh)).max() < 1e-4
    assert bundled.basic == fresh.basic
    assert bundled.game_value == approx(fresh.game_value, abs=1e-7)
    assert bundled.frequency == approx(fresh.frequency, abs=1e-7)
    # With the play held fixed, removing a card at random changes nothing on average.
    unconditioned = [row.effects for play, row in bundled.rows.items() if play.upcard not in "AT"]
    assert np.abs(np.array([*unconditioned, bundled.game.effects]) @ DECK).max() < 0.003
