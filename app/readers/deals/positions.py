"""Between a game under way and the `deal` of a JSON line."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any

import numpy as np

from cardluck.model.cards import DECK, NAMES, SUITS
from cardluck.model.errors import InputError
from cardluck.model.solitaire.interface import Solitaire
from cardluck.model.solitaire.positions import Pile, Position, Start
from cardluck.readers.deals.cards import (
    GAP,
    UNKNOWN,
    deck_faults,
    is_hidden,
    is_vacant,
    quote,
    read_card,
    unmarked,
)
from cardluck.readers.deals.piles import (
    WITH_GAPS,
    Layout,
    as_list,
    check_keys,
    is_empty,
    named_piles,
    read_piles,
    write_piles,
)

_UNNAMED = -1
_USED = ("foundations", "waste", "passes_used")
"""With any of these, the stock may have run out, and need not be spelt."""


def read_start(piles: Any, solitaire: Solitaire, rules: Any, layout: Layout) -> Start:
    """Check a `deal`. Errors name the card or pile; callers add the place."""
    if not solitaire.position_keys:
        return read_piles(piles, layout)
    if isinstance(piles, Mapping) and not all(is_empty(piles.get(key)) for key in _USED):
        piles = {key: [] for key, size in layout.items() if isinstance(size, int)} | dict(piles)
    check_keys(piles, layout, solitaire.position_keys)
    if as_dealt := is_as_dealt(piles, layout):
        with suppress(InputError):  # it may have face-down cards
            return read_piles(piles, layout)
    try:
        position = _read_position(piles, layout)
        solitaire.check(rules, position)
    except InputError:
        if not _is_under_way(piles, layout):  # so its fault is best told as that of a deal
            return read_piles(piles, layout)
        raise
    fresh = position.face_down == tuple(len(pile) - 1 for pile in position.piles)
    if as_dealt and fresh and not position.unknown:
        return np.array([*chain(*position.piles), *position.stock], np.int8)
    return position


def _is_under_way(piles: Mapping[str, Any], layout: Layout) -> bool:
    """Whether anything but the sizes of its piles says so."""
    with suppress(InputError):  # the piles' shape is at fault, which the caller has yet to tell
        words = (word for pile in named_piles(piles, layout) for word in pile.words)
        return _has_more(piles, layout) or any(map(is_hidden, words))
    return False


def _has_more(piles: Mapping[str, Any], layout: Layout) -> bool:
    return not all(is_empty(piles[key]) for key in piles if key not in layout)


def is_as_dealt(piles: Mapping[str, Any], layout: Layout) -> bool:
    """Whether each pile has the size that it is dealt with, and there is nothing else."""

    def size(pile: Any) -> int | None:
        return len(pile) if isinstance(pile, list) else None

    return not _has_more(piles, layout) and all(
        isinstance(given := piles.get(key), list)
        and sizes == (len(given) if isinstance(sizes, int) else tuple(map(size, given)))
        for key, sizes in layout.items()
    )


def _read_position(given: Mapping[str, Any], layout: Layout) -> Position:
    hides = "stock" in layout
    piles, face_down = [], []
    for name, words, _ in named_piles(given, layout):
        piles.append(
            [_read_hidden(word, name) if hides else read_card(word, name) for word in words]
        )
        face_down.append([is_hidden(word) for word in words])
    stock, unseen = (piles.pop(), face_down.pop()) if hides else ([], [])
    waste = tuple(read_card(word, "the waste") for word in _optional(given, "waste"))
    cells = tuple(
        None if is_vacant(word) else read_card(word, "the cells")
        for word in _optional(given, "cells")
    )
    foundations, home = _read_foundations(_optional(given, "foundations"))
    cards = [*chain(*piles), *stock, *waste, *(card for card in cells if card is not None), *home]
    named = [card for card in cards if card != _UNNAMED]
    if faults := list(deck_faults(named, len(cards) - len(named))):
        raise InputError("; ".join([*faults, *_count_home(named, home)]) + ".")
    unknown = sorted({*range(DECK)} - {*named})
    spare = iter(unknown)

    def filled(pile: list[int]) -> Pile:
        return tuple(next(spare) if card == _UNNAMED else card for card in pile)

    return Position(
        piles=tuple(map(filled, piles)),
        foundations=foundations,
        cells=cells,
        face_down=tuple(map(_count_face_down, piles, face_down, range(1, DECK))) if hides else (),
        waste=waste,
        stock=filled(stock),
        unseen=len(stock) - unseen.index(True) if any(unseen) else 0,
        passes_used=_read_passes(given.get("passes_used") or 0),
        unknown=frozenset(unknown),
    )


def _optional(given: Mapping[str, Any], key: str) -> list[Any]:
    return as_list(given.get(key) or [], key)


def _read_hidden(word: Any, pile: str) -> int:
    try:
        return _UNNAMED if unmarked(word) == UNKNOWN else read_card(unmarked(word), pile)
    except InputError as error:
        raise InputError(
            f"{error} Face down it is <TH> or {UNKNOWN}, and in text {UNKNOWN}x4 is four of those."
        ) from None


def _count_face_down(pile: list[int], hidden: list[bool], number: int) -> int:
    down = sum(hidden)
    if not all(hidden[:down]):
        raise InputError(
            f"{NAMES[pile[hidden.index(False)]]} lies face up under a face-down card in column "
            f"{number}. Write each column from its bottom card."
        )
    return down


def _read_foundations(given: list[Any]) -> tuple[tuple[int, ...], list[int]]:
    """Return each suit's top rank, and all the cards. A suit has its top card listed, or each."""
    words = chain.from_iterable(each if isinstance(each, list) else [each] for each in given)
    listed = sorted(read_card(word, "the foundations") for word in words if not is_vacant(word))
    ranks, home = [], []
    for suit in range(len(SUITS)):
        own = [card for card in listed if card % len(SUITS) == suit]
        whole = list(range(suit, own[-1] + 1, len(SUITS))) if own else []
        if len(own) > 1 and own != whole:
            raise InputError(
                f"the foundations have both {NAMES[own[-2]]} and {NAMES[own[-1]]}. "
                "Give each one's top card, or all its cards once."
            )
        ranks.append(len(whole))
        home += whole
    return tuple(ranks), home


