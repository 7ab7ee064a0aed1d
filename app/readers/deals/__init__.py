"""Check the deals that a user gives, and the rules to solve them under."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from cardluck.experiments.planning.nodes import Node, from_python
from cardluck.experiments.planning.validation import validate
from cardluck.model.errors import InputError
from cardluck.model.solitaire.interface import Solitaire
from cardluck.model.solitaire.positions import Position, Start
from cardluck.readers.deals.cards import UNKNOWN
from cardluck.readers.deals.formats import Entry
from cardluck.readers.deals.piles import Layout
from cardluck.readers.deals.positions import read_start
from cardluck.reports.text import plain

_LONGEST_ID = 1000
_SHOWN_OF_ID = 60
_REDEALS = re.compile("[0-7][0-9a-f]{15}")


class Deal(NamedTuple):
    id: Any
    cards: Start
    rules: Any
    redeals: int | None = None
    """The state of the stream that shuffles the redeals, if the search may know them."""


def label(deal_id: Any) -> str:
    """Spell an id for a terminal."""
    text = deal_id if isinstance(deal_id, str) else json.dumps(deal_id, ensure_ascii=False)
    return plain(text[:_SHOWN_OF_ID].encode(errors="replace").decode())


def spell_redeals(state: int) -> str:
    """As text, since many JSON tools would round so large a number."""
    return f"{state:016x}"


def given_rules(rules: Mapping[str, Any] | None) -> Mapping[str, Node]:
    """Take the `rules` of a Python call."""
    return from_python(dict(rules or {}), "rules").value


def read_rules(solitaire: Solitaire, given: Mapping[str, Node]) -> Any:
    return validate(solitaire.rules, Node(dict(given), "rules"))


def read_deals(
    entries: Iterable[Entry],
    solitaire: Solitaire,
    given: Mapping[str, Node],
    redeals: bool,
    unknown: bool = False,
) -> Iterator[Deal]:
    """Check each entry. The `given` rules override its own; its id is by default its number.

    Only with `unknown` may a position leave cards unnamed.
    """
    known: dict[str, tuple[Any, Layout]] = {}
    for number, (place, content) in enumerate(entries, 1):
        if not isinstance(content, Mapping):
            raise InputError(f"{place}: a deal must be an object, with 'id' and 'deal'.")
        deal_id = _read_id(content.get("id"), number, place)
        own = content["rules"] if isinstance(content.get("rules"), Mapping) else {}
        with at_fault(place, deal_id):
            own_rules = from_python(own, "rules")
            if (key := repr(own)) not in known:
                rules = read_rules(solitaire, own_rules.value | given)
                known[key] = rules, solitaire.layout(rules)
            rules, layout = known[key]
            start = read_start(_piles(content, solitaire, layout), solitaire, rules, layout)
            if isinstance(start, Position) and start.unknown and not unknown:
                raise InputError(
                    f"the solver must know every card, and here some are {UNKNOWN}. For the best "
                    f"move by what can be seen, use `cardluck hint {solitaire.name}`."
                )
            yield Deal(deal_id, start, rules, _read_redeals(content) if redeals else None)


@contextmanager
def at_fault(place: str, deal_id: Any) -> Iterator[None]:
    """Put the place and the deal before the message of an `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: deal {label(deal_id)}: {plain(str(error))}") from None


def _read_id(given: Any, number: int, place: str) -> Any:
    if given is None:
        return number
    try:
        if len(json.dumps(given)) <= _LONGEST_ID:
            return given
    except (TypeError, ValueError, RecursionError):
        pass
    raise InputError(f"{place}: 'id' must be a number, or text of under {_LONGEST_ID} characters.")


def _piles(content: Mapping[str, Any], solitaire: Solitaire, layout: Layout) -> Any:
    """Return what stands under `deal`, or else the piles that stand beside the id."""
    if "deal" in content:
        return content["deal"]
    keys = (*layout, "stock", *solitaire.position_keys)
    piles = {key: content[key] for key in keys if key in content}
    if not piles and content:
        raise InputError("the key 'deal' is missing.")
    return piles


def find_redeals(content: Mapping[str, Any]) -> int | None:
    text = content.get("redeals")
    return int(text, 16) if isinstance(text, str) and _REDEALS.fullmatch(text) else None


def _read_redeals(content: Mapping[str, Any]) -> int:
    if (state := find_redeals(content)) is None:
        raise InputError("--redeals needs the key 'redeals', as `cardluck deals` writes it.")
    return state
