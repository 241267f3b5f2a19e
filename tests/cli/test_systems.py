import pytest
from pytest import approx

RATINGS = ["betting_correlation", "playing_efficiency", "insurance_correlation"]


def test_custom_tags_get_a_verdict(run):
    said = run("systems --score --decks 6 --format text --tags", "0 0 1 1 1 1 0 0 0 -1")
    ours, hi_lo = (
        run(f"bets --decks 6 --format json --system {x}").json["score"] for x in ("hiopti", "hilo")
    )
    assert f"wins {1 - ours / hi_lo:.0%} less than Hi-Lo in this game, at the same risk." in said.out
    assert "SCORE is exact" in said.out and "Scoring Hi-Lo (2 of 2)" in said.err


def test_score_is_one_more_column(run):
    (plain,), (scored,) = (run(f"systems --system KO {more}").rows for more in ("", "--score --decks 6"))
    assert list(plain) == ["name", *"A23456789T", *RATINGS] and scored == plain | {"score": scored["score"]}


def test_the_side_count_is_rated_and_put_in_words(run):
    ran = run("systems --ace-side-count")
    rows = {row["name"]: row for row in ran.rows}
    assert float(rows["Omega II"]["betting_correlation"]) == approx(0.99, abs=0.015)
    assert [rows[name]["ace_adjustment"] for name in ("Hi-Lo", "Hi-Opt I", "Omega II")] == ["0", "1", "2"]
    said = run("bets --decks 6 --system hiopti --ace-side-count").out
    assert "add 1 for each extra ace left" in said and "ace-adjusted true count" in said


def test_a_design_says_what_its_figures_are(run):
    ran = run("design --level 1 --goal playing --fix", "ace neutral", "--fix", "leave 7, 8 and 9 alone")
    assert ran.rows[0]["name"] == "Hi-Opt I" and {row[rank] for row in ran.rows for rank in "A789"} == {"0"}
    assert "quick ratings" in ran.err and "A=0, 7=0, 8=0, 9=0" in ran.err


def test_a_game_that_is_not_used_is_pointed_out(run):
    assert "same in any game" in run("systems --decks 2").err and not run("systems").err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("systems --score --decks inf", "infinite deck"),
        ("systems --system KO --ace-side-count", "does nothing for KO"),
        ("simulate --decks 6 --ace-side-count", "does nothing for Hi-Lo"),
        ("design --level 5", "--level"),
        ("design --level 1 --fix 5=2", "At level 1"),
        ("design --level 1 --fix jokers", "not understood"),
    ],
)
def test_refusals(run, words, cause):
    assert cause in run(words).refusal
