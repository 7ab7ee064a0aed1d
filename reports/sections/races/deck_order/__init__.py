"""The section on how shuffled the decks are."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import starmap

from .....analysis.core.labels import Label
from .....analysis.races.deck_order import DeckOrder, Order, Strip
from .....analysis.races.riffles import RiffleDistance
from ....charts import MOST_SERIES
from ....document import Block, Figure, Section, Table
from ....labels import value_name
from ....players import MIXED, shuffle_name
from ....words import amount, count, listing, number, only_drawn
from .figures import draw_measures, draw_strips

QUESTION = "How much order does each shuffle leave?"
_MOST_NAMED = 6
_MOST_DRAWN = 5
_WELL_MIXED = 0.5
_METHOD = (
    "Neighbours are adjacent cards of one colour and consecutive value. A rising sequence is a run "
    "of cards that were consecutive before the shuffle and still come in that order; a perfect mix "
    "of n cards has (n + 1)/2 on average. Means have Student's intervals over games. The distances "
    "for riffles are exact (Bayer and Diaconis) and count every card as distinct."
)


@dataclass(frozen=True)
class Shuffled:
    """One cell."""

    shuffle: str
    """In words, such as `2 riffles`."""
    family: str
    """What cells that differ only in the number of repeats have in common."""
    times: int | None
    order: Order
    strips: tuple[Strip, ...]


@dataclass(frozen=True)
class DeckOrders:
    player: str
    cards: int
    cells: tuple[Shuffled, ...]
    mixed: Order | None
    """Of a player who shuffles perfectly, if there is one."""
    riffles: tuple[RiffleDistance, ...]

    @property
    def families(self) -> dict[str, list[Shuffled]]:
        families: dict[str, list[Shuffled]] = {}
        for cell in sorted(self.cells, key=lambda cell: cell.times or 0):
            families.setdefault(cell.family, []).append(cell)
        return families


def section(
    found: Mapping[Label, DeckOrder], player: str, cards: int, riffles: tuple[RiffleDistance, ...]
) -> Section:
    mixed = next((one.mixed for one in found.values() if one.mixed), None)
    result = DeckOrders(player, cards, tuple(starmap(_shuffled, found.items())), mixed, riffles)
    blocks: list[Block] = []
    most_repeats = [cells[-1] for cells in result.families.values()]
    for cell in [cell for cell in most_repeats if cell.strips][:_MOST_DRAWN]:
        caption = (
            f"One deck through {cell.shuffle} by “{result.player}”, top card on the left. Each "
            "colour has a lane of its own, and higher values are darker and taller, so a run of "
            "neighbours is a ramp."
        )
        blocks.append(Figure(f"deck-{cell.family}", caption, partial(draw_strips, cell.strips)))
    series = {
        family: [(cell.times, cell.order) for cell in cells if cell.times is not None]
        for family, cells in result.families.items()
    }
    if any(len(points) > 1 for points in series.values()):
        caption = "Two measures of order. Grey lines are a perfect mix; bands are 95% intervals."
        caption += only_drawn(MOST_SERIES, len(series), "line")
        draw = partial(draw_measures, series, result.mixed, result.cards)
        blocks.append(Figure("deck-order", caption, draw))
    blocks += [_measures(result), _distances(result)]
    return Section(QUESTION, _answer(result, most_repeats), blocks, _METHOD, estimates=result)


def _shuffled(label: Label, found: DeckOrder) -> Shuffled:
    player = label.players[found.player]
    step, *later = player.shuffles
    family = [label.case] if label.case and not label.only_case else []
    family += [value_name(value) for key, value in label.swept if key.path[-1] != "times"]
    times = step.times if isinstance(step.times, int) and not (later or step.up_to) else None
    name = ", ".join(family) or step.method
    return Shuffled(shuffle_name(player), name, times, found.order, found.strips)


def _answer(result: DeckOrders, most_repeats: list[Shuffled]) -> str:
    most = max(result.cells, key=lambda cell: cell.order.neighbours.value)
    pairs = f"With {most.shuffle}, {amount(most.order.neighbours)} pairs of neighbours"
    mixed = f", against {amount(result.mixed.neighbours)} in a perfect mix" if result.mixed else ""
    sentences = [f"{pairs} lie together in a deck of {result.cards} cards{mixed}."]
    if others := [cell for cell in most_repeats if cell.shuffle != most.shuffle][:_MOST_NAMED]:
        left = [f"{number(c.order.neighbours.value)} after {c.shuffle}" for c in others]
        sentences.append(f"There are {listing(left)}.")
    if needed := next((r for r in result.riffles if r.total_variation < _WELL_MIXED), None):
        riffles = count(needed.riffles, "riffle")
        sentences.append(f"By the mathematicians' usual standard, such a deck needs {riffles}.")
    return " ".join(sentences)


def _measures(result: DeckOrders) -> Table:
    orders = [(cell.family, cell.shuffle, cell.order) for cell in result.cells]
    orders += [("", MIXED, result.mixed)] if result.mixed else []
    rows = [
        [family, shuffle, amount(o.neighbours), amount(o.rising_sequences), f"{o.neighbours.n:,}"]
        for family, shuffle, o in orders
    ]
    header = ["Setting", "Shuffle", "Neighbours", "Rising sequences", "Games"]
    return Table.folding("Order left in the deck as dealt", header, rows)


def _distances(result: DeckOrders) -> Table:
    rows = [
        [str(r.riffles), number(r.total_variation, 3), number(r.rising_sequences, 2)]
        for r in result.riffles
    ]
    caption = (
        f"Exact distance of {result.cards} riffled cards from a perfect mix: 1 is as far as can "
        f"be, and under {_WELL_MIXED} is usually called mixed"
    )
    return Table(caption, ["Riffles", "Total variation", "Rising sequences"], rows, folded=True)
