"""The tables that a race stores."""

from dataclasses import replace
from functools import lru_cache

from ..game import RESULTS, Column
from .parameters import drawn_names
from .settings import Ligretto
from .terms import COLOURS, Ending, GameEnding, Part, Stage, names

KEYS = {
    "game": Column("int64", "The game's number, from 0."),
    "round": Column("int16", "The round's number within the game, from 0."),
    "player": Column("int8", "The player's name."),
}
ROUND = {
    "seat": Column("int8", "The player's place in the list of players, from 0."),
    "points": Column("float64", "The round's score."),
    "laid": Column("int16", "Cards that the player laid on piles."),
    "built": Column("int16", "How often the player built a card or a pile on their row."),
    "stack_left": Column("int16", "Cards left on the player's stack."),
    "win": Column("float64", "1/k for each of the k players with the round's most points, else 0."),
    "game_win": Column("float64", "Likewise for the game's totals; the same in all its rounds."),
    "went_out": Column("bool", "Whether the player emptied their stack."),
    "intercepted": Column("int32", "How often the player reached for a pile and found none free."),
    "row_sum": Column("int16", "The sum of the values in the opening row."),
    "stack_ones": Column("int8", "How many 1s were dealt into the player's stack."),
    "rising_sequences": Column(
        "int16", "Rising sequences in the deck as dealt, against its order before the shuffle."
    ),
    "neighbours": Column(
        "int16", "Adjacent cards of one colour and consecutive value in the deck as dealt."
    ),
    "duration": Column("float64", "The round's length in simulated seconds."),
    "stalls": Column("int32", "How often every player went through a pass with no lay or build."),
    "stalls_missed": Column(
        "int32", "Stalls before which a lay or a build was in sight, but unnoticed or held back."
    ),
    "stalls_buried": Column("int32", "Stalls before which no lay or build came in sight."),
    "first_stall": Column("float64", "Seconds until the first stall; missing if there was none."),
    "ending": Column("int8", "How the round ended.", names(Ending)),
    "game_ending": Column("int8", "How the game ended.", names(GameEnding)),
}
ADDED = {"built": 0}
"""What a column would have held in rows that were stored before there was such a column."""
_CARD = {
    "colour": Column("int8", "The card's colour.", COLOURS),
    "value": Column("int8", "The card's value, from 1."),
}
RECORDS = {
    "landings": {
        "time": Column("float64", "Seconds from the start of the round until the card landed."),
        **_CARD,
        "source": Column("int8", "Where the card came from.", names(Part)[: Part.LAID]),
        "pile": Column("int16", "The pile, numbered from 0 in the order they were started."),
    },
    "decks": {
        "stage": Column("int8", "Sorted, as gathered, or after a shuffle.", names(Stage)),
        "step": Column("int16", "How many single shuffles the deck has had since it was gathered."),
        "position": Column("int16", "The card's place in the deck; 0 is the top."),
        **_CARD,
    },
}


def tables(settings: Ligretto) -> dict[str, dict[str, Column]]:
    players, drawn = tuple(player.name for player in settings.players), tuple(drawn_names(settings))
    return _tables(players, settings.longest_row, drawn, settings.rules.colours, *settings.record)


@lru_cache(maxsize=256)  # thousands of cells may have the same columns
def _tables(
    players: tuple[str, ...], longest_row: int, draws: tuple[str, ...], colours: int, *record: str
) -> dict[str, dict[str, Column]]:
    keys = KEYS | {"player": replace(KEYS["player"], labels=players)}
    row = {
        f"row_{slot}": Column("int8", f"The value of card {slot} of the opening row, if any.")
        for slot in range(1, longest_row + 1)
    }
    drawn = {
        name: Column("float64", f"The player's {name.replace('_', ' ')} in this game.")
        for name in draws
    }
    colour = {"colour": replace(_CARD["colour"], labels=COLOURS[:colours])}
    recorded = {name: keys | RECORDS[name] | colour for name in RECORDS if name in record}
    return {RESULTS: keys | ROUND | row | drawn} | recorded
