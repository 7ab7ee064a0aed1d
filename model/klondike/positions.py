"""Between a board and a `Position`, and which positions the rules can hold."""

from itertools import pairwise

from ..cards import NAMES, builds_on
from ..errors import InputError
from ..native import Record
from ..native.records import new_record
from ..solitaire.positions import Position, Start
from .rules import BOARD, ENDLESS, STOCK_SIZE, new_board
from .settings import KlondikeRules


def lay_out(rules: KlondikeRules, start: Start) -> Record:
    if not isinstance(start, Position):
        return new_board(rules, start)
    board = new_record(BOARD)
    for number, pile in enumerate(start.piles):
        board["piles"][number, : len(pile)], board["height"][number] = pile, len(pile)
    board["face_down"], board["foundation"] = start.face_down, start.foundations
    talon = start.waste + start.stock
    board["talon"][: len(talon)], board["talon_size"] = talon, len(talon)
    board["waste"], board["unseen"] = len(start.waste), start.unseen
    board["draw"], board["worry_back"], board["redeals"] = rules.draw, rules.worry_back, ENDLESS
    if isinstance(rules.passes, int):
        board["redeals"] = max(rules.passes - 1 - start.passes_used, 0)
    return board


def position_of(rules: KlondikeRules, board: Record) -> Position:
    """Passes are counted only where they are limited."""
    piles = zip(board["piles"].tolist(), board["height"].tolist(), strict=True)
    talon = tuple(board["talon"][: board["talon_size"]].tolist())
    return Position(
        piles=tuple(tuple(pile[:height]) for pile, height in piles),
        foundations=tuple(board["foundation"].tolist()),
        face_down=tuple(board["face_down"].tolist()),
        waste=talon[: board["waste"]],
        stock=talon[board["waste"] :],
        unseen=int(board["unseen"]),
        passes_used=rules.passes - 1 - int(board["redeals"])
        if isinstance(rules.passes, int)
        else 0,
    )


def check(rules: KlondikeRules, position: Position) -> None:
    """The solver relies on this: on runs for its sure wins, and on the sizes for its keys."""
    for number, (pile, down) in enumerate(zip(position.piles, position.face_down, strict=True), 1):
        if pile and down == len(pile):
            top = "the top card" if pile[-1] in position.unknown else NAMES[pile[-1]]
            raise InputError(f"{top} lies face down at the end of column {number}: turn it up.")
        for base, card in pairwise(pile[down:]):
            if not builds_on(card, base):
                raise InputError(
                    f"{NAMES[card]} cannot lie on {NAMES[base]} in column {number}, where both are "
                    f"face up. If {NAMES[base]} is face down, write <{NAMES[base]}>."
                )
    # The order of the piles changes no game, so any pile may be the one that was dealt longest.
    if any(down > dealt for dealt, down in enumerate(sorted(position.face_down))):
        dealt, down = next(each for each in enumerate(position.face_down) if each[1] > each[0])
        raise InputError(
            f"column {dealt + 1} has more face-down cards than it was dealt: {down}, not {dealt}."
        )
    if (size := len(position.waste + position.stock)) > STOCK_SIZE:
        raise InputError(f"the stock and waste have {size} cards, but only {STOCK_SIZE} are dealt.")
    if isinstance(rules.passes, int) and position.passes_used + bool(position.stock) > rules.passes:
        raise InputError(
            f"'passes_used' is {position.passes_used}, but the rules in force have "
            f"passes={rules.passes}. Count only the passes before this one."
        )
