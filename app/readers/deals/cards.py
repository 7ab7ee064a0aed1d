"""Cards as files spell them, and whether they add up to a deck."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any
from unicodedata import normalize

from cardluck.model.cards import DECK, NAMES, RANKS, SUITS, parse_card
from cardluck.model.errors import InputError

GAP = "--"
UNKNOWN = "??"
ACES = range(len(SUITS))

_CARDS = {name: card for card, name in enumerate(NAMES)}
_NUMBERED_RANK = re.compile(r"^\s*(1[0-3]?)(?!\d)")
_MOST_NAMED = 6


def find_card(word: Any) -> int | None:
    """Read `QH`, `qh`, `Q♥` or `12H`. Return None if `word` is no card."""
    if not isinstance(word, str):
        return None
    if word in _CARDS:
        return _CARDS[word]
    return parse_card(_NUMBERED_RANK.sub(lambda rank: RANKS[int(rank[1]) - 1], _narrow(word)))


def read_card(word: Any, pile: str) -> int:
    if (card := find_card(word)) is not None:
        return card
    if unmarked(word) == UNKNOWN or find_card(unmarked(word)) is not None:
        raise InputError(f"{quote(word)} is in {pile}, where every card lies face up. Name it.")
    raise InputError(
        f"cannot read the card {quote(word)} in {pile}. "
        "A card is a rank in A23456789TJQK and a suit in CDHS, such as TH."
    )


def unmarked(word: Any) -> Any:
    """Take off the angle brackets of a face-down card."""
    if isinstance(word, str) and (text := _narrow(word)).startswith("<") and text.endswith(">"):
        return text[1:-1].strip()
    return word


def is_hidden(word: Any) -> bool:
    return isinstance(word, str) and (word == UNKNOWN or unmarked(word) != word)


def is_vacant(word: Any) -> bool:
    """Whether `word` stands for an empty cell or foundation, or a gap."""
    return word is None or (isinstance(word, str) and not word.strip("-–— "))


def _narrow(word: str) -> str:
    return normalize("NFKC", word).strip()


def deck_faults(cards: Iterable[int], unknown: int = 0, first: int = 0) -> Iterator[str]:
    """Say why `cards`, and so many `unknown` ones, are not each card from `first` on once."""
    counts = Counter(cards)
    if twice := [card for card in range(first, DECK) if counts[card] > 1]:
        yield _listed("duplicate card", twice)
    missing = [card for card in range(first, DECK) if not counts[card]]
    if missing and not unknown:
        yield _listed("missing card", missing)
    elif unknown and (total := counts.total() + unknown) != DECK:
        yield (
            f"there are {total} cards instead of {DECK}, with {unknown} {UNKNOWN} for "
            + (_listed(f"{len(missing)} unnamed card", missing) if missing else "no unnamed card")
        )


def _listed(noun: str, cards: list[int]) -> str:
    more = f" and {len(cards) - _MOST_NAMED} more" if len(cards) > _MOST_NAMED else ""
    names = ", ".join(NAMES[card] for card in cards[:_MOST_NAMED])
    return f"{noun}{'s' * (len(cards) > 1)} {names}{more}"


def quote(value: Any) -> str:
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return repr(value[:20] if isinstance(value, str) else value)[:40]
