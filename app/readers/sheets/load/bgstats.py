"""The JSON that the app BG Stats exports, of one play or of all."""

import re
from collections import Counter
from collections.abc import Iterator

from pydantic_core import from_json

from cardluck.model.errors import InputError
from cardluck.readers.sheets.cells import StoredNumber, fold, quoted
from cardluck.readers.sheets.sheet import Row, Sheet

_RULES = {True: "highest wins", False: "lowest wins"}
_SUM = re.compile(r"(?:(?:^|[-+]+)\d{1,9}(?:\.\d*)?)++[-+]?")


def rows(sheet: Sheet, text: str) -> Iterator[Row]:
    sheet.limit(text.count("{"), "rows")
    sheet.export, sheet.unit, number = "BG Stats", "play", 0
    yield Row(0, ["Date", "Game", "Round", "Player", "Points", "Place"])
    try:
        export = from_json(text)  # which refuses a nesting deeper than 200
        games = {game["id"]: game for game in export["games"]}
        names = {p["id"]: None if p.get("isAnonymous") else p["name"] for p in export["players"]}
        uses = Counter(names.values())
        names |= {key: f"{name} ({key})" for key, name in names.items() if name and uses[name] > 1}
        for number, play in enumerate(export["plays"], start=1):
            game, scores = games[play["gameRefId"]], play.get("playerScores") or []
            if game.get("cooperative") and fold(game["name"]) == fold(sheet.options.game or ""):
                raise sheet.refuse(f"{quoted(game['name'])} is cooperative: nobody beat anybody.")
            if play.get("ignored") or game.get("cooperative") or not scores:
                sheet.leave([number], "ignored, cooperative or without players")
                continue
            sheet.rules[game["name"]] = _RULES.get(game.get("highestWins"), "")
            ranks = [1 if score.get("winner") else int(score.get("rank") or 0) for score in scores]
            last = max(ranks) + 1 if 1 in ranks else ""
            for score, rank in zip(scores, ranks, strict=True):
                if not (name := names[score["playerRefId"]]):
                    sheet.note("Anonymous players were left out.")
                    continue
                points = "" if game.get("noPoints") else _added_up(score.get("score"))
                labels = (play.get("playDate") or "", game["name"], number, name)
                yield Row(number, [*map(str, labels), points, str(last and (rank or last))])
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        cause = f"it lacks {error!s:.60}" if isinstance(error, KeyError) else f"{error!s:.100}"
        raise sheet.refuse(f"this JSON is no export of BG Stats: {cause}.", number) from None


def _added_up(score: object) -> str:
    """The app stores a score as it was keyed in, such as `12+20-1` or `27+`."""
    text = "" if score is None else re.sub(" ?([-+]) ?", r"\1", str(score))
    if not _SUM.fullmatch(text):
        return text
    terms = re.findall(r"([-+]*)([\d.]+)", text)
    return StoredNumber(sum(float(term) * (-1) ** signs.count("-") for signs, term in terms))
