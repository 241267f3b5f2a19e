import errno
import json
import os

import pytest
from openpyxl import load_workbook
from pytest import approx

from indexcalc import InputError, export_chart
from indexcalc.game.rules import INFINITE

from ..helpers import hi_lo


def test_a_workbook_has_both_charts_and_the_working(tmp_path):
    export_chart(tmp_path / "a.xlsx", hi_lo(), comparison=hi_lo(decks=INFINITE))
    book = load_workbook(tmp_path / "a.xlsx")
    assert book.sheetnames[:3] == ["Chart", "Comparison", "Plays"]
    for sheet, printed in zip(book.worksheets, (4.5, 3.6), strict=False):  # Snyder's 12 v 2
        rows = list(sheet.values)
        assert float(next(row for row in rows if row[0] == "12")[1].strip("S+")) == approx(printed, abs=0.25)
        text = " ".join(str(value) for row in rows for value in row)
        assert all(part in text for part in ("A=-1, 2=+1", "S17, DAS", "Snyder's formula", "Legend"))
        assert sheet.sheet_properties.pageSetUpPr.fitToPage and sheet.page_setup.fitToHeight == 1
    heading, *rows = book["Plays"].values
    row = dict(zip(heading, next(row for row in rows if row[:3] == ("stand", "H14", "A")), strict=True))
    assert row["m"] * row["p"] / row["i"] + row["t"] == approx(row["index"]) == approx(12.4, abs=0.25)


def test_json_says_what_made_it(tmp_path):
    export_chart(tmp_path / "a.JSON", hi_lo(decks=INFINITE, h17=True))
    document = json.loads((tmp_path / "a.JSON").read_text())
    assert (document["format"], document["rules"]["decks"], document["rules"]["h17"]) == (1, "inf", True)
    assert document["plays"][-1]["index"] == approx(3.3, abs=0.15)


@pytest.mark.parametrize(
    ("call", "code", "cause"), [("fsync", errno.ENOSPC, "disk is full"), ("replace", errno.EACCES, "Excel")]
)
def test_a_failed_write_leaves_the_earlier_file_whole(tmp_path, monkeypatch, call, code, cause):
    def fail(*arguments):
        raise OSError(code, "failed")

    path, chart = tmp_path / "a.xlsx", hi_lo()
    path.write_bytes(b"earlier")
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(InputError, match=cause):
        export_chart(path, chart)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"earlier"]


@pytest.mark.parametrize(("name", "cause"), [("no/a.csv", "no such folder"), ("a.doc", "end it in")])
def test_bad_paths(tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        export_chart(tmp_path / name, hi_lo())
