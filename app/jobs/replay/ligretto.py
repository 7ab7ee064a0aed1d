"""A Ligretto game played again, held against its stored rows, as a replay."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from cardluck.experiments.storage.manifest import Manifest
from cardluck.jobs.replay.narrator import Narrator
from cardluck.model.errors import InputError
from cardluck.model.game import RESULTS, Batch, Columns
from cardluck.model.ligretto.game import GAME
from cardluck.model.ligretto.settings import Ligretto
from cardluck.model.ligretto.story import MOST_MOMENTS, Moment, tell_game
from cardluck.model.ligretto.view import PlayerView, Tactic
from cardluck.reports.pages.replay import Chapter, Replay
from cardluck.reports.words import count, listing, number

if TYPE_CHECKING:
    import pandas as pd

_ENDINGS = {
    "out": "{out} went out after {time} s.",
    "deadlock": "Deadlock after {time} s: no card in any row or hand fits.",
    "time_limit": "The round reached the time limit of {time} s.",
}


def tell_ligretto(
    manifest: Manifest,
    settings: Ligretto,
    batch: Batch,
    rows: "pd.DataFrame",
    only_round: int | None,
    tactics: Mapping[str, Tactic],
) -> Replay:
    rounds = dict(list(rows.groupby("round")))
    if only_round is not None and only_round not in rounds:
        raise InputError(f"there is no round {only_round!r}. It has {len(rounds):,}, from 0.")
    if tactics.keys() != manifest.tactics.keys():
        used = listing([f"{name} for '{player}'" for player, name in manifest.tactics.items()])
        raise InputError(
            f"this run was played with Python tactics ({used}). Give the same ones to "
            "cardluck.replay(..., tactics=...)."
            if used
            else "this run was played without Python tactics."
        )
    story = tell_game(settings, batch, tactics, only_round)
    if not story.complete:
        advice = "Pick one round with --round." if only_round is None and len(rounds) > 1 else ""
        raise InputError(f"over {MOST_MOMENTS:,} events are too many to show. {advice}".strip())
    if difference := _difference(settings, story.results, rows):
        raise InputError(
            f"played again, the game differs from its stored rows ({difference}), so it is not "
            f"shown. {_likely_cause(manifest)}"
        )
    chapters = [_chapter(key, moments, rounds[key]) for key, moments in story.rounds.items()]
    about = "Ligretto. Played again from the seed, the game gave exactly its stored rows."
    return Replay("", about, "ligretto", chapters, _match_outcome(rows) if len(rounds) > 1 else "")


def _difference(settings: Ligretto, played: Columns, stored: "pd.DataFrame") -> str | None:
    """Describe the first value that differs."""
    if len(played["game"]) != len(stored):
        return f"{count(len(played['game']), 'row')} instead of {len(stored):,}"
    for name, column in GAME.tables(settings)[RESULTS].items():
        if name not in stored:  # a column added since
            continue
        if column.labels:
            new, old = np.array(column.labels, object)[played[name]], stored[name].to_numpy(object)
            differs = new != old
        else:
            new, old = played[name], stored[name].to_numpy(np.float64, na_value=np.nan)
            differs = (new != old) & ~(np.isnan(new) & np.isnan(old))
        if differs.any():
            row = int(differs.argmax())
            return f"{name} in round {played['round'][row]} is {new[row]} instead of {old[row]}"
    return None


def _likely_cause(manifest: Manifest) -> str:
    if manifest.game_version != GAME.version:
        version = manifest.versions.get("cardluck", "unknown")
        return f"The model has changed since; replay it with cardluck {version}."
    if manifest.tactics:
        return "A tactic must be the same, and depend on nothing but its view."
    return "The rows or the experiment in the folder may have been changed."


def _chapter(round_: int, moments: list[Moment], rows: "pd.DataFrame") -> Chapter:
    first = rows.iloc[0]
    out = listing(list(rows["player"][rows["went_out"]]))
    ending = _ENDINGS[first["ending"]].format(out=out, time=number(first["duration"]))
    scores = [
        f"{row.player} {_points(row.points)} ({row.laid} laid, {row.stack_left} left)"
        for row in rows.itertuples()
    ]
    outcome = f"{ending} Points: {', '.join(scores)}. {_winners(rows, 'win', 'round')}"
    opening = [_opening(player) for player in moments[0].players]
    return Chapter(f"Round {round_}", opening, Narrator(moments).steps(), outcome)


def _opening(player: PlayerView) -> str:
    row = f"row {', '.join(map(str, player.row))}" if player.row else "no row"
    top = f" with {player.stack_top} on top" if player.stack_top else ""
    return f"{player.name}: {row}; stack of {player.stack_left}{top}; hand of {player.hand_left}"


def _match_outcome(rows: "pd.DataFrame") -> str:
    totals = rows.groupby("player", observed=True, sort=False)["points"].sum()
    scores = ", ".join(f"{name} {_points(total)}" for name, total in totals.items())
    last = rows[rows["round"] == rows["round"].max()]
    rounds = count(len(rows) // len(last), "round")
    return f"Totals after {rounds}: {scores}. {_winners(last, 'game_win', 'match')}"


def _winners(rows: "pd.DataFrame", share: str, prize: str) -> str:
    names = list(rows["player"][rows[share] > 0])
    return f"{listing(names)} {'won' if len(names) == 1 else 'shared'} the {prize}."


def _points(points: float) -> str:
    return number(points, 6).rstrip("0").rstrip(".")
