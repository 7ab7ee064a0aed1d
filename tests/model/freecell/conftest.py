"""A second, naive FreeCell on tuples, with an unpruned search, to hold the real one against."""

import random
from typing import NamedTuple

import numpy as np
import pytest

from cardluck.model.cards import parse_card
from cardluck.model.freecell.rules import BOARD, FIRST_CELL, HOME, encode_move
from cardluck.model.solitaire.dealing import numbered_deals

RED = (False, True, True, False)


class Naive(NamedTuple):
    columns: tuple
    cells: tuple  # each holds no card or one
    foundations: tuple

    @classmethod
    def parse(cls, columns, cells=(), foundations=(0, 0, 0, 0)):
        def piles(texts):
            return tuple(tuple(map(parse_card, text.split())) for text in texts)

        return cls(piles(columns), piles(cells), foundations)

    @classmethod
    def late(cls, seed, cells, columns, cards):
        """Scatter the last `cards` cards of a game, over uneven foundations."""
        chance = random.Random(seed)
        foundations, left = [13] * 4, []
        while len(left) < cards:
            suit = chance.choice([suit for suit in range(4) if foundations[suit]])
            foundations[suit] -= 1
            left.append(4 * foundations[suit] + suit)
        chance.shuffle(left)
        held = tuple((left.pop(),) if left and chance.random() < 0.6 else () for _ in range(cells))
        piles = tuple(tuple(left[column::columns]) for column in range(columns))
        return cls(piles, held, tuple(foundations))

    def places(self):
        return dict(enumerate(self.columns)) | dict(enumerate(self.cells, FIRST_CELL))

    def moves(self):
        """Yield every legal move, and where it leads."""
        places = self.places()
        for source, pile in places.items():
            if not pile:
                continue
            rank, suit = divmod(card := pile[-1], 4)
            for target, other in places.items():
                fits = other and other[-1] // 4 == rank + 1 and RED[other[-1] % 4] != RED[suit]
                if not other or (fits and target < FIRST_CELL):
                    changed = places | {source: pile[:-1], target: (*other, card)}
                    yield (card, source, target), self._with(changed, self.foundations)
            if self.foundations[suit] == rank:
                raised = tuple(top + (each == suit) for each, top in enumerate(self.foundations))
                yield (card, source, HOME), self._with(places | {source: pile[:-1]}, raised)

    def _with(self, places, foundations):
        piles, columns = tuple(places.values()), len(self.columns)
        return Naive(piles[:columns], piles[columns:], foundations)

    def codes(self):
        return {encode_move(*move): following for move, following in self.moves()}

    def winnable(self):
        """Try every move from every position, with no symmetry and no safe moves."""
        seen, waiting = {self}, [self]
        while waiting:
            position = waiting.pop()
            if sum(position.foundations) == 52:
                return True
            new = [following for _, following in position.moves() if following not in seen]
            seen.update(new)
            waiting += sorted(new, key=lambda each: (sum(each.foundations), -each.disorder()))
        return False

    def disorder(self):
        return sum(
            card > min(pile[: row + 1]) for pile in self.columns for row, card in enumerate(pile)
        )

    def boards(self):
        boards = np.zeros(1, BOARD)
        board = boards[0]
        board["cells"], board["columns"] = len(self.cells), len(self.columns)
        board["foundations"] = self.foundations
        home = [4 * rank + suit for suit, top in enumerate(self.foundations) for rank in range(top)]
        for place, pile in (self.places() | {HOME: home}).items():
            board["sizes"][place] = len(pile)
            board["piles"][place, : len(pile)] = pile
        return boards


@pytest.fixture(scope="session")
def naive():
    return Naive


@pytest.fixture(scope="session")
def microsoft():
    """`microsoft(11982)` is that deal, column by column."""

    def deal(number, columns=8):
        cards = numbered_deals(number, 1)[0]
        return np.concatenate([cards[column::columns] for column in range(columns)])

    return deal
