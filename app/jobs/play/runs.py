"""FreeCell's runs. Its rules move one card at a time, so a run goes by cells and empty columns."""

from collections.abc import Iterator, Sequence

from cardluck.model.cards import LABELS, NAMES, builds_on
from cardluck.model.solitaire.positions import Position
from cardluck.model.solitaire.scenes import Route, route


def run_routes(position: Position) -> Iterator[Route]:
    """Each run of two cards or more that can go to another column, spelt as its lowest card."""
    for source, target, count in _fitting(position):
        if count <= _capacity(*_room(position, target)):
            yield _route(position.piles[source][-count], source, target, count)


def too_long(position: Position, card: str, place: str) -> tuple[int, int] | None:
    """If a run fits there but lacks the room to move, return its length and the most that could."""
    for source, target, count in _fitting(position):
        if (NAMES[position.piles[source][-count]], _column(target)) == (card, place):
            return count, _capacity(*_room(position, target))
    return None


def single_moves(position: Position, run: Route) -> list[str]:
    columns = [_column(column) for column in range(len(position.piles))]
    source, target = columns.index(run["from"] or ""), columns.index(run["to"] or "")
    cards = [NAMES[card] for card in position.piles[source][-run["count"] :]]
    return list(_shift(cards, columns[source], columns[target], *_room(position, target)))


def joined(singles: Sequence[Route]) -> tuple[Route, str]:
    """Return the run that these moves shifted, and that in words."""
    cards = {NAMES.index(single["card"] or "") for single in singles}
    source, target = singles[0]["from"] or "", singles[-1]["to"] or ""
    run = route(f"{NAMES[max(cards)]} {source} {target}", max(cards), source, target, len(cards))
    moved = f"{LABELS[max(cards)]} and {len(cards) - 1} more"
    return run, f"{moved} from column {source[1:]} to column {target[1:]}"


def _column(number: int) -> str:
    return f"t{number + 1}"


def _route(card: int, source: int, target: int, count: int) -> Route:
    start, end = _column(source), _column(target)
    return route(f"{NAMES[card]} {start} {end}", card, start, end, count)


def _fitting(position: Position) -> Iterator[tuple[int, int, int]]:
    for source, pile in enumerate(position.piles):
        for count in range(2, len(pile) + 1):
            if not builds_on(pile[1 - count], pile[-count]):
                break
            for target, other in enumerate(position.piles):
                if target != source and (not other or builds_on(pile[-count], other[-1])):
                    yield source, target, count


def _room(position: Position, target: int) -> tuple[list[str], list[str]]:
    cells = [f"c{cell}" for cell, card in enumerate(position.cells, 1) if card is None]
    empty = [_column(n) for n, pile in enumerate(position.piles) if not pile and n != target]
    return cells, empty


def _capacity(cells: list[str], empty: list[str]) -> int:
    return (len(cells) + 1) << len(empty)


def _shift(
    cards: list[str], source: str, target: str, cells: list[str], empty: list[str]
) -> Iterator[str]:
    if len(cards) <= len(cells) + len(empty) + 1:
        parked = list(zip(cards[:0:-1], cells + empty, strict=False))
        yield from (f"{card} {source} {place}" for card, place in parked)
        yield f"{cards[0]} {source} {target}"
        yield from (f"{card} {place} {target}" for card, place in reversed(parked))
        return
    aside, *others = empty
    upper = min(_capacity(cells, others), len(cards) - len(cells) - len(empty))
    yield from _shift(cards[-upper:], source, aside, cells, others)
    yield from _shift(cards[:-upper], source, target, cells, others)
    yield from _shift(cards[-upper:], aside, target, cells, others)
