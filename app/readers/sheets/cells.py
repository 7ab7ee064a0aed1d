"""What a cell of a score sheet says: a number, a result, or nothing."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from cardluck.readers.sheets.grid import StoredNumber

LARGEST_NUMBER = 1e12

_DASHES = str.maketrans(dict.fromkeys("−–—‒‐‑", "-"))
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
_NOTHING = re.compile(
    r"[-=_.:/?*x× ]*|#?n/?a|n\.a\.|<na>|\\n|nan|null|none|nil|dnp|absent|away|missing|skip(ped)?"
    r"|sat out|sits out|did not play|didn['’]t play|not playing|unknown|abwesend|fehlt"
)
_WON = re.compile(
    r"w|won|win|wins|winner|y|yes|true|1(\.0)?|solved|success|victory|complete(d)?|finished|cleared"
    r"|[✓✔✅]\ufe0f?|gewonnen|sieg|ja|j|wahr|gagn[ée]e?|victoire|oui|vrai|ganad[oa]|s[ií]"
)
_LOST = re.compile(
    r"l|lost|loss|lose|losses|loser|n|no|false|0(\.0)?|unsolved|fail(ed|ure)?|defeat|gave up|quit"
    r"|give up|stuck|blocked|abandoned|resigned|[✗✘❌]\ufe0f?|verloren|niederlage|nein|nee|falsch"
    r"|perdue?|d[ée]faite|non|faux|perdid[oa]"
)


def fold(text: str) -> str:
    """Spell a text so that letter case, width and the kind of dash make no difference."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", text).casefold().translate(_DASHES)


def name_key(name: str) -> str:
    """What all spellings of one name have in common."""
    return fold(name).rstrip(". ")


@lru_cache(maxsize=2**16)
def is_blank(cell: str) -> bool:
    """Whether a cell is empty, or a way to write that nothing is known, such as `-` or `n/a`."""
    return bool(_NOTHING.fullmatch(fold(cell)))


@lru_cache(maxsize=2**16, typed=True)
def number(cell: str, decimal: str = ".") -> float | None:
    """Read `12`, `−3`, `(3)`, `3-`, `1 234,5`, `12 pts` or `12*`; None for anything else."""
    found = _NUMBER.fullmatch(fold(cell))
    mark = "." if isinstance(cell, StoredNumber) else decimal
    if not found or not _WRITTEN_WITH[mark].fullmatch(digits := found["digits"].strip()):
        return None
    whole, _, fraction = digits.partition(mark)
    value = float(f"0{''.join(filter(str.isdigit, whole))}.{fraction}0{found['power'] or ''}")
    negative = found["open"] or found["after"] or found["sign"] == "-"
    return None if value > LARGEST_NUMBER else 0.0 - value if negative else value


def any_number(cell: str) -> float | None:
    """Read a number with whichever decimal mark suits it."""
    value = number(cell, ".")
    return number(cell, ",") if value is None else value


def decimal_marks(cells: Iterable[str]) -> tuple[dict[str, str], str | None]:
    """Return a cell that proves each decimal mark in use, and one that either mark would fit."""
    proofs: dict[str, str] = {}
    doubtful = None
    for cell in cells:
        point, comma = number(cell, "."), number(cell, ",")
        if point is not None and comma is not None and point != comma:
            doubtful = doubtful or cell
        elif point != comma:
            proofs.setdefault("." if comma is None else ",", cell)
    return proofs, doubtful


@lru_cache(maxsize=2**12)
def result(cell: str) -> bool | None:
    """True for a word for a win, False for one for a loss, else None."""
    word = fold(cell).rstrip("!. ")
    return True if _WON.fullmatch(word) else False if _LOST.fullmatch(word) else None


def quoted(text: str) -> str:
    """A user's text, short and safe to put in a message."""
    shown = "".join(letter if letter.isprintable() else "\ufffd" for letter in text[:41])
    return f"“{shown[:40]}…”" if len(text) > 40 else f"“{shown}”"
