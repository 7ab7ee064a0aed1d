"""One contract for every player of every solitaire."""

import re
import zlib
from functools import cache

import numpy as np
import pytest

from cardluck.jobs.replay.frames import frames
from cardluck.model.cards import LABELS
from cardluck.model.game import Batch
from cardluck.model.games import find_game
from cardluck.model.solitaire.columns import MOVE, Outcome
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Budget, Strategy, Verdict
from cardluck.model.solitaire.players.own import sit_own
from cardluck.model.solitaire.settings import strategies_of
from cardluck.model.solitaire.solving import SOLITAIRES, find_solitaire

RULES = {
    "klondike": [{}, {"draw": 1, "passes": 1}, {"draw": 2, "passes": 3, "worry_back": False}],
    "freecell": [{}, {"cells": 1}, {"cells": 0, "columns": 10}],
    "gaps": [{}, {"deals": 1, "fixed_suits": True}, {"deals": 2, "lock_twos": False}],
}
HARSH_RULES = {
    "klondike": {"draw": 3, "passes": 2},
    "freecell": {"cells": 1},
    "gaps": {"deals": 1, "fixed_suits": True},
}
OPTIONS = {"expert": {"budget": 2000}, "solver": {"budget": 20_000}, "lookahead": {"slip": 0.1}}
SEED, GAMES = 11, 4
LONGEST_GAME = 5000

PLAYERS = [(game, rung) for game in SOLITAIRES for rung in strategies_of(find_solitaire(game))]
every_player = pytest.mark.parametrize(("game", "rung"), PLAYERS)
every_set_of_rules = pytest.mark.parametrize("variant", range(3))


def by_all_it_sees(view):
    """An own strategy whose choice changes with anything in its view, and with its luck."""
    new = [move for move in view.moves if move not in view.tried]
    places = [(move.source, move.target) for move in view.moves]
    seen = zlib.crc32(f"{view}{places}{view.random.random()}".encode())
    return new[seen % len(new)] if new and len(view.played) < 60 else None


def settings_of(game, rules, rung, **more):
    player = {"name": rung, **OPTIONS.get(rung, {}), **more}
    return find_game(game).settings.model_validate({"rules": rules, "players": [player]})


def play(game, settings, start=0, stop=GAMES, **batch):
    with_own = find_game(game).with_tactics({"own": by_all_it_sees})
    columns = with_own.play(settings, Batch(SEED, start, stop, **batch))["results"]
    return {name: values.tolist() for name, values in columns.items()}


@cache
def played(game, rung, variant):
    settings = settings_of(game, RULES[game][variant], rung)
    return settings, play(game, settings)


@every_player
@every_set_of_rules
def test_it_makes_only_legal_moves_and_stops(game, rung, variant):
    settings, rows = played(game, rung, variant)
    for number, moves in enumerate(rows["played"]):
        won = rows["outcome"][number] == Outcome.WON
        shown = frames(
            find_solitaire(game), settings.rules, seed=SEED, game=number, played=moves, won=won
        )
        assert rows["moves"][number] == len(shown) - 1 < LONGEST_GAME
        assert rows["choices"][number] == sum(frame.options > 1 for frame in shown)
        assert rung == "solver" or rows["outcome"][number] != Outcome.UNKNOWN


@every_player
@every_set_of_rules
def test_a_game_repeats_whatever_was_played_before(game, rung, variant):
    settings, rows = played(game, rung, variant)
    for number in reversed(range(GAMES)):
        alone = play(game, settings, number, number + 1)
        assert alone == {name: values[number : number + 1] for name, values in rows.items()}


@every_player
@every_set_of_rules
def test_both_engines_give_the_same_rows(game, rung, variant):
    settings, rows = played(game, rung, variant)
    assert play(game, settings, engine="simpy") == rows


@every_player
def test_speed_changes_the_time_and_no_decision(game, rung):
    rows = played(game, rung, 0)[1]
    quick = play(game, settings_of(game, {}, rung, speed=2.0))
    assert quick["played"] == rows["played"]
    assert quick["duration"] == pytest.approx([seconds / 2 for seconds in rows["duration"]])


