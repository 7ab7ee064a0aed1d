from datetime import date

import pytest

from cardluck.readers.sheets.cells import StoredNumber, is_blank, number, result
from cardluck.readers.sheets.dates import readings
from cardluck.readers.sheets.layout.headings import Role, read_heading


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (12, ["12", "+12", "12.0", "12.", "１２", "12 pts", "12*", "'12", "1.2e1", "012"]),
        (-3, ["-3", "−3", "–3", "- 3", "(3)", "3-"]),
        (1234.5, ["1234.5", "1,234.5", "1 234.5", "1'234.5"]),
        (None, ["", "inf", "nan", "1O", "12?", "3-4", "1,5", "1.2.3", "(3", "1e99", "12 7"]),
    ],
)
def test_numbers(value, spellings):
    assert [number(cell, ".") for cell in spellings] == [value] * len(spellings)


def test_the_decimal_mark():
    assert number("1.234,5", ",") == number("1.234,5") == 1234.5
    assert (number("1,234", "."), number("1,234", ",")) == (1234, 1.234)
    assert number(StoredNumber("1.234"), ",") == 1.234


def test_blanks_and_results():
    assert all(map(is_blank, ["", "-", "—", "N/A", "absent", "x", "NaN"]))
    assert not any(map(is_blank, ["0", "#DIV/0!", "Ann"]))
    assert [result(cell) for cell in ("WON", "✓", "l", "gave up", "maybe")] == [
        True,
        True,
        False,
        False,
        None,
    ]


@pytest.mark.parametrize(
    "cell",
    [
        *("2023-10-08", "2023/10/8", "2023-10-08 19:30", "2023-10-08T23:30:00+05:30"),
        *("8 Oct 2023", "8-Oct-23", "Oct 8, 2023", "Sunday, October 8th 2023", "8. Oktober 2023"),
        *(
            "8 de octubre de 2023",
            "2023年10月8日",
            "20231008",
            "45207",
            "1696766400",
            "1696766400000",
        ),
    ],
)
def test_plain_dates(cell):
    assert readings(cell, counted=True) == (date(2023, 10, 8),) * 2


def test_other_dates():
    assert readings("8/10/23") == (date(2023, 10, 8), date(2023, 8, 10))
    assert readings("10/28/2023 7:05 PM") == (None, date(2023, 10, 28))
    for month in ("2023-10", "10/2023", "October 2023", "Oct-23"):
        assert readings(month)[0] == date(2023, 10, 1)
    for cell in ("45207", "8 Oct", "Oct 23", "31/31/2023", "May", "12.5", "3-1"):
        assert not any(readings(cell))


@pytest.mark.parametrize(
    ("heading", "role", "owner"),
    [
        ("Ann", None, ""),
        ("Max", None, ""),
        ("Mary Jane", None, ""),
        ("#", Role.ROUND, ""),
        ("Round no.", Role.ROUND, ""),
        ("Date played", Role.DATE, ""),
        ("Who went out?", Role.IGNORE, "Who went"),
        ("cards_played", Role.LAID, ""),
        ("stackLeft", Role.LEFT, ""),
        ("Games won", Role.WINS, ""),
        ("Total games", Role.PLAYED, ""),
        ("Win %", Role.IGNORE, ""),
        ("W/L", Role.RESULT, ""),
        ("Ann's cards left", Role.LEFT, "Ann"),
        ("Player B (points)", Role.POINTS, "Player B"),
        ("McKay total", Role.TOTAL, "McKay"),
        ("FreeCell won", Role.WINS, "FreeCell"),
    ],
)
def test_headings(heading, role, owner):
    assert read_heading(heading)[:2] == (role, owner)
