"""Every branch of the answer on what skill wins, from made-up findings."""

from dataclasses import replace

import pytest

from cardluck.analysis.core.intervals import wilson
from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.analysis.solitaires.ladder import Hidden
from cardluck.analysis.solitaires.skill_curve import SkillCurve, Step, place_record
from cardluck.analysis.solitaires.winnability import Winnability
from cardluck.reports.sections.solitaires.skill_curve.answers import Source, answer, step_name

PLAYERS = [("random", None, 90), ("greedy", None, 150), ("Tiro", 100, 300), ("expert", 10**4, 500)]
STEPS = [Step(name, name, budget, 0, wilson(won, 1000)) for name, budget, won in PLAYERS]
SPAN = "Random play wins 9% of games, and the expert wins 50%."


def curve(verdicts=(800, 200, 0), hidden=Hidden.CARDS, steps=STEPS):
    return SkillCurve(steps, verdicts and Winnability.of(*verdicts).share, hidden)


@pytest.mark.parametrize(
    ("found", "words"),
    [
        (curve(), f"{SPAN} Knowing the hidden cards, 80% can be won."),
        (
            curve((9, 0, 0), Hidden.REDEALS),
            f"{SPAN} Knowing the redeals, every deal tried can be won.",
        ),
        (
            curve((600, 100, 300), Hidden.NOTHING),
            f"{SPAN} At best, between 60% and 90% can be won. The solver left the difference "
            "undecided.",
        ),
        (curve(None, steps=STEPS[1:3]), "The greedy player wins 15% of games, and Tiro wins 30%."),
        (
            curve(None, steps=STEPS[:1]),
            "Random play wins 9% of games, and no player here does better.",
        ),
    ],
)
def test_a_span(plain, found, words):
    assert plain(answer({"": found}, [], None)) == words


def test_a_span_without_the_expert_says_so(plain):
    told = answer({"one card turned": replace(curve(None), has_expert=False)}, [], None)
    assert plain(told).startswith("With one card turned, random play wins 9%")
    assert told.endswith("Our full expert did not play, and might win more.")


def placed(name, won, played, caveat="", about="people"):
    source = Source(name, wilson(won, played), "", caveat)
    found = replace(curve(), people=[place_record(name, source.wins, curve())])
    return answer({"": found}, [source], about)


@pytest.mark.parametrize(
    ("won", "words"),
    [
        (100, "1%, less than any player here"),
        (1450, "14%, about as often as the greedy player"),
        (2200, "22%, between the greedy player and Tiro"),
        (4000, "40%, like the expert held to about 1,000 positions"),
        (7000, "70%, more than any player here"),
        (9000, "90%, which is more than these rules allow"),
    ],
)
def test_people(plain, won, words):
    assert plain(placed("me", won, 10_000)) == f"You won {words}."


def test_a_record_keeps_its_caveat(plain):
    told = plain(placed("the club", 22, 100, "That is hearsay.", about=None))
    assert told.startswith(f"{SPAN} The club won 22%, about as often as")
    assert told.endswith("That is hearsay.")
    assert placed("Ann", 2, 9).endswith("So short a record is only a rough guide.")
    assert answer({"": curve()}, [], "people").startswith("We cannot tell")


@pytest.mark.parametrize(
    ("name", "key", "value", "told"),
    [
        ("Ann", "players.*.budget", 2000, "Ann on 2,000 positions"),
        ("me", "players.me.depth", 4, "the four-move lookahead player"),
        ("me", "players.me.strategy", "greedy", "greedy"),
        ("me", "players.me.strategy", "own", "me"),
        ("me", "players.me.tips", ["chain", "hold_back"], "the player with two tips"),
        ("coached", "players.*.tips", [], "the player with no tips"),
        ("Ann", "players.Ann.slip", 0.5, "Ann, slip 0.5"),
        ("Ann", "rules.cells", 2, "Ann, tired"),
    ],
)
def test_a_swept_player_is_named_for_what_differs(name, key, value, told):
    assert step_name(name, Label("", 0, "tired", (Swept(Key.of(key), value),))) == told
