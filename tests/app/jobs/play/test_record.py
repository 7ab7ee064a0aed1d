"""The record of made-up games, with every kind of answer."""

import json
from pathlib import Path

import numpy as np
import pytest

from cardluck.analysis.core.intervals import wilson
from cardluck.analysis.solitaires.record import play_record
from cardluck.jobs.play.record import record_of
from cardluck.jobs.play.reviews import Reviews
from cardluck.readers.games_file import read_saved

STORED = (Path(__file__).parents[3] / "data" / "games.jsonl").read_text("utf-8")
GAPS = next(saved for saved in read_saved(STORED, "") if saved.game == "gaps")


def games(results, **keys):
    return [GAPS._replace(status="won" if won else "given_up", **keys) for won in results]


@pytest.fixture
def groups(tmp_path, plain):
    def count(played, errors=()):
        played = [saved._replace(digest=str(at)) for at, saved in enumerate(played)]
        for at, cost in enumerate(errors):
            Reviews(tmp_path).keep(str(at), {"errors": cost})
        record, _ = record_of(played, len(played), tmp_path)
        json.dumps(record, allow_nan=False)
        for group in record["groups"]:
            told = [group[key] for key in ("answer", "errors_answer", "trend_answer", "no_skill")]
            for answer in filter(None, [*told, group["skill"] and group["skill"]["answer"]]):
                plain(answer)
        return record["groups"]

    return count


def test_the_stored_games_fall_into_groups_and_the_last_is_not_counted(tmp_path):
    record, missing = record_of(list(read_saved(STORED, "")), 8, tmp_path)
    assert [(one["title"], one["won"], one["played"]) for one in record["groups"]] == [
        ("FreeCell", 1, 2),
        ("Klondike, turning one card", 0, 1),
        ("Gaps", 0, 1),
        ("Klondike on chosen deals", 0, 1),
        ("Gaps on chosen deals", 1, 1),
        ("FreeCell with help", 0, 2),
    ]
    reasons = ["8 more games", "usual rules", "9 more games", "random deals", "pasted", "no hint"]
    for group, reason in zip(record["groups"], reasons, strict=True):
        assert (group["skill"], reason in group["no_skill"]) == (None, True)
    assert (record["total"], record["games"][0]["status"], missing) == (9, "playing", [*range(8)])


def test_no_games(tmp_path):
    assert record_of([], 0, tmp_path) == (
        {"groups": [], "games": [], "total": 0, "reviewing": 0},
        [],
    )


def test_help_in_games_that_go_badly_cannot_flatter(groups):
    lost = games([0] * 90, helped=("undo",)) + games([1] * 7, helped=("retry",))
    own, helped = groups(games([1] * 10) + lost)
    assert own["answer"] == (
        "You won 10 of 10 games (100%). You took help in 90 more. Counting help as a loss, you won "
        "10%."
    )
    assert own["wins"] == {"value": 1, "low": wilson(10, 100).low, "high": 1}
    assert "above the greedy player" in own["skill"]["answer"]
    assert (helped["won"], helped["played"]) == (7, 97)


def test_help_in_games_that_go_well_cannot_belittle(groups):
    own, _ = groups(games([0] * 50) + games([1] * 50, helped=("undo",)))
    assert own["answer"] == "You won 0 of 50 games (0%). You took help in 50 more."
    assert own["wins"] == {"value": 0, "low": 0, "high": wilson(50, 100).high}
    assert own["skill"]["answer"].endswith("More games without help will narrow that.")


def test_the_place_on_the_skill_curve(groups):
    [group] = groups(games([1, 0, 0, 0, 0, 0] * 100))
    assert group["skill"]["answer"] == (
        "You stand between the lookahead player and the level 3 hurried expert. That includes "
        "your time of learning."
    )
    assert group["trend_answer"] == "No change over time stands out from chance."
    assert [(one["first"], one["last"]) for one in group["over_time"]] == [
        (first, first + 49) for first in range(1, 600, 50)
    ]


@pytest.mark.parametrize(
    ("results", "told"),
    [([0] * 10, "You stand below the level "), ([1] * 400, "You stand above the expert.")],
)
def test_the_ends_of_the_curve(groups, results, told):
    assert groups(games(results))[0]["skill"]["answer"].startswith(told)


def test_a_player_who_improves(groups):
    [group] = groups(games([0] * 18 + [1, 0] * 3 + [1] * 16), [0.8] * 20 + [0.1] * 20)
    assert group["errors_answer"].startswith("Your errors cost 45 wins in 100 games.")
    assert group["trend_answer"].startswith("Your win rate rose from ")
    assert group["trend_answer"].endswith("Your errors fell from 80 to 10 in 100.")


def test_a_few_flawless_games_prove_little(groups):
    [group] = groups(games([1] * 4), [0, 0, 0])
    assert group["errors_answer"].startswith("In the 3 reviewed, your errors cost next to nothing.")
    assert group["errors"]["high"] > 0.5


def test_errors_of_more_than_a_game_are_explained(groups):
    [group] = groups(games([0] * 2), [1.6, 1.2])
    assert group["errors_answer"].startswith("Your errors cost 140 wins in 100 games. Luck can")
    assert group["errors"]["high"] > 1.6


def test_a_damaged_store_of_reviews_is_begun_again(groups, tmp_path):
    (tmp_path / "reviews.sqlite").write_text("no database" * 20)
    assert groups(games([0, 0]))[0]["errors"] is None
    assert groups(games([0, 0]), [1, 1])[0]["errors"]["value"] == 1


@pytest.mark.parametrize(("played", "fatal"), [(3, 0.3), (7, 0.1), (7, 0.8), (30, 0.05)])
def test_the_interval_of_the_errors_holds_their_mean(played, fatal, monkeypatch):
    monkeypatch.setattr("cardluck.analysis.solitaires.record.win_rate_trend", lambda _: None)
    draws = np.random.default_rng(1).random((400, played)) < fatal
    found = [play_record(~lost, lost.astype(float)).errors for lost in draws]
    assert np.mean([not errors.excludes(fatal) for errors in found]) > 0.93
