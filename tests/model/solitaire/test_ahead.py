"""What is compiled ahead must be just what play then asks for, or the idle core works in vain."""

import pytest

from cardluck.model.game import Batch
from cardluck.model.games import find_game
from cardluck.model.native.compiler import _Compiled
from cardluck.model.solitaire.solving import SOLITAIRES


def kinds_of_argument(calls, monkeypatch):
    """Return each function and signature that the calls ask for."""
    asked, compile_, call = set(), _Compiled.compile, _Compiled.__call__

    def note_compile(function, signature):
        asked.add((function.py_func, signature))
        return compile_(function, signature)

    def note_call(function, *arguments):
        asked.add((function.py_func, tuple(map(function.typeof_pyval, arguments))))
        return call(function, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(_Compiled, "compile", note_compile)
        patch.setattr(_Compiled, "__call__", note_call)
        for each in calls:
            each()
    return asked


def seated(game, *strategies):
    players = [{"name": strategy, "strategy": strategy} for strategy in strategies]
    return game.settings.model_validate({"players": players})


@pytest.mark.parametrize("name", SOLITAIRES)
def test_play_uses_all_that_is_compiled_ahead(name, monkeypatch):
    game = find_game(name)
    settings = seated(game, *game.solitaire.slow_to_compile)
    ahead = kinds_of_argument(game.ahead([settings]), monkeypatch)
    used = kinds_of_argument([lambda: game.play(settings, Batch(1, 0, 2, "compiled"))], monkeypatch)
    assert ahead
    assert ahead <= used


def test_nothing_is_compiled_for_players_who_are_absent():
    game = find_game("klondike")
    assert game.ahead([seated(game, "random", "greedy")]) == []
