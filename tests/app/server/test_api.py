"""Games played through the routes, on one server."""

import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import cardluck
from cardluck.reports.sections.play.choices import EXAMPLES

LOST_GAMES = Path(__file__).parents[2] / "data" / "freecell-games.jsonl"
NEARLY_WON = """Foundations: 9C 9D 9H 9S
: KC QD JC TD
: KD QC JD TC
: KH QS JH TS
: KS QH JS TH
:
:
:
:"""


def cards(state, place):
    return next(one["cards"] for one in state["scene"]["places"] if one["id"] == place)


def until_redeal(client, state):
    while (move := state["routes"][0]["move"]) != "redeal":
        state = client.play(state, move)
    return state


def test_the_page_and_its_files_are_served(client):
    page, script = client.get("/"), client.get("/play/main.js")
    assert (page.status_code, page.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert script.headers["content-type"].startswith("text/javascript")
    assert client.get("/table/table.js").status_code == 200


def test_every_choice_on_offer_deals_a_game_under_that_rule(client):
    for game in client.ask("/api/setup")["games"]:
        for rule in game["rules"]:
            ends = [rule[end] for end in ("min", "max") if end in rule]
            for value in [choice["value"] for choice in rule["choices"]] + ends:
                state = client.new(game["name"], {rule["key"]: value})
                assert state["rules"][rule["key"]] == value
                assert bool(state["rules_words"]) == (value != rule["default"])
                assert client.lines()[-1]["rules"] == state["rules"]
    assert all(game["ready"] for game in client.ask("/api/setup")["games"])


@pytest.mark.parametrize("number", [617, "617", " #617 "])
def test_a_microsoft_number_deals_its_cards(client, number):
    state = client.new("freecell", kind="microsoft", number=number)
    assert cards(state, "t1") == ["7D", "TD", "TH", "KD", "4C", "4S", "JD"]
    assert state["deal_words"] == "Microsoft deal 617"


@pytest.mark.parametrize("game", EXAMPLES)
def test_the_examples_can_be_pasted_as_windows_copies_them(client, game):
    state = client.new(game, kind="pasted", text="\ufeff" + EXAMPLES[game].replace("\n", "\r\n"))
    place, card = {"klondike": ("t1", "QH"), "freecell": ("c1", "2C"), "gaps": ("r2c4", "7C")}[game]
    assert cards(state, place)[-1] == card


def test_a_winnable_deal_is_winnable_and_of_the_difficulty_asked_for(client):
    state = client.new("freecell", kind="winnable", difficulty="easy")
    assert state["deal"]["difficulty"] == "easy"
    [solved] = cardluck.solve("freecell", client.lines()[-1:])
    assert solved.verdict == "winnable"


def test_each_move_is_in_the_file_when_it_is_answered(client):
    state, made = client.new("klondike"), []
    for _ in range(5):
        made.append(state["routes"][0]["move"])
        state = client.play(state, made[-1])
        assert client.lines()[-1]["moves"] == made
    assert client.ask(f"/api/games/{state['id']}") == state
    assert client.ask("/api/setup")["playing"] == state["id"]


def test_a_run_moves_and_goes_back_as_one(client):
    before = client.new("freecell", kind="pasted", text=NEARLY_WON)
    state = client.do(before, "moves", card="QD", to="t5")
    assert cards(state, "t5") == ["QD", "JC", "TD"]
    assert (state["moves"], state["last"]["count"]) == (5, 3)
    state = client.do(state, "undo")
    assert (state["scene"], state["moves"]) == (before["scene"], 0)
    assert "undo" in client.lines()[-1]["helped"]


def test_an_obvious_finish_plays_itself_and_is_no_help(client):
    assert "cannot finish" in client.do(client.new("freecell"), "finish", 422)["error"]
    state = client.new("freecell", kind="pasted", text=NEARLY_WON)
    helped, state = state["helped"], client.do(state, "finish")
    assert (state["status"], len(state["steps"]), state["helped"]) == ("won", 16, helped)
    assert client.do(state, "undo", 409)["error"] == "This game has ended."


def test_a_second_tab_gets_the_game_as_it_stands(client):
    stale = client.new("klondike")
    state = client.play(stale, "turn")
    for action in ("moves", "undo", "hint", "finish", "give-up"):
        assert client.do(stale, action, 409, move="turn")["state"] == state


def test_of_moves_made_at_once_one_counts(client):
    state = client.new("klondike")
    route, body = f"/api/games/{state['id']}/moves", {"move": "turn", "revision": 0}
    with ThreadPoolExecutor(4) as tabs:
        answers = tabs.map(lambda _: client.post(route, json=body).status_code, range(4))
    assert sorted(answers) == [200, 409, 409, 409]
    assert client.lines()[-1]["moves"] == ["turn"]


def test_a_hint_is_a_legal_move_and_marks_the_game(client):
    state = client.new("freecell")
    hinted = client.do(state, "hint")
    assert hinted["answer"] == f"Best: {hinted['moves'][0]['words']}."
    assert hinted["state"]["helped"] == client.lines()[-1]["helped"] == ["hint"]
    assert client.play(state, hinted["moves"][0]["move"])["moves"] == 1


def test_a_hint_at_a_dead_end_says_so_and_takes_no_loss_out_of_the_record(client):
    text = "Foundations: 5C KD KH KS\nWaste: 6C 8C\n: <7C> <KC> <QC> <JC> <TC> 9C" + "\n:" * 6
    state = client.new("klondike", {"passes": 1, "worry_back": False}, kind="pasted", text=text)
    hinted = client.do(state, "hint")
    assert (hinted["answer"], hinted["state"]["helped"]) == ("No move is left.", [])
    assert client.do(state, "give-up")["status"] == "lost"


def test_neither_an_undo_nor_a_second_try_shuffles_a_redeal_anew(client):
    first = client.play(until_redeal(client, client.new("gaps")), "redeal")
    again = client.play(client.do(first, "undo"), "redeal")
    assert again["scene"] == first["scene"]
    retry = client.do(client.do(again, "give-up"), "retry", **{"from": first["moves"]})
    assert client.play(retry, "redeal")["scene"] == first["scene"]


def test_a_deal_that_was_left_is_lost_and_is_help_when_it_comes_again(client):
    first = client.new("freecell", kind="microsoft", number=24)
    deal = client.lines()[-1]["deal"]["tableau"]
    again = client.new("freecell", kind="pasted", text="\n".join(map(" ".join, deal)).lower())
    assert (first["helped"], again["helped"], again["retry_of"]) == ([], ["retry"], first["id"])
    assert [line["status"] for line in client.lines()[-2:]] == ["given_up", "playing"]


def test_no_id_comes_twice_after_lines_were_deleted(serve, tmp_path):
    stored = LOST_GAMES.with_name("games.jsonl").read_text("utf-8").splitlines()
    (path := tmp_path / "games.jsonl").write_text(f"{stored[3]}\n{stored[2]}\n", "utf-8")
    with serve(path) as client:
        client.ask("/api/games/1/retry", {"from": 1})
        client.new("freecell", kind="microsoft", number=617)
    found = [(line["id"], line.get("retry_of")) for line in client.lines()]
    assert found == [(4, None), (3, None), (5, 4), (6, 5)]


def test_a_review_names_the_losing_move_and_a_second_try_starts_before_it(client):
    lost = json.loads(LOST_GAMES.read_text("utf-8").splitlines()[0])
    losing, text = lost["losing_move"], json.dumps({"deal": lost["deal"]})
    state = client.new("freecell", lost.get("rules"), kind="pasted", text=text)
    state = client.play(state, *lost["moves"])
    client.ask(f"/api/games/{state['id']}/review", status=409)
    state = client.do(state, "give-up")
    review = client.ask(f"/api/games/{state['id']}/review")
    assert review["losing"]["number"] == losing
    assert len(review["curve"]) == len(review["scenes"]) == len(lost["moves"]) + 1
    assert review["result"] == review["chance_at_deal"] + review["luck"] - review["errors"] == 0
    retry = client.do(state, "retry", **{"from": losing})
    assert retry["scene"] == review["scenes"][losing - 1]
    assert (retry["helped"], retry["retry_of"]) == (["retry"], state["id"])
    record = client.ask("/api/record")
    assert [(one["status"], one["errors"]) for one in record["games"][:2]] == [
        ("playing", None),
        (state["status"], 1),
    ]


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ({"move": "KS f"}, "The move 'KS f' is not legal here."),
        (
            {"card": "JD", "to": "fD"},
            "J♦ cannot go to the foundation of diamonds, which takes only",
        ),
        ({"card": "7D", "to": "c1"}, "it is not the top card of column 1."),
        ({"card": "JD", "to": "nowhere"}, "no such place"),
        ({"card": "joker", "to": "c1"}, "Only a card that lies face up can be moved."),
    ],
)
def test_an_illegal_move_is_explained_and_changes_nothing(client, body, told):
    state = client.new("freecell", kind="microsoft", number=617)
    before = client.path.read_bytes()
    assert told in client.do(state, "moves", 422, **body)["error"]
    assert client.path.read_bytes() == before


