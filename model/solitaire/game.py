"""Make a `Game`, which experiments can run, of any solitaire."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property, partial
from typing import Any, NamedTuple, Self, cast

import numpy as np

from ..distributions import draw
from ..errors import InputError
from ..game import RESULTS, Batch, Column, Columns
from ..games import find_game
from ..streams import Purpose, new_stream
from .columns import MOVE, Outcome, result_columns
from .dealing import IN_ORDER, Dealt, deal_game, stream_state
from .engines import play_compiled, play_simpy
from .interface import NO_MOVES, Budget, Pace, Seat, Solitaire, Strategy, Verdict
from .players.own import Tactic, sit_own
from .players.tips import switches
from .seats import PlannedSeat
from .settings import (
    NUMBERS,
    OWN,
    SOLVER,
    WHOLE_NUMBERS,
    Player,
    SolitaireSettings,
    settings_for,
    strategies_of,
    tips_of,
)

_CHOOSING, _TIMING = range(2)
"""The `round` in the keys of the play streams. Being apart, speed can change no decision."""

_ASSUMPTIONS = (
    "Every deal is perfectly shuffled, and every player gets the same deals.",
    "Players are programs. They see only what a person sees, and never undo a move. Only the "
    "solver knows every card.",
    "A move takes about {move:g} s, and a real choice about {think:g} s more. These times are "
    "assumed, not measured, and they affect nothing but the length of a game.",
)


class _DrawnPlayer(NamedTuple):
    """A player as drawn for one game."""

    number: int
    name: str
    strategy: Strategy
    speed: float


class SolitaireGame:
    rivals = False

    def __init__(self, solitaire: Solitaire) -> None:
        self.solitaire = solitaire
        self.name = solitaire.name
        self.version = solitaire.version
        self.tactics: Mapping[str, Tactic] = {}
        shared = (sentence.format(**solitaire.pace._asdict()) for sentence in _ASSUMPTIONS)
        self.assumptions = (*shared, *solitaire.assumptions)

    @cached_property
    def settings(self) -> type[SolitaireSettings]:
        return settings_for(self.solitaire)

    def with_tactics(self, tactics: Mapping[str, Tactic]) -> Self:
        """Return this game with the Python functions of the named players, if they are `own`."""
        game = copy(self)
        game.settings, game.tactics = self.settings, tactics
        return game

    def check_tactics(self, cells: Iterable[SolitaireSettings], names: Iterable[str]) -> None:
        """Refuse unless those who are given a function are just those who are `own` somewhere."""
        own = {player.name for cell in cells for player in cell.players if player.rung == OWN}
        for name in sorted(own.symmetric_difference(names)):
            raise InputError(
                f"player '{name}' has strategy: own, and so needs a Python function. Give it in "
                f"cardluck.run(..., tactics={{{name!r}: function}})."
                if name in own
                else f"tactics: '{name}' would not play by the function. Give them strategy: own."
            )

    def ahead(self, cells: Iterable[SolitaireSettings]) -> list[Callable[[], None]]:
        """List calls that compile what these cells will need after their first moves."""
        seated = {player.rung for cell in cells for player in cell.players}
        wanted = filter(seated.__contains__, self.solitaire.slow_to_compile)
        return [partial(compile_ahead, self.name, strategy) for strategy in wanted]

    def tables(self, settings: SolitaireSettings) -> Mapping[str, Mapping[str, Column]]:
        return {RESULTS: result_columns(self.solitaire, settings)}

    def play(self, settings: SolitaireSettings, batch: Batch) -> Mapping[str, Columns]:
        drawn = [self._draw(*each, batch) for each in enumerate(settings.players)]
        rows = []
        for game, *players in zip(range(batch.start, batch.stop), *drawn, strict=True):
            dealt = deal_game(batch.seed, game, batch.deal)
            rows += [self._row(settings.rules, batch, game, dealt, player) for player in players]
        columns = {
            name: np.array([row[name] for row in rows], _numpy_type(column.dtype))
            for name, column in result_columns(self.solitaire, settings).items()
        }
        return {RESULTS: columns}

    def _draw(self, number: int, player: Player, batch: Batch) -> Iterator[_DrawnPlayer]:
        usual = self.solitaire.ladder.get(player.rung, Strategy(player.rung))
        tips = switches(self.solitaire.tips, tips_of(self.solitaire, player))
        values = []
        for name in NUMBERS:
            given = getattr(player, name)
            value = getattr(usual, name) if given is None else given
            values.append(draw(value, name, number, batch, whole=name in WHOLE_NUMBERS).tolist())
        for speed, slip, depth, budget in zip(*values, strict=True):
            strategy = Strategy(usual.name, int(depth), slip, int(budget), tips)
            yield _DrawnPlayer(number, player.name, strategy, speed)

    def _row(
        self, rules: Any, batch: Batch, game: int, dealt: Dealt, player: _DrawnPlayer
    ) -> dict[str, object]:
        solitaire, (number, name, strategy, speed) = self.solitaire, player
        table, verdict = solitaire.table(rules, *dealt), None
        if strategy.name == SOLVER:  # who also knows every redeal to come
            budget = Budget(strategy.budget)
            verdict, plan, nodes = solitaire.solve(rules, dealt.deal, budget, dealt.redeals)
            seat: Seat = PlannedSeat(table, [(plan, nodes)])
        else:
            chance = new_stream(batch.seed, Purpose.PLAY, game, _CHOOSING, number, batch.play)
            if strategy.name == OWN:
                who = f"the tactic of '{name}' in game {game}"
                tactic = self.tactics[name]
                seat = sit_own(solitaire, rules, table, tactic, stream_state(chance), who)
            else:
                seat = solitaire.sit(table, strategy, stream_state(chance))
        pace = Pace(solitaire.pace.think / speed, solitaire.pace.move / speed)
        timing = new_stream(batch.seed, Purpose.PLAY, game, _TIMING, number, batch.play)
        engine = play_simpy if batch.engine == "simpy" else play_compiled
        (moves, options), seconds = engine(seat, pace, timing)
        outcome = _outcome(table.won, verdict)
        return {
            "game": game,
            "player": number,
            "strategy": strategies_of(solitaire).index(strategy.name),
            "outcome": outcome,
            "game_win": outcome == Outcome.WON,
            "moves": len(moves),
            "choices": np.count_nonzero(options > 1),
            "nodes": seat.nodes,
            "duration": seconds,
            "played": moves.astype(MOVE).tobytes(),
            "last_deal": 1 + np.count_nonzero(moves == solitaire.redeal),
            "speed": speed,
            "slip": strategy.slip,
            "depth": strategy.depth,
            "budget": strategy.budget,
        }


def compile_ahead(game: str, strategy: str) -> None:
    solitaire = cast(SolitaireGame, find_game(game)).solitaire
    if strategy == SOLVER:  # whose moves are made through the plain rules
        solitaire.table(solitaire.rules(), IN_ORDER).play_all(NO_MOVES)
    solitaire.compile_ahead(strategy)


def _numpy_type(dtype: str) -> str:
    return "object" if dtype == "bytes" else dtype  # numpy's bytes would lose trailing zeros


def _outcome(won: bool, verdict: Verdict | None) -> Outcome:
    """Only the solver has a verdict."""
    if won:
        return Outcome.WON
    if verdict == Verdict.WINNABLE:
        raise RuntimeError("the solver's moves do not win; this is a bug in cardluck")
    return Outcome.UNKNOWN if verdict == Verdict.UNKNOWN else Outcome.LOST
