"""Text boards: Freecell Solver's, with a line a pile, and Klondike-Solver's strings of digits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np

from cardluck.model.cards import DECK, KING, RANKS, SUIT_SYMBOLS, SUITS
from cardluck.model.errors import InputError
from cardluck.readers.deals.cards import UNKNOWN, find_card, is_vacant, unmarked
from cardluck.readers.deals.piles import Layout
from cardluck.readers.deals.positions import is_as_dealt

COMMENT = re.compile("(?:#|//|```).*")  # the last is the fence of a board copied from a page

_HEADING = re.compile(r"([a-z]+(?:[ _][a-z]+)?)\s*:", re.IGNORECASE)
_KEYS = {
    **dict.fromkeys(("talon", "stock"), "stock"),
    **dict.fromkeys(("foundations", "foundation", "founds"), "foundations"),
    **dict.fromkeys(("freecells", "free cells", "fc", "cells"), "cells"),
    **dict.fromkeys(("passes used", "passes_used"), "passes_used"),
    "waste": "waste",
    "reserve": "reserve",
}
_WORD = re.compile(r"<[^<>]*>|[^\s,;<>]+")
_ARROWS = re.compile(r"^\s*==>|<==\s*$")
_MANY_UNKNOWN = re.compile(r"\?\?[x×*](\d\d?)", re.IGNORECASE)
_SUIT_AND_RANK = re.compile(rf"([{SUITS}{SUIT_SYMBOLS}])\ufe0f?-(\w+)", re.IGNORECASE)
_DIGITS = re.compile(r"[0-9]{30,}")
_DIGITS_A_CARD = 3
_KLONDIKE_PILES = 7
_NEARLY_A_DECK = 48
"""An empty line after fewer cards is only spacing. A board that lacks one still ends there."""


@dataclass
class _Board:
    layout: Layout
    place: str = ""
    piles: list[list[str]] = field(default_factory=list)
    named: dict[str, list[str]] = field(default_factory=dict)
    """The lines with a heading."""
    cards: int = 0

    def add(self, key: str, words: list[str]) -> None:
        (self.named.setdefault(key, []).extend if key else self.piles.append)(words)
        self.cards += _count_cards(key, words)

    def ends_before(self, key: str, words: list[str], after_space: bool) -> bool:
        """Go by more than the count of cards, so that one too many is told as that."""
        if len(self.piles) >= DECK:
            return True
        has_cards, whole = _count_cards(key, words) > 0, self.cards >= DECK
        if key and key not in self.named:  # a heading may come last
            return whole and after_space and has_cards
        spaced_off = after_space and self.cards >= _NEARLY_A_DECK
        if key:
            return whole or spaced_off
        if len(self.piles) >= np.size(next(iter(self.layout.values()))):
            return (whole and has_cards) or spaced_off
        return self.cards == DECK and has_cards and not self.named  # too few piles for the rules

    def deal(self) -> dict[str, Any]:
        """Return the `deal` of a JSON line."""
        deal: dict[str, Any] = {next(iter(self.layout)): self.piles, "stock": []}
        deal |= {key: words for key, words in self.named.items() if not all(map(is_vacant, words))}
        if passes := " ".join(deal.get("passes_used", ())):
            deal["passes_used"] = int(passes) if re.fullmatch("[0-9]{1,9}", passes) else passes
        # In a fresh deal, which cards lie face down is a rule, whichever of them are marked.
        words = [unmarked(word) for pile in (*self.piles, deal["stock"]) for word in pile]
        if is_as_dealt(deal, self.layout) and UNKNOWN not in words and "passes_used" not in deal:
            for pile in (*self.piles, deal["stock"]):
                pile[:] = map(unmarked, pile)
        return deal


def text_boards(text: str, source: str, layout: Layout) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each board's place and `deal`. One ends with a whole deck, or at an empty line."""
    board, boards, after_space = _Board(layout), 0, False
    for number, whole_line in enumerate(re.finditer("^.*", text, re.MULTILINE), 1):
        if not (line := COMMENT.sub("", whole_line.group()).strip()):
            after_space = True
            continue
        place = f"{source}, line {number}"
        for key, words in _read_digits(line, place) or [_read_line(line, place)]:
            if board.ends_before(key, words, after_space):
                yield board.place, board.deal()
                board, boards = _Board(layout), boards + 1
            board.place, after_space = board.place or place, False
            board.add(key, words)
    if board.piles or board.cards or not boards:
        yield board.place, board.deal()


def _read_line(line: str, place: str) -> tuple[str, list[str]]:
    """Return the key that the line's heading stands for, if it has one, and its cards."""
    heading, key = _HEADING.match(line), ""
    if heading and (key := _KEYS.get(heading[1].lower(), "")):
        line = line[heading.end() :]
    if key == "stock" and re.search("==>|<==", line := _ARROWS.sub("", line)):
        raise InputError(
            f"{place}: the talon has cards outside ==> and <==. Put the cards that have been "
            "turned on a line 'Waste:', bottom card first."
        )
    words = []
    for found in islice(_WORD.finditer(line.lstrip(":")), 2 * DECK):
        if many := _MANY_UNKNOWN.fullmatch(word := found[0]):
            words += [UNKNOWN] * int(many[1])
        elif word.startswith("<"):  # one pair of brackets may hold several cards
            words += [f"<{each}>" for each in _WORD.findall(word[1:-1])]
        elif key == "foundations" and (top := _SUIT_AND_RANK.fullmatch(word)):
            words += [top[2] + top[1]] * (top[2] != "0")
        else:
            words.append(word)
    return key, words


def _count_cards(key: str, words: list[str]) -> int:
    if key == "foundations":
        cards = sorted(card for card in map(find_card, words) if card is not None)
        return sum({card % len(SUITS): card // len(SUITS) + 1 for card in cards}.values())
    if key == "passes_used":
        return 0
    return sum(not key or not is_vacant(word) for word in words)


def _read_digits(line: str, place: str) -> list[tuple[str, list[str]]]:
    """Return the lines of the same Klondike deal as a board, or none if `line` is not digits."""
    if not _DIGITS.fullmatch(digits := "".join(line.strip('"').split())):
        return []
    if len(digits) != _DIGITS_A_CARD * DECK:
        raise InputError(f"{place}: {len(digits)} digits instead of {_DIGITS_A_CARD * DECK}.")
    cards = []
    for number, (rank, suit) in enumerate(re.findall("(..)(.)", digits), 1):
        if not (1 <= int(rank) <= KING and 1 <= int(suit) <= len(SUITS)):
            raise InputError(
                f"{place}: cannot read card {number}, '{rank}{suit}'. A card is a rank from 01 to "
                "13, and a suit from 1 to 4."
            )
        cards.append(RANKS[int(rank) - 1] + SUITS[int(suit) - 1])
    piles: list[list[str]] = [[] for _ in range(_KLONDIKE_PILES)]
    dealt = iter(cards)
    for row in range(_KLONDIKE_PILES):
        for pile in piles[row:]:
            pile.append(next(dealt))
    return [*(("", pile) for pile in piles), ("stock", list(dealt))]
