"""For replays: play one game on SimPy, and keep every event with the table as it then stood."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...game import RESULTS, Batch, Columns
from ..game import LigrettoGame
from ..rules.state import OPENING_ROUND
from ..settings import Ligretto
from ..view import Card, PlayerView, see_piles, see_players
from .batch import BatchState
from .events import Event
from .simpy import Round

MOST_MOMENTS = 200_000
"""Kept of one game. An ordinary round has under 2,000."""


@dataclass(frozen=True)
class Moment:
    event: Event | None
    """None for the deal."""
    players: tuple[PlayerView, ...]
    piles: tuple[Card, ...]


@dataclass(frozen=True)
class Story:
    rounds: Mapping[int, list[Moment]]
    """By the round's number."""
    results: Columns
    """The game's rows, for all its rounds."""
    complete: bool
    """False if there were too many events to keep."""


def tell_game(
    game: LigrettoGame, settings: Ligretto, batch: Batch, only_round: int | None = None
) -> Story:
    """Play the one game of `batch`."""
    state = BatchState(settings.model_copy(update={"record": []}), batch, game.shuffles)
    table, names = state.table, [player.name for player in settings.players]
    rounds: dict[int, list[Moment]] = {}
    events = 0

    def keep(event: Event | None) -> None:
        nonlocal events
        events += 1
        if events <= MOST_MOMENTS:
            moment = Moment(event, see_players(table, names), see_piles(table))
            rounds.setdefault(table.round, []).append(moment)

    for _ in state.rounds():
        wanted = table.round != OPENING_ROUND and only_round in (None, table.round)
        if wanted:
            keep(None)
        Round(table, names, game.tactics, keep if wanted else None).play()
    return Story(rounds, state.tables()[RESULTS], complete=events <= MOST_MOMENTS)
