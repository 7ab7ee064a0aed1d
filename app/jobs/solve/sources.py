"""Where deals to solve come from: a file, Microsoft's numbers, or a seed."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from cardluck.experiments.planning.nodes import Node
from cardluck.model.cards import DECK
from cardluck.model.errors import InputError
from cardluck.model.solitaire.dealing import LAST_DEAL, deal_game, numbered_deals, random_deals
from cardluck.model.solitaire.interface import Solitaire
from cardluck.readers.deals import Deal, read_deals
from cardluck.readers.deals.formats import Written, entries_of, of_game

NUMBERED_GAME = "freecell"
_DEALT_AT_ONCE = 1024


class Source(NamedTuple):
    size: int
    deals: Iterator[Deal]


def from_file(
    written: Written, solitaire: Solitaire, rules: Any, given: Mapping[str, Node], redeals: bool
) -> Source:
    """Check every deal before the first is solved."""
    entries = of_game(entries_of(written, solitaire.layout(rules)), solitaire.name)
    deals = list(read_deals(entries, solitaire, given, redeals))
    return Source(len(deals), iter(deals))


def from_numbers(numbers: range, solitaire: Solitaire, rules: Any) -> Source:
    if solitaire.name != NUMBERED_GAME:
        raise InputError(
            f"--deal: only FreeCell has numbered deals. For {solitaire.title}, give a file "
            "or --random N."
        )
    if not numbers or numbers.step != 1:
        raise InputError("--deal: a range must count up in ones, such as 1..32000.")
    if numbers[0] < 1 or numbers[-1] > LAST_DEAL:
        raise InputError(f"--deal: deals are numbered from 1 to {LAST_DEAL}.")
    # The cards fall on each column in turn.
    columns = np.size(solitaire.layout(rules)["tableau"])
    by_column = np.argsort(np.arange(DECK) % columns, kind="stable")

    def deals() -> Iterator[Deal]:
        for some in _in_chunks(numbers):
            dealt = numbered_deals(some.start, len(some)).take(by_column, axis=1)
            for number, cards in zip(some, dealt, strict=True):
                yield Deal(number, cards, rules)

    return Source(len(numbers), deals())


def from_seed(count: int, seed: int, rules: Any, redeals: bool = False) -> Source:
    """Deal the first games of an experiment with this seed. Each id is the game's number."""

    def deals() -> Iterator[Deal]:
        for some in _in_chunks(range(count)):
            for game, cards in zip(some, random_deals(seed, some.start, len(some), 0), strict=True):
                yield Deal(game, cards, rules, deal_game(seed, game).redeals if redeals else None)

    return Source(count, deals())


def _in_chunks(numbers: range) -> Iterator[range]:
    for start in range(0, len(numbers), _DEALT_AT_ONCE):
        yield numbers[start : start + _DEALT_AT_ONCE]
