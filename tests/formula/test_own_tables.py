import pytest
from openpyxl import load_workbook
from pytest import approx

from indexcalc import InputError, read_tables

HEADING = "action,hand,upcard,favourability,A,2,3,4,5,6,7,8,9,T\n"
# By hand, for Hi-Lo in an infinite deck: i = 4 × 5 × -1 + 20 × -1 = -40, so the index is -2 × 40 / -40 = 2.
ROW = "hit,H16,T,2,1,-1,-1,-1,-1,-1,0,0,0,1\n"


@pytest.fixture
def table_file(tmp_path):
    def table_file(text):
        (tmp_path / "mine.csv").write_text(text, encoding="utf-8")
        return tmp_path / "mine.csv"

    return table_file


def test_one_row_of_ones_own(run, table_file):
    path = table_file(HEADING + ROW)
    ran = run("chart --decks inf --format csv --tables", path)
    assert (float(ran.row("stand", "H16", "T")["index"]), ran.err) == (approx(2), "")
    assert float(ran.row("stand", "H14", "A")["index"]) == approx(13.0, abs=0.25)
    assert "yours, from mine.csv for 1 of" in run("chart --tables", path).out


def test_ours_typed_over_in_excel(run, tmp_path):
    run("tables -o", tmp_path / "t.xlsx")
    book = load_workbook(tmp_path / "t.xlsx")
    row = next(row for row in book.active if [cell.value for cell in row[:3]] == ["hit", "H16", "T"])
    for cell, value in zip(row[3:], ROW.split(",")[3:], strict=True):
        cell.value, cell.number_format = int(value) / 100, "0.00%"
    book.save(tmp_path / "t.xlsx")
    ran = run("chart --decks inf --format csv --tables", tmp_path / "t.xlsx")
    assert (float(ran.row("stand", "H16", "T")["index"]), ran.err) == (approx(2), "")
    assert "another game: S17" in run("chart --h17 --tables", tmp_path / "t.xlsx").err


def test_a_row_that_does_not_sum_to_zero_is_named(run, table_file):
    ran = run("chart --tables", table_file(HEADING + ROW.replace("0,0,0", "0,1,0")))
    assert ran.status == 0 and "hit H16 v T sum to +4.00" in ran.err


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADING + ROW.replace("hit", "stand"), "row 2: .*gain from hitting"),
        (HEADING + ROW.replace("H16", "H30"), "row 2: .*no row for hit H30"),
        (HEADING + "\n" + ROW.replace("0,0,0", "0,x,0"), "row 3, for 8: 'x' is not a number"),
        (HEADING + ROW.replace("0,0,0", "0,,0"), "row 2, for 8: A number is missing"),
        (HEADING + ROW.replace("T,2", "T,nan"), "row 2, for the favourability"),
        (HEADING + ROW.replace("T,2", "T,2,5"), "row 2: .*more cells"),
        (HEADING + ROW + ROW.replace("T,2", "T,3"), "row 3: .*twice"),
        (HEADING.replace(",9", "") + ROW, "row 1: The ranks lack 9"),
        (HEADING.replace("hand", "cards") + ROW, "No heading says 'hand'"),
        (HEADING[:-1] + ",format\n" + ROW[:-1] + ",2\n", "newer"),
        (HEADING, "no rows"),
        ("", "No row or column"),
    ],
)
def test_refusals_name_the_row(table_file, text, cause):
    with pytest.raises(InputError, match=f"mine.csv.*{cause}"):
        read_tables(table_file(text))


def test_whole_tables_with_the_ranks_down(run, table_file):
    rows = [line.split(",") for line in run("tables").out.splitlines()]
    across = read_tables(table_file("\n".join(map(",".join, rows)))).rows
    assert read_tables(table_file("\n".join(map(",".join, zip(*rows, strict=True))))).rows == across


@pytest.mark.parametrize("factor", [-1, 0.01])
def test_the_wrong_sign_or_units_get_a_warning(run, table_file, factor):
    row = list(run("tables").row("hit", "H16", "T").values())
    text = ",".join(row[:4] + [str(factor * float(effect)) for effect in row[4:]])
    assert "hit H16 v T are far from ours" in run("chart --tables", table_file(HEADING + text)).err
