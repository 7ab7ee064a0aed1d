"""Every branch of what `worse` and `scores` say, from made-up findings."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.analysis.core.doubt import Doubt
from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.records.form import Form, Period
from cardluck.analysis.records.handicap import EveningStack, Need
from cardluck.analysis.records.ratings import Rating, Ratings
from cardluck.analysis.records.score_sheet import Basis, Pair, Player
from cardluck.analysis.records.solitaire_log import GameLog, Trend
from cardluck.analysis.records.spread import PriorCheck
from cardluck.analysis.records.win_curve import WinCurve
from cardluck.analysis.records.worse import (
    Looking,
    MoreGames,
    Population,
    Record,
    Simulated,
    UnderPrior,
    Verdict,
)
from cardluck.analysis.solitaires.ladder import Hidden, Rung, Standing
from cardluck.reports.sections.records import (
    form,
    handicap,
    ratings,
    score_sheet,
    solitaire_log,
    worse,
)

GAME = Simulated("house", 2, "round", WinCurve(), 1000)
USUAL = Population(0.2, None, GAME)
FITS = PriorCheck(0.2, Estimate(0.2, 0.05, 0.8, 2), 1.0, 1.0, False)
HOUSE = "That assumes Ligretto under house rules; among more evenly matched players it is"


def around(value, half=0.01, n=40):
    return Estimate(value, value - half, value + half, n)


def priors(p_worse, narrower):
    return [UnderPrior(0.1, None, 0.55, narrower), UnderPrior(0.2, None, 0.6, p_worse)]


def record(p_worse, narrower=0.6, **changes):
    more, looking = MoreGames(52, 400), Looking(26, 131, 0.956)
    figures = (USUAL, around(0.4), around(0.8), more, priors(p_worse, narrower), looking, FITS)
    return replace(Record(3, 7, "round", p_worse, Verdict.of(p_worse), *figures), **changes)


@pytest.mark.parametrize(
    ("p_worse", "narrower", "finding", "there"),
    [
        (0.99, 0.97, "You are the worse player (99.0% likely).", "97.0%"),
        (
            0.9499,
            0.9,
            "Probably you are the worse player (94.9% likely), but that is not yet sure.",
            "90%",
        ),
        (
            0.3,
            0.4,
            "Perhaps you are the better player (70% likely), but that could well be chance.",
            "60%",
        ),
        (0.45, 0.47, "We cannot tell yet: you are 45% likely to be the worse.", "47%"),
        (0.0, 0.0, "You are the better player (over 99.9% likely).", "the same"),
    ],
)
def test_worse_grades_its_doubt_and_names_its_rules(plain, p_worse, narrower, finding, there):
    assert (
        plain(worse.sections(record(p_worse, narrower))[0].answer) == f"{finding} {HOUSE} {there}."
    )


def test_worse_says_what_it_assumes(plain):
    nertz = replace(GAME, preset="nertz", title="Nertz", players=4, unit="match", target=100)
    first, _, assumed = worse.sections(record(0.7, prior=Population(0.1, None, nertz)))
    assert "assumes matches of Nertz at a table of four; among less evenly" in plain(first.answer)
    assert plain(assumed.answer) == (
        "That players' speeds vary by about 10%, so that the better of a typical pair wins 54% of "
        "the matches to 100. That is for Nertz; choose others with --preset."
    )
    rows = [UnderPrior(None, 0.25, 0.57, 0.6), UnderPrior(None, 0.5, 0.63, 0.7)]
    first, _, assumed = worse.sections(record(0.7, prior=Population(None, 0.5, GAME), priors=rows))
    assert "That is for any rules" in plain(first.answer)
    assert plain(assumed.answer).endswith("wins 63% of the rounds, as set by --gap-sd.")


@pytest.mark.parametrize(
    ("once", "looking", "words"),
    [
        (
            (52, 400),
            (26, 131, 0.96),
            "within 26 more matches. But you may be closely matched: one time in five it takes "
            "over 130.",
        ),
        (
            (2500, None),
            (1351, None, 0.95),
            "within about 1,400 more matches. But you may be closely matched: one time in five "
            "it takes over 2,000.",
        ),
        ((None, None), (None, None, None), "it will probably take over 2,000 more matches."),
        ((0, 0), (0, 0, 0.99), "The record settles it, so no more matches are needed."),
    ],
)
def test_how_long_until_we_know(plain, once, looking, words):
    assert words in plain(worse.settling(MoreGames(*once), Looking(*looking), "match").answer)


def pair(p_worse=0.1, wins=26, losses=14, **changes):
    counts = ("Ann", "Bob", wins, losses, 0, p_worse, Verdict.of(p_worse), Basis.MARGINS, p_worse)
    stack = EveningStack(around(13, 2), 10, False)
    return replace(Pair(*counts, around(2), around(0.6), 2, around(1.2), stack), **changes)


def better(found):
    return score_sheet.pairs_section([found], USUAL, priors(found.p_worse, 0.5))


@pytest.mark.parametrize(
    ("found", "finding", "cell"),
    [
        (pair(0.01), "Ann is better than Bob (99.0% likely). That assumes Ligretto", "Ann"),
        (pair(0.12), "Probably Ann is better than Bob (88% likely), but", "probably Ann"),
        (pair(0.75, 6, 6), "chance. That comes from bigger wins, not more of them.", "perhaps Bob"),
        (
            pair(0.55),
            "After 40 rounds we cannot tell whether Bob is better than Ann",
            "cannot tell",
        ),
        (pair(0.01, player="me", opponent="you"), "You are better than your opponent", "me"),
        (pair(0.01, speed_ratio=None), "That assumes a game like Ligretto", "Ann"),
    ],
)
def test_who_is_better(plain, found, finding, cell):
    section = better(found)
    assert finding in plain(section.answer)
    assert section.headline.rows[0][2] == cell


@pytest.mark.parametrize(
    ("measure", "mean", "guest", "words"),
    [
        ("points", 16.4, 40, "Ann played 40, for a mean score of 16."),
        ("places", 1.33, 40, "Ann played 40, for a mean place of 1.3."),
        (
            "wins",
            0.6,
            1,
            "Ann played 40, and won 60% of them. Not everyone played every round, so means are "
            "no fair ranking.",
        ),
    ],
)
def test_who_played(plain, measure, mean, guest, words):
    players = [Player("Ann", 40, mean, around(mean), 22.5), Player("Bob", guest, 0, around(0), 1.0)]
    answer = score_sheet.players_section(players, 40, measure).answer
    assert plain(answer) == f"The sheet has 2 players and 40 rounds. {words}"


def fit(p_best, name="Ann", played=40, **changes):
    players = [
        Rating(name, around(4.2, 1, played), p_best, 20, around(20)),
        Rating("Cy", around(-4.2), min(p_best, 1 - p_best), 20, around(20)),
    ]
    whole = Ratings(Basis.MARGINS, players, 40, around(3), around(6), 4000, 1.0, 900, 0, [])
    return replace(whole, **changes)


@pytest.mark.parametrize(
    ("fits", "unit", "answer"),
    [
        (
            {"": fit(0.99)},
            "round",
            "Ann is the best player (99.0% likely). The lead over an average player here is "
            "about 4.2 points a round. That takes everyone's skill to be the same throughout.",
        ),
        (
            {"": fit(0.88, played=9)},
            "round",
            "Probably Ann is the best player (88% likely), but that is not yet sure. That rests "
            "on only 9 of the 40 rounds.",
        ),
        (
            {"": fit(0.99)},
            "game",  # which counts by the mean of its rounds
            "Ann is the best player (99.0% likely). The lead over an average player here is "
            "about 4.2 points a round.",
        ),
        ({"": fit(0.4)}, "game", "We cannot tell who is best: Ann is the likeliest, at 40%."),
        (
            {
                "no cut": fit(1, "me", basis=Basis.WINS, noise=None),
                "a cut": fit(0.9, "me"),
                "two cuts": fit(0.9),
            },
            "game",
            "You are the best player with no cut (over 99.9% likely). With two cuts, Ann leads "
            "instead.",
        ),
    ],
)
def test_ratings(plain, fits, unit, answer):
    assert plain(ratings.section(fits, unit).answer, score=True) == answer


def test_ratings_warn_of_a_poor_fit():
    fits = {"no cut": fit(0.9, r_hat=1.2), "a cut": fit(0.9, misfits=["Cy"])}
    assert ratings.section(fits).warnings == [
        "The fit did not settle with no cut, so take those ratings as rough.",
        "The ratings with a cut do not predict wins well for Cy, so take them as rough.",
    ]


def forms(*changes):
    periods = [Period(1, 5, None, None, around(0))]
    return [
        Form(name, periods, around(change, 5), doubt is Doubt.SURE, doubt)
        for name, (change, doubt) in zip(("Ann", "Bob", "Cy"), changes, strict=False)
    ]


@pytest.mark.parametrize(
    ("found", "measure", "words"),
    [
        (forms(), "points", "We cannot tell: nobody has the 10 rounds that this takes."),
        (
            forms((-1, Doubt.OPEN)),
            "points",
            "from chance. Ann's lead may still have moved by up to 6 points a round.",
        ),
        (
            forms((-9, Doubt.SURE), (9, Doubt.SURE)),
            "points",
            "Bob has gained on the others by about 9 points a round. Form is",
        ),
        (
            forms((0, Doubt.OPEN), (-0.4, Doubt.PROBABLE)),
            "places",
            "Probably Bob has lost ground to the others by about 0.4 places a round, but",
        ),
        (
            forms((7, Doubt.SURE), (20, Doubt.LEANING), (-6, Doubt.SURE)),
            "points",
            "Ann has gained on the others by about 7 points a round. One more player changed too.",
        ),
    ],
)
def test_form(plain, found, measure, words):
    assert words in plain(form.section(found, measure).answer, score=True)


def need(ahead=0.3, doubt=Doubt.SURE, **changes):
    return Need("Bob", ahead, doubt, pair(**changes), ["Bob", "Ann"], {"Ann": 1.1, "Bob": 0.9})


@pytest.mark.parametrize(
    ("found", "words"),
    [
        (
            need(),
            "Bob needs help most, beating Ann in about 30% of rounds. If this is Ligretto under "
            "house rules, a stack of 13 for Ann, not 10, would about even it.",
        ),
        (
            need(0.001, evening_stack=EveningStack(around(30), 10, True)),
            "under 1% of rounds. If this is Ligretto under house rules, a stack of 30 or more for",
        ),
        (
            need(doubt=Doubt.PROBABLE, table_size=4),
            "Probably Bob needs help most, beating a typical opponent in about 30% of rounds, "
            "but that is not yet sure. To even the whole table",
        ),
        (need(0.48), "No handicap is called for so far. Bob is a little behind at most"),
        (need(evening_stack=EveningStack(around(10.2), 10, False)), "No handicap is called for"),
    ],
)
def test_who_needs_help(plain, found, words):
    assert words in plain(handicap.section(found, [found.rival], GAME).answer)


BEST_WINS = "our best player, seeing only what you see, would win"


def standing(fault=0.99, saved=0.88, half=0.005, above=(1, 0), beyond=False, hidden="redeals"):
    rungs = [Rung(n, around(0.5), p) for n, p in zip(("greedy", "expert"), above, strict=True)]
    shares = (fault and around(fault, half), fault and around(saved))
    return Standing(rungs, around(0.9), around(0.9), *shares, beyond, hidden=Hidden(hidden))


def log(name="Gaps", won=13, played=77, trend=None, placed=None):
    return GameLog(name, played, won, wilson(won, played), [], trend, placed)


def told(*games):
    return [section.answer for section in solitaire_log.sections(games)]


@pytest.mark.parametrize(
    ("games", "words"),
    [
        (
            [log(placed=standing())],
            "You won 13 of 77 games of Gaps (17%). So few games give only a rough idea.",
        ),
        (
            [log(won=0, played=0), log("Spider", 500, 1000)],
            "You won 500 of 1,000 games of Spider (50%) and 0 of 0 games of Gaps. We do not "
            "simulate Spider, so",
        ),
        (
            [log(placed=standing()), log("Spider", 3, 3)],
            "3 of 3 games of Spider (100%). So few games give only a rough idea.",
        ),
        (
            [log("Spider")],
            "We do not simulate Spider, so cannot tell whose fault those losses were.",
        ),
    ],
)
def test_a_logs_record(plain, games, words):
    assert words in plain(told(*games)[0])


@pytest.mark.parametrize(
    ("placed", "words"),
    [
        (standing(), f"mostly: {BEST_WINS} at least 88% of your lost deals."),
        (standing(saved=0.9999), f"mostly: {BEST_WINS} over 99.9% of your"),
        (standing(0.8, 0.4), f"sometimes: {BEST_WINS} at least 40% of your lost deals."),
        (standing(1, 0), "not that we can show: our best player, who sees only what you see, does"),
        (standing(0.2, 0.1), "mostly not: only 20% of your lost deals could have been won, even"),
        (standing(hidden="nothing"), "almost always: nothing is hidden, and 99% of your lost"),
        (standing(0.8, 0, hidden="nothing"), "mostly: nothing is hidden, and 80% of your lost"),
        (standing(0.5, 0.1, 0.2, hidden="nothing"), "we cannot tell yet: nothing is hidden"),
        (standing(0.5, 0.1, 0.05, hidden="nothing"), "sometimes: nothing is hidden, and 50% of"),
        (
            standing(None, beyond=True),
            "we cannot tell, as you win more than the usual rules allow.",
        ),
        (standing(None), "you have no loss to explain."),
    ],
)
def test_whose_fault_a_loss_was(plain, placed, words):
    answer = told(log("FreeCell", 60, 64, placed=standing()), log(placed=placed))[1]
    assert plain(answer).startswith(f"At Gaps, {words}")


@pytest.mark.parametrize(
    ("above", "words"),
    [
        ((0.96, 0.04), "between the greedy player and the expert"),
        ((1, 1), "above the expert"),
        ((0, 0), "below the greedy player"),
        ((0.9, 0.1), "neither clearly above nor below any of our players"),
    ],
)
def test_the_ladder(plain, above, words):
    answer = told(log(placed=standing(above=above)))[2]
    assert plain(answer) == f"At Gaps you stand {words}. That includes your time of learning."


def trend(first, last, half):
    change = around(last - first, half)
    return Trend(around(first), around(last), change, change.excludes(0))


@pytest.mark.parametrize(
    ("moved", "words"),
    [
        (trend(0.1, 0.4, 0.1), "Your win rate at Gaps rose from 10% to 40%."),
        (trend(0.4, 0.3, 0.12), "Probably your win rate at Gaps fell from 40% to 30%, but"),
        (trend(0.4, 0.41, 0.3), "At Gaps, we cannot tell: no change stands out from chance."),
        (None, "At Gaps, we cannot tell from so few games or rows."),
    ],
)
def test_improving(plain, moved, words):
    assert plain(told(log(trend=moved))[-1]).startswith(words)


def test_too_few_games_of_every_solitaire_are_told_once():
    logs = log(trend=None), log("Spider", trend=None)
    assert told(*logs)[-1] == "We cannot tell from so few games or rows."


@given(st.integers(1, 80), st.floats(0, 1), st.integers(1, 30))
def test_no_name_and_no_number_of_games_makes_an_answer_long(length, p, games):
    name = " ".join(["Long"] * length)
    found = pair(p, player=name, opponent=f"{name}er")
    helped = Need(name, p / 2, Doubt.LEANING, found, [name], {name: 1})
    answers = [
        better(found).answer,
        ratings.section({name: fit(p, name), "a cut": fit(1, f"A {name}")}).answer,
        handicap.section(helped, [found], GAME).answer,
        *told(*[log(name, trend=trend(0.1, p, 0.2), placed=standing(0.8, 0.4))] * games),
    ]
    assert max(len(answer.split()) for answer in answers) <= 55
