"""Between a deal's 52 cards and its piles as a file spells them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any
from unicodedata import normalize

import numpy as np

from cardluck.model.cards import DECK, NAMES, SUITS, parse_card
from cardluck.model.errors import InputError

Layout = Mapping[str, int | tuple[int, ...]]

GAP = "--"
_WITH_GAPS = "rows"
"""Under this key the aces are taken out, and leave gaps."""
_ACES = range(len(SUITS))
_CARDS = {name: card for card, name in enumerate(NAMES)}
_PILE_NAMES = {"tableau": "column", "rows": "row"}
_MOST_NAMED = 6


def write_piles(deal: np.ndarray, layout: Layout) -> dict[str, Any]:
    """Spell a deal as the `deal` of a JSON line."""
    gaps = _WITH_GAPS in layout
    names = (GAP if gaps and card in _ACES else NAMES[card] for card in deal.tolist())
    return {
        key: list(islice(names, sizes))
        if isinstance(sizes, int)
        else [list(islice(names, size)) for size in sizes]
        for key, sizes in layout.items()
    }


def read_piles(piles: Any, layout: Layout) -> np.ndarray:
    """Check the `deal` of a JSON line. Errors name the card or pile; callers add the place."""
    cards: list[int] = []
    faults = []
    gaps = 0
    for name, pile, size in _named_piles(piles, layout):
        if len(pile) != size:
            faults.append(f"{name} has {len(pile)} cards instead of {size}")
        for word in pile:
            if _WITH_GAPS in layout and word == GAP:
                cards.append(gaps % len(_ACES))
                gaps += 1
            else:
                cards.append(_read_card(word, name, aces=_WITH_GAPS not in layout))
    if faults or len(set(cards)) != DECK:
        raise InputError("; ".join([*_card_faults(cards, gaps, layout), *faults[:2]]) + ".")
    return np.array(cards, np.int8)


def _named_piles(piles: Any, layout: Layout) -> Iterator[tuple[str, list[Any], int]]:
    """Yield each pile with its name and the size that it should have."""
    if not isinstance(piles, Mapping):
        raise InputError(f"a deal must be an object with {_keys(layout)}.")
    if all(not pile or (isinstance(pile, list) and not any(pile)) for pile in piles.values()):
        raise InputError(f"the board is empty: it needs cards in {_keys(layout)}.")
    if absent := [key for key in layout if key not in piles]:
        raise InputError(f"'{absent[0]}' is missing: this game's deal has {_keys(layout)}.")
    if extra := [key for key in piles if key not in layout and piles[key]]:
        raise InputError(f"unknown key {_quote(extra[0])}: this game's deal has {_keys(layout)}.")
    for key, sizes in layout.items():
        given = piles[key]
        if not isinstance(given, list):
            raise InputError(f"'{key}' must be a list, not {_quote(given)}.")
        if isinstance(sizes, int):
            yield f"the {key}", given, sizes
            continue
        noun = _PILE_NAMES[key]
        for number, (pile, size) in enumerate(zip(given, sizes, strict=False), 1):
            if not isinstance(pile, list):
                raise InputError(f"{noun} {number} must be a list of cards, not {_quote(pile)}.")
            # Only now, so that a file that is no deal at all is told by its first word.
            yield f"{noun} {number}", pile, size
        if len(given) != len(sizes):
            raise InputError(f"{_count_fault(given, sizes, noun)}.")


def _count_fault(given: list[Any], sizes: tuple[int, ...], noun: str) -> str:
    found = f"is 1 {noun}" if len(given) == 1 else f"are {len(given)} {noun}s"
    fault = f"there {found}, but the rules in force have {len(sizes)}"
    if given and isinstance(given[0], list) and len(given[0]) == len(sizes):
        return f"{fault}. Write one {noun} a line, not the board as it lies on the table"
    return fault


def _read_card(word: Any, pile: str, aces: bool) -> int:
    card = None
    if isinstance(word, str):
        card = _CARDS[word] if word in _CARDS else parse_card(normalize("NFKC", word))
    if card is None:
        raise InputError(
            f"cannot read the card {_quote(word)} in {pile}. "
            "A card is a rank in A23456789TJQK and a suit in CDHS, such as TH."
        )
    if not aces and card in _ACES:
        raise InputError(f"{NAMES[card]} is in {pile}, but the aces are out. Write {GAP} there.")
    return card


def _card_faults(cards: list[int], gaps: int, layout: Layout) -> Iterator[str]:
    counts = Counter(cards)
    in_play = range(len(_ACES) if _WITH_GAPS in layout else 0, DECK)
    for found, fault in (
        ([NAMES[card] for card in in_play if counts[card] > 1], "duplicate card"),
        ([NAMES[card] for card in in_play if not counts[card]], "missing card"),
    ):
        if found:
            more = f" and {len(found) - _MOST_NAMED} more" if len(found) > _MOST_NAMED else ""
            yield f"{fault}{'s' * (len(found) > 1)} {', '.join(found[:_MOST_NAMED])}{more}"
    if _WITH_GAPS in layout and gaps != len(_ACES):
        yield f"{gaps} gaps ({GAP}) instead of {len(_ACES)}"


def _keys(layout: Layout) -> str:
    return " and ".join(f"'{key}'" for key in layout)


def _quote(value: Any) -> str:
    if isinstance(value, list | dict):
        return "[...]" if isinstance(value, list) else "{...}"
    return repr(value[:20] if isinstance(value, str) else value)[:40]