def _count_home(named: list[int], home: list[int]) -> Iterable[str]:
    """A card under a foundation's top is not spelt, so say where its double is."""
    return [f"the foundations hold {NAMES[card]}" for card in home if named.count(card) > 1][:1]


def _read_passes(given: Any) -> int:
    if type(given) not in (int, float) or given < 0 or given % 1 != 0:
        raise InputError(f"'passes_used' must be a whole number from 0, not {quote(given)}.")
    return int(given)


def write_start(start: Start, layout: Layout) -> dict[str, Any]:
    """Spell a deal or a position so that `read_start` gives it back."""
    if not isinstance(start, Position):
        return write_piles(start, layout)
    if WITH_GAPS in layout:
        return write_piles(np.ravel(start.piles), layout)
    hidden = {*start.hidden()}

    def spell(card: int | None) -> str:
        if card is None or card in start.unknown:
            return GAP if card is None else UNKNOWN
        return f"<{NAMES[card]}>" if card in hidden else NAMES[card]

    tops = [len(SUITS) * (rank - 1) + suit for suit, rank in enumerate(start.foundations) if rank]
    spelt: dict[str, Any] = {"tableau": [[*map(spell, pile)] for pile in start.piles]}
    for key in ("stock", "waste") if "stock" in layout else ("cells",):
        spelt[key] = [*map(spell, getattr(start, key))]
    spelt["foundations"] = [*map(spell, tops)]
    return spelt | ({"passes_used": start.passes_used} if start.passes_used else {})
