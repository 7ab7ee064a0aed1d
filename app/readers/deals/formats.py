"""The formats of deal files: JSON Lines, Freecell Solver's text boards and Solvitaire's JSON."""

import json
import math
import re
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from cardluck.experiments.planning.text import decode, read_text
from cardluck.model.cards import DECK
from cardluck.model.errors import InputError

LARGEST_FILE = 128 * 2**20
STANDARD_INPUT = "-"

_COMMENT = re.compile("(?:#|//|```).*")  # the last is the fence of a board copied from a page
_SPACE = re.compile(rf"(?:\s|{_COMMENT.pattern})*+")
_HEADING = re.compile(r"([a-z]+)\s*:", re.IGNORECASE)
_WORD = re.compile(r"[^\s,;<>]+")  # face-down cards stand in angle brackets
_NOTHING_THERE = re.compile(r"(?:[\s-]|[cdhs]-0)*+", re.IGNORECASE)
_STOCK_HEADINGS = ("talon", "stock")
_START_EMPTY = ("foundations", "founds", "freecells", "fc", "cells", "waste", "reserve")
_NEARLY_A_DECK = 48
"""An empty line after fewer cards is only spacing. A board that lacks one still ends there."""


class Entry(NamedTuple):
    """One deal as it was written, in the shape of a JSON line. Its cards are not yet checked."""

    place: str
    content: Any


def read_entries(path: Path, piles_key: str) -> Iterator[Entry]:
    """Yield the deals of a file in any of the three formats; the path `-` is standard input.

    The lines of a text board, which have no name of their own, go under `piles_key`.
    """
    if str(path) == STANDARD_INPUT:
        source, data = "standard input", sys.stdin.buffer.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise InputError(f"{source}: more than the limit of {LARGEST_FILE >> 20} MB.")
        text = decode(data, source)
    else:
        source, text = str(path), read_text(path, LARGEST_FILE)
    start = _skip_space(text, 0)
    if start == len(text):
        raise InputError(f"{source}: the board is empty: there is no deal here.")
    if text[start] in "{[":
        return _json_entries(text, source)
    return _text_entries(text, source, piles_key)


def _skip_space(text: str, position: int) -> int:
    found = _SPACE.match(text, position)
    return found.end() if found else position


def _json_entries(text: str, source: str) -> Iterator[Entry]:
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
            yield Entry(place, _from_solvitaire(content, place))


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


def _from_solvitaire(content: Any, place: str) -> Any:
    if not isinstance(content, dict) or not {"tableau piles", "sequences"} & content.keys():
        return content
    for key in _START_EMPTY:
        piles = content.get(key)
        if any(piles) if isinstance(piles, list) else piles:
            raise _under_way(place, key)
    deal = {}
    if "tableau piles" in content:
        deal["tableau"] = content["tableau piles"]
    if isinstance(rows := content.get("sequences"), list):
        deal["rows"] = [_aces_as_gaps(row) if isinstance(row, list) else row for row in rows]
    if stock := content.get("stock"):
        deal["stock"] = stock[::-1] if isinstance(stock, list) else stock  # its last is the top
    return {"id": content.get("id"), "deal": deal}


def _aces_as_gaps(row: list[Any]) -> list[Any]:
    return ["--" if card in ("", "AC", "AD", "AH", "AS") else card for card in row]


def _text_entries(text: str, source: str, piles_key: str) -> Iterator[Entry]:
    """Read a line a pile. The next board begins after a whole deck, or after an empty line."""
    piles: list[list[str]] = []
    stock: list[str] = []
    place, cards, boards = "", 0, 0
    for number, whole_line in enumerate(re.finditer("^.*", text, re.MULTILINE), 1):
        line = _COMMENT.sub("", whole_line.group()).strip()
        if max(cards, len(piles)) >= (DECK if line else _NEARLY_A_DECK):
            yield Entry(place, {piles_key: piles, "stock": stock})
            piles, stock, place, cards, boards = [], [], "", 0, boards + 1
        if not line:
            continue
        place = place or f"{source}, line {number}"
        heading = _HEADING.match(line)
        name, rest = (heading[1].lower(), line[heading.end() :]) if heading else ("", line)
        if name in _START_EMPTY:
            if not _NOTHING_THERE.fullmatch(rest):
                raise _under_way(f"{source}, line {number}", name)
            continue
        found = _WORD.finditer((rest if name in _STOCK_HEADINGS else line).lstrip(":"))
        words = [word[0] for word in islice(found, 2 * DECK)]
        cards += len(words)
        if name in _STOCK_HEADINGS:
            stock += words
        else:
            piles.append(words)
    if piles or stock or not boards:
        yield Entry(place, {piles_key: piles, "stock": stock})


def _under_way(place: str, key: str) -> InputError:
    return InputError(
        f"{place}: '{key}' is not empty. Only a fresh deal can be solved, not a game under way."
    )
