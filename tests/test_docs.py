"""The manual's examples, run as written. In their output, ... stands for anything."""

import doctest
import re
import shlex

import pytest

from indexcalc import read_chart, read_systems, read_tables, read_tags
from indexcalc.storage.systems import SYSTEMS, saved_systems

from .helpers import HI_LO, ROOT

PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(kind):
    found = [
        block for text in PAGES.values() for block in re.findall(f"```{kind}\n(.*?)```", text, re.DOTALL)
    ]
    assert found
    return found


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "example",
    [example for block in blocks("console") for example in block.split("$ indexcalc ")[1:]],
    ids=lambda example: example[:20],
)
def test_commands(run, example):
    command, shown = example.split("\n", 1)
    ran = run("", *shlex.split(command))
    assert ran.status == 0 and doctest.OutputChecker().check_output(shown, ran.out, doctest.ELLIPSIS), ran.out


@pytest.mark.parametrize("block", blocks("pycon"), ids=lambda block: "")
def test_python(block):
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "docs", None, 0))
    assert results.attempted and not results.failed


def test_tags():
    assert {read_tags(line).tags for block in blocks("tags") for line in block.splitlines()} == {HI_LO.tags}


def test_files(tmp_path, home):
    SYSTEMS.path.parent.mkdir(parents=True)
    for path, kind in (
        (tmp_path / "s.csv", "systems"),
        (tmp_path / "t.csv", "tables"),
        (SYSTEMS.path, "saved"),
    ):
        path.write_text(*blocks(kind), "utf-8")
    assert read_systems("s.csv")[0].balanced and saved_systems()[0].balanced
    assert read_tables("t.csv").rows["hit", "H16", "T"].favourability == -0.45


def test_links_lead_somewhere():
    for page, text in PAGES.items():
        for name, heading in re.findall(r"\]\(([\w./-]+)#?([\w-]*)\)", text):
            target = (page.parent / name).resolve()
            assert target.exists(), (page, name)
            assert not heading or f"#-{heading}\n" in PAGES[target].lower().replace(" ", "-"), (page, heading)


def test_plays(tmp_path):
    (tmp_path / "a.txt").write_text(*blocks("plays"))
    assert sum(cell.index is not None for cell in read_chart("a.txt", HI_LO).cells.values()) == 6
