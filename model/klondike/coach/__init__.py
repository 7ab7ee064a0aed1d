"""Klondike's coach. `lines.py` lists what could be played, and `tries.py` gives each a chance.

All that it does starts from a `stand_in` of the board, so it cannot use an unseen card.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

import numpy as np

from ...native import Record
from ...solitaire.coach.exact import advise_exactly
from ...solitaire.coach.interface import LOST, STOP, Advice, Coach, Line, Step
from ...solitaire.interface import Strategy
from ..rules import REDEAL, TURN
from ..settings import KlondikeRules
from ..table import KlondikeTable
from .lines import (
    after,
    count_unseen,
    free_moves,
    is_idle,
    lines_from,
    outcome,
    sensible,
    stand_in,
)
from .tries import chance_of, is_fitted, scale_to_expert, try_guesses

_GUESSES_A_HINT = 2048
_TRIES_A_HINT = 10_000
_TRIES_TO_CHOOSE = 40_000
_MOST_TO_CHOOSE, _FEWEST_GUESSES = 256, 8
_FIRST_TO_PRICE = 2**32
_PRICING = 2
"""A review prices its choices on so many times as many guesses as it made them on."""
_BEYOND_DOUBT = 2.5
"""In standard errors."""


class _Option(NamedTuple):
    board: Record
    line: Line
    outcome: tuple[int, ...]


class _Tries:
    """Tries each outcome once. It serves for as long as no card comes to light."""

    def __init__(self, rules: KlondikeRules, board: Record, guesses: range) -> None:
        self._rules, self._board, self._guesses = rules, board, guesses
        self._chances: dict[tuple[int, ...], np.ndarray] = {}

    def afresh(self, board: Record, line: Line) -> np.ndarray:
        return scale_to_expert(self._rules, self._board, try_guesses(board, line, self._guesses))

    def chances(self, option: _Option) -> np.ndarray:
        if option.outcome not in self._chances:
            self._chances[option.outcome] = self.afresh(option.board, option.line)
        return self._chances[option.outcome]

    def mean(self, option: _Option) -> float:
        return float(self.chances(option).mean())


class _Choice(NamedTuple):
    board: Record
    move: int
    options: list[_Option]
    shown: Record | None
    """The board after the move, if that brings a card to light."""


class KlondikeCoach(Coach):
    nodes_a_second = 1_000_000
    panel = (
        Strategy("random"),
        *(Strategy("lookahead", depth=1, slip=slip) for slip in (0.3, 0.7)),
    )
    grades = (0.05, 0.25)

    @property
    def rough(self) -> bool:
        return not is_fitted(self.rules)

    def hides(self, table: KlondikeTable) -> bool:
        """One unseen card is the one that is missing."""
        return count_unseen(table.board) > 1

    def sensible(self, table: KlondikeTable) -> list[int]:
        return sensible(table.board)

    def explain(self, table: KlondikeTable, line: Line) -> str:
        """Turning is for the sake of a card, so name that too."""
        if line[0] not in (TURN, REDEAL):
            return table.explain(line[0])
        turning = "turn the stock" if line[0] == TURN else "turn the waste over"
        turns = tuple(takewhile((TURN, REDEAL).__contains__, line))
        if turns == line:
            return turning
        play = KlondikeTable(after(table.board, turns)).explain(line[len(turns)])
        return f"{turning}, on the way to {play}"

    def advise(self, table: KlondikeTable, effort: float = 1.0) -> list[Advice]:
        board = stand_in(table.board)
        if not self.hides(table):
            return advise_exactly(self, KlondikeTable(board), _progress, effort)
        options = [_option(board, line) for line in _lines_for_every_move(board)]
        if not options:
            return []
        # The number seldom changes while the stock is turned, so the hints keep to one plan.
        guesses = _GUESSES_A_HINT
        while guesses * len({option.outcome for option in options}) > _TRIES_A_HINT:
            guesses //= 2
        tries = _Tries(self.rules, board, range(max(round(effort * guesses), _FEWEST_GUESSES)))
        options.sort(key=lambda one: (-tries.mean(one), is_idle(board, one.line), len(one.line)))
        best = chance_of(self.rules, tries.chances(options[0]))
        advice = {move: Advice((move,), best) for move in free_moves(board)}
        for option in options:
            chance = chance_of(self.rules, tries.chances(option))
            advice.setdefault(option.line[0], Advice(option.line, chance))
        return list(advice.values())

    def judge(
        self, tables: Sequence[KlondikeTable], moves: Sequence[int], effort: float
    ) -> list[Step]:
        choices = _choices(tables, moves)
        stretches = [list(some) for _, some in groupby(choices, lambda at: count_unseen(at.board))]
        outcomes = sum(
            len({one.outcome for at in some for one in at.options}) for some in stretches
        )
        guesses = effort * min(_TRIES_TO_CHOOSE / max(outcomes, 1), _MOST_TO_CHOOSE)
        guesses = max(round(guesses), _FEWEST_GUESSES)
        return [step for some in stretches for step in self._judge_stretch(some, guesses)]

    def _judge_stretch(self, choices: list[_Choice], guesses: int) -> list[Step]:
        """Go back from the move that shows a card. The player's line, at its best, is an option.

        The best of several noisy estimates is too high, so other guesses price it than chose it.
        """
        board, last, options, shown = choices[-1]
        choosing = _Tries(self.rules, board, range(guesses))
        others = range(_FIRST_TO_PRICE, _FIRST_TO_PRICE + _PRICING * guesses)
        pricing = _Tries(self.rules, board, others)
        chosen = None if last == STOP else _option(board, (last,))
        if last in free_moves(board):
            chosen = max(options, key=choosing.mean)
        steps = []
        for choice in reversed(choices):
            best = max(filter(None, [chosen, *choice.options]), key=choosing.mean, default=None)
            steps.append(self._step(choice, best, chosen, pricing))
            chosen = best
        if shown is not None:
            # The tries with the card that came, less those with any card: zero on average. The best
            # line from there would not do. If the tries overlook it, it would count as luck at
            # every card, and as an error each time that the player left it for later.
            luck = pricing.afresh(shown, ()).mean() - pricing.mean(_option(board, (last,)))
            steps[0] = steps[0]._replace(luck=float(luck))
        return steps[::-1]

    def _step(
        self, choice: _Choice, best: _Option | None, chosen: _Option | None, pricing: _Tries
    ) -> Step:
        if best is None:
            return Step(LOST, LOST)
        chances = pricing.chances(best)
        kept = np.zeros_like(chances) if chosen is None else pricing.chances(chosen)
        lead = chances - kept
        clear = lead.sum() > _BEYOND_DOUBT * np.linalg.norm(lead) and best.line[0] != choice.move
        return Step(
            chance_of(self.rules, chances),
            LOST if chosen is None else chance_of(self.rules, kept),
            best.line if clear else (),
        )


def _option(board: Record, line: Line) -> _Option:
    return _Option(board, line, outcome(board, line))


def _lines_for_every_move(board: Record) -> Iterator[Line]:
    """A line that only prepares another is worth what can follow it. So hints make progress."""
    for line in dict.fromkeys([*lines_from(board), *((move,) for move in sensible(board))]):
        if not is_idle(board, line):
            yield line
            continue
        later = after(board, line)
        useful = [more for more in lines_from(later) if not is_idle(later, more)]
        yield from ((*line, *more) for more in useful or [()])


def _choices(tables: Sequence[KlondikeTable], moves: Sequence[int]) -> Iterator[_Choice]:
    known: dict[bytes, list[_Option]] = {}  # people go round the stock many times
    for table, move in zip(tables, moves, strict=True):
        board = stand_in(table.board)
        if (name := board.tobytes()) not in known:
            known[name] = [_option(board, line) for line in lines_from(board)]
        later = table.board if move == STOP else after(table.board, (move,))
        shown = stand_in(later) if count_unseen(later) < count_unseen(board) else None
        yield _Choice(board, move, known[name], shown)


def _progress(table: KlondikeTable) -> int:
    return int(table.board["foundation"].sum()) - int(table.board["talon_size"])


COACH = KlondikeCoach
