"""Dates as people and spreadsheets spell them."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache

from cardluck.readers.sheets.cells import fold, words

_NAMES = {name: str(n) for n, names in enumerate(words("months"), 1) for name in names.split()}
_MONTH_OF = {name[:end]: n for name, n in _NAMES.items() for end in range(3, len(name) + 1)}
_TIME = r"t?\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([ap]\.?m\.?)?.{0,24}$|(?<=\d{8})t\d{4,6}z?$"
_COMPACT = re.compile(r"((?:19|20)\d\d)([01]\d)([0-3]\d)")


@lru_cache(maxsize=2**16)
def readings(cell: str, *, counted: bool = False) -> tuple[date | None, date | None]:
    """Read a date with the day first, and with the month first. A month alone is its first day.

    With `counted`, a bare number may be a spreadsheet's count of days, or of seconds since 1970.
    """
    text = re.sub(_TIME, "", fold(cell)).strip(" ,'") if len(cell) <= 60 else ""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    months = [_MONTH_OF[word] for word in re.findall("[a-z]+", letters) if word in _MONTH_OF]
    day = None
    match months[-1:], re.findall("[0-9]+", text):
        case [], [_] if compact := _COMPACT.fullmatch(text):
            day = _date(*compact.groups())
        case [], [days, *_] if counted and re.fullmatch(r"[2-6]\d{4}([.,]\d+)?", text):
            day = date(1899, 12, 30) + timedelta(days=int(days))
        case [], [seconds, *_] if counted and re.fullmatch(r"1\d{9}(\d{3}|\.\d+)?", text):
            day = date(1970, 1, 1) + timedelta(seconds=int(seconds[:10]))
        case [month], [year] if len(year) == 4 or re.fullmatch(r"[^\W\d]+\.?(-| ?')\d\d", text):
            day = _date(year, month, "1")  # Oct-23 is how Excel shows a month
        case [month], [a, b]:
            day = _date(a, month, b) if len(a) == 4 else _date(b, month, a)
        case [], [year, month, last] if len(year) == 4:
            day = _date(year, month, last)
        case [], [a, b, year] if len(a) <= 2 and not re.fullmatch(r"(-?\d+ ){2}-?\d\d", text):
            return _date(year, b, a), _date(year, a, b)
        case [], [a, b] if re.fullmatch(r"[0-9]+[-/. 年][0-9]+月?", text) and 4 in (len(a), len(b)):
            day = _date(a, b, "1") if len(a) == 4 else _date(b, a, "1")
    return day, day


def is_day(cell: str) -> bool:
    return any(readings(cell))


def _date(year: str, month: str, day: str) -> date | None:
    year = f"{19 if year >= '70' else 20}{year}" if len(year) == 2 else year
    try:
        return date(int(year), int(month), int(day)) if 1900 <= int(year) < 2200 else None
    except (ValueError, OverflowError):
        return None
