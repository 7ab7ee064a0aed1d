"""What a sheet shows, as DataFrames of numbers. docs/scores.md lists their columns."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.records.form import Form
from cardluck.analysis.records.ratings import Ratings
from cardluck.analysis.records.score_sheet import Pair, Player
from cardluck.analysis.records.solitaire_log import GameLog

_NONE = Estimate(math.nan, math.nan, math.nan, 0)


def score_frames(
    pairs: Sequence[Pair], players: Sequence[Player], ratings: Ratings | None, form: Sequence[Form]
) -> dict[str, pd.DataFrame]:
    rated = {rating.name: rating for rating in ratings.players} if ratings else {}
    changes = {each.name: each.change for each in form}
    of_pairs = {
        (pair.player, pair.opponent): (
            *(pair.wins, pair.losses, pair.ties, pair.p_worse, pair.p_worse_on_wins),
            *(pair.margin, pair.win_share, pair.speed_ratio),
            pair.evening_stack and pair.evening_stack.cards,
        )
        for pair in pairs
    }
    of_players = {
        (player.name,): (
            *(player.rounds, player.rounds_won),
            rated[player.name].p_best if player.name in rated else math.nan,
            player.mean_interval,
            rated[player.name].skill if player.name in rated else None,
            changes.get(player.name),
        )
        for player in players
    }
    of_periods = {
        (each.name, period.first_round): (period.last_round, period.lead)
        for each in form
        for period in each.periods
    }
    return {
        "pairs": _frame(
            of_pairs,
            ["player", "opponent"],
            ["wins", "losses", "ties", "p_worse", "p_worse_on_wins"],
            ["margin", "win_share", "speed_ratio", "evening_stack"],
        ),
        "players": _frame(
            of_players,
            ["player"],
            ["rounds", "rounds_won", "p_best"],
            ["mean_points", "skill", "change"],
        ),
        "form": _frame(of_periods, ["player", "first_round"], ["last_round"], ["lead"]),
    }


def log_frames(games: Sequence[GameLog]) -> dict[str, pd.DataFrame]:
    of_games = {
        (game.name,): (
            *(game.played, game.won, game.rate),
            game.trend and game.trend.change,
            game.standing and game.standing.fault,
        )
        for game in games
    }
    of_months = {
        (game.name, month.month): (month.played, month.won, month.rate)
        for game in games
        for month in game.months
    }
    of_rungs = {
        (game.name, rung.player): (rung.p_above, rung.rate)
        for game in games
        for rung in (game.standing.rungs if game.standing else ())
    }
    return {
        "games": _frame(of_games, ["game"], ["played", "won"], ["rate", "change", "fault"]),
        "months": _frame(of_months, ["game", "month"], ["played", "won"], ["rate"]),
        "ladder": _frame(of_rungs, ["game", "player"], ["p_above"], ["rate"]),
    }


def _frame(
    lines: Mapping[Any, Sequence[Any]], index: list[str], numbers: list[str], estimates: list[str]
) -> pd.DataFrame:
    """Each line has its numbers, and then its estimates. Each of those takes three columns."""
    rows = []
    for key, line in lines.items():
        ranges = [estimate or _NONE for estimate in line[len(numbers) :]]
        ends = [end for each in ranges for end in (each.value, each.low, each.high)]
        rows.append([*key, *line[: len(numbers)], *ends])
    spelt = [f"{name}{end}" for name in estimates for end in ("", "_low", "_high")]
    frame = pd.DataFrame(rows, columns=[*index, *numbers, *spelt]).set_index(index)
    return frame if rows else frame.astype(float)
