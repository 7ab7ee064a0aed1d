"""Each estimator on a made-up game, beside the answer that theory gives."""

import math
from collections.abc import Callable

import made_up
import numpy as np
import pandas as pd
from made_up import GAP_SD, ROW_SLOPE, SECONDS, SIGMA, SLOPE, Generator
from scipy.special import expit, ndtr, ndtri

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.general import win_rate as win_rates
from cardluck.analysis.general.break_even import find_break_even
from cardluck.analysis.general.luck import split_luck
from cardluck.analysis.general.skill_or_luck import share_among_rivals, share_among_solitaires
from cardluck.analysis.races.logistic import Factor, fit_win_model
from cardluck.analysis.races.opening_row import effect_of_cards, effect_of_sums
from cardluck.analysis.races.scoring import Layout, Rule, rank_rules
from cardluck.analysis.races.time_to_know import rounds_to_know
from cardluck.analysis.races.worse_given_loss import worse_given_loss

Answers = dict[str, tuple[Estimate | None, float]]
"""An estimate and its truth, by name."""

NORMAL = ndtri((np.arange(20_000) + 0.5) / 20_000)
"""Evenly spaced quantiles, to integrate over."""


def one_loss(gap_sd: float) -> float:
    return 0.5 + math.atan(gap_sd) / math.pi


def rates(rng: Generator) -> Answers:
    rows = made_up.ladder(rng, 500, [0.3, 0.4])
    first, second = (win_rates.per_game(rows, name) for name in "ab")
    speeds, luck = np.array([0.6, 0.8, 1.0, 1.25]), rng.random((2000, 1))
    wins = pd.DataFrame(luck < expit(4 * np.log(speeds / 0.87)), columns=speeds, dtype=float)
    return {
        "win rate": (win_rates.win_rate(first), 0.3),
        "paired difference": (win_rates.difference(second, first).estimate, 0.1),
        "break-even": (find_break_even(wins).at, 0.87),
    }


def losses(rng: Generator) -> Answers:
    rows = made_up.race(rng, 2000, 4)
    one, four = worse_given_loss(rows, rounds=1), worse_given_loss(rows)
    table = worse_given_loss(made_up.race(rng, 700, players=4))
    return {
        "worse, one round, counted": (one.counted, one_loss(GAP_SD)),
        "worse, one round, Bayes": (one.derived[1.0], one_loss(GAP_SD)),
        "worse, half the spread": (one.derived[0.5], one_loss(GAP_SD / 2)),
        "worse, twice the spread": (one.derived[2.0], one_loss(GAP_SD * 2)),
        "worse, four rounds, counted": (four.counted, one_loss(GAP_SD * 2)),
        "worse, four players": (table.counted, one_loss(GAP_SD)),
    }


def unlike_losses(rng: Generator) -> Answers:
    rows = made_up.race(rng, 4000, edge=0.3, reflex=SLOPE / 2)
    loss = worse_given_loss(rows, ["speed", "reflex"], kinds={"a": "lazy", "b": "proper"})
    gaps = 0.3 + GAP_SD * math.hypot(1, 0.5) * NORMAL
    own = ndtr(-gaps)[gaps < 0].sum() / ndtr(-gaps).sum()
    return {
        "worse, unlike players, counted": (loss.counted, ndtr(abs(gaps)).mean()),
        "worse, unlike players, Bayes": (loss.derived[1.0], ndtr(abs(gaps)).mean()),
        "worse, given that the favourite lost": (loss.by_player["a"], own),
    }


def logistic(rng: Generator) -> Answers:
    lines = made_up.leads(rng, 600, copies=3, speed=0.8)
    [effect] = fit_win_model(lines, [Factor("speed", "quicker", 0.5)]).effects
    return {"logistic effect, clustered": (effect.gain, expit(0.4) - 0.5)}


def luck(rng: Generator) -> Answers:
    variances = {"skill": 3, "deal": 2, "play": 1, "skill × deal": 1, "skill × deal × play": 3}
    split = split_luck(made_up.replicated(rng, 300, variances), "a")
    return {
        "share of skill": (split.skill, 0.3),
        "share of the deal": (split.deal, 0.3),
        "share of play": (split.play, 0.4),
        "share of skill × deal": (split.sources["skill × deal"], 0.1),
    }


def waits(rng: Generator) -> Answers:
    [fixed] = rounds_to_know(made_up.race(rng, 2000, edge=0.1, sigma=0)).gaps
    drawn = rounds_to_know(made_up.race(rng, 2000, 2), ["speed"])
    tenth = next(gap for gap in drawn.gaps if "10%" in gap.label)
    minutes = (math.tan(0.45 * math.pi) / GAP_SD) ** 2 * SECONDS / 60
    return {
        "rounds to 95%, fixed players": (fixed.sure.rounds, math.ceil((ndtri(0.95) / 0.1) ** 2)),
        "ahead after 20, fixed players": (fixed.after_evening, ndtr(0.1 * math.sqrt(20))),
        "ahead after 20, 10% quicker": (tenth.after_evening, ndtr(SLOPE * math.log(1.1) * 20**0.5)),
        "minutes to 95%, any pair": (drawn.any_pair and drawn.any_pair.minutes, minutes),
    }


def scoring(rng: Generator) -> Answers:
    # Four equally good layouts, so that whichever is chosen was only lucky.
    rules = [Rule("harsh", lambda laid, left: laid - 2 * left), Rule("mild", lambda laid, _: laid)]
    layouts = (Layout(name, made_up.race(rng, 3000), rules, ["speed"]) for name in "wxyz")
    ranking = rank_rules(layouts)
    assert ranking.choice
    chosen = ranking.choice.trial
    return {
        "scoring, ratio of minutes": (ranking.trials[1].ratio, 0.5),
        "scoring, the chosen rule": (chosen.ratio, 0.5 if chosen.rule.name == "mild" else 1.0),
    }


def opening_rows(rng: Generator) -> Answers:
    rows = made_up.dealt(rng, 3000)
    sums, cards = effect_of_sums(rows), effect_of_cards(rows, [27])
    sum_of_five = np.indices([10] * 5).sum(axis=0).ravel() + 5
    return {
        "row sums": (sums.middle.chance, expit(ROW_SLOPE * (sums.middle.other - sums.middle.own))),
        "low less high rows": (sums.change.estimate, 0.0),
        "worth of a 1": (cards.worth[1], expit(4.5 * ROW_SLOPE) - 0.5),
        "best row": (cards.rows[27][0].fitted, expit(ROW_SLOPE * (sum_of_five - 27)).mean()),
    }


def scales(rng: Generator) -> Answers:
    players = np.array([0.2, 0.4, 0.7])
    alone = share_among_solitaires(made_up.ladder(rng, 1000, players.tolist()))
    rivals = share_among_rivals(made_up.race(rng, 3000, sigma=SIGMA), ["speed"])
    expected = 0.5 + (players[:, None] - players) / 2
    elo = math.sqrt(np.mean((400 * np.log10(expected / (1 - expected))) ** 2) / 2)
    mean = players.mean()
    return {
        "player's share, solitaire": (alone.share, players.var() / (mean * (1 - mean))),
        "Elo spread, solitaire": (alone.elo, elo),
        "player's share, rivals": (rivals.share, 4 * ndtr(GAP_SD * NORMAL).var()),
    }


EXAMPLES: tuple[Callable[[Generator], Answers], ...] = (
    rates,
    losses,
    unlike_losses,
    logistic,
    luck,
    waits,
    scoring,
    opening_rows,
    scales,
)
