import base64
import hashlib
import html
import json
import re
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import cardluck

ODD = "</script>{x}\x1b[2J"
LIGRETTO = {
    "game": "ligretto",
    "games": 3,
    "rules": {"stack_top_playable": True},
    "players": [
        {"name": "me", "shuffle": {"method": "riffle"}, "tactics": {"delay": 1}},
        {"name": ODD, "speed": {"lognormal": {"median": 1, "sigma": 0.2}}},
    ],
    "match": {"rounds": 2},
    "replicates": {"deal": 2},
    "sweep": {"rules.row": [3, 5]},
}
FREECELL = {"game": "freecell", "games": 2, "players": [{"name": "greedy"}, {"name": "random"}]}


def run(experiment, folder, **options):
    return cardluck.run(experiment, out=folder, workers=1, report=False, progress=False, **options)


def change(folder, column, alter):
    for path in (folder / "results").rglob("*.parquet"):
        table = pq.read_table(path)
        values = pa.array(map(alter, table[column].to_pylist()), table[column].type)
        pq.write_table(table.set_column(table.column_names.index(column), column, values), path)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    return run(LIGRETTO, tmp_path_factory.mktemp("replay") / "run")


def test_the_log_tells_the_stored_game(cli, stored):
    outcome = cli("replay", stored.path, "--cell", 1, "--game", 2, "--deal", 1, "--no-page")
    rows = stored.rows(cells=[1], games=[2]).query("deal == 1")
    mine = rows.query("seat == 0")
    assert outcome.status == 0
    assert outcome.out.count(" me lays ") == mine["laid"].sum()
    assert outcome.out.count(" is intercepted: ") == rows["intercepted"].sum() > 0
    assert outcome.out.count(" Stall: ") == mine["stalls"].sum()
    assert f"Totals after 2 rounds: me {mine['points'].sum():g}," in outcome.out
    assert "\x1b" not in outcome.out
    assert not (stored.path / "replays").exists()


def test_the_log_tells_of_builds_and_of_playing_on(tmp_path):
    players = [{"name": "me", "tactics": {"play_on": 5}, "bonus": -50}, {"name": "you", "row": 2}]
    experiment = {"game": "nertz", "games": 1, "players": players, "match": {"rounds": 8}}
    played = run(experiment, tmp_path)
    told = cardluck.replay(played, page=False)
    log, card = str(told), r"[a-z]+ \d+"
    assert told.about.startswith("Nertz. ")
    assert log.count(" builds ") == played.rows()["built"].sum()
    for line in (
        rf"builds {card} from the stack on {card}\. \d+ left on the stack\.",
        rf"builds {card} from the hand on {card}\.",
        rf"builds the pile {card} to {card} from the row on {card}\. \w+ \d+ fills the gap; .*",
        rf"lays {card} from the row on pile \d+\. That uncovers {card}\.",
        r"Stall: .* no card laid or built\. Each will move a card to the bottom\.",
        r"picks up the hand and moves its first card to the bottom\.",
        r"me has an empty stack, but is not ahead and plays on\.",
        r"me stops playing on, and calls the end\.",
    ):
        assert re.search(f"{line}$", log, re.MULTILINE), line
    for moved, target in re.findall(r"builds \D+(\d+) .*?from the \w+ on \w+ (\d+)", log):
        assert int(moved) == int(target) - 1


@pytest.mark.parametrize(
    ("preset", "cause"),
    [
        ("standard", "no card in any row or hand fits"),
        ("booklet", "no card in any row or hand or on top of a stack fits"),
        ("dutch_blitz", "nobody has a build that they would make"),
    ],
)
def test_a_deadlock_is_explained_by_the_rules_played(tmp_path, preset, cause):
    rules = {"preset": preset, "stack": 39, "row": 1}
    played = run({"game": "ligretto", "games": 1, "players": 2, "rules": rules}, tmp_path)
    assert f" {cause}. Points" in str(cardluck.replay(played, page=False))


