"""Stage one: a file becomes grids of text. Its content tells the format, whatever it is called."""

import re
from pathlib import Path
from types import ModuleType

from cardluck.experiments.planning.text import decode, read_bytes
from cardluck.readers import games_file
from cardluck.readers.sheets.load import bgstats, boardgamegeek, played, pysol, text, workbook
from cardluck.readers.sheets.sheet import MOST, Sheet, SheetOptions

_OPENINGS = {
    r'\s*(\[\s*)?\{\s*["}]|\s*\[\s*\[': bgstats,
    r"\s*<(\?xml|!|plays\b)": boardgamegeek,
    r"\s*.{1,200} \d{4}-\d\d-\d\d +\d\d:\d\d *\n+(-{62}|-{71}) *\n": pysol,
}


def load(path: Path, options: SheetOptions) -> list[Sheet]:
    most = games_file.LARGEST if games_file.lies_at(path) else MOST["bytes"]
    sheet, data = Sheet(str(path), options), read_bytes(path, most)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return workbook.read(sheet, data)
    content = decode(data, sheet.source)
    text.fill(sheet, _reader_of(content).rows(sheet, content))
    return [sheet]


def _reader_of(content: str) -> ModuleType:
    if games_file.is_games_file(content):
        return played
    fitting = (reader for opening, reader in _OPENINGS.items() if re.match(opening, content[:2000]))
    return next(fitting, text)
