"""The section on how shuffled the decks are."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from itertools import starmap

from .....analysis.core.labels import Label
from .....analysis.races.deck_order import DeckOrder, Leftover, Order, Strip, find_leftover
from .....analysis.races.riffles import RiffleDistance
from ....charts import MOST_SERIES
from ....document import Block, Figure, Section, Table
from ....labels import person, value_name
from ....players import MIXED, shuffle_name, steps_name
from ....words import amount, brief, number, only_drawn, rounded, spelled
from .figures import draw_measures, draw_strips

QUESTION = "How much order does each shuffle leave?"
_MOST_DRAWN = 5
_WELL_MIXED = 0.5
_TERMS = (
    "Neighbours are two cards that lie together and follow on, such as a red 4 and a red 5. Laying "
    "cards on the piles makes such pairs. A rising sequence is a run of cards that the shuffle "
    "left in their old order: the fewer there are, the less has changed."
)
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
    leftover, cells = find_leftover(found), tuple(starmap(_shuffled, found.items()))
    result = DeckOrders(player, cards, cells, leftover.mixed, riffles)
    needed = next((one.riffles for one in riffles if one.total_variation < _WELL_MIXED), None)
    shuffler = person(player, leftover.label.players.names)
    blocks: list[Block] = [_measures(result), _TERMS]
    most_repeats = [cells[-1] for cells in result.families.values()]
    for cell in [cell for cell in most_repeats if cell.strips][:_MOST_DRAWN]:
        caption = (
            f"One deck through {cell.shuffle} by {shuffler}, top card on the left. Each "
            "colour has a lane of its own, and higher values are darker and taller, so a run of "
            "neighbours is a ramp."
        )
        blocks.append(Figure(f"deck-{cell.family}", caption, partial(draw_strips, cell.strips)))
    series = {
        family: [(cell.times, cell.order) for cell in cells if cell.times is not None]
        for family, cells in result.families.items()
    }
    if any(len(points) > 1 for points in series.values()):
        caption = "Two measures of order. Grey lines are a perfect mix; bars are 95% intervals."
        caption += only_drawn(MOST_SERIES, len(series), "line")
        draw = partial(draw_measures, series, result.mixed, result.cards)
        blocks.append(Figure("deck-order", caption, draw))
    blocks.append(_distances(result))
    told = answer(leftover, found, needed)
    return Section(QUESTION, told, blocks, _METHOD, estimates=result)


def _shuffled(label: Label, found: DeckOrder) -> Shuffled:
    player = label.players[found.player]
    step, *later = player.shuffles
    family = [label.case] if label.case and not label.only_case else []
    family += [value_name(value) for key, value in label.swept if key.path[-1] != "times"]
    times = step.times if isinstance(step.times, int) and not (later or step.up_to) else None
    name = ", ".join(family) or step.method
    return Shuffled(shuffle_name(player), name, times, found.order, found.strips)


def answer(leftover: Leftover, found: Mapping[Label, DeckOrder], riffles: int | None) -> str:
    """So many `riffles` mix the deck, if any that were tried do."""

    def shuffle(label: Label) -> str:
        return steps_name(label.players[found[label].player].shuffles, spelled)

    def pairs(label: Label) -> str:
        return rounded(found[label].order.neighbours)

    most, mixed = leftover.label, leftover.mixed
    needed = [f"A good mix takes {spelled(riffles, 'riffle')}."] if riffles else []
    if leftover.looks_mixed:
        finding = f"With {shuffle(most)}, we see no more cards in sequence than in a mixed deck."
        return brief(finding, "A deck can look mixed and still give an edge.", *needed)
    against = f", against {rounded(mixed.neighbours)} in a well-mixed deck" if mixed else ""
    finding = f"With {shuffle(most)}, {pairs(most)} pairs of cards stay in sequence{against}."
    even = leftover.stubborn
    still = f"Even after {shuffle(even)}, {pairs(even)} pairs remain." if even else ""
    return brief(finding, still, *needed)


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