def test_the_page_stands_alone_and_keeps_names_as_text(cli, stored):
    assert cli("replay", stored.path, "--round", 1, "--out", "page.html").status == 0
    page = Path("page.html").read_text("utf-8")
    data, script = re.findall(r"<script[^>]*>(.*?)</script>", page, re.DOTALL)
    assert base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() in page
    assert not re.search(r"https?:|src=|href=", page)
    game = json.loads(data)
    (chapter,) = game["chapters"]
    piles, _, other = (game["pieces"][index] for index in chapter["steps"][-1][5:])
    assert other[0] == ODD.replace("\x1b", "\ufffd")
    laid = stored.rows(cells=[0], games=[0]).query("deal == 0 and round == 1")["laid"].sum()
    assert sum(value for (_, value), _ in piles) == laid


def test_a_notebook_shows_the_page_in_a_frame(stored, tmp_path):
    told = cardluck.replay(stored, round=0, out=tmp_path / "page.html")
    [page] = re.findall('^<iframe [^<>]*srcdoc="([^"<>]*)"></iframe>$', told._repr_html_())
    assert html.unescape(page) == told.path.read_text("utf-8")


def test_the_page_goes_into_the_run_folder_which_can_still_be_resumed(tmp_path):
    folder = run(LIGRETTO, tmp_path / "run").path
    told = cardluck.replay(folder)
    assert told.path.parent == folder / "replays"
    assert told.path.is_file()
    assert run(LIGRETTO | {"games": 4}, folder).games_stored(0) == 4


def test_a_game_that_differs_from_its_rows_is_refused(cli, tmp_path):
    change(run(LIGRETTO, tmp_path / "run").path, "duration", lambda seconds: seconds + 1e-6)
    outcome = cli("replay", "run")
    assert (outcome.status, outcome.out) == (2, "")
    assert "differs from its stored rows (duration in round 0" in outcome.err


def test_python_tactics_must_be_given_again(tmp_path):
    tactics = {"me": lambda view: view.noticed[-1]}
    folder = run(LIGRETTO, tmp_path / "run", tactics=tactics).path
    assert cardluck.replay(folder, tactics=tactics, page=False).chapters
    with pytest.raises(cardluck.InputError, match="Give the same ones"):
        cardluck.replay(folder)
    with pytest.raises(cardluck.InputError, match="A tactic must be the same"):
        cardluck.replay(
            folder, tactics={"me": lambda view: 0.3 if view.time < 9 else view.noticed[0]}
        )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--cell", 2], "there is no cell 2. Choose from: 0, 1."),
        (["--game", 3], "has no game 3. It has 3"),
        (["--game", -1], "has no game -1"),
        (["--game", 10**30], "has no game 1000"),
        (["--round", 2], "there is no round 2"),
        (["--deal", 2], "there is no deal 2"),
        (["--player", "me"], "--player does not apply"),
        (["--out", "notes.txt"], "must end in .html"),
    ],
)
def test_bad_input(cli, stored, arguments, message):
    outcome = cli("replay", stored.path, *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    assert message in outcome.err


def test_a_solitaire_replays_its_stored_moves_through_the_rules(cli, tmp_path):
    stored = run(FREECELL, tmp_path / "run")
    told = cardluck.replay(stored, game=1)
    for chapter, row in zip(told.chapters, stored.rows(games=[1]).itertuples(), strict=True):
        assert (chapter.title, len(chapter.steps) - 1) == (row.player, row.moves)
        assert chapter.outcome.lower().startswith(row.outcome)
    assert "random" not in cli("replay", "run", "--player", "greedy").out
    assert "Did you mean 'greedy'?" in cli("replay", "run", "--player", "gredy").err

    change(stored.path, "played", lambda moves: moves[:2] + moves)
    outcome = cli("replay", "run")
    assert outcome.status == 2
    assert "stored move 2 is against the rules" in outcome.err
