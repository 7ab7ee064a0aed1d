"""Every branch of the answer, from made-up findings."""

import pytest

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.core.labels import Key, Swept
from cardluck.analysis.general.sensitivity import Driver, End, Sensitivity
from cardluck.model.ligretto.plausible import plausible
from cardluck.model.ligretto.settings import Ligretto
from cardluck.reports.sections.general.sensitivity import measures
from cardluck.reports.sections.general.sensitivity.answer import answer, between
from cardluck.reports.sections.general.sensitivity.assumptions import assumption_name, circumstance

WINS = measures.win_rate("Ann", "rounds", 0.5)
RANGE = "Ann wins 65% of rounds at a typical table, and 45% to 85% across plausible ones."
ORDER, FLIPPED = "rules.gather.order", "rules.gather.upside_down"


def end(headline, values, rank=None):
    ranks = {key: rank if isinstance(value, float) else None for key, value in values.items()}
    return End(values, ranks, Estimate(headline, headline, headline, 64))


def attention(share=0.8, low=0.52, high=0.78):
    key = "players.*.attention"
    return Driver(key, share, ends=(end(low, {key: 0.7}, 0.1), end(high, {key: 1.0}, 0.9)))


def gathering(share):
    orders = {0.38: ["hand", "laid"], 0.87: ["laid", "hand"]}
    ends = tuple(end(wins, {ORDER: order, FLIPPED: 0.1}, 0.1) for wins, order in orders.items())
    return Driver(ORDER, share, ends=ends, second_key=FLIPPED)


def finding(*drivers, typical=0.65, half=0.2, hidden=None, pairs=()):
    spread = Estimate(typical, typical - half, typical + half, 64)
    most = Estimate(typical, typical - (hidden or 0), typical + (hidden or 0), 64)
    return Sensitivity(spread, drivers, pairs, spread, hidden is None, most)


@pytest.mark.parametrize(
    ("found", "text"),
    [
        (
            finding(attention(), pairs=(gathering(0.1),)),
            f"{RANGE} It depends most on attention: 52% with many cards overlooked, 78% with few "
            "cards overlooked.",
        ),
        (
            finding(attention(0.2), pairs=(gathering(0.7),)),
            f"{RANGE} It depends most on how cards are gathered: with the deck seldom flipped, 38% "
            "with laid cards underneath, 87% with laid cards on top.",
        ),
        (finding(attention(0.5, 0.651, 0.652)), f"{RANGE} It depends most on attention."),
        (finding(attention(0.05)), f"{RANGE} No one assumption stands out as the cause."),
        (
            finding(attention(), half=0.001),
            "Ann wins 65% of rounds. Nothing that we varied matters enough to change that.",
        ),
        (finding(half=0, hidden=0.001), "Ann wins 65% of rounds. Nothing that we varied matters."),
        (
            finding(half=0, hidden=0.03),
            "Ann wins 65% of rounds. Nothing that we varied matters enough to show, but these "
            "games could hide a range of 62% to 68%.",
        ),
    ],
)
def test_the_answer(found, text, plain):
    assert plain(answer(found, WINS, "", "plausible ones")) == text


def test_a_long_answer_keeps_its_driver_and_drops_the_ends(plain):
    told = answer(finding(attention()), WINS, "with" + " long" * 24, "plausible ones")
    assert plain(told).endswith("It depends most on attention.")


@pytest.mark.parametrize(
    ("measure", "typical", "half", "text"),
    [
        (
            measures.break_even("me", Key.of("players.me.speed"), 1.0, (0.4, 1)),
            0.6,
            0.2,
            "You break even when 40% slower at a typical table, and 20% to over 60% slower",
        ),
        (
            measures.break_even("Ann", Key.of("players.Ann.stack"), 10, (2, 20)),
            6,
            2,
            "Ann breaks even with a stack of 6 at a typical table, and 4 to 8",
        ),
        (
            measures.change("Ann", "rounds", Swept(Key.of("rules.stack"), 10)),
            0.04,
            0.06,
            "Ann wins 4 more of 100 rounds than with a stack of 10 at a typical table, and 2 fewer "
            "to 10 more",
        ),
        (
            measures.fair_count(7),
            5,
            2,
            "A fair game takes 5 shuffles at a typical table, and 3 to 7 or more",
        ),
        (
            measures.PLAY_NEEDED,
            0.7,
            0.1,
            "Finding the better player takes 30% less play at a typical table, and 20% to 40% less",
        ),
    ],
)
def test_other_headlines(measure, typical, half, text, plain):
    told = answer(finding(typical=typical, half=half), measure, "", "plausible ones")
    assert plain(told).startswith(f"{text} across plausible ones.")


def test_every_bundled_key_and_choice_has_a_players_words(plain):
    table = Ligretto.model_validate({"players": 2, "rules": {"build": "alternate"}})
    for key, drawn in plausible([table]).items():
        ends = [circumstance(key, value) for value in drawn.get("choice", ())] or [
            circumstance(key, 0.5, rank) for rank in (0.1, 0.5, 0.9)
        ]
        assert len(set(ends)) == len(ends)
        told = plain(f"On {assumption_name(key)}: {', '.join(ends)}.")
        assert not {"timings", "jitter", "react", "preset", "method"} & set(told.split()), told


@pytest.mark.parametrize(
    ("low", "high", "told"),
    [
        ("74% less", "63% less", "63% to 74% less"),
        ("60% slower", "25% faster", "60% slower to 25% faster"),
        ("1 more", "3 more", "1 to 3 more"),
    ],
)
def test_a_range_in_one_unit_runs_from_the_smaller_figure(low, high, told):
    assert between(low, high) == told
