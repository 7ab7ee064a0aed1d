"""The section on how shuffled the decks are."""

from dataclasses import dataclass
from functools import partial

from .....analysis.races.deck_order import Order, Strip
from .....analysis.races.riffles import RiffleDistance
from ....document import Block, Figure, Section, Table
from ....words import amount, count, listing, number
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


def section(result: DeckOrders) -> Section:
    blocks: list[Block] = []
    most_repeats = [cells[-1] for cells in result.families.values()]
    for cell in [cell for cell in most_repeats if cell.strips][:_MOST_DRAWN]:
        caption = (
            f"One deck of “{result.player}” through {cell.shuffle}, top card on the left. Each "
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
        draw = partial(draw_measures, series, result.mixed, result.cards)
        blocks.append(Figure("deck-order", caption, draw))
    blocks += [_measures(result), _distances(result)]
    return Section(QUESTION, _answer(result, most_repeats), blocks, _METHOD)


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
    orders += [("", "a perfect mix", result.mixed)] if result.mixed else []
    rows = [
        [family, shuffle, amount(o.neighbours), amount(o.rising_sequences), f"{o.neighbours.n:,}"]
        for family, shuffle, o in orders
    ]
    header = ["Setting", "Shuffle", "Neighbours", "Rising sequences", "Games"]
    return Table("Order left in the deck as dealt", header, rows, folded=len(rows) > 12)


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
