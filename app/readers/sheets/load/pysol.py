"""The logs and statistics that PySolFC saves as text, in any of its languages."""

import re
from collections import Counter
from collections.abc import Iterator

from cardluck.readers.sheets.cells import quoted
from cardluck.readers.sheets.sheet import SUMMARY, Row, Sheet, Unreadable

_TITLE = re.compile(r"(?:.*? (?:for|für|pour|de|di|per|dla|para|для) )?(.+) \d{4}-\d\d-\d\d [\d:]+")
_LOGGED = re.compile(r"(.+) \S+ (\d{4}-\d\d-\d\d) \d\d:\d\d (\D+)")
_COUNTED = re.compile(r"(?!\w+ \(\d+ \D+ \d+ \D+\))(.+) \d+ (\d+) (\d+) [\d:]+ [\d.]+ [\d.]+")
_WON = re.compile(r"won|perf\w+|gewonnen|gagné|parfait|vinti|wygrane|ganhou|выиграл|великолепная")
_LOST = re.compile("lost|verloren|perdu|persi|przegrane|perdeu|проиграл")


def rows(sheet: Sheet, text: str) -> Iterator[Row]:
    """It appends each export to one file. So a game counts once, and only the last statistics."""
    sheet.limit(text.count("\n"), "rows")
    sheet.export, sheet.rules = "PySolFC", {"Klondike": "draw 1"}
    player, here, found = "", Counter[str](), dict[object, Row]()
    for number, spaced in enumerate(text.split("\n"), start=1):
        line, key, cells = " ".join(spaced[:300].split()), object(), None
        if logged := _LOGGED.fullmatch(line):
            here[line] += 1
            won, lost = (bool(words.fullmatch(logged[3].lower())) for words in (_WON, _LOST))
            # PySolFC itself counts no game that was loaded, or left before its end.
            cells = [logged[2], logged[1], player, "1" * won, "1" * lost]
            key = player, line, here[line]
        elif counted := _COUNTED.fullmatch(line):
            cells = ["", counted[1], player, *(n.lstrip("0") for n in counted.groups()[1:])]
            key = player, counted[1]
        elif title := _TITLE.fullmatch(line):
            player, here = title[1], Counter()
        elif re.match(r"\w+ \(\d", line):
            sheet.leave([number], SUMMARY)
        elif re.search(r"\d", line):
            with sheet.reading_of(number):
                raise Unreadable(f"{quoted(line)} is no line that PySolFC writes")
        if cells:
            sheet.leave([found.pop(key).line] if key in found else [], "exported again later")
            found[key] = Row(number, cells)
    totals = [row for row in found.values() if not row.cells[0]]
    sheet.leave([r.line for r in found.values() if totals and r.cells[0]], "in the statistics too")
    yield from (Row(0, ["Date", "Game", "Player", "Wins", "Losses"]), *(totals or found.values()))
