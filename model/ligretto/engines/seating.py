"""Seat the players: turn settings into the records that the rules play on."""

import numpy as np

from ...game import Batch
from ...native import Record
from ...native.records import handle_type
from ..parameters import SHUFFLE_NUMBERS, Values, median_name, shuffle_name
from ..rules.scoring import set_scoring
from ..rules.state import OPENING_ROUND, SHUFFLE, TABLE, TRAITS
from ..settings import TIMED_ACTIONS, Ligretto
from ..shuffles import Method
from ..terms import POINT, SECOND, HoldBack, Part, Phase

_TableHandle = handle_type(TABLE)


def new_table(settings: Ligretto, batch: Batch, traits: np.ndarray) -> Record:
    """Return a table that is about to open the first game of `batch`."""
    table = _TableHandle()
    _set_rules(table.rules, settings)
    table.seed, table.deal_replicate, table.play_replicate = batch.seed, batch.deal, batch.play
    table.first_game, table.last_game = batch.start, batch.stop - 1
    table.game, table.game_over = batch.start - 1, True
    # The opening round has streams of its own, so it changes nothing for a uniform shuffler.
    table.first_round = OPENING_ROUND if traits["gathers"].any() else 0
    for number, seat in enumerate(table.seats):
        seat.number, table.spread_jitter[number] = number, np.nan
    return table


def _set_rules(record: Record, settings: Ligretto) -> None:
    rules, match = settings.rules, settings.match
    record.players, record.deck, record.row = len(settings.players), rules.deck, settings.row
    record.shuffle_every_pass = rules.hand_shuffle == "every_pass"
    record.stack_top_playable = rules.stack_top_playable
    record.deal[:] = [Part[name.upper()] for name in rules.deal]
    record.gather[:] = [Part[name.upper()] for name in rules.gather.order]
    record.upside_down = rules.gather.upside_down
    set_scoring(record, rules)
    record.target = 0 if match.target is None else max(round(match.target * POINT), 1)
    record.most_rounds = match.most_rounds


def player_traits(settings: Ligretto, values: list[Values], shuffles: np.ndarray) -> np.ndarray:
    """Return the traits by game and seat, or for one game if nothing is drawn."""
    games = max(len(drawn) for own in values for drawn in own.values())
    traits = np.zeros((games, len(values)), TRAITS)
    for seat, (player, own) in enumerate(zip(settings.players, values, strict=True)):
        column = traits[:, seat]
        with np.errstate(over="ignore", under="ignore"):  # 0 and infinity give the right phases
            for action in TIMED_ACTIONS:
                for phase in Phase:
                    median = own[median_name(action, phase)] / own["speed"] * SECOND
                    reflex = own["reflex"] if phase == Phase.REACT else 1
                    column["medians"][:, action, phase] = median / reflex
        attention, watch = own["attention"], own["watch"]
        column["row_attention"] = _threshold(attention + (1 - attention) * watch)
        column["hand_attention"] = _threshold(attention * (1 - watch * own["watch_cost"]))
        column["jitter"], column["stack"] = own["jitter"], own["stack"]
        column["hold_back"] = HoldBack[player.tactics.hold_back.upper()]
        column["delay"] = np.rint(own["delay"] * SECOND)
    mixed = (shuffles["method"] == Method.UNIFORM) & (shuffles["times"] > 0)
    traits["gathers"] = ~mixed.any(axis=-1) | ("decks" in settings.record)
    return traits


def _threshold(chance: np.ndarray) -> np.ndarray:
    """Return the number that 64 random bits stay at or below with this chance."""
    return np.minimum(chance * 2.0**64, np.nextafter(2.0**64, 0)).astype(np.uint64)


def player_shuffles(settings: Ligretto, values: list[Values]) -> np.ndarray:
    """Return the shuffles by game, seat and step. Shorter lists end in shuffles done 0 times."""
    games = max(len(own[name]) for own in values for name in own if name.startswith("shuffle_"))
    steps = max(len(player.shuffles) for player in settings.players)
    shuffles = np.zeros((games, len(values), steps), SHUFFLE)
    for seat, (player, own) in enumerate(zip(settings.players, values, strict=True)):
        for step, shuffle in enumerate(player.shuffles):
            column, method = shuffles[:, seat, step], Method[shuffle.method.upper()]
            column["method"], column["in_shuffle"] = method, shuffle.in_shuffle
            for key in SHUFFLE_NUMBERS:
                column[key] = own[shuffle_name(step, key)]
            if method in (Method.NONE, Method.UNIFORM):  # repeating these changes nothing
                column["times"] = np.minimum(column["times"], int(method == Method.UNIFORM))
    return shuffles
