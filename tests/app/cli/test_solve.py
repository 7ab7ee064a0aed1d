import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

import cardluck
from cardluck.cli.solve import progress as solve_progress
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals.piles import read_piles

DATA = Path(__file__).parents[2] / "data"


@pytest.fixture
def solve(cli):
    def lines(*arguments):
        outcome = cli("solve", "--json", "--workers", 1, *arguments)
        assert outcome.status == 0, outcome.err
        return [json.loads(line) for line in outcome.out.splitlines()]

    return lines


def timeless(lines):
    return [{**line, "seconds": None} for line in lines]


def test_a_number_a_board_and_a_json_line_are_the_same_deal(solve):
    numbered = solve("freecell", DATA / "freecell-numbered.jsonl")
    assert [(line["id"], line["verdict"]) for line in numbered] == [
        (1, "winnable"),
        (617, "winnable"),
        (11982, "unwinnable"),
        (1000000, "winnable"),
    ]
    assert list(numbered[0]) == ["id", "verdict", "nodes", "seconds", "moves"]
    for line in numbered:
        assert timeless(solve("FreeCell", "--deal", line["id"])) == timeless([line])
    assert timeless(solve("freecell", DATA / "freecell-board.txt")) == timeless(numbered[:1])


@pytest.mark.parametrize("game", ["klondike", "freecell", "gaps"])
def test_the_printed_moves_win_the_printed_deal(solve, game):
    solitaire = find_solitaire(game)
    rules = solitaire.rules()
    lines = solve(game, "--random", 6, "--seed", 3, "--nodes", "2e6")
    assert [line["id"] for line in lines] == list(range(6))
    assert any(line["verdict"] == "winnable" for line in lines)
    for line in lines:
        table = solitaire.table(rules, read_piles(line["deal"], solitaire.layout(rules)))
        assert table.picture(True) == solitaire.table(rules, *deal_game(3, line["id"])).picture(
            True
        )
        for spelt in line["moves"]:
            [move] = [move for move in table.legal_moves() if solitaire.notate(move) == spelt]
            table.play(move)
        assert table.won == (line["verdict"] == "winnable")


@pytest.mark.parametrize("budget", [(), ("--seconds", 1e6)], ids=["joining in", "workers only"])
def test_workers_change_nothing_but_the_time(solve, budget):
    before = psutil.Process().children()
    deals = "freecell", "--deal", "1..300", *budget
    assert timeless(solve(*deals, "--workers", 2)) == timeless(solve(*deals))
    assert psutil.Process().children() == before


def test_rules_and_budgets_are_obeyed(solve):
    [line] = solve("freecell", "--deal", 1, "--rule", "cells=0", "--no-moves")
    assert (line["verdict"], "moves" in line) == ("unwinnable", False)
    for budget in (["--nodes", 100], ["--seconds", "1e-9"]):
        assert solve("freecell", "--deal", 11982, *budget)[0]["verdict"] == "unknown"


def test_standard_input_and_odd_ids(solve, cli, monkeypatch):
    line = json.loads((DATA / "freecell-numbered.jsonl").read_text().splitlines()[0])
    ids = ["Zoë", "\x1b[2J[bold]", 0, ["a", 1]]
    text = "\n".join(json.dumps(line | {"id": each}) for each in ids)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert [line["id"] for line in solve("freecell", "-")] == ids
    Path("odd.jsonl").write_text(text)
    shown = cli("solve", "freecell", "odd.jsonl", "--workers", 1).out
    assert "Deal \ufffd[2J[bold]: winnable" in shown


def test_a_person_sees_the_deal_and_its_moves(cli):
    shown = cli("solve", "freecell", "--deal", 1).out
    assert ["J♦", "2♦", "9♥", "J♣", "5♦", "7♥", "7♣", "5♥"] in map(str.split, shown.splitlines())
    assert "is winnable" in shown
    assert shown.count("foundation") >= 52
    assert "foundation" not in cli("solve", "freecell", "--deal", 1, "--no-moves").out


def test_a_lost_gaps_board_shows_the_way_to_a_dead_end(cli):
    lines = (DATA / "gaps-first-deal.jsonl").read_text().splitlines()
    Path("lost.jsonl").write_text(next(line for line in lines if "unwinnable" in line))
    shown = cli("solve", "rob", "lost.jsonl").out
    assert "unwinnable as it lies" in shown
    assert "   1. " in shown
    assert "The dead end" in shown


