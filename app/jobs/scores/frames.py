"""What a sheet shows, as DataFrames of numbers. docs/scores.md lists their columns."""

import math
from collections.abc import Sequence
from typing import Any

import pandas as pd

from cardluck.analysis.core.intervals import Estimate
from cardluck.analysis.records.form import Form
from cardluck.analysis.records.ratings import Ratings
from cardluck.analysis.records.score_sheet import Pair, Player
from cardluck.analysis.records.solitaire_log import GameLog

_OF_LOSSES = ("fault", "best_would_win", "only_solver_wins", "hopeless")
_NONE = Estimate(math.nan, math.nan, math.nan, 0)


def score_frames(
    pairs: Sequence[Pair], players: Sequence[Player], ratings: Ratings | None, form: Sequence[Form]
) -> dict[str, pd.DataFrame]:
    of_pairs = [
        vars(pair) | {"evening_stack": pair.evening_stack and pair.evening_stack.cards}
        for pair in pairs
    ]
    of_players = {
        player.name: vars(player) | {"player": player.name, "mean_points": player.mean_interval}
        for player in players
    }
    for rating in ratings.players if ratings else ():
        of_players[rating.name] |= {"p_best": rating.p_best, "skill": rating.skill}
    for each in form:
        of_players[each.name]["change"] = each.change
    of_periods = [vars(period) | {"player": each.name} for each in form for period in each.periods]
    return {
        "pairs": _frame(
            of_pairs,
            ["player", "opponent"],
            ["wins", "losses", "ties", "p_worse", "p_worse_on_wins"],
            ["margin", "win_share", "speed_ratio", "evening_stack"],
        ),
        "players": _frame(
            list(of_players.values()),
            ["player"],
            ["rounds", "rounds_won", "p_best"],
            ["mean_points", "skill", "change"],
        ),
        "form": _frame(of_periods, ["player", "first_round"], ["last_round"], ["lead"]),
    }


def log_frames(games: Sequence[GameLog]) -> dict[str, pd.DataFrame]:
    of_games, of_months, of_rungs = [], [], []
    for game in games:
        name, trend, standing = {"game": game.name}, game.trend, game.standing
        inner = {"change": trend and trend.change} | (vars(standing) if standing else {})
        of_games.append(name | vars(game) | inner)
        of_months += [name | vars(month) for month in game.months]
        of_rungs += [name | vars(rung) for rung in (standing.rungs if standing else ())]
    return {
        "games": _frame(of_games, ["game"], ["played", "won"], ["rate", "change", *_OF_LOSSES]),
        "months": _frame(of_months, ["game", "month"], ["played", "won"], ["rate"]),
        "ladder": _frame(of_rungs, ["game", "player"], ["p_above"], ["rate"]),
    }


def _frame(
    lines: list[dict[str, Any]], index: list[str], numbers: list[str], estimates: list[str]
) -> pd.DataFrame:
    """Take the named keys of each line. An estimate fills three columns."""
    frame = pd.DataFrame(lines, columns=[*index, *numbers]).set_index(index)
    for name in estimates:
        found = [line.get(name) or _NONE for line in lines]
        frame[name] = [each.value for each in found]
        frame[f"{name}_low"] = [each.low for each in found]
        frame[f"{name}_high"] = [each.high for each in found]
    return frame if lines else frame.astype(float)
