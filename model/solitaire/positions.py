"""A game under way as plain data: what files spell, and what any table can be laid out from."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import numpy as np

Pile: TypeAlias = tuple[int, ...]


class Position(NamedTuple):
    """Where all 52 cards lie. A game leaves the parts that it does not have as they are."""

    piles: tuple[Pile, ...]
    """The tableau, bottom card first; in Gaps the rows, with an ace in each gap."""
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """The top rank of each suit."""
    cells: tuple[int | None, ...] = ()
    face_down: tuple[int, ...] = ()
    """How many cards of each pile."""
    waste: Pile = ()
    """Bottom card first."""
    stock: Pile = ()
    """The next to be turned first."""
    unseen: int = 0
    """How many cards at the end of the stock the player has not seen."""
    passes_used: int = 0
    """How often the waste has been turned over, or in Gaps the cards redealt."""
    unknown: frozenset[int] = frozenset()
    """The hidden cards that nobody named. They fill the places left for them in no real order."""
    redealt: tuple[Pile, ...] = ()
    """In Gaps, the 52 places as each redeal to come leaves them, as far as that is on record."""

    def hidden(self) -> Iterator[int]:
        """Yield the cards whose places the player cannot know."""
        for pile, down in zip(self.piles, self.face_down, strict=False):
            yield from pile[:down]
        yield from self.stock[len(self.stock) - self.unseen :]


Start: TypeAlias = np.ndarray | Position
"""What a game or a search starts from: a fresh deal, or any position."""
