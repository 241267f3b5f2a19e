import pytest

from indexcalc import InputError, find_system
from indexcalc.counting.systems import bundled_rows
from indexcalc.storage.systems import save_system

from ..helpers import HI_LO


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Wong Halves", "Halves"),
        ("Wong’s halves", "Halves"),
        ("Zen Count", "Zen"),
        ("Red Seven", "Red 7"),
        ("the Red 7 count", "Red 7"),
        ("Hi-Opt 1", "Hi-Opt I"),
        ("Hi-Opt 2", "Hi-Opt II"),
        ("hiopt2", "Hi-Opt II"),
        ("Omega 2", "Omega II"),
        ("Knock-Out", "KO"),
        ("K.O.", "KO"),
        ("High-Low", "Hi-Lo"),
        ("HighLow", "Hi-Lo"),
        ("Hi/Low", "Hi-Lo"),
        ("UBZ II", "Unbalanced Zen 2"),
        ("Uston Advanced Point Count", "Uston APC"),
    ],
)
def test_other_names(written, name):
    assert find_system(written).name == name


def test_no_two_systems_share_a_name():
    for row in bundled_rows():
        assert {find_system(x).name for x in row["other_names"].split(";") if x} <= {row["name"]}


@pytest.mark.parametrize(
    ("typo", "nearest"),
    [("Havles", "Halves"), ("Omgea II", "Omega II"), ("nockout", "KO"), ("Hi-Opt", "Hi-Opt I or Hi-Opt II")],
)
def test_a_typo_gets_the_nearest_name_and_is_not_taken_for_it(typo, nearest):
    with pytest.raises(InputError, match=f"Did you mean {nearest}"):
        find_system(typo)


def test_a_saved_name_wins_and_is_suggested(home, run):
    mine = save_system("Zen Count", HI_LO)
    assert find_system("zen count") == mine and find_system("Zen").tags != mine.tags
    save_system("Thursday", HI_LO)
    assert "Did you mean Thursday?" in run("chart --system thrusday").refusal
    assert "Did you mean" not in run("chart --system xyzzy").refusal


def test_red_seven_by_colour_gives_its_chart(run):
    written, published = (
        run("chart --decks 6 --method exact --format csv", *how).rows
        for how in (("--tags", "-1 1 1 1 1 1 0/1* 0 0 -1"), ("--system", "Red Seven"))
    )
    assert [row["index"] for row in written] == [row["index"] for row in published]
    assert written[0]["count"] == "running"
