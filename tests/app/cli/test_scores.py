import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardluck
from cardluck.jobs.scores.sections import sections_of
from cardluck.reports.formats.summary import to_json

SHEET = """\ufeffDate,Player A,Player B,Nertz,Bad Thumb,Player C
10/8/2023,10,3,,FALSE,
10/8/2023,14,28,Player B,FALSE,
10/19/2023,19,19,Draw,TRUE,4
11/2/2023,-3,7,Player C,,22
"""


def answer(cli, text, *options):
    Path("sheet.csv").write_text(text, encoding="utf-8")
    status, out, err = cli("scores", "sheet.csv", "--no-report", *options)
    assert status == 0, err
    return json.loads(out) if "--json" in options else " ".join(out.split())


def test_the_json_of_a_score_sheet(cli):
    result = answer(cli, SHEET, "--json")
    players = [(p["name"], p["rounds"], p["mean_points"]) for p in result["players"]]
    assert players == [("Player A", 4, 10), ("Player B", 4, 14.25), ("Player C", 2, 13)]
    pair = result["pairs"][0]
    assert [pair[key] for key in ("opponent", "wins", "losses", "ties")] == ["Player B", 1, 2, 1]
    assert (pair["verdict"], pair["basis"], result["prior"]["spread"]) == (
        "cannot tell",
        "margins",
        0.2,
    )
    assert 0.5 < pair["p_worse"] < 0.8
    assert pair["speed_ratio"]["value"] < 1 < pair["evening_stack"]["cards"]["value"] / 10
    assert list(result["reading"]["columns_left"]) == ["Nertz", "Bad Thumb"]
    assert not Path("runs").exists()


def test_on_wins_a_pair_gets_the_answer_of_worse(cli):
    pair = answer(cli, SHEET, "--json", "--basis", "wins", "--preset", "house")["pairs"][0]
    assert pair["p_worse"] == cardluck.worse(1, 2, preset="house").p_worse


def test_the_terminal_says_what_the_answer_rests_on_and_what_was_left(cli):
    out = answer(cli, SHEET)
    for part in (
        "standard rules",
        "score margins",
        "spread of 0.2",
        "Columns left: “Nertz”",
        "stack",
    ):
        assert part in out
    assert "stack" not in answer(cli, SHEET, "--game", "Rummy")


@pytest.mark.parametrize(
    "text", ["A,B\n1,2", "A,B\n1,\n,2", "A,B\n3,\n", "A,B" + "\n0,0" * 12, "Game,Result\nGaps,won"]
)
def test_too_little_data_cannot_tell(cli, text):
    Path("few.csv").write_text(text)
    status, out, _ = cli("scores", "few.csv")
    assert status == 0
    assert "cannot tell" in " ".join(out.split())
    assert Path("runs/few-scores/report.html").exists()


def test_names_cannot_drive_the_terminal(cli):
    out = answer(cli, "[bold]A[/bold],B\x1b]0;x\x07\n1,2\n")
    assert "[bold]A[/bold]" in out
    assert "\x1b" not in out


def test_a_log_says_whose_fault_a_loss_was(cli):
    result = json.loads(cli("scores", "example:log", "--json", "--out", "log").out)
    games = [(game["name"], game["played"], game["won"]) for game in result["games"]]
    assert games == [("FreeCell", 64, 60), ("Gaps", 77, 13)]
    freecell, gaps = result["games"]
    assert freecell["standing"]["fault"]["value"] > 0.9
    assert (freecell["standing"]["hidden"], gaps["standing"]["hidden"]) == ("nothing", "redeals")
    assert freecell["months"][-1]["rate"]["value"] < 0.99
    assert (freecell["trend"]["more_than_noise"], gaps["trend"]["more_than_noise"]) == (False, True)
    page = Path("log/report.html").read_text(encoding="utf-8")
    for part in ("Was a loss your fault?", "on our ladder", "made-up example"):
        assert part in page


def test_only_our_own_rules_are_placed_on_a_ladder(cli):
    names = ["Rob solitaire", "Free Cell", "Klondike (draw 3)", "Klondike draw 1", "Spider"]
    games = answer(cli, "Game,Wins,Losses" + "".join(f"\n{n},1,3" for n in names), "--json")[
        "games"
    ]
    assert [bool(game["standing"]) for game in games] == [True, True, True, False, False]


@pytest.mark.parametrize(("shape", "players"), [("wide", 4), ("long", 3)])
def test_the_examples(shape, players):
    result = cardluck.scores(f"example:{shape}", report=False)
    assert (result.shape, len(result.players), result.reading.warnings) == (shape, players, [])


