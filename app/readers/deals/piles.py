"""Between a deal's 52 cards and its piles as a file spells them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from cardluck.model.cards import DECK, NAMES
from cardluck.model.errors import InputError
from cardluck.readers.deals.cards import ACES, GAP, deck_faults, is_vacant, quote, read_card

Layout = Mapping[str, int | tuple[int, ...]]

WITH_GAPS = "rows"
"""Under this key the aces are taken out, and leave gaps."""
_PILE_NAMES = {"tableau": "column", "rows": "row"}


class NamedPile(NamedTuple):
    name: str
    words: list[Any]
    dealt: int
    """How many cards it has in a fresh deal."""


def write_piles(deal: np.ndarray, layout: Layout) -> dict[str, Any]:
    """Spell a deal as the `deal` of a JSON line."""
    gaps = WITH_GAPS in layout
    names = (GAP if gaps and card in ACES else NAMES[card] for card in deal.tolist())
    return {
        key: list(islice(names, sizes))
        if isinstance(sizes, int)
        else [list(islice(names, size)) for size in sizes]
        for key, sizes in layout.items()
    }


def read_piles(piles: Any, layout: Layout) -> np.ndarray:
    """Check a fresh deal. Errors name the card or pile; callers add the place."""
    check_keys(piles, layout)
    cards: list[int] = []
    faults = []
    gaps, with_gaps = 0, WITH_GAPS in layout
    for name, words, dealt in named_piles(piles, layout):
        if len(words) != dealt:
            faults.append(f"{name} has {len(words)} cards instead of {dealt}")
        for word in words:
            if with_gaps and is_vacant(word):
                card, gaps = gaps % len(ACES), gaps + 1
            elif (card := read_card(word, name)) in ACES and with_gaps:
                raise InputError(
                    f"{NAMES[card]} is in {name}, but the aces are out. Write {GAP} there."
                )
            cards.append(card)
    if faults or len(set(cards)) != DECK:
        if with_gaps and gaps != len(ACES):
            faults.insert(0, f"{gaps} gaps ({GAP}) instead of {len(ACES)}")
        found = deck_faults(cards, first=len(ACES) * with_gaps)
        raise InputError("; ".join([*found, *faults[:3]]) + ".")
    return np.array(cards, np.int8)


def check_keys(piles: Any, layout: Layout, further: Sequence[str] = ()) -> None:
    """A position may have `further` keys."""
    if not isinstance(piles, Mapping):
        raise InputError(f"a deal must be an object with {_keys(layout)}.")
    if all(is_empty(pile) for pile in piles.values()):
        raise InputError(f"the board is empty: it needs cards in {_keys(layout)}.")
    if absent := [key for key in layout if key not in piles]:
        raise InputError(f"'{absent[0]}' is missing: this game's deal has {_keys(layout)}.")
    if extra := [key for key in piles if key not in (*layout, *further) and piles[key]]:
        under_way = f", and under way also {_keys(further)}" if further else ""
        raise InputError(
            f"unknown key {quote(extra[0])}: this game's deal has {_keys(layout)}{under_way}."
        )


def is_empty(pile: Any) -> bool:
    return not pile or (isinstance(pile, list) and not any(pile))


def as_list(given: Any, key: str) -> list[Any]:
    if not isinstance(given, list):
        raise InputError(f"'{key}' must be a list, not {quote(given)}.")
    return given


def named_piles(piles: Mapping[str, Any], layout: Layout) -> Iterator[NamedPile]:
    for key, sizes in layout.items():
        given = as_list(piles[key], key)
        if isinstance(sizes, int):
            yield NamedPile(f"the {key}", given, sizes)
            continue
        noun = _PILE_NAMES[key]
        for number, (pile, size) in enumerate(zip(given, sizes, strict=False), 1):
            if not isinstance(pile, list):
                raise InputError(f"{noun} {number} must be a list of cards, not {quote(pile)}.")
            # Only now, so that a file that is no deal at all is told by its first word.
            yield NamedPile(f"{noun} {number}", pile, size)
        if len(given) != len(sizes):
            raise InputError(_count_fault(given, key, layout))


def _count_fault(given: list[Any], key: str, layout: Layout) -> str:
    noun, wanted = _PILE_NAMES[key], np.size(layout[key])
    found = f"is 1 {noun}" if len(given) == 1 else f"are {len(given)} {noun}s"
    fault = f"there {found}, but the rules in force have {wanted}."
    sizes = [len(pile) for pile in given if isinstance(pile, list)]
    if len(sizes) > 1 and set(sizes[:-1]) == {wanted}:
        return f"{fault} Write one {noun} a line, not the board as it lies on the table."
    if key != WITH_GAPS and len(given) < wanted and sum(sizes) < DECK:
        fault += " An empty column is a line with a colon alone, or [] in JSON."
    if [*layout] == ["tableau"] and len(given) > 1:  # only FreeCell's columns are a rule
        fault += f" If the game has {len(given)} columns, give --rule columns={len(given)}."
    return fault


def _keys(keys: Layout | Sequence[str]) -> str:
    *most, last = (f"'{key}'" for key in keys)
    return f"{', '.join(most)} and {last}" if most else last
