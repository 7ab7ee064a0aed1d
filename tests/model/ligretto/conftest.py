from typing import NamedTuple

import numpy as np
import pandas as pd
import pytest

from cardluck.model.game import Batch
from cardluck.model.ligretto.engines.batch import BatchState
from cardluck.model.ligretto.engines.compiled import play_round
from cardluck.model.ligretto.engines.simpy import Round
from cardluck.model.ligretto.game import GAME
from cardluck.model.ligretto.rules.dealing import deal
from cardluck.model.ligretto.rules.decks import gather
from cardluck.model.ligretto.terms import Ending, card_number
from cardluck.model.ligretto.view import see_card, see_piles, see_players

NAMES = "abcdefghijkl"
COLOURS = "rygbpo"


def _settings(players=({}, {}), **keys):
    named = [{"name": name} | player for name, player in zip(NAMES, players, strict=False)]
    return GAME.settings.model_validate(keys | {"players": named})


@pytest.fixture(scope="session")
def ligretto():
    """Make settings. The players are called a, b, c and so on."""
    return _settings


@pytest.fixture(scope="session")
def play():
    """Play games into a DataFrame for each table, with labels spelt out."""

    def call(
        games, players=({}, {}), *, table="results", batch=None, tactics=None, shuffles=None, **keys
    ):
        settings = _settings(players, **keys)
        game = GAME.with_tactics(tactics or {}).with_shuffles(shuffles or {})
        played = game.play(
            settings, Batch(**{"seed": 1, "start": 0, "stop": games, **(batch or {})})
        )
        frames = {}
        for name, columns in game.tables(settings).items():
            assert played[name].keys() == columns.keys()
            assert all(played[name][key].dtype == columns[key].dtype for key in columns)
            frames[name] = pd.DataFrame(
                {
                    key: pd.Categorical.from_codes(played[name][key], column.labels)
                    if column.labels
                    else played[name][key]
                    for key, column in columns.items()
                }
            )
        return frames[table] if table else frames

    return call


class Staged(NamedTuple):
    log: list[str]
    table: object

    @property
    def ending(self):
        return Ending(self.table.ending).name.lower(), self.table.now / 1e6

    def of(self, name):
        return [line for line in self.log if line.split()[1] == name]

    def gathered(self, seat):
        gather(self.table, self.table.seats[seat])
        cards = self.table.gathered[: self.table.rules.deck]
        return " ".join(_spell(see_card(self.table, card)) for card in cards)

    def row(self, seat):
        """Such as `r9 y8 | g2`, each pile from its bottom."""
        piles = see_players(self.table, NAMES[: seat + 1])[seat].row_piles
        return " | ".join(" ".join(map(_spell, pile)) for pile in piles)


def _spell(card):
    return f"{card.colour[0]}{card.value}"


def _line(event):
    words = [f"{event.time / 1e6:g}", NAMES[event.seat], event.kind]
    words += [_spell(event.card)] if event.card else []
    return " ".join(words + ([] if event.pile is None else [f"#{event.pile}"]))


def _summary(table):
    names = NAMES[: table.rules.players]
    seats = [(p.row_piles, p.stack_left, p.laid) for p in see_players(table, names)]
    intercepted = [(seat.intercepted, seat.built) for seat in table.seats]
    return table.now, table.ending, table.stalls, seats, intercepted, see_piles(table)


@pytest.fixture(scope="session")
def stage():
    """Play one round from small decks, such as "r1 g4 | b2 | y3 y5" for row, stack and hand.

    Nobody jitters or misses a card. Stacks are padded with blue 10s until the decks are equally
    long. `order` names the seats by rank. The compiled engine must end as SimPy does.
    """

    def call(*decks, order=NAMES, players=None, rules=None, tactics=None):
        parts = [[part.split() for part in deck.split("|")] for deck in decks]
        size = max(sum(map(len, deck)) for deck in parts)
        for row, stack, hand in parts:
            stack += ["b10"] * (size - len(row + stack + hand))
        seated = [
            {"jitter": 0, "attention": 1, "row": len(row), "stack": len(stack)} | player
            for (row, stack, _), player in zip(parts, players or [{}] * len(decks), strict=True)
        ]
        settings = _settings(seated, rules=rules or {})
        table = next(BatchState(settings, Batch(1, 0, 1)).rounds())
        table.rules.deck = size
        for name, seat, deck in zip(NAMES, table.seats, parts, strict=False):
            cards = np.concatenate(deck)
            seat.deck[:size] = [
                card_number(COLOURS.index(c[0]), int(c[1:]), settings.rules.values) for c in cards
            ]
            seat.rank = order.index(name)
        deal(table)
        twin, log = type(table).from_buffer_copy(table), []
        Round(table, NAMES[: len(decks)], tactics or {}, lambda e: log.append(_line(e))).play()
        if not tactics:
            play_round(twin)
            assert _summary(twin) == _summary(table)
        return Staged(log, table)

    return call
