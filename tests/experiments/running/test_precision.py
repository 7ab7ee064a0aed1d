import numpy as np
import pytest

from cardluck import InputError
from cardluck.analysis.core.intervals import wilson

KEYS = {"games": 10**10, "precision": 0.08, "players": [{"name": "me"}], "record": ["tosses"]}
KEYS["sweep"] = {"players.me.skill": [0.5, 0.9, 1]}


def test_each_cell_stops_at_the_first_game_that_is_precise_enough(play):
    run = play(**KEYS)
    assert run.finished
    for cell in range(3):
        wins = np.cumsum(run.rows(cells=[cell])["game_win"])
        intervals = [wilson(won, games) for games, won in enumerate(wins, 1)]
        enough = [(interval.high - interval.low) / 2 <= 0.08 for interval in intervals]
        assert enough.index(True) == len(enough) - 1
        assert run.rows(cells=[cell], table="tosses")["game"].max() < len(enough)
    assert run.games_stored(0) > run.games_stored(1) > run.games_stored(2)


def test_games_is_the_most_to_play(play, capsys):
    run = play(**KEYS | {"games": 30})
    assert [run.games_stored(cell) for cell in range(3)] == [30, 30, 21]
    assert "2 of 3 cells ran out of games" in capsys.readouterr().err


def test_the_stop_is_the_same_however_the_work_is_split(play, same_rows, request):
    play("whole", **KEYS)
    request.getfixturevalue("small_batches")
    play("split", workers=2, **KEYS)
    same_rows("whole", "split")
    same_rows("whole", "split", "tosses")


def test_precision_can_be_made_finer_after_a_part_is_lost(play, same_rows, small_batches):
    play("fresh", **KEYS)
    sorted((play(**KEYS | {"precision": 0.12}).path / "results").iterdir())[2].unlink()
    play(**KEYS)
    same_rows("fresh", "run")
    assert play(**KEYS).finished
    same_rows("fresh", "run")
    with pytest.raises(InputError, match="only be made finer"):
        play(**KEYS | {"precision": 0.12})
