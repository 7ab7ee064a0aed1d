"""Seat the players: turn settings into the records that the rules play on."""

from collections.abc import Collection

import numpy as np

from ...game import Batch
from ...native import Record
from ...native.records import handle_type
from ..parameters import SHUFFLE_NUMBERS, Values, median_name, shuffle_name
from ..rules.scoring import in_millionths, set_scoring
from ..rules.state import OPENING_ROUND, SHUFFLE, TABLE, TRAITS
from ..settings import TIMED_ACTIONS, Ligretto, Rules
from ..shuffles import Method
from ..terms import POINT, SECOND, Builds, HoldBack, Part, Phase, card_number, names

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
    record.players, record.deck, record.values = len(settings.players), rules.deck, rules.values
    _set_cards(record, rules)
    record.shuffle_every_pass = rules.hand_shuffle == "every_pass"
    record.never_shuffle = rules.hand_shuffle == "never"
    record.stack_top_playable, record.move_piles = rules.stack_top_playable, rules.move_piles
    record.deal[:] = [Part[name.upper()] for name in rules.deal]
    set_scoring(record, rules)
    record.target = 0 if match.target is None else max(round(match.target * POINT), 1)
    record.most_rounds = match.most_rounds


def _set_cards(record: Record, rules: Rules) -> None:
    colours, values = range(rules.colours), range(1, rules.values + 1)
    cards = {(c, v): card_number(c, v, rules.values) for c in colours for v in values}
    record.sorted_deck[: rules.deck] = [*cards.values()] * rules.sets
    record.ones = sum(1 << cards[colour, 1] for colour in colours)
    for (colour, value), card in cards.items():
        record.colour[card], record.value[card] = colour, value
        for other in colours if value > 1 and rules.build != "none" else ():
            if (other - colour) % 2 if rules.build == "alternate" else other != colour:
                record.takes[card] |= 1 << cards[other, value - 1]
                record.goes_on[cards[other, value - 1]] |= 1 << card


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
            column["search"] = own["search"] / own["speed"] * SECOND / own["reflex"]
        attention, watch = own["attention"], own["watch"]
        column["row_attention"] = _threshold(attention + (1 - attention) * watch)
        column["hand_attention"] = _threshold(attention * (1 - watch * own["watch_cost"]))
        column["build_attention"] = _threshold(attention)
        for name in ("jitter", "stack", "row", "turn"):
            column[name] = own[name]
        for name in ("penalty", "bonus"):
            column[name] = in_millionths(own[name])
        for name in ("delay", "play_on"):
            column[name] = np.rint(own[name] * SECOND)
        column["hold_back"] = HoldBack[player.tactics.hold_back.upper()]
        if settings.rules.build != "none":
            column["builds"] = Builds[player.tactics.build.upper()]
        gather = settings.gather_of(player)
        column["upside_down"], column["any_order"] = gather.upside_down, gather.order == "any"
        parts = names(Part) if gather.order == "any" else gather.order
        column["gather"] = [Part[name.upper()] for name in parts]
    mixed = (shuffles["method"] == Method.UNIFORM) & (shuffles["times"] > 0)
    traits["gathers"] = ~mixed.any(axis=-1) | ("decks" in settings.record)
    return traits


def _threshold(chance: np.ndarray) -> np.ndarray:
    """Return the number that 64 random bits stay at or below with this chance."""
    return np.minimum(chance * 2.0**64, np.nextafter(2.0**64, 0)).astype(np.uint64)


def deck_shuffles(
    settings: Ligretto, values: list[Values], in_python: Collection[str]
) -> np.ndarray:
    """Return each deck's shuffles by game, seat and step.

    Shorter lists end in shuffles done 0 times. Those who shuffle `in_python` do none here.
    """
    games = max(len(own[name]) for own in values for name in own if name.startswith("shuffle_"))
    steps = max(len(player.shuffles) for player in settings.players)
    shuffles = np.zeros((games, len(values), steps), SHUFFLE)
    for seat in range(len(values)):
        shuffler = settings.shuffler_of(seat)
        player, own = settings.players[shuffler], values[shuffler]
        for step, shuffle in enumerate(() if player.name in in_python else player.shuffles):
            column, method = shuffles[:, seat, step], Method[shuffle.method.upper()]
            if method == Method.NONE:
                continue
            column["method"], column["in_shuffle"] = method, shuffle.in_shuffle
            column["anywhere"], column["up_to"] = shuffle.place == "anywhere", shuffle.up_to or 0
            for key in SHUFFLE_NUMBERS:
                column[key] = own[shuffle_name(step, key)]
            if method == Method.UNIFORM:  # repeating it changes nothing
                column["up_to"][column["times"] > 0] = 0
                column["times"] = np.minimum(column["times"], 1)
    return shuffles
