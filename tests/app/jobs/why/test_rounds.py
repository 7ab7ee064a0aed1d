import numpy as np
import pytest

from cardluck.jobs.why.company import plan_for
from cardluck.jobs.why.rounds import TableRounds
from cardluck.jobs.why.table import Table
from cardluck.readers.sheets import read_sheet
from cardluck.readers.sheets.sheet import SheetOptions

COMPANIES = "Ann,Bob,Cleo,Dev\n" + "5,11,6,\n21,15,3,\n31,20,-1,\n" + "4,9,,\n7,2,,\n" + ",8,,13\n"


@pytest.fixture
def read(tmp_path):
    def call(text, players=None, player=None, rules=None, **options):
        (path := tmp_path / "sheet.csv").write_text(text)
        sheet = read_sheet(path, SheetOptions(**options, for_cards=True))
        keys = {"game": "ligretto", "players": players or [], "rules": rules or {}}
        table = Table.of(plan_for(sheet, keys, [], player))
        (rounds := TableRounds.of(sheet, table)).check()
        return table.names, rounds.scores, sheet.reading.warnings

    return call


@pytest.mark.parametrize(
    ("named", "player", "names", "rounds"),
    [
        ([], None, ("Ann", "Bob", "Cleo"), 3),
        (["bob", "ANN"], None, ("Bob", "Ann"), 2),
        (["Cleo"], None, ("Cleo", "Ann", "Bob"), 3),
        ([], "dev", ("Bob", "Dev"), 1),
    ],
)
def test_one_company_is_chosen_and_the_other_rounds_are_told_of(read, named, player, names, rounds):
    seated, scores, warnings = read(COMPANIES, [{"name": name} for name in named], player)
    assert (seated, scores.rounds) == (names, rounds)
    assert f"leaves out {6 - rounds} with other players" in warnings[-1]


def test_cards_are_scored_by_the_tables_rules_and_handicaps(read):
    text = "Round,Player,Laid,Left\n1,Ann,12,4\n1,Bob,14,0\n2,Ann,15,0\n2,Bob,9,5\n"
    _, scores, _ = read(text, [{"name": "Bob", "bonus": 3}], rules={"penalty": 1, "out_bonus": 10})
    assert scores.points.tolist() == [[27, 8], [7, 25]]
    assert scores.left.tolist() == [[0, 4], [5, 0]]


def test_where_low_scores_win_only_the_wins_are_used(read):
    _, scores, warnings = read("Ann,Bob\n0,7\n3,0\n0,12\n", lower_wins=True)
    assert scores.only_wins
    assert scores.wins[:, 0].tolist() == [1, 0, 1]
    assert "only the wins are used" in warnings[-1]


def test_a_slip_of_the_pen_is_left_out(read):
    rows = "".join(f"{n * 7 % 23},{n * 5 % 19}\n" for n in range(1, 13))
    _, scores, warnings = read(f"Ann,Bob\n{rows}1500,12\n14,3\n")
    assert (scores.rounds, np.max(scores.points)) == (13, 21)
    assert "line 14" in warnings[-1]


LONG = """Round,Player,Laid,Left,Points
1,Ann,12,4,4
1,Bob,14,0,14
2,Ann,15,0,
2,Bob,9,5,
3,Ann,,,17
3,Bob,,,-2
"""
WIDE = """Ann laid,Ann left,Ann points,Bob laid,Bob left,Bob points
12,4,4,14,0,14
15,0,,9,5,
,,17,,,-2
"""


@pytest.mark.parametrize("text", [LONG, WIDE])
def test_cards_are_used_beside_points_and_either_may_be_missing(read, text):
    _, scores, warnings = read(text)
    assert scores.points.tolist() == [[4, 14], [15, -1], [17, -2]]
    assert [(kept, part.rounds) for kept, part in scores.parts()] == [("cards", 2), ("points", 1)]
    assert not warnings


@pytest.mark.parametrize("text", [LONG, WIDE])
def test_points_that_the_rules_do_not_give_for_their_cards_are_told_of(read, text):
    _, scores, warnings = read(text, rules={"penalty": 1})
    assert scores.points[0].tolist() == [8, 14]
    assert "The points in line 2 are not what the rules give" in warnings[-1]


def test_points_that_were_asked_for_are_used_alone(read):
    _, scores, _ = read(LONG, columns={"Points": "points"})
    assert np.isnan(scores.laid).all()
