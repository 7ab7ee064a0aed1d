"""The games file of `cardluck play`, as a log with a row for each game that has ended."""

from collections.abc import Iterator

from cardluck.readers.games_file import read_saved, split_torn, torn_line, unusual
from cardluck.readers.sheets.sheet import Row, Sheet
from cardluck.reports.sections.play.table import game_title
from cardluck.reports.words import count


def rows(sheet: Sheet, text: str) -> Iterator[Row]:
    """Other rules, chosen deals and help each make another name, which keeps those games apart."""
    sheet.export = "cardluck play"
    whole, torn = split_torn(text)
    if torn:
        number, warning = torn_line(whole)
        sheet.leave([number], "cut short")
        sheet.warn(warning)
    games = list(read_saved(whole, sheet.source))
    if games and games[-1].status == "playing":
        sheet.leave([games.pop().line_number], "still in play")
    if not games:
        raise sheet.refuse("no game has ended yet.")
    if apart := sum(saved.kind != saved.began_as == "random" for saved in games):
        sheet.warn(
            f"You took help in {count(apart, 'random deal')}, counted apart. If that was when you "
            "were losing, the other games flatter you."
        )
    yield Row(0, ["Date", "Game", "Wins", "Losses"])
    for saved in games:
        name, won = game_title(saved.game, unusual(saved.rules), saved.kind), saved.status == "won"
        yield Row(saved.line_number, [saved.day, name, "1" * won, "1" * (not won)])
