"""A board as a scene, and that scene as text."""

from itertools import zip_longest

from ..cards import NAMES, SUIT_SYMBOLS
from ..native import Record
from ..solitaire.scenes import (
    Place,
    Scene,
    Shown,
    as_text,
    face_up,
    foundations,
    of_kind,
    top_as_text,
)
from .rules import ENDLESS, PILES


def pile_id(pile: int) -> str:
    return f"t{pile + 1}"


def scene_of(board: Record, reveal: bool, unknown: frozenset[int]) -> Scene:
    def face_down(cards: list[int], seen: bool = False) -> list[Shown]:
        return [
            f"<{NAMES[card]}>" if reveal and (seen or card not in unknown) else None
            for card in cards
        ]

    def pile(number: int) -> Place:
        cards = board["piles"][number, : board["height"][number]].tolist()
        down = board["face_down"][number]
        return Place(
            id=pile_id(number),
            kind="pile",
            label=str(number + 1),
            name=f"pile {number + 1}",
            cards=face_down(cards[:down]) + face_up(cards[down:]),
        )

    talon = board["talon"][: board["talon_size"]].tolist()
    turned, seen = board["waste"], len(talon) - board["unseen"]
    redeals = None if board["redeals"] == ENDLESS else int(board["redeals"])
    stock = Place(
        id="stock",
        kind="stock",
        label="stock",
        name="the stock",
        cards=(face_down(talon[turned:seen], seen=True) + face_down(talon[seen:]))[::-1],
        redeals=redeals,
    )
    waste = Place(
        id="waste",
        kind="waste",
        label="waste",
        name="the waste",
        cards=face_up(talon[:turned]),
        fan=int(board["draw"]),
    )
    places = [stock, waste, *foundations(board["foundation"].tolist()), *map(pile, range(PILES))]
    notes = {None: "", 0: "Last pass", 1: "1 more pass"}
    return Scene(game="klondike", note=notes.get(redeals, f"{redeals} more passes"), places=places)


def picture_of(scene: Scene, reveal: bool) -> list[list[str]]:
    """The waste has its top card first, and the stock its next card."""
    [stock], [waste], piles = (of_kind(scene, kind) for kind in ("stock", "waste", "pile"))
    homes = zip(of_kind(scene, "foundation"), SUIT_SYMBOLS, strict=True)
    redeals = [] if stock["redeals"] is None else ["redeals", str(stock["redeals"])]
    turned = [as_text(card) for card in reversed(waste["cards"])]
    to_turn = [as_text(card).strip("()") for card in reversed(stock["cards"])]
    rows = [
        ["up", *(top_as_text(home, f"[{suit}]") for home, suit in homes), *redeals],
        *_wrap("waste", turned if reveal else turned[: waste["fan"]]),
        *_wrap("stock", to_turn if reveal else [f"{len(to_turn)}×"]),
        [],
        [pile["label"] for pile in piles],
        *map(list, zip_longest(*(map(as_text, pile["cards"]) for pile in piles), fillvalue="")),
    ]
    return [row + [""] * (PILES - len(row)) for row in rows]


def _wrap(title: str, cards: list[str]) -> list[list[str]]:
    width = PILES - 1
    starts = range(0, max(len(cards), 1), width)
    return [["" if start else title, *cards[start : start + width]] for start in starts]
