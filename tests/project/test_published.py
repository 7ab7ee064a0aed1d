"""The published answers are short, and the README's figures are theirs."""

import re
from pathlib import Path
from statistics import median

import pytest

ROOT = Path(__file__).parents[2]
FIGURE = re.compile(r"\d+(?:[,.]\d+)*%?")
LINK = re.compile(r"\]\(([^)]+)\)")


def first_screen(report):
    """A report's title, introduction and answers."""
    introduction, answers, *_ = report.read_text("utf-8").split("\n## ")
    return f"{introduction}\n{answers}"


def findings():
    """Each bullet and picture under the README's Findings."""
    section = (ROOT / "README.md").read_text("utf-8").split("\n## Findings\n")[1].split("\n## ")[0]
    return re.findall(r"^(?:- |!\[).*(?:\n  .*)*", section, re.MULTILINE)


def unpublished(finding):
    """The figures of a finding that are on the first screen of no report that it links to."""
    studies = re.findall(r"\(reports/published/([\w-]+)/", finding)
    screens = (first_screen(ROOT / "reports/published" / name / "report.md") for name in studies)
    published = {figure for screen in screens for figure in FIGURE.findall(screen)}
    return [figure for figure in FIGURE.findall(LINK.sub("", finding)) if figure not in published]


@pytest.mark.parametrize("finding", findings(), ids=lambda finding: LINK.search(finding)[1])
def test_the_readme_quotes_the_published_figures(finding):
    assert all((ROOT / target).exists() for target in LINK.findall(finding))
    assert unpublished(finding) == []


@pytest.mark.parametrize(
    ("quoted", "study", "published"),
    [
        (
            r"wins (\S+) of rounds against an equal",
            "shuffling",
            r"shuffler wins (\S+) of rounds at",
        ),
        (r"(\S+) with the laid cards on top", "shuffling", r"50% of rounds to (\d+%)"),
        (r"(\S+) with them at the bottom", "shuffling", r"hurts, at (\d+%)"),
        (r"takes (\d+) riffles", "shuffling", r"A fair game takes (\d+)"),
        (r"(\S+) under house rules\.", "worse-given-loss", r"worse player in (\S+) of rounds"),
        (r"(\S+) of the time under standard", "worse-given-loss", r"less telling: (\d+%)"),
        (r"wins only (\S+) and", "dutch-blitz", r"the fourth player wins (\S+)"),
        (r"wins only \S+ and (\S+)", "nertz", r"the fourth player wins (\S+)"),
        (r"what you see wins (\d+%)", "klondike", r"expert wins (\d+%)"),
        (r"An expert wins (\S+)", "gaps", r"expert wins (\d+%)"),
    ],
)
def test_a_figure_stands_where_it_belongs(quoted, study, published):
    readme = " ".join(" ".join(findings()).split())
    screen = first_screen(ROOT / "reports/published" / study / "report.md")
    assert re.search(quoted, readme)[1] == re.search(published, screen)[1]


def test_a_figure_that_no_report_gives_is_noticed():
    assert len(findings()) >= 8
    assert unpublished("- [It wins](reports/published/shuffling/report.md) 12.34%.") == ["12.34%"]


def test_published_answers_are_short():
    answers = [
        answer
        for report in ROOT.glob("reports/published/*/report.md")
        for answer in re.findall(r"^\*\*.+?\*\* (.+)", first_screen(report), re.MULTILINE)
    ]
    assert [answer for answer in answers if len(answer.split()) > 55] == []
    assert median(len(answer.split()) for answer in answers) <= 35
