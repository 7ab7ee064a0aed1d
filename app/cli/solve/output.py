"""One deal's answer: as JSON, as a line, or drawn with its moves."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import typer

from cardluck.experiments.planning.nodes import one_line
from cardluck.model.cards import SUIT_SYMBOLS, SUITS
from cardluck.model.solitaire.interface import Solitaire, SolitaireTable, Verdict
from cardluck.model.solitaire.positions import Position
from cardluck.model.solitaire.solving import Solved
from cardluck.readers.deals import Deal, label
from cardluck.readers.deals.positions import write_start
from cardluck.reports.words import count

Writer = Callable[[Deal, Solved], str]

_RED_CARD = re.compile("(?:10|[2-9AJQK])[♦♥]")
_NAMES = {verdict: verdict.name.lower() for verdict in Verdict}


def as_json(solitaire: Solitaire, moves: bool, with_deal: bool) -> Writer:
    """Lines are put together from text, since a deal can take less time than `json.dumps`."""
    notation = np.empty(2**16, object)
    known = np.zeros(2**16, bool)

    def quoted(codes: np.ndarray) -> list[str]:
        for move in codes[~known.take(codes)].tolist():
            notation[move], known[move] = json.dumps(solitaire.notate(move)), True
        return notation.take(codes).tolist()

    def write(deal: Deal, solved: Solved) -> str:
        line = (
            f'{{"id": {json.dumps(deal.id)}, "verdict": "{_NAMES[solved.verdict]}", '
            f'"nodes": {solved.nodes}, "seconds": {solved.seconds:.6f}'
        )
        if moves:
            line += f', "moves": [{", ".join(quoted(solved.moves))}]'
        if moves and with_deal:
            line += f', "deal": {json.dumps(write_start(deal.cards, solitaire.layout(deal.rules)))}'
        return line + "}"

    return write


def as_line(deal: Deal, solved: Solved) -> str:
    won = solved.verdict == Verdict.WINNABLE
    length = f" in {count(len(solved.moves), 'move')}" if won else ""
    return f"Deal {label(deal.id)}: {_NAMES[solved.verdict]}{length} ({_effort(solved)})"


def in_full(solitaire: Solitaire, moves: bool) -> Writer:
    def write(deal: Deal, solved: Solved) -> str:
        table = solitaire.table(deal.rules, deal.cards, deal.redeals or 0)
        parts = [
            heading(solitaire, deal.id, deal.rules),
            draw(table),
            f"{_verdict(solitaire, deal, solved)} The search took {_effort(solved)}.",
        ]
        if moves and len(solved.moves):
            parts.append("\n".join(_moves(table, solved)))
            if not table.won:
                parts += ["The dead end:", draw(table)]
        return for_the_terminal("\n\n".join(parts) + "\n")

    return write


def heading(solitaire: Solitaire, deal_id: Any, rules: Any) -> str:
    return f"{solitaire.title}, deal {label(deal_id)} ({one_line(rules.model_dump()).strip('{}')})"


def _verdict(solitaire: Solitaire, deal: Deal, solved: Solved) -> str:
    length = count(len(solved.moves), "move")
    noun = "position" if isinstance(deal.cards, Position) else "deal"
    if solved.verdict == Verdict.WINNABLE:
        return f"This {noun} is winnable, in {length}."
    as_it_lies = solitaire.redeal is not None and deal.redeals is None
    where = " as it lies, without a redeal" if as_it_lies else ""
    sentence = f"This {noun} is unwinnable{where}: a complete search found no way to win."
    if solved.verdict == Verdict.UNKNOWN:
        sentence = (
            f"It is unknown whether this {noun} can be won{where}: the budget ran out. "
            "Raise --nodes, --seconds or --memory."
        )
    return sentence + f" The best dead end found is {length} away." * bool(len(solved.moves))


def draw(table: SolitaireTable, reveal: bool = True) -> str:
    rows = table.picture(reveal)
    width = max(len(text) for row in rows for text in row)
    return "\n".join(" ".join([" ", *(text.rjust(width) for text in row)]).rstrip() for row in rows)


def _moves(table: SolitaireTable, solved: Solved) -> Iterator[str]:
    for number, move in enumerate(solved.moves.tolist(), 1):
        yield f"{number:4}. {table.explain(move)}"
        table.play(move)


def for_the_terminal(text: str) -> str:
    """Spell the suits as letters where symbols cannot be shown, and colour the red cards."""
    if not (sys.stdout.encoding or "").lower().startswith("utf"):
        return text.translate(str.maketrans(SUIT_SYMBOLS, SUITS))
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR"):
        return _RED_CARD.sub(lambda card: typer.style(card[0], fg="red"), text)
    return text


def _effort(solved: Solved) -> str:
    return f"{count(solved.nodes, 'position')}, {duration(solved.seconds)}"


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.2f} ms" if seconds < 0.1 else f"{seconds:,.2f} s"
