"""`tests/data/games.jsonl` was written by the first release of `play`, and must always open."""

import json
from pathlib import Path

import pytest

import cardluck
from cardluck.jobs.play.game import Play
from cardluck.jobs.scores.sections import report_of
from cardluck.model.errors import InputError
from cardluck.readers.games_file import Line, Source, read_saved

ROOT = Path(__file__).parents[3]
STORED = ROOT / "tests" / "data" / "games.jsonl"
TEXT = STORED.read_text("utf-8")
LINES = TEXT.splitlines()
TALLY = {
    "FreeCell": (1, 2),
    "FreeCell with help": (0, 2),
    "Klondike, turning one card": (0, 1),
    "Klondike on chosen deals": (0, 1),
    "Gaps": (0, 1),
    "Gaps on chosen deals": (1, 1),
}


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (path := tmp_path / "games.jsonl").write_bytes(text.encode(encoding))
        return path

    return save


def tally(path):
    return {g.name: (g.won, g.played) for g in cardluck.scores(path, report=False).games}


def changed(**keys):
    line = {key: value for key, value in (json.loads(LINES[1]) | keys).items() if value is not None}
    return "\n".join([LINES[0], json.dumps(line), *LINES[2:]])


def test_the_stored_file_opens_whole():
    games = list(read_saved(TEXT, "games.jsonl"))
    assert [(g.game, g.source.kind, g.status, g.helped, g.moves) for g in games] == [
        ("freecell", "random", "won", (), 82),
        ("klondike", "random", "given_up", (), 12),
        ("gaps", "random", "lost", (), 112),
        ("freecell", "microsoft", "given_up", ("hint", "undo"), 7),
        ("freecell", "microsoft", "given_up", ("retry",), 4),
        ("klondike", "pasted", "given_up", (), 4),
        ("gaps", "winnable", "won", (), 83),
        ("freecell", "random", "given_up", (), 6),
        ("freecell", "random", "playing", (), 3),
    ]
    for game, text in zip(games, LINES, strict=True):
        play = Play.of(game.line)
        assert (len(play.codes), play.table.won) == (game.moves, game.status == "won")
        assert json.loads(play.line.text()) == json.loads(text)
    undone = Play.of(games[3].line).undone()
    assert undone.line.moves == games[3].line.moves[:4]
    assert undone.game == Play.of(undone.line).game


def test_every_key_is_stored_and_documented():
    page = (ROOT / "docs" / "games-file.md").read_text("utf-8")
    for key in [*Line.model_fields, *Source.model_fields]:
        assert f'"{key}":' in TEXT
        assert f"`{key}`" in page


def test_the_assumptions_of_a_log_allow_for_its_games_with_help():
    found = cardluck.scores(STORED, report=False)
    assert [game.standing for game in found.games if "with help" in game.name] == [None]
    [undoing] = [told for told in report_of(found, made_up=False).assumptions if "undoing" in told]
    assert undoing.startswith("A record that is set beside our players")


def test_scores_counts_apart_what_is_not_alike():
    found = cardluck.scores(STORED, report=False)
    assert tally(STORED) == TALLY
    assert [game.name for game in found.games if game.standing] == ["FreeCell", "Gaps"]
    assert (found.reading.rows_left, found.warnings) == ({"still in play": [9]}, [])


def test_scores_warns_that_help_can_flatter(saved):
    [warning] = cardluck.scores(saved(changed(helped=["undo"])), report=False).warnings
    assert warning.startswith("You took help in 1 random deal, counted apart.")


def test_review_takes_the_ended_games_of_its_solitaire(cli):
    outcome = cli("review", "freecell", STORED, "--json", "--no-report")
    reviews = [json.loads(line) for line in outcome.out.splitlines()]
    assert [(one["id"], one["result"]) for one in reviews] == [(1, 1), (4, 0), (5, 0), (8, 0)]
    assert "line 9: left out, since this game is still in play." in outcome.err


