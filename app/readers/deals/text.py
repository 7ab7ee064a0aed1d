"""Text boards: Freecell Solver's, with a line a pile, and Klondike-Solver's strings of digits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np

from cardluck.model.cards import DECK, KING, RANKS, SUIT_SYMBOLS, SUITS
from cardluck.model.errors import InputError
from cardluck.readers.deals.cards import UNKNOWN, find_card, is_vacant, quote, unmarked
from cardluck.readers.deals.piles import Layout
from cardluck.readers.deals.positions import is_as_dealt

COMMENT = re.compile("(?:#|//|```).*")  # the last is the fence of a board copied from a page

_HEADING = re.compile(r"([a-z]+(?:[ _][a-z]+)?)\s*:", re.IGNORECASE)
_PILE_LABEL = re.compile(r"(?:(?:column|col|pile|row|t)?\s*\d\d?\s*)?:+", re.IGNORECASE)
_KEYS = {
    **dict.fromkeys(("talon", "stock"), "stock"),
    **dict.fromkeys(("foundations", "foundation", "founds", "found", "decks"), "foundations"),
    **dict.fromkeys(("freecells", "freecell", "free cells", "fc", "cells"), "cells"),
    **dict.fromkeys(("passes used", "passes_used"), "passes_used"),
    "waste": "waste",
    "reserve": "reserve",
}
_WORD = re.compile(r"<[^<>]*>|[^\s,;<>]+")
_RULED_LINE = re.compile("[-=]{4,}")
_LINE_BELOW = re.compile(r"\n[^\S\n]*\S")
_MANY_UNKNOWN = re.compile(r"\?\? ?[x×*] ?(\d\d?)\b", re.IGNORECASE)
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
    empty_lines: list[int] | None = None
    """In a layout that PySolFC exported, how many piles came before each empty line."""

    @property
    def piles_wanted(self) -> int:
        return np.size(next(iter(self.layout.values())))

    def add(self, key: str, words: list[str]) -> None:
        (self.named.setdefault(key, []).extend if key else self.piles.append)(words)
        self.cards += _count_cards(key, words)

    def ends_before(self, key: str, words: list[str], after_space: bool, more: bool) -> bool:
        """Go by more than the count of cards, so that one too many is told as that.

        `after_space` says that the line above is empty, and `more` that the line below is not.
        """
        if len(self.piles) >= DECK:
            return True
        has_cards, whole = _count_cards(key, words) > 0, self.cards >= DECK
        if key and key not in self.named:  # a heading may come last
            return whole and after_space and (has_cards or more)
        spaced_off = after_space and self.cards >= _NEARLY_A_DECK
        if key:
            return whole or spaced_off
        if len(self.piles) >= self.piles_wanted:
            return (whole and has_cards) or spaced_off
        return self.cards == DECK and has_cards and not self.named  # too few piles for the rules

    def deal(self) -> dict[str, Any]:
        """Return the `deal` of a JSON line."""
        filled = {key: words for key, words in self.named.items() if not all(map(is_vacant, words))}
        if filled and self.empty_lines:
            self._add_empty_columns(self.empty_lines)
        deal: dict[str, Any] = {next(iter(self.layout)): self.piles, "stock": [], **filled}
        if passes := " ".join(deal.get("passes_used", ())):
            deal["passes_used"] = int(passes) if re.fullmatch("[0-9]{1,9}", passes) else passes
        # In a fresh deal, which cards lie face down is a rule, whichever of them are marked.
        words = [unmarked(word) for pile in (*self.piles, deal["stock"]) for word in pile]
        if is_as_dealt(deal, self.layout) and UNKNOWN not in words and "passes_used" not in deal:
            for pile in (*self.piles, deal["stock"]):
                pile[:] = map(unmarked, pile)
        return deal

    def _add_empty_columns(self, empty_lines: list[int]) -> None:
        """Take empty lines for columns, if that makes as many as the rules have."""
        within = sum(before < len(self.piles) for before in empty_lines)
        if within <= (lacking := self.piles_wanted - len(self.piles)) <= len(empty_lines):
            for before in reversed(empty_lines[:lacking]):
                self.piles.insert(before, [])


def text_boards(text: str, source: str, layout: Layout) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each board's place and `deal`. One ends with a whole deck, or at an empty line."""
    board, boards, after_space = _Board(layout), 0, False
    for number, whole_line in enumerate(re.finditer(r"^(?!\Z).*", text, re.MULTILINE), 1):
        if board.empty_lines is not None and not whole_line[0].strip():
            board.empty_lines.append(len(board.piles))
        line = COMMENT.sub("", whole_line[0]).strip()
        if not line or _RULED_LINE.fullmatch(line):
            after_space = True
            continue
        place, more = f"{source}, line {number}", bool(_LINE_BELOW.match(text, whole_line.end()))
        for key, words in _read_digits(line, place) or _read_line(line, place):
            if board.ends_before(key, words, after_space, more):
                yield board.place, board.deal()
                board, boards = _Board(layout), boards + 1
            board.place, after_space = board.place or place, False
            board.add(key, words)
        if line.startswith(("FC:", ":")):  # PySolFC writes the first, and never the second
            board.empty_lines = [] if line.startswith("FC:") and not board.piles else None
    if board.piles or board.cards or "passes_used" in board.named or not boards:
        yield board.place, board.deal()


def _read_line(line: str, place: str) -> list[tuple[str, list[str]]]:
    """Return the cards on a line, under the key that its heading stands for, if it has one."""
    if label := _PILE_LABEL.match(line):
        cards = line[label.end() :]
        return [("", [] if cards.strip() in ("-", "--") else _read_words(cards))]
    if not (heading := _HEADING.match(line)):
        return [("", _read_words(line))]
    key, cards = _KEYS.get(heading[1].lower()), line[heading.end() :]
    if key is None:
        raise InputError(
            f"{place}: unknown heading {quote(heading[1])}. A board may have Foundations:, "
            "Freecells:, Stock:, Waste: and Passes used:. Rules are given with --rule."
        )
    if key == "foundations":
        return [(key, [top for word in _read_words(cards) for top in _read_top(word)])]
    if key == "stock":  # Klondike-Solver writes the waste before the arrow, from the top down
        waste, _, stock = cards.removesuffix("<==").rpartition("==>")
        turned = _read_words(waste)[::-1]
        return [(key, _read_words(stock)), *([("waste", turned)] if turned else [])]
    return [(key, _read_words(cards))]


def _read_words(cards: str) -> list[str]:
    cards = _MANY_UNKNOWN.sub(lambda many: f"{UNKNOWN} " * int(many[1]), cards, count=DECK)
    words = []
    for found in islice(_WORD.finditer(cards), 2 * DECK):
        if (word := found[0]).startswith("<"):  # one pair of brackets may hold several cards
            words += [f"<{each}>" for each in _WORD.findall(word[1:-1])]
        else:
            words.append(word)
    return words


def _read_top(word: str) -> list[str]:
    """Turn Freecell Solver's `H-5` into `5H`, and its `H-0` into no card."""
    if not (top := _SUIT_AND_RANK.fullmatch(word)):
        return [word]
    return [] if top[2] == "0" else [top[2] + top[1]]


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
        if _DIGITS.search(line):
            raise InputError(f"{place}: a deal in digits must stand alone on its line.")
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
