"""What a column's heading suggests that it holds. The cells have the last word."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from cardluck.readers.sheets.cells import WORDS, fold, is_mark, place, result, words
from cardluck.readers.sheets.sheet import DRAWN, LAST, WON

# The values are what `--column HEADING=ROLE` takes. PLAYER is one player's scores, and NAME says
# who a row is about.
Role = StrEnum(
    "Role",
    "PLAYER NAME OPPONENT WINNER LOSER PLACE DATE YEAR ROUND GAME POINTS LAID LEFT TOTAL RESULT "
    "WINS LOSSES PLAYED IGNORE",
)


class Heading(NamedTuple):
    role: Role | None  # None if it has no word that we know
    owner: str = ""  # the rest of a heading such as `Ann points` or `FreeCell won`
    plain: bool = False  # whether nobody is called so, unlike `Ronda` or `Tom Day`
    rank: float | None = None  # the place of the names under `2nd` or `Winner`


_VOCABULARY = {Role(role): text for role, text in WORDS["headings"].items()}
_WORDS = {role: frozenset(text.replace("|", "").split()) for role, text in _VOCABULARY.items()}
_PLAIN = frozenset(word for text in _VOCABULARY.values() for word in text.split("|")[0].split())
_COUNTERS = {"#", "no", "nr", "num", "number", "n°", "id", "uuid", "ref", "idx", "index", "row"}
_COUNTERS |= {"unnamed"}  # as pandas heads its index
_CARDS = frozenset({"card", "cards", "karten", "cartes", "cartas"})
_FILLERS = _COUNTERS | _CARDS | {"of", "the", "in", "on", "to", "for", "this", "per", "grand", "so"}
_KNOWN = _FILLERS.union(("far", "ligretto", "nertz", "blitz"), *_WORDS.values())
_SIDES = _WORDS[Role.NAME] | _WORDS[Role.WINNER] | _WORDS[Role.LOSER] | _WORDS[Role.OPPONENT]
# A word also ends within camelCase.
_WORD = re.compile(r"(?:[^\W\d_](?!(?<=[a-z])[A-Z][a-z]))*[^\W\d_]°?|\d+|[#%]")
_WIN_OR_LOSS = re.compile(r"w(in|on)? ?(/|-|or) ?l(oss|ost|ose)?\??")
_OTHER_RANKS = {"last": LAST, "letzter": LAST, "runnerup": 2, "runner-up": 2}
_KIND_OF_TOTAL = re.compile(r"^(grand|sub|running|final|game|match|evening|day|daily|monthly) ?-?")
_TOTAL_WORD = re.compile(r"\b((sub)?totals?|summe|gesamt|averages?|avg)\b")


@lru_cache(maxsize=2**12)
def read_heading(text: str) -> Heading:
    if _WIN_OR_LOSS.fullmatch(fold(text)):
        return Heading(Role.RESULT)
    if rank := _rank(re.sub(r"place|platz|rank|[\s.#_:]", "", fold(text[:200]))):
        return Heading(None if text.isdigit() else Role.PLACE, "", not text.isdigit(), rank)
    text = re.sub(r"['’][sS]\b", "", unicodedata.normalize("NFKC", text[:200]))
    text = re.sub(r"(?i)^(player|user|game|play|match|round)(?:ref)?(id)$", r"\1 \2", text)
    spelt = ((m.span(), unicodedata.normalize("NFD", fold(m[0]))) for m in _WORD.finditer(text))
    found = {span: re.sub("[\u0300-\u036f]", "", word) for span, word in spelt}
    said = set(found.values())
    if not (role := _role(said)):
        return Heading(None)
    own = [span for span, word in found.items() if word not in _KNOWN or word in _SIDES]
    owned = own and (not said <= _KNOWN or (role is Role.POINTS and said - _WORDS[Role.NAME]))
    owner = text[own[0][0] : own[-1][1]] if owned and not said <= _COUNTERS else ""
    plain = bool(said & _PLAIN) or (len(said) > 1 and said <= _KNOWN) or said <= _FILLERS - {"no"}
    rank = WON if role is Role.WINNER else LAST if role is Role.LOSER else None
    return Heading(role, "" if fold(owner) in _WORDS[Role.NAME] else owner, plain, rank)


def _rank(text: str) -> float | None:
    if re.fullmatch(r"\d\d?", text):
        return int(text)
    is_ordinal = result(text) is None and not is_mark(text) and place(text) != DRAWN
    return _OTHER_RANKS.get(text) or (place(text) if is_ordinal else None)


def _role(said: set[str]) -> Role | None:
    role = next((role for role, known in _WORDS.items() if said & known), None)
    if role is Role.PLAYED and said & _CARDS:
        return Role.LAID
    if role is Role.TOTAL:  # `Total games` counts games
        return next((r for r in (Role.WINS, Role.LOSSES, Role.PLAYED) if said & _WORDS[r]), role)
    if not role and said & _COUNTERS and said <= _COUNTERS | {"0"}:
        return Role.ROUND
    return role or (Role.IGNORE if said and (said <= _CARDS or "id" in said) else None)


@lru_cache(maxsize=2**12)
def is_summary_label(cell: str, role: Role | None) -> bool:
    """Whether a cell in a column of this role marks its row as a total or another summary."""
    text = fold(cell[:60]).strip(" :=*.")
    return (
        any(word in words("total") for word in (text, _KIND_OF_TOTAL.sub("", text)))
        or (role in (Role.DATE, Role.ROUND, Role.GAME) and text in words("summary"))
        or (role is not Role.IGNORE and bool(_TOTAL_WORD.search(text)))  # not a note's "total mess"
    )