@pytest.mark.parametrize(
    ("ids", "errors", "told"),
    [
        ([1, 8], 0.5, "a chance of 100%. With so few games"),
        ([1, 4, 5, 8], 0.5, "That leaves out 2 games with help."),
        ([1, 4, 5], None, "That takes two games without help"),
        ([4, 5], 1, "All were played with help"),
    ],
)
def test_review_keeps_games_with_help_out_of_its_means(cli, saved, plain, ids, errors, told):
    path = saved("\n".join(LINES[number - 1] for number in ids))
    overall = cardluck.review("freecell", path, report=False).overall
    assert (overall and overall.errors.value) == errors
    said = cli("review", "freecell", path, "--no-report").out
    assert told in plain(" ".join(said.split("\n\n")[0].splitlines()[1:]))
    assert ("Where was game 4 (with help) decided?" in said) == (4 in ids)


def test_review_says_if_its_means_mix_rules_or_kinds_of_deal(cli, saved):
    def said(**keys):
        path = saved("\n".join([LINES[0], json.dumps(json.loads(LINES[7]) | keys), LINES[3]]))
        outcome = cli("review", "freecell", path, "--out", "out")
        return " ".join((outcome.out + outcome.err).split()), Path("out/report.md").read_text(
            "utf-8"
        )

    assert not any("The means" in text for text in said())  # the chosen deal had help
    for text in said(rules={"cells": 5}, source={"kind": "winnable"}):
        assert "The means mix games under 2 sets of rules" in text
        assert "The means take in chosen deals (1 of 2)" in text


def test_solve_and_hint_take_all_games_of_theirs():
    assert [one.id for one in cardluck.hint("freecell", STORED)] == [1, 4, 5, 8, 9]
    assert [one.id for one in cardluck.solve("freecell", STORED)] == [1, 4, 5, 8, 9]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT.replace("\n", "\r\n"), "utf-8-sig"),
        (TEXT.replace("\n", "\r\n"), "utf-16"),
        ("\n" + TEXT.replace("\n", " \n\n").rstrip(), "utf-8"),
        ("\n".join(json.dumps(json.loads(line), sort_keys=True) for line in LINES), "utf-8"),
        (changed(seconds=12), "utf-8"),
        (changed(status="playing"), "utf-8"),
        (TEXT[:-40], "utf-8"),
    ],
    ids=["Notepad", "PowerShell", "blank lines", "sorted", "a later key", "joined", "cut short"],
)
def test_a_file_that_was_saved_again_reads_alike(saved, text, encoding):
    path = saved(text, encoding)
    assert tally(path) == TALLY
    assert [one.id for one in cardluck.review("freecell", path, report=False)] == [1, 4, 5, 8]


def test_a_line_cut_short_is_named(cli, saved):
    path = saved(TEXT[:-40])
    assert "Line 9 is cut short" in cli("scores", path, "--no-report").err
    told = cli("solve", "freecell", path.rename(path.with_name("a\x1b[2J.jsonl"))).err
    assert "a\ufffd[2J.jsonl: Line 9 is cut short" in told


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        ({"version": 2}, "version 2 of the games file, and this cardluck knows only version 1"),
        ({"version": "1"}, "'version' must be a whole number"),
        ({"status": None}, "the key 'status' is missing"),
        ({"status": "drawn"}, "'status': Input should be 'playing', 'won', 'lost' or 'given_up'"),
        ({"started": "yesterday"}, "'started'"),
    ],
)
@pytest.mark.parametrize("command", [["scores"], ["review", "freecell"]])
def test_a_bad_line_is_refused_with_its_place_and_cause(cli, saved, command, keys, told):
    outcome = cli(*command, saved(changed(**keys)), "--no-report")
    assert outcome.status == 2
    assert "games.jsonl, line 2: " in outcome.err
    assert told in outcome.err


def test_a_file_with_nothing_to_review_or_count(saved):
    with pytest.raises(InputError, match="there is no ended game of gaps here"):
        cardluck.review("gaps", saved(LINES[0]))
    with pytest.raises(InputError, match="no game has ended yet"):
        tally(saved(LINES[-1]))


def test_ten_thousand_games_are_not_held_to_a_sheets_limit(saved):
    path = saved(f"{LINES[0]}\n{LINES[2]}\n" * 5000)
    assert path.stat().st_size > 10 * 2**20
    assert tally(path) == {"FreeCell": (5000, 5000), "Gaps": (0, 5000)}
