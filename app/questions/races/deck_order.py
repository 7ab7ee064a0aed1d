"""How much order each way of shuffling leaves in a deck."""

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.races.deck_order import DeckOrder, Strip, measure_order, strips
from cardluck.analysis.races.riffles import riffle_distance
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.run import first_replicate
from cardluck.model.settings import Settings
from cardluck.questions.design import focus, player_names, setting
from cardluck.questions.entry import Analysis
from cardluck.questions.players import lazy_players
from cardluck.questions.reading import Reading, Unsuited
from cardluck.reports.document import Section
from cardluck.reports.sections.races.deck_order import QUESTION, section

_COLUMNS = ("rising_sequences", "neighbours")
_DECKS = "decks"
_RIFFLES = range(1, 16)


class Options(Settings):
    """With `record: [decks]`, it also draws one deck at every stage."""


def _lacks(plan: Plan, _: Options) -> str | None:
    if not lazy_players(plan):
        return "give a player a shuffle, such as shuffle: {method: riffle, times: 2}."
    return None


def _answer(reading: Reading, _: Options) -> Section:
    first, lazy = next(
        (cell, player.name)
        for label, cell in reading.cells.items()
        for player in label.players
        if player.is_lazy
    )
    cards = setting(first, "rules.deck")

    def estimate(cell: Cell) -> DeckOrder:
        if setting(cell, "rules.deck") != cards:
            raise Unsuited(f"its decks do not have {cards} cards, as the first setting's do")
        rows, name = reading.rows(cell, _COLUMNS), focus(reading.plan, cell, lazy)
        if rows["game"].nunique() < 2:
            raise TooLittleData("it takes at least two games")
        proper = next((one.name for one in reading.players(cell) if not one.is_lazy), None)
        mixed = measure_order(rows, _owner(cell, proper)) if proper else None
        owner = _owner(cell, name)
        return DeckOrder(name, measure_order(rows, owner), mixed, _first_deck(reading, cell, owner))

    riffles = tuple(riffle_distance(cards, times) for times in _RIFFLES)
    return section(reading.each(reading.cells, estimate), lazy, cards, riffles)


def _owner(cell: Cell, shuffler: str) -> str:
    """Return whose deck this player shuffles."""
    names = player_names(cell)
    shuffler_of = getattr(cell.settings, "shuffler_of", lambda seat: seat)
    return next(name for seat, name in enumerate(names) if names[shuffler_of(seat)] == shuffler)


def _first_deck(reading: Reading, cell: Cell, name: str) -> tuple[Strip, ...]:
    if not reading.plan.columns(_DECKS):
        return ()
    decks = first_replicate(reading.run, cell.number, _DECKS)
    return strips(decks[(decks["player"] == name) & (decks["round"] == 0)])


ANALYSIS = Analysis(
    summary="Neighbours and rising sequences left in the decks, and riffles' exact distance.",
    question=QUESTION,
    options=Options,
    answer=_answer,
    columns=_COLUMNS,
    lacks=_lacks,
    default=lambda plan: bool(plan.columns(_DECKS)),
    numbers=lambda found: [({"player": found.player}, found.order)],
    fixed=("players.*.shuffle", "rules.deck", "rules.shuffler"),
)
