"""Games: a deal or a position, and the moves that were made from it."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from cardluck.experiments.planning.nodes import Node
from cardluck.model.cards import NAMES
from cardluck.model.errors import InputError
from cardluck.model.solitaire.interface import Solitaire, SolitaireTable
from cardluck.model.solitaire.positions import Pile, Position
from cardluck.readers.deals import Deal, at_fault, find_redeals, read_deals, read_rules
from cardluck.readers.deals.cards import UNKNOWN, find_card, quote
from cardluck.readers.deals.formats import Entry, Written, entries_of, of_game
from cardluck.readers.deals.piles import WITH_GAPS, Layout, as_list, read_piles, write_piles
from cardluck.readers.games_file import FORMAT

_MOST_MOVES = 100_000
_MOST_OFFERED = 8


class Game(NamedTuple):
    """`solitaire.table(rules, start, redeals or 0)` takes the `moves`, and then stands at `end`."""

    id: Any
    rules: Any
    start: Position
    moves: list[int]
    """Empty for a deal or a position alone."""
    end: Position
    redeals: int | None = None
    """The state of the stream that shuffles the redeals, if the line has it."""
    helped: bool = False
    """Whether a games file marks it as played with help."""
    chosen: bool = False
    """Whether a games file says that its deal was not a random one."""


def read_games(
    written: Written, solitaire: Solitaire, given: Mapping[str, Node], ended: bool = False
) -> list[Game]:
    """Check every position, and pass its moves through the rules. Cards may be `??`.

    With `ended`, the game that a games file has in play is left out.
    """
    entries = entries_of(written, solitaire.layout(read_rules(solitaire, given)))
    return games_of(list(of_game(entries, solitaire.name, ended)), solitaire, given)


def games_of(entries: list[Entry], solitaire: Solitaire, given: Mapping[str, Node]) -> list[Game]:
    deals = read_deals(entries, solitaire, given, redeals=False, unknown=True)
    games = []
    for (place, content), deal in zip(entries, deals, strict=True):
        with at_fault(place, deal.id):
            games.append(_read_game(content, solitaire, deal))
    return games


def _read_game(content: Mapping[str, Any], solitaire: Solitaire, deal: Deal) -> Game:
    rules, start, redeals = deal.rules, deal.cards, None
    if not isinstance(start, Position):
        start = solitaire.position(rules, solitaire.table(rules, start))
    if solitaire.redeal is not None:
        start = start._replace(redealt=_read_redealt(content, solitaire.layout(rules)))
        redeals = find_redeals(content)
    spelt = as_list(content.get("moves") or [], "moves")
    if len(spelt) > _MOST_MOVES:
        raise InputError(f"a game may have {_MOST_MOVES:,} moves, and this has {len(spelt):,}.")
    table, moves = solitaire.table(rules, start, redeals or 0), []
    for number, text in enumerate(spelt, 1):
        try:
            moves.append(move := read_move(solitaire, table, text))
            table.play(move)
            if start.unknown or move == solitaire.redeal:
                _check_turned(start, solitaire.position(rules, table), redeals)
        except InputError as error:
            raise InputError(f"move {number} ({quote(text)}) {error}") from None
    end = solitaire.position(rules, table)._replace(unknown=start.unknown)
    game = Game(deal.id, rules, start, moves, end, redeals)
    if content.get("format") != FORMAT:
        return game
    return game._replace(
        helped=bool(content["helped"]), chosen=content["source"]["kind"] != "random"
    )


def read_move(solitaire: Solitaire, table: SolitaireTable, text: Any) -> int:
    """Return the legal move that `notate` spells so, with its card in any spelling."""
    legal = {solitaire.notate(move): move for move in table.legal_moves()}
    first, *rest = (text.lower().split() if isinstance(text, str) else []) or [""]
    card = find_card(first)
    first = first if card is None else NAMES[card]
    if (spelt := " ".join([first, *rest])) in legal:
        return legal[spelt]
    if table.won or not legal:
        raise InputError("comes after the end of the game.")
    offered = [each for each in legal if each.startswith(f"{first} ")] or [*legal]
    more = " and others" * (len(offered) > _MOST_OFFERED)
    raise InputError(f"is not legal here. These are: {', '.join(offered[:_MOST_OFFERED])}{more}.")


def _check_turned(start: Position, now: Position, redeals: int | None) -> None:
    """The line must say what a move has brought to light."""
    if not start.unknown <= {*now.hidden()}:
        raise InputError(f"turns up a card that is given as {UNKNOWN}. Name that card in the deal.")
    if start.unknown:
        return
    if now.passes_used <= len(start.redealt):
        if np.ravel(now.piles).tolist() != list(start.redealt[now.passes_used - 1]):
            raise InputError(
                f"does not lead to board {now.passes_used} of 'redealt': there, each row must "
                "begin with the run that it keeps."
            )
    elif redeals is None:
        raise InputError("needs the rows that it dealt. Add them to the list 'redealt'.")


def _read_redealt(content: Mapping[str, Any], layout: Layout) -> tuple[Pile, ...]:
    boards = []
    for number, board in enumerate(as_list(content.get("redealt") or [], "redealt"), 1):
        try:
            piles = {WITH_GAPS: board} if isinstance(board, list) else board
            boards.append(tuple(read_piles(piles, layout).tolist()))
        except InputError as error:
            raise InputError(f"board {number} of 'redealt': {error}") from None
    return tuple(boards)


def write_moves(
    solitaire: Solitaire, rules: Any, table: SolitaireTable, moves: list[int]
) -> dict[str, Any]:
    """Spell the keys that make a game of the deal on `table`."""

    def boards() -> Iterator[dict[str, Any]]:
        played = table.copy()
        for move in moves:
            played.play(move)
            if move == solitaire.redeal:
                rows = np.ravel(solitaire.position(rules, played).piles)
                yield write_piles(rows, solitaire.layout(rules))

    keys = {"moves": [solitaire.notate(move) for move in moves]}
    return keys if solitaire.redeal is None else keys | {"redealt": list(boards())}
