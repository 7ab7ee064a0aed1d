"""Have a user's own Python function shuffle a deck, and check what it gives back."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from random import Random
from typing import Any, TypeAlias

import numpy as np

from ...errors import FaultyFunction
from ...native import Record
from ...streams import Purpose, next_bits, open_stream
from ..rules.dealing import deal
from ..rules.decks import reorder_deck
from ..rules.state import OPENING_ROUND
from ..settings import Ligretto
from ..view import Card, see_card

PythonShuffle: TypeAlias = Callable[[list[Card], Random], Iterable[Card]]


def shuffle_and_deal(
    table: Record, settings: Ligretto, functions: Mapping[str, PythonShuffle], stages: np.ndarray
) -> None:
    """Shuffle the decks that an opened round has left as they were gathered, and deal again."""
    if table.round == OPENING_ROUND:
        return
    for number in range(table.rules.players):
        name, seat = settings.players[settings.shuffler_of(number)].name, table.seats[number]
        if name in functions:
            key = table.game, table.round, number, table.deal_replicate
            open_stream(table.deal, table.seed, int(Purpose.DEAL), *key)
            cards = [see_card(table, card) for card in seat.deck[: table.rules.deck]]
            answer = functions[name](cards.copy(), Random(int(next_bits(table.deal))))
            reorder_deck(table, seat, _order(cards, _checked(answer, cards, name)), stages)
    deal(table)


def _checked(answer: Any, cards: list[Card], name: str) -> list[Card]:
    fault = f"shuffles: the shuffle of '{name}'"
    if not isinstance(answer, Iterable) or isinstance(answer, str | Mapping | set | frozenset):
        raise FaultyFunction(
            f"{fault} returned {answer!r:.80}. It must return a list of the cards."
        )
    shuffled = list(islice(answer, 2 * len(cards) + 1))  # an iterator may never end
    known = Counter(cards)
    for card in shuffled:
        if not (type(card) in (Card, tuple) and card in cards):
            raise FaultyFunction(f"{fault} returned {card!r:.80}, which is no card of the deck.")
    if (returned := Counter(Card(*card) for card in shuffled)) != known:
        changes = {"lost": known - returned, "doubled": returned - known}
        told = " and ".join(f"{verb} {next(iter(some))}" for verb, some in changes.items() if some)
        raise FaultyFunction(
            f"{fault} {told}. It must return each of the {len(cards)} cards that it is given, once."
        )
    return shuffled


def _order(cards: list[Card], shuffled: list[Card]) -> np.ndarray:
    """Return where each card lay before. Equal cards are told apart by their identity."""
    by_identity = {id(card): position for position, card in enumerate(cards)}
    if {id(card) for card in shuffled} == by_identity.keys():
        return np.array([by_identity[id(card)] for card in shuffled])
    positions: dict[Card, list[int]] = {}
    for position, card in enumerate(cards):
        positions.setdefault(card, []).append(position)
    return np.array([positions[card].pop(0) for card in shuffled])
