"""How much order each way of shuffling leaves in a deck."""

from cardluck.analysis.core.intervals import TooLittleData
from cardluck.analysis.races.deck_order import Order, Strip, measure_order, strips
from cardluck.analysis.races.riffles import riffle_distance
from cardluck.experiments.planning.plan import Cell, Plan
from cardluck.experiments.storage.run import Run
from cardluck.model.settings import Settings
from cardluck.questions import shufflers
from cardluck.questions.design import focus, player_names, setting, value_label
from cardluck.questions.entry import Analysis
from cardluck.reports.sections.races.deck_order import QUESTION, DeckOrders, Shuffled, section

_COLUMNS = ["game", "player", "rising_sequences", "neighbours"]
_DECKS = "decks"
_RIFFLES = range(1, 16)


class Options(Settings):
    """With `record: [decks]`, it also draws one deck at every stage."""


def _lacks(plan: Plan, _: Options) -> str | None:
    if "neighbours" not in plan.columns():
        return "only Ligretto players shuffle their own decks."
    if not shufflers.anyone_is_lazy(plan.cells):
        return "give a player a shuffle, such as shuffle: {method: riffle, times: 2}."
    return None


def _estimate(run: Run, _: Options) -> DeckOrders:
    plan = run.plan
    first = next(cell for cell in plan.cells if shufflers.anyone_is_lazy([cell]))
    player = next(p.name for p in setting(first, "players") if shufflers.is_lazy(p))
    cards = setting(first, "rules.deck")
    cells: list[Shuffled] = []
    mixed: Order | None = None
    for cell in plan.cells:
        rows = run.rows(_COLUMNS, cells=[cell.number])
        if setting(cell, "rules.deck") != cards or rows["game"].nunique() < 2:
            continue
        name = focus(plan, cell, player)
        step, *later = shufflers.named(cell, name).shuffles
        times = step.times if isinstance(step.times, int) and not later else None
        words = shufflers.describe(cell, name)
        order = measure_order(rows, name)
        cells.append(
            Shuffled(words, _family(plan, cell, name), times, order, _one(run, cell, name))
        )
        proper = [n for n in player_names(cell) if not shufflers.is_lazy(shufflers.named(cell, n))]
        mixed = mixed or (measure_order(rows, proper[0]) if proper else None)
    if not cells:
        raise TooLittleData("it takes at least two games")
    riffles = tuple(riffle_distance(cards, times) for times in _RIFFLES)
    return DeckOrders(player, cards, tuple(cells), mixed, riffles)


def _family(plan: Plan, cell: Cell, name: str) -> str:
    parts = [cell.case] if cell.case and len(plan.cases) > 1 else []
    parts += [value_label(v) for key, v in cell.swept.items() if not key.endswith(".times")]
    return ", ".join(parts) or shufflers.named(cell, name).shuffles[0].method


def _one(run: Run, cell: Cell, name: str) -> tuple[Strip, ...]:
    """The stages of the player's first recorded deck."""
    if not run.plan.columns(_DECKS):
        return ()
    decks = run.rows(cells=[cell.number], games=range(1), table=_DECKS)
    decks = decks[decks["player"] == name]
    for index in ("round", "skill", "deal", "play"):
        decks = decks[decks[index] == 0] if index in decks else decks
    return strips(decks)


ANALYSIS = Analysis(
    summary="Neighbours and rising sequences left in the decks, and riffles' exact distance.",
    options=Options,
    lacks=_lacks,
    estimate=_estimate,
    section=section,
    question=QUESTION,
    default=lambda plan: bool(plan.columns(_DECKS)),
)
