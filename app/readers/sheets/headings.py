"""What a column's heading says that it holds."""

import re
import unicodedata
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from cardluck.readers.sheets.cells import fold


class Role(StrEnum):
    """The values are what `--column HEADING=ROLE` takes."""

    PLAYER = "player"  # one player's scores
    NAME = "name"  # who a row is about
    DATE = "date"
    YEAR = "year"
    ROUND = "round"
    GAME = "game"
    POINTS = "points"
    LAID = "laid"
    LEFT = "left"
    TOTAL = "total"
    RESULT = "result"
    WINS = "wins"
    LOSSES = "losses"
    PLAYED = "played"
    IGNORE = "ignore"


class Heading(NamedTuple):
    role: Role | None
    """None if the heading has no word that we know, as a player's name has not."""
    owner: str = ""
    """The rest of a heading such as `Ann points` or `FreeCell won`."""


# A heading with words of several roles takes the first of them.
_VOCABULARY = {
    Role.IGNORE: "note notes comment comments remark remarks memo info description notiz notizen "
    "bemerkung bemerkungen kommentar notas commentaire opmerking winner winners winning loser "
    "gewinner sieger gagnant ganador winnaar out finisher dealer dealt caller geber scorer "
    "duration dauer length minutes mins min seconds secs hours moves location where venue place "
    "ort rank ranking position seat week weekday players spielerzahl diff difference differenz "
    "margin lead leader delta spread average avg mean median schnitt rate ratio percent pct % "
    "streak bonus high highest low lowest target goal seed age temperature weather rating elo "
    "check hints undos difficulty decks sets ties draws count anzahl penalty best handicap gap",
    Role.DATE: "date dates datum fecha data timestamp datetime when day tag jour month monat mois "
    "mes maand time zeit",
    Role.YEAR: "year jahr annee ano jaar",
    Role.TOTAL: "total totals subtotal sum summe gesamt totaal totale suma running cumulative "
    "tot cum cumul overall combined standing",
    Role.LAID: "laid lay placed center centre middle lake gelegt abgelegt mitte posees plus",
    Role.LEFT: "left leftover leftovers remaining remain remainder stack pile ubrig uebrig rest "
    "stapel restantes minus",
    Role.WINS: "wins won win victories solved gewonnen siege victoires gagnees ganadas",
    Role.LOSSES: "losses lost loss lose defeats failed verloren niederlagen defaites perdues "
    "perdidas",
    Role.POINTS: "points point pts pt score scores scored net punkte pkt punktzahl puntos punten "
    "punti poang",
    Role.RESULT: "result results outcome status ergebnis resultat resultado uitslag",
    Role.PLAYED: "played games attempts tries plays gespielt spiele parties partidas",
    Role.NAME: "player name who person participant spieler spielerin joueur nom jugador nombre "
    "speler naam giocatore",
    Role.ROUND: "round rounds rnd rd hand deal runde manche ronda ronde mano",
    Role.GAME: "game match session evening night event set table variant solitaire patience type "
    "spiel partie abend jeu juego partida spel",
}
_WORDS = {role: frozenset(words.split()) for role, words in _VOCABULARY.items()}
_COUNTERS = frozenset(
    {"#", "no", "nr", "num", "number", "n°", "id", "index", "idx", "row", "unnamed"}
)
_FILLERS = _COUNTERS | {"of", "the", "in", "on", "to", "for", "this", "per", "grand", "so", "far"}
_CARDS = frozenset({"card", "cards", "karten", "cartes", "cartas"})
_KNOWN = _FILLERS.union(_CARDS, ("ligretto", "nertz", "blitz"), *_WORDS.values())
_NO_PART_OF_A_NAME = _KNOWN - _WORDS[Role.NAME]
_OWNED = (
    Role.TOTAL,
    Role.LAID,
    Role.LEFT,
    Role.WINS,
    Role.LOSSES,
    Role.POINTS,
    Role.RESULT,
    Role.PLAYED,
)
# A word also ends within camelCase.
_WORD = re.compile(r"(?:[^\W\d_](?!(?<=[a-z])[A-Z][a-z]))*[^\W\d_]°?|\d+|[#%]")
_POSSESSIVE = re.compile(r"['’]s\b", re.IGNORECASE)
_WIN_OR_LOSS = re.compile(r"w(in|on)? ?(/|-|or) ?l(oss|ost|ose)?\??")

_TOTAL_ROW = re.compile(
    r"((grand|sub|running|final|overall|game|match|evening|day|daily|monthly) ?-?)?"
    r"(totals?|totaa?le?|sums?|summe|gesamt\w*|zwischensumme|endstand|σ|∑|averages?|avg|mean"
    r"|median|durchschnitt|mittelwert|moyenne|overall|final scores?)"
)
_TOTAL_WORD = re.compile(r"\b((sub)?totals?|summe|gesamt|averages?|avg)\b")
_SUMMARY_LABEL = re.compile(
    r"(max|min)(imum)?|best|worst|highest|lowest|count|wins|rounds( won| played)?|rank|place"
    r"|winner|diff(erence)?|final|result|all|score|points|std ?dev|sd"
)


@lru_cache(maxsize=2**12)
def read_heading(text: str) -> Heading:
    if _WIN_OR_LOSS.fullmatch(fold(text)):
        return Heading(Role.RESULT)
    spaced = _POSSESSIVE.sub("", unicodedata.normalize("NFKC", text[:200]))
    found = {match.span(): _plain(match.group()) for match in _WORD.finditer(spaced)}
    words = set(found.values())
    role = next((role for role, known in _WORDS.items() if words & known), None)
    if words and words <= _CARDS:
        return Heading(Role.IGNORE)
    if role is None:
        return Heading(Role.ROUND if words & _COUNTERS and words <= _COUNTERS | {"0"} else None)
    if role is Role.PLAYED and words & _CARDS:
        role = Role.LAID
    elif role is Role.TOTAL and words & (
        _WORDS[Role.PLAYED] | _WORDS[Role.WINS] | _WORDS[Role.LOSSES]
    ):
        role = next(r for r in (Role.WINS, Role.LOSSES, Role.PLAYED) if words & _WORDS[r])
    if words <= _KNOWN:
        return Heading(role)
    if role in _OWNED:
        return Heading(role, _without_known_words(spaced, found))
    if role is Role.NAME:  # such as `Player A`
        return Heading(role, text)
    return Heading(role if role in (Role.DATE, Role.GAME, Role.ROUND) else Role.IGNORE)


@lru_cache(maxsize=2**12)
def is_summary_label(cell: str, role: Role | None) -> bool:
    """Whether a cell in a column of this role marks its row as a total or another summary."""
    text = fold(cell[:60]).strip(" :=*.")
    if _TOTAL_ROW.fullmatch(text):
        return True
    if role is Role.IGNORE:  # a note may well say "total disaster"
        return False
    if role in (Role.DATE, Role.ROUND, Role.GAME) and _SUMMARY_LABEL.fullmatch(text):
        return True  # elsewhere, Max is a name
    return bool(_TOTAL_WORD.search(text))


def _plain(word: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFD", fold(word)) if not unicodedata.combining(c)
    )


def _without_known_words(text: str, words: dict[tuple[int, int], str]) -> str:
    """`Ann's cards left` is `Ann`, and `Player B (points)` is `Player B`."""
    own = [span for span, word in words.items() if word not in _NO_PART_OF_A_NAME]
    return text[own[0][0] : own[-1][1]]
