"""What a cell of a score sheet says: a number, a result, a place, or nothing."""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from cardluck.readers.sheets.sheet import DRAWN, LOST, WON

WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
COMMENT = re.compile(r"\s*(//|#(?![\d,;|\t]|[A-Z/]+[0!?]|N/A|\s*[,;|]))")
PAIR = re.compile(r"([-−+]?\d+) ?(?:[/:–-]|(?:out )?of|von|sur|(\()) ?([-−+]?\d+)(?(2)\))")
"""Two numbers in one cell, as in `5-3`, `12/33`, `2 of 5` or `12 (33)`."""

_PLAINER = str.maketrans("−–—‒‐‑", "------", "\ufe0f")
_NUMBER = re.compile(
    r"'?(?P<open>\()?(?P<sign>[-+])? ?(?P<digits>\d[\d.,'’ ]{0,24}?|[.,]\d{1,20})"
    r"(?P<power>e[-+]?\d{1,2})?(?P<after>-)?(?(open)\))"
    r" ?(?:p|pts?|points?|pkt|punkte?|punten|puntos|cards?|karten)?\.? ?[*!]*"
)
# Digits with this decimal mark, and perhaps other marks between the thousands.
_WRITTEN_WITH = {
    ".": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+)(?:\.\d*)?"),
    ",": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,\d*)?"),
}


class StoredNumber(str):
    """A cell that a workbook holds as a number, so that its point is surely a decimal point."""


@cache
def words(kind: str) -> dict[str, None]:
    return dict.fromkeys(" ".join(phrase.split()) for phrase in WORDS[kind].split(","))


def fold(text: str) -> str:
    """Spell a text so that letter case, width and the kind of dash make no difference."""
    return unicodedata.normalize("NFKC", text).casefold().translate(_PLAINER)


@lru_cache(maxsize=2**12)
def name_key(name: str) -> str:
    """What all spellings of one name have in common."""
    return fold(name).rstrip(". ")


@lru_cache(maxsize=2**16)
def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or a way to write that nothing is known, such as `-` or `n/a`."""
    return not fold(cell).strip("-=_.:/?*x× ") or fold(cell) in words("blank")


def is_nobody(cell: str) -> bool:
    return is_blank(cell) and cell not in words("also_names")


def is_mark(cell: str) -> bool:
    return cell.rstrip("\ufe0f") in {*"xX×*|✓✔✅★⭐🏆👑•●"}


@lru_cache(maxsize=2**16, typed=True)
def number(cell: str, decimal: str = "") -> float | None:
    """Read `12`, `−3`, `(3)`, `3-`, `1 234,5` or `12 pts`, by default with either decimal mark."""
    if not decimal:
        return number(cell, ",") if (value := number(cell, ".")) is None else value
    found, mark = _NUMBER.fullmatch(fold(cell)), "." if isinstance(cell, StoredNumber) else decimal
    if not found or not _WRITTEN_WITH[mark].fullmatch(digits := found["digits"].strip()):
        return None
    whole, _, fraction = digits.partition(mark)
    value = float(f"0{''.join(filter(str.isdigit, whole))}.{fraction}0{found['power'] or ''}")
    negative = found["open"] or found["after"] or found["sign"] == "-"
    return None if value > 1e12 else 0.0 - value if negative else value


def result(cell: str) -> bool | None:
    """True for a word for a win, False for one for a loss, else None."""
    word = fold(cell).rstrip("!. ")
    return True if word in words("won") else False if word in words("lost") else None


@lru_cache(maxsize=2**12)
def place(cell: str) -> float | None:
    """Read `2nd` or `second`, a word for a win, draw or loss, or a mark for a win."""
    word = fold(cell)
    if found := re.fullmatch(r"(\d{1,3})(?:st|nd|rd|th|er|[èe]me|e|de|ste|o|°)|#(\d)", word):
        return int(found[1] or found[2])
    for rank, spellings in enumerate(words("ordinals"), start=1):
        if word in spellings.split():
            return rank
    won = is_mark(cell) or result(cell)
    return WON if won else LOST if won is False else DRAWN if word in words("drawn") else None


def quoted(text: str) -> str:
    """A user's text, short and safe to put in a message."""
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:41])
    return f"“{shown[:40]}…”" if len(text) > 40 else f"“{shown}”"


def listed(texts: Iterable[str], most: int = 12) -> str:
    shown = list(map(quoted, texts))
    return ", ".join(shown[:most]) + (" and more" if shown[most:] else "")