def sit(solitaire, rules, table, rung):
    if rung == "own":
        return sit_own(solitaire, rules, table, by_all_it_sees, 5, "")
    every_tip = Strategy(rung, tips=2 ** len(solitaire.tips) - 1)
    strategy = solitaire.ladder.get(rung, every_tip)._replace(**OPTIONS.get(rung, {}))
    return solitaire.sit(table, strategy, 5)


def decisions(solitaire, rules, deal, redeals, rung, most):
    """Return the first moves, and all the cards that had been seen when the last was chosen."""
    seat = sit(solitaire, rules, solitaire.table(rules, deal, redeals), rung)
    moves, seen = [], set()
    while len(moves) < most and solitaire.redeal not in moves:
        picture = " ".join(text for row in seat.table.picture(False) for text in row)
        seen.update(map(LABELS.index, re.findall("(?:10|[2-9AJQK])[♣♦♥♠]", picture)))
        if not (step := seat.play(1).codes.tolist()):
            break
        moves += step
    return moves, seen


def peeks(game, rung, variant):
    """Whether any decision changes with the cards not yet seen, or with the redeals."""
    solitaire = find_solitaire(game)
    rules = solitaire.rules(**RULES[game][variant])
    random = np.random.default_rng(variant)
    for number, most in enumerate([1, 3, 6, 12, 25, 50, 200]):
        deal, redeals = deal_game(SEED, number)
        moves, seen = decisions(solitaire, rules, deal, redeals, rung, most)
        unseen = ~np.isin(deal, list(seen))
        other = deal.copy()
        other[unseen] = random.permutation(deal[unseen])
        if decisions(solitaire, rules, other, redeals ^ 1, rung, most)[0] != moves:
            return True
    return False


@pytest.mark.parametrize(("game", "rung"), [each for each in PLAYERS if each[1] != "solver"])
@every_set_of_rules
def test_what_is_unseen_changes_no_decision(game, rung, variant):
    assert not peeks(game, rung, variant)


@pytest.mark.parametrize("game", ["klondike", "gaps"])
def test_a_player_who_peeked_would_be_caught(game, monkeypatch):
    honest = find_solitaire(game).sit

    def sit(_, table, strategy, chance):
        peek = zlib.crc32(table.board["piles"].tobytes()) if game == "klondike" else table.redeals
        return honest(table, strategy, peek)

    monkeypatch.setattr(type(find_solitaire(game)), "sit", sit)
    assert peeks(game, "random", 0)


@cache
def proved_lost(game):
    solitaire = find_solitaire(game)
    rules = solitaire.rules(**HARSH_RULES[game])
    dealt = (deal_game(SEED, number) for number in range(60))
    found = [solitaire.solve(rules, deal, Budget(30_000), redeals) for deal, redeals in dealt]
    return [number for number, each in enumerate(found) if each.verdict == Verdict.UNWINNABLE]


@every_player
def test_it_never_wins_a_deal_proved_unwinnable(game, rung):
    settings = settings_of(game, HARSH_RULES[game], rung)
    assert len(proved_lost(game)) >= 5
    for number in proved_lost(game)[:10]:
        assert play(game, settings, number, number + 1)["game_win"] == [0]


@pytest.mark.parametrize("game", SOLITAIRES)
def test_the_rules_refuse_what_they_do_not_list(game):
    solitaire = find_solitaire(game)
    settings, rows = played(game, "random", 0)
    moves = [np.frombuffer(each, MOVE).tolist() for each in rows["played"]]
    table = solitaire.table(settings.rules, *deal_game(SEED, 0))
    for move in moves[0][:20]:
        for illegal in sorted(
            {*moves[1], *moves[2], -1, 0xFFFF, 2**16 + move} - {*table.legal_moves()}
        ):
            with pytest.raises(ValueError, match="not legal"):
                table.play(illegal)
        table.play(move)
