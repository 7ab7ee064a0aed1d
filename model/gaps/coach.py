"""The coach of Gaps. A board's chance is 1 if the expert's search wins it as it lies, and else the
fitted worth of the best dead end that it finds."""

from collections.abc import Callable, Sequence
from itertools import groupby

import numpy as np

from ..native import Record
from ..solitaire.coach.exact import rank
from ..solitaire.coach.interface import (
    LOST,
    STOP,
    UNDECIDED,
    WON,
    Advice,
    Chance,
    Coach,
    Line,
    Step,
    shift_odds,
)
from ..solitaire.interface import Budget, Strategy, Verdict
from ..solitaire.shortening import shorten_quickly
from .players import LADDER
from .rules import FULL_RUN, REDEAL, ROWS, run_length
from .solver.heuristic import values_for
from .solver.pooled.slides import Slides
from .solver.search import Search
from .table import GapsTable

_NODES_A_BOARD = LADDER["expert"].budget
_BOARDS_A_HINT = 3
_BOARDS_A_REVIEW = 30
_SHARE_OF_AN_EASY_WIN = 0.05
_SHARE_OF_A_REVIEW = 0.1
_FITTED_DEALS = 2
_NEVER_SURE = 0.999
_MISFIT = 0.25
"""How far the fitted worth of a dead end may be off, in log odds."""


class GapsCoach(Coach):
    nodes_a_second = 7_000_000
    panel = (
        Strategy("choosing"),
        Strategy("lookahead", depth=3, slip=0.05),
        *(Strategy("expert", budget=budget) for budget in (300, 1000, 2000, 5000)),
    )
    grades = (0.15, 0.25)

    @property
    def rough(self) -> bool:
        slides = not (self.rules.lock_twos or self.rules.fixed_suits)
        return slides or self.rules.deals > _FITTED_DEALS + 1

    def hides(self, table: GapsTable) -> bool:
        return bool(table.board["deal"] < table.board["deals"]) and not table.won

    def sensible(self, table: GapsTable) -> list[int]:
        return table.legal_moves()

    def explain(self, table: GapsTable, line: Line) -> str:
        return "deal again" if line[0] == REDEAL else table.explain(line[0])

    def advise(self, table: GapsTable, effort: float = 1.0) -> list[Advice]:
        moves, most = self.sensible(table), effort * _NODES_A_BOARD
        if not moves:
            return []
        # Hints have no memory, and slides could lead them round in a circle. So all the boards
        # that slides connect follow one plan.
        slides = Slides(table.board)
        start = GapsTable(slides.sorted_board(), redeals=0)
        best, nodes = _outlook(start.board, most)
        if moves == [REDEAL] or best.chance == LOST:
            return [Advice((move,), best.chance) for move in sorted(moves, key=slides.is_slide)]
        # A win that was hard to find keeps its first move, lest the next hint should find none.
        best = self._shortened(start, best, kept=int(nodes > _SHARE_OF_AN_EASY_WIN * most))
        best = best._replace(line=slides.join(best.line))
        others = [move for move in moves if not slides.is_slide(move)]
        ranked = self._rank(table, others, best, _BOARDS_A_HINT * most - nodes)
        if best.line or ranked[0].chance == LOST:
            best = min(ranked[0], best, key=rank)
        else:  # the search ran out before it had a plan, so there is nothing to slide for
            best = ranked[0]
        ranked += [_slide(slides, table.board, move, best) for move in moves if move not in others]
        return sorted(ranked, key=rank)

    def _rank(self, table: GapsTable, moves: list[int], best: Advice, left: float) -> list[Advice]:
        """Weigh moves that cannot be taken back, with `left` nodes for those off the best line."""
        lines = (_brought_forward(table.board, move, best.line) for move in moves)
        found = {line[0]: best._replace(line=line) for line in lines if line}
        waiting = [move for move in moves if move not in found]
        for done, move in enumerate(waiting):
            after, nodes = _outlook(_after(table.board, (move,)), left / (len(waiting) - done))
            found[move] = self._shortened(table, after._replace(line=(move, *after.line)), kept=1)
            left -= nodes
        # Of lines that are alike, the search's own first: the next hint is likeliest to go on so.
        return sorted(found.values(), key=lambda advice: (rank(advice), advice.line != best.line))

    def _shortened(self, table: GapsTable, advice: Advice, kept: int) -> Advice:
        first, rest = advice.line[:kept], advice.line[kept:]
        if advice.chance != WON or not rest:
            return advice
        later = GapsTable(_after(table.board, first), redeals=0)
        short = shorten_quickly(self.solitaire, later, np.array(rest))
        return advice._replace(line=(*first, *short.moves.tolist()))

    def judge(self, tables: Sequence[GapsTable], moves: Sequence[int], effort: float) -> list[Step]:
        left, steps = effort * _BOARDS_A_REVIEW * _NODES_A_BOARD, []

        def search(board: Record) -> Advice:
            nonlocal left
            found, nodes = _outlook(board, min(effort * _NODES_A_BOARD, _SHARE_OF_A_REVIEW * left))
            left -= nodes
            return found

        for _, deal in groupby(zip(tables, moves, strict=True), lambda at: at[0].board["deal"]):
            boards, made = zip(*((table.board, move) for table, move in deal), strict=True)
            steps += _judge_deal(boards, made, search)
        return steps


