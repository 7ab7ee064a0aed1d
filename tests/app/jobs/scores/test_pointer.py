"""The command for `why` that `scores` and `worse` offer."""

import html
import shlex
from pathlib import Path

import pytest

import cardluck
from cardluck.jobs.scores.sections import sections_of
from cardluck.reports.sections.records import pointer

ROUNDS = "\n12,3\n-4,9\n14,2\n"


def offered(out):
    return [shlex.split(line) for line in out.splitlines() if line.startswith("  cardluck why")]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Ann,Bob" + ROUNDS, []),
        (ROUNDS, ["--preset", "house", "--names", "Ann Lee,Bob's $(x)", "--higher-wins"]),
        ("Ann,Bob,Bet\n12,3,5\n4,9,1\n", ["--column", "Bet=ignore", "--game", "Ligretto"]),
        ("Ann,Bob" + ROUNDS, ["--day-first", "--round-scores", "--skip-unreadable"]),
        ("Ann laid,Ann left,Bob laid,Bob left\n14,0,9,3\n8,4,15,0\n", ["--penalty", "1"]),
    ],
)
def test_the_command_has_the_file_and_its_options_on_one_line(cli, monkeypatch, text, options):
    monkeypatch.setenv("COLUMNS", "30")
    Path("our <b> $heet.csv").write_text(text)
    out = cli("scores", "our <b> $heet.csv", "--no-report", "--basis", "wins", *options).out
    assert offered(out) == [["cardluck", "why", "our <b> $heet.csv", *options]]


def test_the_report_has_it_as_text(cli):
    Path("-a<b>.csv").write_text("Ann,Bob\n12,3")
    folder = cardluck.scores("-a<b>.csv").report.parent
    page, command = (folder / "report.html").read_text("utf-8"), "cardluck why './-a<b>.csv'"
    assert (command in html.unescape(page), "<b>" in page) == (True, False)
    assert command in (folder / "report.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Game,Result\nGaps,won\n", {}),
        ("Ann,Bob" + ROUNDS, {"game": "Rummy"}),
        ("Ann,Bob" + ROUNDS, {"lower_wins": True}),
        ("Winner,Loser\nAnn,Bob\nBob,Ann\n", {}),
        ("Ann,Bob\n3,\n,5\n", {}),
        ("A,B,C,D,E,F,G\n9,12,3,14,-5,6,17\n19,2,13,4,15,-6,7\n", {}),
    ],
)
def test_it_is_not_offered_where_it_cannot_be_used(tmp_path, text, options):
    (tmp_path / "sheet.csv").write_text(text)
    result = cardluck.scores(tmp_path / "sheet.csv", report=False, **options)
    assert pointer.QUESTION not in [section.title for section in sections_of(result)]


@pytest.mark.parametrize(("players", "commands"), [(6, 1), (7, 0)])
def test_worse_offers_it_up_to_six_players(cli, players, commands):
    out = cli("worse", "--wins", 3, "--losses", 7, "--players", players).out
    assert len(offered(out)) == commands


@pytest.mark.parametrize(
    "command", ["worse --wins 3 --losses 7", "scores example:wide --no-report"]
)
def test_both_say_what_they_assume_and_how_margins_differ_from_wins(cli, command):
    out = " ".join(cli(*command.split()).out.split())
    assert "assumes proper shuffling" in out
    assert "margins also by how much, so the two can give different chances" in out


@pytest.mark.parametrize("section", [pointer.of_sheet, pointer.of_record])
def test_its_words_are_plain(plain, section):
    assert plain(section("cardluck why a.csv").answer).startswith(pointer.ASSUMES)
