"""Which game a sheet is of, and whether the high or the low score wins it."""

import re
from collections import Counter
from collections.abc import Sequence

from cardluck.model.errors import suggest
from cardluck.readers.sheets.cells import fold, listed, quoted, words
from cardluck.readers.sheets.names import game_key
from cardluck.readers.sheets.sheet import WON, Measure, Round, Shape, Sheet

_WAYS = (f"(?P<{way}>{'|'.join(words(f'{way}_wins'))})" for way in ("low", "high", "either"))
_GAMES = re.compile(f"(?<![a-z])(?:{'|'.join(_WAYS).replace(' ', '.?')})(?![a-z])", re.IGNORECASE)
_SAYS = re.compile(
    r"\b(?:(?P<low>low(er|est)?|few(er|est)|least|less)|high(er|est)?|most|more)( \w+)? "
    r"(wins?|is best|is better)|(?P<bad>penalty points|strafpunkte|minuspunkte|strafpunten)"
)
_ASK = "Add --lower-wins or --higher-wins."


def choose_game(sheet: Sheet, labels: Sequence[str]) -> set[str]:
    """Return the labels of the game asked for, or of Ligretto: different games do not add up."""
    keys = {label: game_key(sheet, label) for label, _ in Counter(labels).most_common() if label}
    known = {game_key(sheet, found[0]): name for name in keys if (found := _GAMES.search(name))}
    are_trumps = {"clubs", "diamonds"} & {*keys.values()}
    games = list(keys if sheet.export else () if are_trumps else known.values())
    wanted, is_log = sheet.options.game, sheet.shape is Shape.LOG
    if not wanted and games[1:] and not is_log and sheet.measure is Measure.POINTS:
        if "ligretto" not in keys.values():
            raise sheet.refuse(f"there are several games: {listed(games)}. Choose with --game.")
        sheet.warn(f"Of the games {listed(games)}, Ligretto was kept; --game NAME keeps another.")
        wanted = "Ligretto"
    kept = [label for label in keys if wanted and keys[label] == game_key(sheet, wanted)]
    if wanted and not kept and ((is_log and keys) or sheet.export or games[1:]):
        near = suggest(wanted, (quoted(label)[1:-1] for label in keys))
        raise sheet.refuse(f"--game: the sheet has no such game. {near}")
    sheet.game = kept[0] if kept else wanted or (games[0] if len(games) == 1 else None)
    return set(kept or labels)


def settle(sheet: Sheet) -> str:
    """Decide which way the scores run, and return that in words, with the reason."""
    if sheet.measure is not Measure.POINTS:
        sheet.lower_wins = sheet.measure is Measure.PLACES
        return "first place wins" if sheet.lower_wins else "only who won counts"
    sides = {played: side for played in sheet.rounds if (side := _winners_side(played))}
    sheet.lower_wins, why = _decide(sheet, Counter(sides.values()))
    way = "low" if sheet.lower_wins else "high"
    if against := [played for played in sides if sides[played] != way]:
        sheet.warn(
            f"The winner that the sheet names has not the {way}est score in {len(against):,} of "
            f"{len(sides):,} rounds: see {sheet.at(against)}. The scores were followed."
        )
    return f"{way} scores win ({why})"


def _winners_side(played: Round) -> str | None:
    """Say whether the stated winner has the high score, the low one, or one in between."""
    won = [score for name, score in played.points.items() if played.places.get(name) == WON]
    low, high = min(played.points.values()), max(played.points.values())
    side = "high" if high in won else "low" if low in won else "between"
    return side if won and low < high else None


def _decide(sheet: Sheet, sides: Counter[str]) -> tuple[bool, str]:
    if sheet.options.lower_wins is not None:
        return sheet.options.lower_wins, "as asked"
    low, high = sides["low"], sides["high"]
    if max(low, high) >= max(3, 4 * min(low, high), sides["between"]):
        return low > high, "as the sheet's winners show"
    text = fold(" ".join([*sheet.titles, *sheet.reading.columns_used]))
    if says := _SAYS.search(f"{sheet.rules.get(sheet.game or '')} {text}"):
        return bool(says["low"] or says["bad"]), "as the sheet says"
    rows = [sorted(played.points.values()) for played in sheet.rounds]
    # Places run like 1, 2, 3, or with a tie 1, 1, 3.
    ranked = all(s in (i + 1, row[i - 1] if i else 1) for row in rows for i, s in enumerate(row))
    if ranked and len(rows) > 3 and max(map(max, rows)) > 1:
        if not re.search(r"\b(places?|ranks?|finish|positions?)\b", text):
            raise sheet.refuse(f"the figures may be places, or points for places. {_ASK}")
        sheet.measure = Measure.PLACES
        return True, "they are places"
    games = [found for name in [sheet.game or text] for found in _GAMES.finditer(name)]
    ways = {game.lastgroup for game in games}
    if (low > high and 2 * low >= len(rows) and ways != {"low"}) or {"low", "high"} <= ways:
        raise sheet.refuse(f"the low score may be the one that wins. {_ASK}")
    if ways in ({"low"}, {"high"}) and max(map(max, rows)) > 1:
        sheet.game = sheet.game or (games[0][0] if ways == {"low"} else None)
        return ways == {"low"}, f"as in {games[0][0].title()}"
    if "either" in ways:
        sheet.warn(f"{games[0][0].title()} is scored both ways. If low wins, add --lower-wins.")
    return False, "assumed; --lower-wins if not"
