"""One spelling for each player and each game of a sheet."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches

from cardluck.model.games import ALIASES
from cardluck.readers.sheets.cells import listed, name_key, quoted
from cardluck.readers.sheets.sheet import Shape, Sheet

# Words that leave a solitaire under our default rules.
_STILL_THE_DEFAULT = re.compile("solitaire|patience|classic|standard|(draw|turn)(3|three)|bythrees")


def game_key(sheet: Sheet, game: str) -> str:
    """What all names of one game have in common. For a game that we simulate, it is our name."""
    rules = sheet.rules.get(game, "") if sheet.shape is Shape.LOG else ""
    key = re.sub(r"[\W_]", "", name_key(game + rules))
    key = _STILL_THE_DEFAULT.sub("", key) or key or game
    return ALIASES.get(key, key)


def spell_alike(sheet: Sheet) -> None:
    if sheet.shape is Shape.LOG:
        games = _spellings(sheet, "games", (r.game[0] for r in sheet.rounds))
        people = _spellings(sheet, "players", (r.game[1] for r in sheet.rounds))
        for played in sheet.rounds:
            played.game = games[played.game[0]], people[played.game[1]]
        return
    spelt = _spellings(sheet, "players", (n for r in sheet.rounds for n in r.points | r.places))
    if len(set(spelt.values())) == len(spelt):
        return
    for played in sheet.rounds:
        played.points = {spelt[name]: value for name, value in played.points.items()}
        played.places = {spelt[name]: value for name, value in played.places.items()}


def _spellings(sheet: Sheet, what: str, names: Iterable[str]) -> dict[str, str]:
    """Map each spelling to the best with its key: one in mixed case, and then the commonest."""
    uses, alike, spelt = Counter(names), dict[str, list[str]](), dict[str, str]()
    for name in uses:
        key = game_key(sheet, name) if what == "games" else name_key(name)
        alike.setdefault(key, []).append(name)
    sheet.limit(len(alike), what)
    typed = what != "games" or not sheet.export
    common = [name[:60] for name in uses if uses[name] >= 5]
    for spellings in alike.values():
        best = max(spellings, key=lambda name: (not (name.islower() or name.isupper()), uses[name]))
        spelt |= dict.fromkeys(spellings, best)
        if len(spellings) > 1:
            sheet.note(f"These were taken for one name: {listed(spellings, 6)}.")
        elif typed and uses[best] == 1 and best not in sheet.players:
            for near in map(quoted, get_close_matches(best[:60], common, n=1, cutoff=0.8)):
                sheet.warn(f"{quoted(best)} was counted apart from {near}. Is it a slip?")
    return spelt
