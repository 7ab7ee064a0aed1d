"""A game from outside the package is replayed through its own `replay` method."""

import json
import re
import sys
from types import SimpleNamespace

import numpy as np
import pytest

import cardluck
from cardluck import Column, InputError, Settings


class Player(Settings):
    name: str


class Keys(Settings):
    players: list[Player]


class Dice:
    """Two rounds, in each of which every player throws a die."""

    name = "dice"
    version = 1
    rivals = False
    assumptions = ()
    settings = Keys
    sides = 6

    def tables(self, settings):
        columns = {
            "game": Column("int64", ""),
            "round": Column("int8", ""),
            "player": Column("int8", "", tuple(player.name for player in settings.players)),
            "throw": Column("int8", ""),
            "game_win": Column("float32", ""),
            "if_even": Column("int8", ""),
            "note": Column("bytes", ""),
        }
        return {"results": columns}

    def play(self, settings, batch, tell=lambda text, **details: None):
        rows = []
        for game in batch.games:
            chance = np.random.default_rng([batch.seed, game, batch.play])
            for round_, seat in np.ndindex(2, len(settings.players)):
                throw = 1 + chance.integers(self.sides)
                where = {"round": round_, "player": settings.players[seat].name}
                tell("The cup is shaken.", table="##\n-- <b>", **where)
                tell(f"It shows {throw}.", table=f"{throw}", **where)
                tell("The die is put back.", **where)
                rows.append((game, round_, seat, throw))
        results = dict(zip(["game", "round", "player", "throw"], np.array(rows).T, strict=True))
        results["game_win"] = results["throw"] / 7
        results["if_even"] = np.ma.masked_where(results["throw"] % 2, results["throw"])
        results["note"] = np.array([b"\0%d" % throw for throw in results["throw"]], object)
        return {"results": results}


@pytest.fixture
def dice(monkeypatch):
    game = Dice()
    game.replay = game.play
    monkeypatch.setitem(sys.modules, "dice", SimpleNamespace(GAME=game))
    return game


@pytest.fixture
def run(dice, tmp_path):
    players = [{"name": "Ann"}, {"name": "Ben"}]
    keys = {"game": "dice:GAME", "games": 5, "players": players, "replicates": {"play": 2}}
    return cardluck.run(keys, out=tmp_path / "run", workers=1, report=False, progress=False)


def throws(told):
    return list(map(int, re.findall(r"It shows (\d)", str(told))))


def test_the_log_tells_the_stored_throws(run):
    for (game, play), rows in run.rows().groupby(["game", "play"]):
        assert throws(cardluck.replay(run, game=game, play=play, page=False)) == list(rows["throw"])


def test_a_round_and_a_player_can_be_picked(run):
    told = cardluck.replay(run, game=3, round=1, player="Ben")
    [throw] = run.rows(games=[3]).query("play == 0 and round == 1 and player == 'Ben'")["throw"]
    [chapter] = told.chapters
    assert (chapter.title, throws(told)) == ("Round 1, Ben", [throw])
    assert chapter.outcome.startswith(f"Stored for Ben: throw {throw}, game_win 0.")


def test_rivals_share_a_chapter(run, dice):
    dice.rivals = True
    assert [chapter.title for chapter in cardluck.replay(run).chapters] == ["Round 0", "Round 1"]
    with pytest.raises(InputError, match="--player does not apply"):
        cardluck.replay(run, player="Ann")


def test_the_page_holds_each_table_until_the_next(cli, run):
    assert cli("replay", run.path, "--out", "page.html").status == 0
    page = (run.path.parent / "page.html").read_text("utf-8")
    game = json.loads(re.search('id="game">(.*?)</script>', page)[1])
    tables = [game["pieces"][step[5]] for step in game["chapters"][0]["steps"]]
    thrown = [[str(run.rows()["throw"][0])]]
    assert tables == [[["##"], ["--", "<b>"]], thrown, thrown]
    assert "<b>" not in page


def test_a_game_without_the_method_is_a_game_and_is_told_what_it_lacks(cli, run, dice):
    del dice.replay
    assert isinstance(dice, cardluck.Game)
    outcome = cli("replay", run.path)
    assert (outcome.status, outcome.out) == (2, "")
    assert "has no method `replay(settings, batch, tell)`" in outcome.err


@pytest.mark.parametrize(
    ("changes", "asked", "message"),
    [
        ({"sides": 20}, {}, r"differs from its stored rows \(throw in round 0 of 'Ann' is"),
        ({"sides": 20, "version": 2}, {}, "has changed since its version 1"),
        ({"replay": lambda *_: None}, {}, "must return what `play` returns"),
        ({"replay": lambda *_: {"results": {}}}, {}, "game is not filled as declared"),
        ({"replay": lambda *_: {"results": {"game": [0]}}}, {}, "1 row instead of 4"),
        ({"replay": lambda keys, batch, _: Dice().play(keys, batch)}, {}, r"told nothing\."),
        ({}, {"round": 2}, "told nothing under “Round 2”"),
        ({}, {"player": "Anne"}, "Did you mean 'Ann'?"),
        ({}, {"tactics": {"Ann": print}}, "played without Python tactics"),
    ],
)
def test_what_cannot_be_shown_is_refused(run, dice, changes, asked, message):
    vars(dice).update(changes)
    with pytest.raises(InputError, match=message):
        cardluck.replay(run, **asked)
    assert not (run.path / "replays").exists()
