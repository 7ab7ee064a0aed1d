"""Which game a sheet is of, and whether the high or the low score wins it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from cardluck.model.errors import suggest
from cardluck.readers.sheets.cells import fold, listed, quoted, words
from cardluck.readers.sheets.names import game_key
from cardluck.readers.sheets.sheet import WON, Measure, Round, Shape, Sheet


def _any_of(*kinds: str) -> re.Pattern[str]:
    """Match a word of these kinds, in a group that is named for its kind."""
    groups = "|".join(f"(?P<{kind}>{'|'.join(words(kind)).replace(' ', '.?')})" for kind in kinds)
    return re.compile(f"(?<![a-z])(?<!at )(?:{groups})(?![a-z])", re.IGNORECASE)


_GAME = _any_of("low_game", "high_game", "either_game")
_RULE = _any_of("low", "high", "wins", "loses", "score")
_STATEMENT = re.compile(f"(?:(?:{_RULE.pattern})(?:[ =]|the |de )*)+", re.IGNORECASE)
_LOOSE_RULE = re.compile(r"\b(lowest|fewest) \w[^,;:.]{0,50} wins\b", re.IGNORECASE)
_PLACES = _any_of("placings")
_HEARTS = {(3, 26), (4, 26), (4, 78)}
"""The players of a round of Hearts, and the sum of their scores."""
_ASK = "Add --lower-wins or --higher-wins."


def choose_game(sheet: Sheet, columns: Sequence[Sequence[str]]) -> set[str]:
    """Return the labels of the game asked for, or of Ligretto: different games do not add up."""
    uses = Counter(label for labels in columns for label in labels)
    keys = {label: game_key(sheet, label) for label, _ in uses.most_common() if label}
    games = list(keys) if sheet.export else _games(sheet, columns)
    wanted, is_log = sheet.options.game, sheet.shape is Shape.LOG
    if not wanted and games[1:] and not is_log and sheet.measure is Measure.POINTS:
        if not sheet.export and _kinds(_GAME, games) == {"high_game"}:
            sheet.warn(f"The games {listed(games)} were put together; --game NAME keeps one.")
        elif "ligretto" in keys.values():
            sheet.warn(f"Of the games {listed(games)}, Ligretto was kept; --game NAME chooses.")
            wanted = "Ligretto"
        else:
            raise sheet.refuse(f"there are several games: {listed(games)}. Choose with --game.")
    kept = [label for label in keys if wanted and keys[label] == game_key(sheet, wanted)]
    if wanted and not kept and ((is_log and keys) or sheet.export or games[1:]):
        near = suggest(wanted, (quoted(label)[1:-1] for label in keys))
        raise sheet.refuse(f"--game: the sheet has no such game. {near}")
    sheet.game = kept[0] if kept else wanted or (games[0] if len(games) == 1 else None)
    return set(kept or uses)


def _games(sheet: Sheet, columns: Sequence[Sequence[str]]) -> list[str]:
    """A label for each game in a column that names a known one. Numbered labels name no game."""
    for labels in map(dict.fromkeys, columns):
        if _kinds(_GAME, labels) and not {"clubs", "diamonds"} & {*map(fold, labels)}:  # or trumps
            names = {label: _GAME.search(label) or re.fullmatch(r"\D+", label) for label in labels}
            return [*{game_key(sheet, name[0]): n for n, name in names.items() if name}.values()]
    return []


def _kinds(pattern: re.Pattern[str], texts: Iterable[str]) -> set[str | None]:
    return {found.lastgroup for text in texts for found in pattern.finditer(text)}


def settle(sheet: Sheet) -> str:
    """Decide which way the scores run, and return that in words, with the reason."""
    if sheet.measure is not Measure.POINTS:
        sheet.lower_wins = sheet.measure is Measure.PLACES
        return "first place wins" if sheet.lower_wins else "only who won counts"
    sides = {played: side for played in sheet.rounds if (side := _winners_side(played))}
    way, why = _decide(sheet, Counter(sides.values()))
    sheet.lower_wins = way == "low"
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


def _decide(sheet: Sheet, sides: Counter[str]) -> tuple[str, str]:
    if sheet.options.lower_wins is not None:
        return "low" if sheet.options.lower_wins else "high", "as asked"
    if any(played.cards for played in sheet.rounds):
        return "high", "they count cards laid"
    low, high = sides["low"], sides["high"]
    if max(low, high) >= max(3, 4 * min(low, high), sides["between"]):
        return "low" if low > high else "high", "as the sheet's winners show"
    if len(stated := _stated(sheet)) == 1 and not sheet.options.game and not sheet.export:
        return stated.pop(), "as the sheet says"
    rows = [sorted(played.points.values()) for played in sheet.rounds]
    has_points = max(map(max, rows)) > 1
    if len(rows) > 3 and has_points and all(map(_may_be_places, rows)):
        if not _kinds(_PLACES, sheet.titles):
            raise sheet.refuse(f"the figures may be places, or points for places. {_ASK}")
        sheet.measure = Measure.PLACES
        return "low", "they are places"
    games, in_doubt = _named(sheet)
    ways = stated | {*games}
    like_hearts = len(rows) > 3 and all((len(row), sum(row)) in _HEARTS for row in rows)
    in_doubt |= any(map(_LOOSE_RULE.search, [*sheet.titles, *sheet.remarks]))
    hinted = in_doubt or like_hearts or (low > high and 2 * low >= len(rows))
    if {"low", "high"} <= ways or (hinted and "low" not in ways):
        raise sheet.refuse(f"the low score may be the one that wins. {_ASK}")
    if stated:
        return stated.pop(), "as the sheet says"
    if "either" in games:
        sheet.warn(f"{games['either']} is scored both ways. If low wins, add --lower-wins.")
    elif games and has_points:
        return min(games), f"as in {games[min(games)]}"
    return "high", "assumed; --lower-wins if not"


def _may_be_places(rising: list[float]) -> bool:
    """Like 1, 2, 3, or with a tie 1, 1, 3."""
    return all(score in range(1, place + 1) for place, score in enumerate(rising, start=1))


def _named(sheet: Sheet) -> tuple[dict[str, str], bool]:
    """The known games that it names, by who wins them; and whether a mere word may name another."""
    games, in_doubt = {}, False
    for title in [sheet.game] if sheet.game else sheet.titles:
        for game in _GAME.finditer(title := re.sub("(?<=[a-z])(?=[A-Z])", " ", title)):
            rest = re.sub(r"(?i)scores?|\.\w+$|[\W\d_]", "", title.replace(game[0], ""))
            if rest and fold(game[0]) in words("everyday"):  # as in `cabo-trip.csv`
                in_doubt = True
            else:
                games[str(game.lastgroup).removesuffix("_game")] = game[0].title()
    return games, in_doubt and not games


def _stated(sheet: Sheet) -> set[str]:
    """The ways that rules such as `the lowest total wins` give, or a heading of penalties."""
    headings = [*sheet.reading.columns_used, *sheet.titles]
    ways = {"low"} if any(fold(text).strip() in words("penalties") for text in headings) else set()
    text = ";".join([*sheet.titles, *sheet.remarks, sheet.rules.get(sheet.game or "", "")])
    for clause in (found[0] for found in _STATEMENT.finditer(text)):
        said = _kinds(_RULE, [clause])
        of_scores = "score" in said or re.search(r"(?i)\b(low|high)", clause)  # not `fewest wins`
        if of_scores and len(said & {"low", "high"}) == len(said & {"wins", "loses"}) == 1:
            ways.add("low" if ("low" in said) == ("wins" in said) else "high")
    return ways
