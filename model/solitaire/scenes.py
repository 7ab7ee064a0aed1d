"""A table as a person sees it, and a move as the way that cards take across it.

Both are plain JSON. Pages draw them, and the text picture of a table is made from its scene.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NotRequired, TypeAlias, TypedDict

from ..cards import LABELS, NAMES, RANKS, SUITS

Shown: TypeAlias = str | None
"""`7H` is face up, `<7H>` face down but revealed, and None face down."""

_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_RANK_NAMES = {"A": "an ace", "K": "a king", "2": "a 2"}
_LABEL_OF = dict(zip(NAMES, LABELS, strict=True))


class Place(TypedDict):
    id: str
    """As moves spell it: `t3`, `c2`, `r2c5`. Also `stock`, `waste`, and `fH` for a foundation."""
    kind: Literal["stock", "waste", "foundation", "cell", "pile", "slot"]
    label: str
    """What is written beside it."""
    name: str
    """What a sentence calls it, such as `pile 3`."""
    cards: list[Shown]
    """Bottom card first."""
    suit: NotRequired[str]
    """The letter of the only suit that it takes."""
    fan: NotRequired[int]
    """How many of the waste's top cards are spread out."""
    redeals: NotRequired[int | None]
    """How often the stock may still be made anew; None for no limit."""
    row: NotRequired[int]
    """A slot's, from 1. Its label is its place in that row."""
    kept: NotRequired[bool]
    """Whether a slot's card would stay at a redeal."""


class Scene(TypedDict):
    game: str
    note: str
    """What the cards do not show, such as `Deal 1 of 3`. It may be empty."""
    places: list[Place]


Route = TypedDict(
    "Route", {"move": str, "card": str | None, "from": str | None, "to": str | None, "count": int}
)
"""`count` cards go from one place to another, and `card` is the lowest that is picked up. A turn
and a redeal name no card, and a redeal of the whole table no places."""


def route(move: str, card: int | None, source: str | None, to: str | None, count: int = 1) -> Route:
    name = None if card is None else NAMES[card]
    return {"move": move, "card": name, "from": source, "to": to, "count": count}


def face_up(cards: Iterable[int]) -> list[Shown]:
    return [NAMES[card] for card in cards]


def foundation_id(suit: int) -> str:
    return f"f{SUITS[suit]}"


def foundations(top_ranks: Sequence[int]) -> list[Place]:
    return [
        Place(
            id=foundation_id(suit),
            kind="foundation",
            label="foundations",
            name=f"the foundation of {_SUIT_NAMES[suit]}",
            cards=[rank + SUITS[suit] for rank in RANKS[:top]],
            suit=SUITS[suit],
        )
        for suit, top in enumerate(top_ranks)
    ]


def of_kind(scene: Scene, kind: str) -> list[Place]:
    return [place for place in scene["places"] if place["kind"] == kind]


def as_text(card: Shown) -> str:
    """Return `10♥`, or for a face-down card `(10♥)` or `##`."""
    if card is None:
        return "##"
    return _LABEL_OF.get(card) or f"({_LABEL_OF[card.strip('<>')]})"


def top_as_text(place: Place, empty: str = "--") -> str:
    return as_text(place["cards"][-1]) if place["cards"] else empty


def why_not(scene: Scene, card: str, target: Place, takes: Sequence[int]) -> str:
    """Word a refusal from what can be seen, and from the cards that the rules let `target` take."""
    source = next((place for place in scene["places"] if card in place["cards"]), None)
    if source is None:
        return "Only a card that lies face up can be moved."
    if source["id"] == target["id"]:
        return f"{as_text(card)} is already there."
    refused = f"{as_text(card)} cannot go to {target['name']}"
    if not takes:
        full = target["kind"] in ("cell", "slot") and target["cards"]
        return f"{refused}, which {'is not empty' if full else 'takes no card now'}."
    if NAMES.index(card) not in takes:
        return f"{refused}, which takes only {_any_of(takes)}."
    if card != source["cards"][-1]:
        return f"{refused}: it is not the top card of {source['name']}."
    return f"{refused}: by these rules it cannot leave {source['name']}."


def _any_of(cards: Sequence[int]) -> str:
    ranks = {NAMES[card][0] for card in cards}
    if len(cards) == len(SUITS) and len(ranks) == 1 and ranks <= _RANK_NAMES.keys():
        return _RANK_NAMES[ranks.pop()]
    *others, last = (LABELS[card] for card in cards)
    return f"{', '.join(others)} or {last}" if others else last
