"""A race played again, held against its stored rows, as a replay."""

from dataclasses import replace

import pandas as pd

from cardluck.experiments.running.functions import with_functions
from cardluck.jobs.replay.narrator import Narrator
from cardluck.jobs.replay.stored import StoredGame
from cardluck.model.errors import InputError
from cardluck.model.ligretto.engines.story import MOST_MOMENTS, Moment, tell_game
from cardluck.model.ligretto.settings import Rules
from cardluck.model.ligretto.view import PlayerView
from cardluck.reports.pages.replay import Chapter, Replay
from cardluck.reports.words import count, listing, number

_ENDINGS = {
    "out": "{out} went out after {time} s.",
    "deadlock": "Deadlock after {time} s: {stuck}.",
    "time_limit": "The round reached the time limit of {time} s.",
}


def tell(stored: StoredGame) -> Replay:
    rows, rounds = stored.rows, dict(list(stored.rows.groupby("round")))
    if stored.round is not None and stored.round not in rounds:
        raise InputError(f"there is no round {stored.round!r}. It has {len(rounds):,}, from 0.")
    batch = replace(stored.batch, engine="simpy")
    game = with_functions(stored.game, stored.functions)
    story = tell_game(game, stored.settings, batch, stored.round)
    if not story.complete:
        advice = "Pick one round with --round." if stored.round is None and len(rounds) > 1 else ""
        raise InputError(f"over {MOST_MOMENTS:,} events are too many to show. {advice}".strip())
    about = f"{stored.settings.title}. {stored.check(story.results)}"
    chapters = [
        _chapter(key, told, rounds[key], stored.settings.rules)
        for key, told in story.rounds.items()
    ]
    return Replay("", about, "ligretto", chapters, _match_outcome(rows) if len(rounds) > 1 else "")


def _chapter(round_: int, moments: list[Moment], rows: pd.DataFrame, rules: Rules) -> Chapter:
    first = rows.iloc[0]
    out = listing(list(rows["player"][rows["went_out"]]))
    time = number(first["duration"])
    ending = _ENDINGS[first["ending"]].format(out=out, time=time, stuck=_why_stuck(rules))
    scores = [
        f"{row.player} {_points(row.points)} ({row.laid} laid, {row.stack_left} left)"
        for row in rows.itertuples()
    ]
    outcome = f"{ending} Points: {', '.join(scores)}. {_winners(rows, 'win', 'round')}"
    opening = [_opening(player) for player in moments[0].players]
    return Chapter(f"Round {round_}", opening, Narrator(moments, rules).steps(), outcome)


def _why_stuck(rules: Rules) -> str:
    if rules.build != "none":
        return "no card that anyone can reach fits, and nobody has a build that they would make"
    return f"no card in any row or hand{' or on top of a stack' * rules.stack_top_playable} fits"


def _opening(player: PlayerView) -> str:
    row = f"row {', '.join(map(str, player.row))}" if player.row else "no row"
    top = f" with {player.stack_top} on top" if player.stack_top else ""
    return f"{player.name}: {row}; stack of {player.stack_left}{top}; hand of {player.hand_left}"


def _match_outcome(rows: pd.DataFrame) -> str:
    totals = rows.groupby("player", observed=True, sort=False)["points"].sum()
    scores = ", ".join(f"{name} {_points(total)}" for name, total in totals.items())
    last = rows[rows["round"] == rows["round"].max()]
    rounds = count(len(rows) // len(last), "round")
    return f"Totals after {rounds}: {scores}. {_winners(last, 'game_win', 'match')}"


def _winners(rows: pd.DataFrame, share: str, prize: str) -> str:
    names = list(rows["player"][rows[share] > 0])
    return f"{listing(names)} {'won' if len(names) == 1 else 'shared'} the {prize}."


def _points(points: float) -> str:
    return number(points, 6).rstrip("0").rstrip(".")
