"""Check the deals that a user gives, and the rules to solve them under."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from cardluck.experiments.planning.nodes import Node, from_python
from cardluck.experiments.planning.validation import validate
from cardluck.model.errors import InputError
from cardluck.model.solitaire.interface import Solitaire
from cardluck.readers.deals.formats import Entry
from cardluck.readers.deals.piles import Layout, read_piles
from cardluck.reports.formats.terminal import plain

_LONGEST_ID = 1000
_SHOWN_OF_ID = 60
_REDEALS = re.compile("[0-7][0-9a-f]{15}")


class Deal(NamedTuple):
    id: Any
    cards: np.ndarray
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


def read_rules(solitaire: Solitaire, given: Mapping[str, Node]) -> Any:
    return validate(solitaire.rules, Node(dict(given), "rules"))


def read_deals(
    entries: Iterable[Entry], solitaire: Solitaire, given: Mapping[str, Node], redeals: bool
) -> Iterator[Deal]:
    """Check each entry. The `given` rules override its own; its id is by default its number."""
    known: dict[str, tuple[Any, Layout]] = {}
    for number, (place, content) in enumerate(entries, 1):
        if not isinstance(content, Mapping):
            raise InputError(f"{place}: a deal must be an object, with 'id' and 'deal'.")
        deal_id = _read_id(content.get("id"), number, place)
        own = content["rules"] if isinstance(content.get("rules"), Mapping) else {}
        try:
            own_rules = from_python(own, "rules")
            if (key := repr(own)) not in known:
                rules = read_rules(solitaire, own_rules.value | given)
                known[key] = rules, solitaire.layout(rules)
            rules, layout = known[key]
            cards = read_piles(_piles(content, layout), layout)
            yield Deal(deal_id, cards, rules, _read_redeals(content) if redeals else None)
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


def _piles(content: Mapping[str, Any], layout: Layout) -> Any:
    """Return what stands under `deal`, or else the piles that stand beside the id."""
    if "deal" in content:
        return content["deal"]
    piles = {key: content[key] for key in (*layout, "stock") if key in content}
    if not piles and content:
        raise InputError("the key 'deal' is missing.")
    return piles


def _read_redeals(content: Mapping[str, Any]) -> int:
    text = content.get("redeals")
    if not isinstance(text, str) or not _REDEALS.fullmatch(text):
        raise InputError("--redeals needs the key 'redeals', as `cardluck deals` writes it.")
    return int(text, 16)
