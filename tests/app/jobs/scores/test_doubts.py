"""Figures that can hardly have been played are named, and decide nothing."""

import random

import pytest

import cardluck


@pytest.fixture
def scores(tmp_path):
    def of(*lines, **options):
        (path := tmp_path / "sheet.csv").write_text("\n".join(lines))
        return cardluck.scores(path, report=False, **options)

    return of


@pytest.mark.parametrize("lower_wins", [False, True])
@pytest.mark.parametrize("slip", ["12,1500", "-1200,15", "12,20240309"])
def test_one_wild_score_does_not_reverse_a_verdict(scores, slip, lower_wins):
    dice = random.Random(5)
    rows = [f"{dice.randint(8, 24)},{dice.randint(-8, 12)}" for _ in range(27)]
    result = scores("Ann,Bob", *rows[:9], slip, *rows[9:], lower_wins=lower_wins)
    assert result.pairs[0].p_worse == pytest.approx(int(lower_wins), abs=0.01)
    (warning,) = result.reading.warnings
    assert max(slip.split(","), key=len) in warning
    assert "line 11" in warning


def test_a_wild_count_in_a_log_is_named(scores):
    rows = [
        f"Gaps,{won},{lost}" for won, lost in [(1, 4), (2, 3), (0, 5), (1, 440), (1, 2), (2, 6)]
    ]
    assert "441 games in line 5" in scores("Game,Won,Lost", *rows).reading.warnings[0]


@pytest.mark.parametrize(
    ("cards", "options", "cause"),
    [
        ("45,0", {}, "a deck has only 40 cards"),
        ("45,0", {"game": "Nertz"}, None),
        ("55,0", {"game": "Nertz"}, "a deck has only 52 cards"),
        ("9,12", {}, "a stack has only 10 cards"),
        ("3,0", {}, "takes 10 cards"),
        ("3,0", {"game": "Dutch Blitz"}, None),
        ("9,11", {"game": "Dutch Blitz"}, "a stack has only 10 cards"),
        ("45,0", {"game": "Skat"}, None),
    ],
)
def test_cards_are_held_against_the_rules(scores, cards, options, cause):
    rows = ["Round,Player,Laid,Left", "1,A,14,0", "1,B,9,4", f"2,A,{cards}", "2,B,13,0"]
    warnings = scores(*rows, **options).reading.warnings
    assert [cause in warning and "line 4" in warning for warning in warnings] == [True] * bool(
        cause
    )
