"""Dates as people and spreadsheets spell them."""

import re
import unicodedata
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from cardluck.readers.sheets.cells import fold

# English, German, French, Spanish, Dutch and Italian; any start of three letters or more will do.
_MONTHS = (
    "january januar janner janvier enero januari gennaio",
    "february februar fevrier febrero februari febbraio",
    "march marz maerz mrz mars marzo maart mrt",
    "april avril abril aprile",
    "may mai mayo mei maggio",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august aout agosto augustus",
    "september septembre septiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember decembre diciembre dicembre",
)
_MONTH_OF = {
    name[:length]: month
    for month, names in enumerate(_MONTHS, start=1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}
_TIME = re.compile(
    r"t?\d{1,2}:\d\d(:\d\d([.,]\d+)?)? ?([ap]\.?m\.?)?.{0,24}$|(?<=\d{8})t\d{4,6}z?$"
)
_SERIAL = re.compile(r"([2-6]\d{4})([.,]\d+)?")
_EPOCH = re.compile(r"(1\d{9})(\d{3}|\.\d+)?")
_COMPACT = re.compile(r"((?:19|20)\d\d)([01]\d)([0-3]\d)")
_DOTTED = re.compile(r"\d\. ?\d+\. ?\d")
_SERIAL_ZERO, _EPOCH_ZERO = date(1899, 12, 30), date(1970, 1, 1)


class Readings(NamedTuple):
    """A cell's date if the day comes first, and if the month does. Mostly they are the same."""

    day_first: date | None = None
    month_first: date | None = None
    dotted: bool = False
    """Written like 8.10.2023, which no country does with the month first."""

    @property
    def is_date(self) -> bool:
        return bool(self.day_first or self.month_first)


@lru_cache(maxsize=2**16)
def readings(cell: str, *, counted: bool = False) -> Readings:
    """Read a date. A month with no day is its first day.

    With `counted`, a bare number may be a spreadsheet's count of days, or of seconds since 1970.
    """
    if len(cell) > 60:
        return Readings()
    text = _TIME.sub("", fold(cell)).strip(" ,'")
    if counted and (serial := _SERIAL.fullmatch(text)):
        return _only(_SERIAL_ZERO + timedelta(days=int(serial[1])))
    if counted and (epoch := _EPOCH.fullmatch(text)):
        return _only(_EPOCH_ZERO + timedelta(seconds=int(epoch[1])))
    if counted and (compact := _COMPACT.fullmatch(text)):
        return _only(_date(*compact.groups()))
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    months = [_MONTH_OF[word] for word in re.findall("[a-z]+", letters) if word in _MONTH_OF]
    numbers = re.findall("[0-9]+", text)
    return _named(str(months[-1]), numbers, text) if months else _numbered(numbers, text)


def _named(month: str, numbers: list[str], text: str) -> Readings:
    match numbers:
        case [year] if len(year) == 4 or re.fullmatch(r"[^\W\d]+\.?(-| ?')\d\d", text):
            return _only(_date(year, month, "1"))  # Oct-23 is how Excel shows a month
        case [year, day] if len(year) == 4:
            return _only(_date(year, month, day))
        case [day, year]:
            return _only(_date(year, month, day))
    return Readings()


def _numbered(numbers: list[str], text: str) -> Readings:
    match numbers:
        case [year, month, day] if len(year) == 4:
            return _only(_date(year, month, day))
        case [first, second, year] if len(first) <= 2:
            dotted = bool(_DOTTED.search(text))
            return Readings(_date(year, second, first), _date(year, first, second), dotted)
        case [first, second] if re.fullmatch(r"[0-9]+[-/. 年][0-9]+月?", text):
            year, month = (first, second) if len(first) == 4 else (second, first)
            return _only(_date(year, month, "1") if len(year) == 4 else None)
    return Readings()


def _only(day: date | None) -> Readings:
    return Readings(day, day)


def _date(year: str, month: str, day: str) -> date | None:
    if len(year) == 2:
        year = f"{19 if year >= '70' else 20}{year}"
    try:
        return date(int(year), int(month), int(day)) if 1900 <= int(year) < 2200 else None
    except (ValueError, OverflowError):
        return None
