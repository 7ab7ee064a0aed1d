"""Do the 95% intervals for people's own records hold the truth 95 times in 100?

Each trial makes up a record with known parameters, and yields intervals beside their true values.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd
from scipy.special import expit, ndtr

from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.records.form import form_over_time
from cardluck.analysis.records.posterior import win_share, worse_given_margins, worse_given_record
from cardluck.analysis.records.ratings import rate_players
from cardluck.analysis.records.score_sheet import pair_chances, player_means
from cardluck.analysis.records.solitaire_log import monthly_rates, win_rate_trend
from cardluck.analysis.solitaires.ladder import Ladder, stand_on_ladder
from cardluck.jobs.worse import population

Checks = Iterator[tuple[str, Estimate, float]]
Trial = Callable[[np.random.Generator], Checks]

NOISE, EVENINGS, ROUNDS_AN_EVENING = 10.0, 15, 5
ROUNDS = EVENINGS * ROUNDS_AN_EVENING
POPULATION = population(None, None, "standard", 2)


def sheet(random: np.random.Generator, skills: np.ndarray, moods: float = 0.0) -> pd.DataFrame:
    """Each round lifts all scores alike, and each player has a mood that lasts an evening."""
    shape = (ROUNDS, skills.shape[-1])
    mood = np.repeat(random.normal(0, moods, (EVENINGS, shape[1])), ROUNDS_AN_EVENING, axis=0)
    points = skills + mood + random.normal(0, 5, (ROUNDS, 1)) + random.normal(0, NOISE, shape)
    rounds, players = np.indices(shape).reshape(2, -1)
    columns = {"round": rounds, "player": players.astype(str), "points": points.ravel()}
    return pd.DataFrame(columns | {"session": rounds // ROUNDS_AN_EVENING})


def record(random: np.random.Generator) -> Checks:
    prior = POPULATION.prior()
    lead = random.normal(0, prior.sd)
    wins = random.binomial(30, share := float(prior.curve.chance(lead)))
    gap = worse_given_record(wins, 30 - wins, prior).gap(30)
    yield "share of wins, from a record", win_share(gap), share
    yield "speed ratio", POPULATION.game.speed_ratio(gap), np.exp(lead)


def pair(random: np.random.Generator) -> Checks:
    prior, moods = POPULATION.prior(), 4.0
    gap = float(prior.curve.gap(random.normal(0, prior.sd)))
    margin = gap * np.sqrt(2 * (NOISE**2 + moods**2))
    rows = sheet(random, np.array([20 + margin, 20]), moods)
    judged = pair_chances(rows, lambda _: POPULATION)[0]
    yield "mean points, with moods", player_means(rows)[1].mean_interval, 20
    yield "mean margin, with moods", judged.margin, margin
    yield "share of wins, from margins with moods", judged.win_share, ndtr(gap)


def form(random: np.random.Generator) -> Checks:
    change = random.normal(0, 8)
    skills = np.outer(np.linspace(0, change, ROUNDS), [1, 0, 0])
    yield "change of form, with moods", form_over_time(sheet(random, skills, 4.0))[0].change, change


def log(random: np.random.Generator) -> Checks:
    games = random.integers(1, 20, 10)
    usual = random.uniform(0.1, 0.9)
    rates = random.beta(15 * usual, 15 * (1 - usual), len(games))
    won = random.binomial(games, rates)
    dates = pd.date_range("2024-01-01", periods=len(games), freq="MS")
    months = monthly_rates(pd.DataFrame({"date": dates, "won": won, "lost": games - won}))
    yield "a month's rate", months[3].rate, rates[3]
    rates = expit(random.normal(0, 1) + random.normal(0, 1.5) * np.linspace(-0.5, 0.5, 80))
    won = random.binomial(1, rates)
    trend = win_rate_trend(pd.DataFrame({"won": won, "lost": 1 - won}))
    yield "change of win rate", trend.change, rates[-1] - rates[0]


def fault(random: np.random.Generator) -> Checks:
    winnable, expert, own = 0.82, 0.6, random.uniform(0.1, 0.5)
    wins = {"expert": (random.binomial(1100, expert), 1100)}
    ladder = Ladder(wins, 1100, random.binomial(1100, winnable), undecided=0)
    standing = stand_on_ladder(random.binomial(77, own), 77, ladder)
    assert standing.fault
    assert standing.best_would_win
    assert standing.only_solver_wins
    yield "P(winnable | loss)", standing.fault, (winnable - own) / (1 - own)
    yield "losses that the best would win", standing.best_would_win, (expert - own) / (1 - own)
    yield "losses that take the solver", standing.only_solver_wins, (winnable - expert) / (1 - own)


def margin_ratings(random: np.random.Generator) -> Checks:
    skills = random.normal(0, spread := 5.0, 6)
    rows = sheet(random, skills)
    fit = rate_players(rows[random.random(len(rows)) < 0.65])  # so tables differ in size
    first = next(rating for rating in fit.players if rating.name == "0")
    assert fit.noise
    yield "rating, from margins", first.skill, skills[0] - skills.mean()
    yield "spread of skill, from margins", fit.spread, spread
    yield "noise", fit.noise, NOISE
    yield "predicted wins", first.predicted_wins, first.wins


def win_ratings(random: np.random.Generator) -> Checks:
    skills = random.normal(0, 0.6, 6)
    rows = sheet(random, skills)
    rows["points"] = np.tile(skills, ROUNDS) + random.gumbel(size=len(rows))
    first = next(r for r in rate_players(rows, "wins").players if r.name == "0")
    yield "rating, from wins", first.skill, skills[0] - skills.mean()


TRIALS = (record, pair, form, log, fault, margin_ratings, win_ratings)


def coverage(trial: Trial, repeats: int) -> dict[str, Estimate]:
    random, held = np.random.default_rng(1), defaultdict(int)
    for _ in range(repeats):
        for name, estimate, truth in trial(random):
            held[name] += not estimate.excludes(truth)
    return {name: wilson(count, repeats) for name, count in held.items()}


def told_seventy(repeats: int) -> dict[str, Estimate]:
    """Of those told that they are 65% to 75% likely to be the worse player, how many are?"""
    random, prior = np.random.default_rng(2), POPULATION.prior()
    worse = defaultdict(list)
    for gap in prior.curve.gap(random.normal(0, prior.sd, repeats)):
        margins = random.normal(gap, 1, random.integers(1, 13))
        on_wins = worse_given_record(int(np.sum(margins > 0)), int(np.sum(margins < 0)), prior)
        for name, belief in ("wins", on_wins), ("margins", worse_given_margins(margins, prior)):
            if abs(belief.p_worse - 0.7) <= 0.05:
                worse[f"worse, of those told 70% on {name}"].append(gap < 0)
    return {name: wilson(sum(truths), len(truths)) for name, truths in worse.items()}


def show(shares: dict[str, Estimate]) -> None:
    for name, e in shares.items():
        print(f"{name:44} {e.value:6.1%}  ({e.low:.1%} to {e.high:.1%})  of {e.n:,}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=200)
    parser.add_argument("--no-mcmc", action="store_true", help="leave out the ratings")
    arguments = parser.parse_args()
    for one in TRIALS[:-2] if arguments.no_mcmc else TRIALS:
        show(coverage(one, arguments.repeats))
    show(told_seventy(30 * arguments.repeats))
