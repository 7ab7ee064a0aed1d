"""Whether a loser is the worse player, from made-up counts."""

import math

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.players import Draw, Player, Players
from cardluck.analysis.races.worse_given_loss import SPREADS, Contest, Loss
from cardluck.reports.sections.races.worse_given_loss import edition_name, section

SPEED = {"speed": Draw("lognormal", {"median": 1, "sigma": 0.2})}
DRAWN = Players((Player("me", SPEED), Player("you", SPEED)))
FIXED = Players((Player("me", {"speed": 1.3}), Player("you", {"speed": 1})))
ROUND, WEEK = Contest(1), Estimate(13, 13, 14, 1000)
HOUSE = "Under house rules, if speeds vary by about 20%, the loser is the worse player in 69% of"


@pytest.fixture
def loss(seen):
    def make(share, games=40_000, own=None, equals=0.0, settles=None, curve=True):
        derived = {s: seen(0.5 + (share - 0.5) * s / 2) for s in SPREADS if curve}
        by_player = {"me": seen(share if own is None else own, games), "you": seen(share, games)}
        return Loss(seen(share, games), by_player, derived, seen(0.02), seen(equals), settles)

    return make


@pytest.fixture
def told(plain):
    def call(found, rules="house rules"):
        return plain(section(found, dict.fromkeys(found, "me"), dict.fromkeys(found, rules)).answer)

    return call


def test_the_rules_are_named_and_another_case_is_the_caveat(told, label, loss):
    house = {
        Contest(target=99): loss(0.78),
        Contest(10): loss(0.86),
        ROUND: loss(0.69, settles=WEEK),
    }
    found = {label("house", DRAWN): house, label("standard", DRAWN): {ROUND: loss(0.61)}}
    assert told(found) == (
        f"{HOUSE} rounds and 78% of matches to 99. Checking after each round, half of pairs know "
        "within 13. With standard rules a loss is less telling: 61%."
    )


@pytest.mark.parametrize(
    ("contest", "name"),
    [(ROUND, "rounds"), (Contest(5), "five-round matches"), (Contest(), "games")],
)
def test_where_no_case_differs_closer_players_are_the_caveat(told, label, loss, contest, name):
    endless = Estimate(900, 500, math.inf, 1000)
    found = {label(case, DRAWN): {contest: loss(0.69, settles=endless)} for case in "ab"}
    assert told(found) == (
        f"{HOUSE} {name}. Among players half as different, the loser is worse in 55% of {name}."
    )


def test_equal_pairs_are_said_to_be_left_out(told, label, loss):
    found = {label(None, FIXED, stack=5): {ROUND: loss(0.61, equals=0.5, curve=False)}}
    assert told(found, "") == (
        "With a stack of 5, leaving out pairs of equals, the loser is the worse player in 61% of "
        "rounds."
    )


def test_a_favourite_who_loses_is_told_so(told, label, loss):
    found = {label(None, FIXED): {ROUND: loss(0.8, own=0.12, settles=WEEK)}}
    assert told(found) == (
        "Under house rules, the loser is the worse player in 80% of rounds. It matters who lost: "
        "when you lose one round, it is 12%."
    )


def test_doubt_is_graded(told, label, loss):
    probable, unknown = ({label(None, DRAWN): {ROUND: loss(s, 400)}} for s in (0.54, 0.48))
    assert told(probable).endswith("That probably beats a coin toss, but it is not yet sure.")
    assert told(unknown) == "Under house rules, 400 games cannot show whether a loss says anything."


def test_a_long_answer_keeps_its_caveat_before_its_remark(told, label, loss):
    losses = {ROUND: loss(0.69, equals=0.1, settles=WEEK), Contest(20): loss(0.9)}
    words = told({label(None, DRAWN, stack=5): losses})
    assert "Checking" not in words
    assert words.endswith("the loser is worse in 55% of rounds.")


def test_editions_have_names():
    assert edition_name("Ligretto", "house", changed=True) == "altered house rules"
    assert edition_name("Dutch Blitz", "dutch_blitz", changed=False) == "Dutch Blitz rules"
    assert edition_name("Ligretto", None, changed=False) == "a mix of rules"
