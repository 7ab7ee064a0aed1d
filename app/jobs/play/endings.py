"""The obvious finish, and the dead end. Neither looks at a card that the player has not seen."""

from collections.abc import Callable
from typing import Any

from cardluck.model.solitaire.coach.interface import Coach
from cardluck.model.solitaire.positions import Position
from cardluck.model.solitaire.scenes import of_kind

_LONGEST_FINISH = 100
_MOST_IN_A_CIRCLE = 30
"""So many layouts are tried, before moves are taken to lead somewhere."""


def obvious_finish(coach: Coach, table: Any) -> list[int]:
    """Return a win that only puts cards in their final places and turns the stock, or nothing."""
    solitaire = coach.solitaire
    if any(True for _ in solitaire.position(coach.rules, table).hidden()):
        return []
    settles = _extends_a_run if solitaire.redeal is not None else _goes_home(coach)
    table, line = table.copy(), list[int]()
    while not table.won and len(line) < _LONGEST_FINISH:
        legal = (move for move in table.legal_moves() if move != solitaire.redeal)
        move = next((move for move in legal if settles(table, move)), None)
        if move is None and (move := _turn(coach, table)) is None:
            break
        line.append(move)
        table.play(move)
    return line if table.won else []


def _goes_home(coach: Coach) -> Callable[[Any, int], bool]:
    return lambda _, move: coach.solitaire.notate(move).endswith(" f")


def _extends_a_run(table: Any, move: int) -> bool:
    return _kept(_after(table, move)) > _kept(table)


def _kept(table: Any) -> int:
    return sum(slot["kept"] for slot in of_kind(table.scene(reveal=False), "slot"))


def goes_in_circles(coach: Coach, table: Any) -> bool:
    """Whether no legal moves show a card, take one from the stock, or send one more home.

    The coach's sensible moves would not do: a win may need two cards back from the foundations.
    """
    first = coach.solitaire.position(coach.rules, table)
    if first.unseen or coach.solitaire.redeal is not None:  # no move of Gaps can be made for ever
        return False
    tables, met = [table], {_outline(first)}
    for here in tables:
        if _stock_has_a_move(coach, here, len(first.stock + first.waste)):
            return False
        for move in set(here.legal_moves()) - {_turn(coach, here)}:
            position = coach.solitaire.position(coach.rules, after := _after(here, move))
            if _progress(position) > _progress(first) or len(met) >= _MOST_IN_A_CIRCLE:
                return False
            if _outline(position) not in met:
                met.add(_outline(position))
                tables.append(after)
    return True


def _turn(coach: Coach, table: Any) -> int | None:
    """Return the move that turns the stock, or else the waste over."""
    cardless = (move for move in table.legal_moves() if " " not in coach.solitaire.notate(move))
    return next((move for move in cardless if move != coach.solitaire.redeal), None)


def _stock_has_a_move(coach: Coach, table: Any, cards: int) -> bool:
    """Turn through the rest of this pass and all of the next, which later ones only repeat."""
    table, before = table.copy(), set(table.legal_moves())
    turn = _turn(coach, table)
    for _ in range(2 * cards + 1):
        if turn is None:
            break
        table.play(turn)
        turn = _turn(coach, table)
        if set(table.legal_moves()) - before - {turn}:
            return True
    return False


def _outline(position: Position) -> object:
    """Which cell or pile holds what changes nothing."""
    return frozenset(position.piles), frozenset(position.cells)


def _progress(position: Position) -> tuple[int, int]:
    waiting = sum(position.face_down) + len(position.stock + position.waste)
    return -waiting, sum(position.foundations)


def _after(table: Any, move: int) -> Any:
    after = table.copy()
    after.play(move)
    return after