def test_a_folder_that_holds_something_else_is_left_alone(cli):
    Path("few.csv").write_text("A,B\n1,2")
    Path("mine").mkdir()
    Path("mine/report.html").write_text("precious")
    for out in ("mine", "few.csv"):
        status, _, err = cli("scores", "few.csv", "--out", out)
        assert (status, "--out" in err) == (2, True)
    assert [path.read_text() for path in Path("mine").iterdir()] == ["precious"]
    assert [cli("scores", "few.csv", "--out", "new").status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing.csv", "missing.csv: cannot read"),
        ("example:tall", "example:wide"),
        ("example:wide --column Ann", "HEADING=ROLE"),
        ("example:wide --column Ann=playr", "Did you mean 'player'"),
        ("example:wide --names Ann,,Bob", "--names takes different names"),
        ("example:wide --basis luck", "margins, wins"),
        ("example:wide --sheet 2024", "text file"),
        ("example:log --game gap", "Did you mean 'Gaps'"),
        ("example:long --penalty nan", "--penalty must be"),
    ],
)
def test_bad_input_makes_no_folder(cli, arguments, message):
    status, out, err = cli("scores", *arguments.split())
    assert (status, out, message in err, Path("runs").exists()) == (2, "", True, False)


SCORES = st.sampled_from(["", "0", "1", "7", "-2.5", "1e12", "1e-30"])
COUNTS = st.sampled_from(["", "0", "1", "3", "4000000"])
DATES = st.sampled_from(["", "1900-01-01", "2024-01-13", "2024-02-13", "2199-12-31"])
SHEETS = st.one_of(
    st.tuples(
        st.just("Date,A,B,C"), st.lists(st.tuples(DATES, SCORES, SCORES, SCORES), max_size=25)
    ),
    st.tuples(
        st.just("Date,Game,Won,Lost"), st.lists(st.tuples(DATES, st.just("Gaps"), COUNTS, COUNTS))
    ),
)


@pytest.mark.filterwarnings("error::RuntimeWarning")
@settings(max_examples=20)
@given(SHEETS)
def test_whatever_can_be_read_can_be_answered(tmp_path, sheet):
    header, rows = sheet
    (tmp_path / "odd.csv").write_text("\n".join([header, *map(",".join, rows)]))
    try:
        result = cardluck.scores(tmp_path / "odd.csv", report=False, running_totals=False)
    except cardluck.InputError:
        return
    assert all(0 <= pair["p_worse"] <= 1 for pair in json.loads(to_json(result))["pairs"])
    assert not any("nan" in section.answer for section in sections_of(result))


def test_the_output_opens_with_how_the_sheet_was_read(cli):
    line = "Read 4 rounds of 3 players, with a column for each player; low scores win (as asked)."
    assert answer(cli, SHEET, "--lower-wins").startswith(line)
    assert answer(cli, SHEET, "--lower-wins", "--json")["reading"]["summary"] == line


def test_warnings_stand_at_the_first_answer_and_the_account_comes_last(cli):
    text = "Ann,Bob" + "\n3,9\n8,2\n5,6" * 5 + "\n4000,1"
    assert answer(cli, text).endswith("No column was left. No row was left.")
    assert "Warning: The score 4000" in cli("scores", "sheet.csv", "--no-report").err
    assert "4000" in sections_of(cardluck.scores("sheet.csv", report=False))[0].warnings[0]


def test_lower_wins_turns_every_comparison_round_and_keeps_the_scores(cli):
    high, low = (answer(cli, SHEET, "--json", way) for way in ("--higher-wins", "--lower-wins"))
    for one, other in zip(high["pairs"], low["pairs"], strict=True):
        assert (one["wins"], one["losses"]) == (other["losses"], other["wins"])
        assert one["p_worse"] + other["p_worse"] == pytest.approx(1, abs=1e-3)
        assert other["speed_ratio"] is None
    assert [p["mean_points"] for p in low["players"]] == [10, 14.25, 13]
    assert [p["rounds_won"] for p in low["players"]] == [2, 1, 1]


def test_places_are_compared_on_who_finished_ahead(cli):
    text = "1st,2nd,3rd\nAnn,Bob,Cy\nAnn,Cy,Bob\nBob,Ann,Cy"
    result = answer(cli, text, "--json")
    assert (result["measure"], result["basis"], result["pairs"][0]["wins"]) == ("places", "wins", 2)
    assert "for a mean place of 1.3" in answer(cli, text)