@pytest.mark.parametrize(
    ("game", "rules", "deal", "field", "told"),
    [
        ("spider", {}, {}, "game", "There is no solitaire 'spider'"),
        ("klondike", {"draw": 0}, {}, "rules.draw", "1"),
        ("klondike", {"cells": 2}, {}, "rules.cells", "cells"),
        ("gaps", {}, {"kind": "microsoft"}, "kind", "has no 'microsoft' deals"),
        ("freecell", {}, {"kind": "microsoft", "number": "1.5"}, "number", "a whole number"),
        ("freecell", {}, {"kind": "microsoft", "number": 0}, "number", "from 1 to"),
        ("gaps", {}, {"kind": "winnable", "difficulty": "evil"}, "difficulty", "easy"),
        ("freecell", {}, {"kind": "pasted", "text": " "}, "text", "empty"),
        ("freecell", {}, {"kind": "pasted", "text": NEARLY_WON.replace("KC", "KD")}, "text", "KD"),
    ],
)
def test_a_bad_new_game_names_its_field_and_leaves_the_game_in_play(
    client, game, rules, deal, field, told
):
    client.new("freecell")
    before = client.path.read_bytes()
    refusal = client.new(game, rules, 400, **deal)
    assert refusal["field"] == field
    assert told in refusal["error"]
    assert client.path.read_bytes() == before


def test_a_move_that_cannot_be_saved_is_not_made(client, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    state = client.new("klondike")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "No space left on device" in client.do(state, "moves", 507, move="turn")["error"]
        client.new("gaps", status=507)
    assert client.ask(f"/api/games/{state['id']}") == state
    assert client.play(state, "turn")["moves"] == 1
