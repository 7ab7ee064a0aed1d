"""The XML of a user's plays, as BoardGameGeek's XML API 2 gives it, a page at a time."""

import re
from collections.abc import Iterator

from defusedxml import ElementTree

from cardluck.readers.sheets.sheet import Row, Sheet


def rows(sheet: Sheet, text: str) -> Iterator[Row]:
    sheet.limit(text.count("<") - text.count("</"), "rows")
    if "<!DOCTYPE" in text:
        raise sheet.refuse("XML that declares a DOCTYPE or entities is not read.")
    try:
        pages = ElementTree.fromstring(f"<pages>{re.sub('<[?]xml[^<>]*>', '', text)}</pages>")
    except ElementTree.ParseError as error:
        raise sheet.refuse(f"this XML is damaged: {str(error).partition(', col')[0]}.") from None
    if not (plays := pages.findall("plays/play")):
        raise sheet.refuse("this XML has no <play> of BoardGameGeek. Save the sheet as .csv.")
    if (total := pages[0].get("total", "")[:9]).isdecimal() and int(total) > len(plays):
        sheet.warn(f"The file has {len(plays):,} of the {total} plays. Add the other pages to it.")
    sheet.export, sheet.unit = "BoardGameGeek", "play"
    yield Row(0, ["Date", "Game", "Round", "Player", "Points", "Place"])
    for number, play in enumerate(plays, start=1):
        players = play.findall("players/player")
        if "1" in (play.get("incomplete"), play.get("nowinstats")) or not players:
            sheet.leave([number], "incomplete, not for statistics, or without players")
            continue
        if play.get("quantity", "1") != "1":
            sheet.note("A play with a quantity has one set of scores, so it counts once.")
        game = "".join(item.get("name", "") for item in play.findall("item")[:1])
        day = play.get("date", "").removeprefix("0000-00-00")
        places = ["1" if player.get("win") == "1" else "2" for player in players]
        decided = "1" in places
        for player, place in zip(players, places, strict=True):
            name = player.get("name") or player.get("username", "")
            if name.casefold() in ("", "anonymous", "anonymous player"):
                sheet.note("Anonymous players were left out.")
                continue
            result = [player.get("score", ""), place if decided else ""]
            yield Row(number, [day, game, str(number), name, *result])
