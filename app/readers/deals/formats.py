"""The formats of deal files: JSON Lines, text boards and Solvitaire's JSON."""

import json
import math
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from cardluck.experiments.planning.text import decode, read_text
from cardluck.model.errors import InputError
from cardluck.readers.deals.cards import ACES, GAP, find_card
from cardluck.readers.deals.piles import Layout, is_empty
from cardluck.readers.deals.positions import is_as_dealt
from cardluck.readers.deals.text import COMMENT, text_boards
from cardluck.readers.games_file import FORMAT, check_line, warn, without_torn

LARGEST_FILE = 128 * 2**20
STANDARD_INPUT = "-"

Written = str | PathLike[str] | Mapping[str, Any] | Iterable[Mapping[str, Any]]
"""A deal file, or what one or many of its JSON lines would hold."""

_SPACE = re.compile(rf"(?:\s|{COMMENT.pattern})*+")
_SOLVITAIRE_KEYS = ("stock", "waste", "foundations", "cells", "reserve")


class Entry(NamedTuple):
    """One deal as it was written, in the shape of a JSON line. Its cards are not yet checked."""

    place: str
    content: Any


def entries_of(written: Written, layout: Layout) -> Iterator[Entry]:
    if isinstance(written, str | PathLike):
        return read_entries(Path(written), layout)
    lines = [written] if isinstance(written, Mapping) else written
    return (
        Entry(f"item {index}", _from_solvitaire(line, layout)) for index, line in enumerate(lines)
    )


def of_game(entries: Iterable[Entry], game: str, ended: bool = False) -> Iterator[Entry]:
    """A games file holds all solitaires. Keep one's games, and with `ended` none that goes on."""
    kept, place = 0, ""
    for entry, is_last in _marking_the_last(entries):
        place, content = entry
        if isinstance(content, Mapping) and content.get("format") == FORMAT:
            if (line := check_line(content, place)).game != game:
                continue
            if ended and is_last and line.status == "playing":
                warn(f"{place}: left out, since this game is still in play.")
                continue
        kept += 1
        yield entry
    if place and not kept:
        source = place.rpartition(", line ")[0] or "the list"
        raise InputError(f"{source}: there is no {'ended ' * ended}game of {game} here.")


def _marking_the_last(entries: Iterable[Entry]) -> Iterator[tuple[Entry, bool]]:
    pairs = pairwise(chain(entries, [None]))
    return ((entry, following is None) for entry, following in pairs if entry)


def read_entries(path: Path, layout: Layout) -> Iterator[Entry]:
    """Yield the deals of a file in any format; the path `-` is standard input."""
    if str(path) == STANDARD_INPUT:
        source, data = "standard input", sys.stdin.buffer.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise InputError(f"{source}: more than the limit of {LARGEST_FILE >> 20} MB.")
        text = decode(data, source)
    else:
        source, text = str(path), read_text(path, LARGEST_FILE)
    return text_entries(text, source, layout)


def text_entries(text: str, source: str, layout: Layout) -> Iterator[Entry]:
    text = without_torn(text, source)
    start = _skip_space(text, 0)
    if start == len(text):
        raise InputError(f"{source}: the board is empty: there is no deal here.")
    if text[start] in "{[":
        return _json_entries(text, source, layout)
    return (Entry(place, {"deal": deal}) for place, deal in text_boards(text, source, layout))


def _skip_space(text: str, position: int) -> int:
    found = _SPACE.match(text, position)
    return found.end() if found else position


def _json_entries(text: str, source: str, layout: Layout) -> Iterator[Entry]:
    decoder = json.JSONDecoder(
        object_pairs_hook=_no_key_twice, parse_float=_finite, parse_constant=_finite
    )
    line, counted, position = 1, 0, 0
    while (position := _skip_space(text, position)) < len(text):
        line += text.count("\n", counted, position)
        place, counted = f"{source}, line {line}", position
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise InputError(f"{place}: not valid JSON. {error.msg}: {where}.") from None
        except RecursionError:
            raise InputError(f"{place}: the JSON is nested too deeply.") from None
        except ValueError as error:
            raise InputError(f"{place}: {str(error).partition(';')[0]}.") from None
        for content in value if isinstance(value, list) and value else [value]:
            yield Entry(place, _from_solvitaire(content, layout))


def _no_key_twice(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"the key {key[:40]!r} is given twice")
        mapping[key] = value
    return mapping


def _finite(text: str) -> float | None:
    """Read NaN and infinity as null, since an `id` is written out again as strict JSON."""
    return number if math.isfinite(number := float(text)) else None


def _from_solvitaire(content: Any, layout: Layout) -> Any:
    if not isinstance(content, dict) or not {"tableau piles", "sequences"} & content.keys():
        return content
    deal = {key: content[key] for key in _SOLVITAIRE_KEYS if not is_empty(content.get(key))}
    if "tableau piles" in content:
        deal["tableau"] = content["tableau piles"]
    if isinstance(rows := content.get("sequences"), list):
        deal["rows"] = [_aces_as_gaps(row) if isinstance(row, list) else row for row in rows]
    if isinstance(stock := deal.get("stock"), list):
        deal["stock"] = stock[::-1]  # its last is the top
    if "stock" in layout and not is_as_dealt(deal, layout):
        _mark_face_down(deal)
    return {key: content.get(key) for key in ("id", "moves", "redealt")} | {"deal": deal}


def _aces_as_gaps(row: list[Any]) -> list[Any]:
    return [GAP if card == "" or find_card(card) in ACES else card for card in row]


def _mark_face_down(deal: dict[str, Any]) -> None:
    """A suit in lower case is face down. Nothing says that a stock card was seen, so none was."""

    def marked(pile: Any, all_down: bool) -> Any:
        if not isinstance(pile, list):
            return pile
        return [
            f"<{word}>"
            if find_card(word) is not None and (all_down or word[-1].islower())
            else word
            for word in pile
        ]

    if isinstance(piles := deal.get("tableau"), list):
        deal["tableau"] = [marked(pile, False) for pile in piles]
    if "stock" in deal:
        deal["stock"] = marked(deal["stock"], True)
