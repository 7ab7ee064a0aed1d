import pytest

import cardluck
from cardluck.questions.reading import Reading
from cardluck.questions.table import choose

RACE = {"game": "ligretto", "games": 30, "players": [{"name": "me", "speed": 1.2}, {"name": "you"}]}
SPEED = "players.me.speed"


def vary(keys):
    return {"vary": {"settings": 4, "keys": keys}}


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    keys = RACE | {"vary": {"settings": 8, "ranges": "plausible"}, "sweep": {SPEED: [0.8, 1.3]}}
    folder = tmp_path_factory.mktemp("pooled")
    return cardluck.run(keys, out=folder, workers=1, report=False, progress=False)


def test_a_win_rate_is_that_of_all_settings_and_says_so(run):
    finding = run.analyse("win_rate")
    rows = run.rows([SPEED, "setting", "game", "player", "game_win"])
    wins = rows[rows.player == "me"].pivot(index=["setting", "game"], columns=SPEED)["game_win"]
    table = finding.table.sort_index()
    assert table.index.names == [SPEED, "player", "measure"]
    for speed in (0.8, 1.3):
        rate = table.loc[speed, "me", "win_rate"]
        assert (rate.value, rate.n) == (pytest.approx(wins[speed].mean()), 240)
    change = table.loc[1.3, "me", "change"]
    assert (change.value, change.n) == (pytest.approx((wins[1.3] - wins[0.8]).mean()), 240)
    assert "8 plausible tables together" in finding.answer


def test_games_are_told_apart_and_stay_paired(run):
    reading = Reading(run)
    slow, quick = (reading.rows(cell, ["row_sum"], games=20) for cell in reading.plan.cells)
    assert slow["game"].nunique() == 8 * 3
    assert slow["game"].equals(quick["game"])
    perfect = slow["game"] // 30  # a perfect mix deals the same rows, whatever was played before
    shuffles = {n: varied["players.*.shuffle"]["method"] for n, varied in reading.settings.items()}
    mixed = perfect.map(shuffles) == "uniform"
    assert mixed.any()
    assert slow["row_sum"][mixed].equals(quick["row_sum"][mixed])


@pytest.mark.parametrize("name", ["deadlocks", "time_to_know", "break_even", "logistic"])
def test_no_analysis_goes_through_the_settings_one_by_one(run, name):
    finding = run.analyse(name)
    assert finding.estimates is not None
    assert not {"setting", *run.plan.vary.keys} & set(finding.table.index.names)
    assert all(len(getattr(block, "rows", ())) < 8 for block in finding.section.blocks)


def test_the_first_settings_shuffle_is_not_taken_for_everyones(play):
    lazy = {"choice": [{"method": "none"}, {"method": "cut"}]}
    run = play(RACE | vary({"players.*.shuffle": lazy}) | {"match": {"rounds": 2}})
    [label] = Reading(run).cells
    assert [player.shuffles for player in label.players] == [(), ()]
    assert "build_up" not in [chosen.name for chosen in choose(run.plan)]
    assert "players.*.shuffle is varied" in run.analyse("deck_order").answer


@pytest.mark.parametrize(
    ("name", "key", "values", "what"),
    [
        ("time_to_know", SPEED, [1.1, 2], "how the players differ"),
        ("scoring", "rules.penalty", [1, 2], "rules.penalty"),
        ("opening_row", "rules.row", [3, 4], "row"),
        ("win_rate", "players", [2, 3], "who is at the table"),
        ("win_rate", "match.rounds", [1, 2], "whether rounds or matches are played"),
    ],
)
def test_settings_that_pose_different_questions_are_not_pooled(play, name, key, values, what):
    finding = play(RACE | vary({key: {"choice": values}})).analyse(name)
    assert finding.estimates is None
    assert f"{what} is varied" in finding.answer


def test_settings_count_alike_where_precision_gave_them_unequal_games(play):
    run = play(RACE | vary({SPEED: {"choice": [1, 5]}}) | {"games": 500, "precision": 0.1})
    games = [run.games_stored(cell.number) for cell in run.plan.cells]
    rate = run.analyse("win_rate").table.loc["me", "win_rate"]
    assert max(games) > 2 * min(games)
    assert (rate.n, rate.value) == (4 * min(games), pytest.approx(0.75, abs=0.15))


def test_the_report_leads_with_the_range_and_names_what_is_held_fixed(play):
    run = play(
        RACE | {"rules": {"preset": "house"}, "vary": {"settings": 8, "ranges": "plausible"}}
    )
    assert choose(run.plan)[0].name == "sensitivity"
    page = cardluck.report(run).path.read_text("utf-8")
    assert "The experiment holds rules.preset fixed." in page