def test_a_range_shows_progress_and_a_summary(cli, monkeypatch):
    monkeypatch.setattr(solve_progress, "_FIRST_LINE", 1e-9)
    outcome = cli("solve", "freecell", "--deal", "11901..12000", "--workers", 1)
    assert "2 of 100 deals" in outcome.err
    assert outcome.out.startswith(
        "100 deals: 99 winnable, 1 unwinnable, 0 unknown.\nUnwinnable: 11982.\n"
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("freecel --deal 1", "Did you mean 'freecell'"),
        ("ligretto --random 1", "no solitaire"),
        ("freecell", "exactly one of"),
        ("freecell --deal 1 --random 1", "exactly one of"),
        ("freecell absent.txt", "absent.txt: cannot read"),
        ("gaps --deal 1", "only FreeCell"),
        ("freecell --deal 0", "numbered from 1"),
        ("freecell --deal 1..99999999999999999999999", "numbered from 1"),
        ("freecell --deal 9..3", "count up"),
        ("freecell --deal x", "a number or a range"),
        ("freecell --deal 1 --seed 2", "--seed goes with"),
        ("freecell --deal 1 --rule cels=2", "Did you mean 'cells'"),
        ("freecell --deal 1 --rule cells=-1", "cells: must be at least 0"),
        ("freecell --deal 1 --rule cells", "KEY=VALUE"),
        ("freecell --deal 1 --redeals", "no redeals"),
        ("freecell --random 0", "--random: must be at least 1"),
        ("freecell --deal 1 --nodes 1.5", "--nodes: must be a whole number"),
        ("freecell --deal 1 --seconds nan", "--seconds: must be a number"),
        ("freecell --deal 1 --seconds 0,5", "decimal comma"),
        ("freecell --deal 1 --workers 0", "--workers: must be at least 1"),
    ],
)
def test_bad_arguments_are_refused(cli, arguments, cause):
    outcome = cli("solve", *arguments.split())
    assert (outcome.status, outcome.out) == (2, "")
    assert cause in outcome.err


def test_one_bad_deal_is_found_before_any_is_solved(cli):
    text = (DATA / "freecell-numbered.jsonl").read_text()
    Path("bad.jsonl").write_text(text + text.splitlines()[1].replace("7D", "7H"))
    outcome = cli("solve", "freecell", "bad.jsonl", "--json")
    assert (outcome.status, outcome.out) == (2, "")
    assert "line 5: deal 617: duplicate card 7H; missing card 7D" in outcome.err


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_leaves_whole_lines_and_no_worker():
    command = [sys.executable, "-m", "cardluck", "solve", "freecell", "--deal", "1..999999999"]
    with subprocess.Popen(
        [*command, "--json", "--workers", "2"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
    ) as process:
        first = process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
    assert process.returncode == 130
    assert b"Stopped after" in err
    assert b"Traceback" not in err
    ids = [json.loads(line)["id"] for line in (first + out).splitlines()]
    assert ids == list(range(1, len(ids) + 1))
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
@pytest.mark.parametrize("victim", ["worker", "parent"])
def test_a_kill_ends_every_process(victim):
    command = [sys.executable, "-m", "cardluck", "solve", "freecell", "--deal", "1..999999999"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with psutil.Popen([*command, "--json", "--workers=2", "--seconds=1e6"], **pipes) as parent:
        parent.stdout.readline()
        first, second = parent.children()
        if victim == "parent":
            parent.kill()
        else:  # one of them may still be starting, and would only be replaced
            first.kill()
            second.kill()
        _, err = parent.communicate()  # returns once no worker holds the pipe
    assert b"Traceback" not in err
    assert (b"a worker ended early (exit status -9)" in err) == (victim == "worker")


def test_python_gives_the_same_answers(solve):
    answers = cardluck.solve("freecell", deal=range(5, 8), rules={"cells": 3}, nodes=1e5)
    lines = solve("freecell", "--deal", "5..7", "--rule", "cells=3", "--nodes", "100_000")
    assert timeless(map(vars, answers)) == timeless(lines)
    with pytest.raises(cardluck.InputError, match="whole number or a range"):
        cardluck.solve("freecell", deal="1")


def test_short_gives_a_shorter_win_and_the_same_one_each_time(solve):
    [plain] = solve("freecell", "--deal", 1)
    [short] = solve("freecell", "--deal", 1, "--short", "--nodes", 100_000)
    assert len(short["moves"]) < 0.8 * len(plain["moves"])
    assert plain["nodes"] < short["nodes"] <= 100_001
    assert cardluck.solve("freecell", deal=1, short=True, nodes=100_000)[0].moves == short["moves"]
    assert solve("freecell", "--deal", 11982, "--short")[0]["verdict"] == "unwinnable"


@pytest.mark.parametrize("game", ["klondike", "freecell"])
def test_no_verdict_on_a_position_contradicts_other_solvers(solve, game):
    path = DATA / f"{game}-positions.jsonl"
    expected = [json.loads(line)["verdict"] for line in path.read_text().splitlines()]
    assert [line["verdict"] for line in solve(game, path)] == expected


def test_an_unknown_card_points_to_hint(cli):
    text = (DATA / "klondike-positions.jsonl").read_text()
    Path("blind.jsonl").write_text(text.replace("<3D>", "??", 1))
    outcome = cli("solve", "klondike", "blind.jsonl")
    assert (outcome.status, outcome.out) == (2, "")
    assert "cardluck hint klondike" in outcome.err
