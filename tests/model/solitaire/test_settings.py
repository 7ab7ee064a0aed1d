import numpy as np
import pytest
from pydantic import ValidationError

from cardluck.jobs.replay.frames import frames
from cardluck.model.errors import InputError
from cardluck.model.game import Batch
from cardluck.model.games import find_game

GAME = find_game("freecell")


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ([{"name": "me"}], "needs a strategy"),
        ([{"name": "me", "strategy": "gredy"}], "Did you mean 'greedy'"),
        ([{"name": "counting"}], "needs a strategy"),
        ([{"name": "greedy", "depth": 2}], "that is for lookahead"),
        ([{"name": "random"}, {"name": "random"}], "two players"),
        ([{"name": "lookahead", "slip": 1.5}], "less than or equal to 1"),
        ([], "at least 1"),
        ([{"name": "me", "strategy": "coached"}], "FreeCell has no strategy 'coached'"),
        ([{"name": "greedy", "tips": []}], "that is for coached"),
    ],
)
def test_a_player_who_cannot_play_is_refused(players, cause):
    with pytest.raises(ValidationError, match=cause):
        GAME.settings.model_validate({"players": players})


def test_a_misspelt_tip_is_refused():
    players = [{"name": "coached", "tips": ["chain", "hold_bak"]}]
    with pytest.raises(ValidationError, match=r"no tip 'hold_bak'\. Did you mean 'hold_back'"):
        find_game("klondike").settings.model_validate({"players": players})


def test_by_default_the_whole_ladder_plays():
    assert [player.rung for player in GAME.settings().players] == list(GAME.solitaire.ladder)


def test_a_drawn_number_becomes_a_column():
    player = {
        "name": "me",
        "strategy": "Lookahead",
        "depth": 1,
        "slip": {"uniform": {"low": 0, "high": 0.5}},
    }
    settings = GAME.settings.model_validate({"players": [player, {"name": "greedy"}]})
    slips = GAME.play(settings, Batch(1, 0, 5))["results"]["slip"]
    assert len(np.unique(slips[::2])) == 5
    assert not slips[1::2].any()


def test_stored_moves_that_do_not_fit_their_row_are_refused():
    settings = GAME.settings.model_validate({"players": [{"name": "solver"}]})
    [played] = GAME.play(settings, Batch(1, 0, 1))["results"]["played"]
    with pytest.raises(InputError, match="against the rules"):
        frames(GAME.solitaire, settings.rules, seed=1, game=1, played=played, won=True)
    with pytest.raises(InputError, match="stored outcome"):
        frames(GAME.solitaire, settings.rules, seed=1, game=0, played=played[:-2], won=True)