def _slide(slides: Slides, board: Record, move: int, best: Advice) -> Advice:
    """A slide can be taken back, so it has the chance of the best line."""
    if best.line[:1] == (move,):
        return best
    return best._replace(line=(move, *slides.between(_after(board, (move,)), board), *best.line))


def _judge_deal(
    boards: Sequence[Record], moves: Sequence[int], search: Callable[[Record], Advice]
) -> list[Step]:
    """Chances only fall within a deal, so a stretch whose ends are alike needs no search."""
    last = len(boards) - 1
    found = {number: search(boards[number]) for number in sorted({0, last})}
    stretches = [(0, last)]
    while stretches:
        early, late = stretches.pop(0)
        if late - early > 1 and found[early].chance.value > found[late].chance.value:
            middle = (early + late) // 2
            found[middle] = search(boards[middle])
            stretches += [(early, middle), (middle, late)]
    # The last move is a redeal, the player's stopping, or the one that wins.
    chosen = {REDEAL: found[last].chance, STOP: LOST}.get(moves[last], WON)
    steps = []
    for number in reversed(range(len(boards))):
        advice = found.get(number)
        if advice and advice.chance.value > chosen.value:
            # A search may find from here what a later one, along the same line, had no budget for.
            clear = advice.line[:1] != (moves[number],) and chosen.high < 1
            steps.append(Step(advice.chance, chosen, (advice.line or (REDEAL,)) if clear else ()))
        else:
            steps.append(Step(chosen, chosen))
        chosen = steps[-1].best
    return steps[::-1]


def _outlook(board: Record, nodes: float) -> tuple[Advice, int]:
    """Return the best line found from a board, and the positions searched."""
    search = Search(Budget(max(round(nodes), 1)))
    verdict, moves = search.plan(board)
    line, cut_short = tuple(moves.tolist()), verdict == Verdict.UNKNOWN
    if verdict == Verdict.WINNABLE:
        return Advice(line, WON), search.nodes
    if board["deal"] == board["deals"]:
        return Advice((), UNDECIDED if cut_short else LOST, cut_short), search.nodes
    worth = _worth(_after(board, line))
    high = 1.0 if cut_short else shift_odds(worth, _MISFIT)
    return Advice(line, Chance(worth, shift_odds(worth, -_MISFIT), high), cut_short), search.nodes


def _worth(end: Record) -> float:
    """Each deal beyond those fitted is taken to save as large a share of losses as the last."""
    runs = [run_length(end, row) for row in range(ROWS)]
    pattern = np.ravel_multi_index(runs, (FULL_RUN + 1,) * ROWS)
    loss = 1 - float(values_for(end).any_runs["worth"][pattern])
    further = int(end["deals"] - end["deal"]) - _FITTED_DEALS
    if further > 0 and loss:
        later = end.copy()
        later["deal"] = end["deals"] - 1
        loss *= (loss / max(1 - _worth(later), loss)) ** further
    return min(1 - loss, _NEVER_SURE)


def _after(board: Record, line: Line) -> Record:
    table = GapsTable(board.copy(), redeals=0)
    table.play_all(line)
    return table.board


def _brought_forward(board: Record, move: int, line: Line) -> Line:
    """Return the line with `move` made first, if it is in the line and that leads to the same."""
    if move not in line:
        return ()
    place = line.index(move)
    reordered = (move, *line[:place], *line[place + 1 :])
    try:
        return reordered if _after(board, reordered) == _after(board, line) else ()
    except ValueError:
        return ()


COACH = GapsCoach
