import datetime
import io
import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardluck
from cardluck.readers.sheets.sheet import MOST

WIDE = """Date,Zoë,Bob,Cy
2024-01-13,12,-3,
2024-01-13,7,15,
2024-02-02,-4,9,20
2024-02-02,18,2,5
"""
ROUNDS = [
    {"Zoë": 12, "Bob": -3},
    {"Zoë": 7, "Bob": 15},
    {"Zoë": -4, "Bob": 9, "Cy": 20},
    {"Zoë": 18, "Bob": 2, "Cy": 5},
]
DAYS = ["2024-01-13", "2024-01-13", "2024-02-02", "2024-02-02"]
LOG = "Date,Game,Result\n2024-01-13,FreeCell,won\n2024-01-14,Gaps,lost\n2024-02-02,FreeCell,lost\n"


def points(sheet):
    return [played.points for played in sheet.rounds]


def days(sheet):
    return [str(played.day) for played in sheet.rounds]


def totals(sheet):
    games = {tally.game[0]: [0, 0] for tally in sheet.rounds}
    for tally in sheet.rounds:
        games[tally.game[0]][0] += tally.points["won"]
        games[tally.game[0]][1] += tally.points["lost"]
    return games


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_column(heading, *cells):
    lines = zip(WIDE.splitlines(), (heading, *cells), strict=True)
    return "\n".join(f"{line},{cell}" for line, cell in lines)


SAVED_AS = {
    "clean": WIDE,
    "semicolons and decimal commas": WIDE.replace(",", ";").replace(";12;", ";12,0;"),
    "tabs": WIDE.replace(",", "\t"),
    "declared separator": "sep=;\n" + WIDE.replace(",", ";"),
    "markdown": "| Date | Zoë | Bob | Cy |\n|---|---|---|---|\n"
    + "".join(f"| {line.replace(',', ' | ')} |\n" for line in WIDE.splitlines()[1:]),
    "aligned with spaces": WIDE.replace(",\n", ",-\n").replace(",", "    "),
    "windows": WIDE.replace("\n", "\r\n").encode("cp1252"),
    "utf-16": WIDE.encode("utf-16"),
    "titles": 'Our scores, 2024\nKept by:,Zoë,,\n"Since",2024-01-01\n\n' + WIDE,
    "empty rows": WIDE.replace("\n", "\n,,,\n\n"),
    "total rows": WIDE.replace("15,\n", "15,\nSubtotal,19,12,\n")
    + "TOTAL:,33,23,25\nMax,18,15,20\n",
    "unlabelled total": WIDE + ",33,23,25\n",
    "typographic minus": WIDE.replace(",-", ",−"),
    "stray spaces": WIDE.replace(",", " , ").replace("Bob", "Bob\xa0"),
    "dashes for absent": WIDE.replace(",\n", ",–\n"),
    "day first": WIDE.replace("2024-01-13", "13/01/2024").replace("2024-02-02", "2 Feb 2024"),
    "date once a day": WIDE.replace("2024-01-13,7", ",7").replace("2024-02-02,18", '"""",18'),
    "dates between rows": "Zoë,Bob,Cy / 13 Jan 2024 / 12,-3 / 7,15 / 2 Feb 2024 / -4,9,20 / 18,2,5",
    "newest first": "\n".join([WIDE.splitlines()[0], *WIDE.splitlines()[:0:-1]]),
    "units": WIDE.replace("Cy\n", "Cy\n,pts,pts,pts\n"),
    "units in the header": WIDE.replace("Zoë,Bob,Cy", "Zoë (points),Bob's score,Points Cy"),
    "a remark": WIDE.replace("15,\n", "15,\nBob had a cold\n"),
    "a second header": "Date,Zoë,Bob / 2024-01-13,12,-3 / 2024-01-13,7,15 / "
    "Date,Cy,bob,Zoë / 2024-02-02,20,9,-4 / 2024-02-02,5,2,18",
    "a row for each player": "Name,2024-01-13,2024-01-13,2024-02-02,2024-02-02,Total / "
    "Zoë,12,7,-4,18,33 / Bob,-3,15,9,2,23 / Cy,,,20,5,25",
    "who went out": with_column("Nertz", "Zoë", "Bob", "", "Draw"),
    "notes": with_column("Notes", '"two\nlines, here"', "3", "total disaster", ""),
    "row totals": with_column("Everyone", 9, 22, 25, 25),
    "differences": with_column("Z-B", 15, -8, -13, 16),
    "a running total beside": with_column("Zoë now", 12, 19, 15, 33),
    "the best score": with_column("Max", 12, 15, 20, 18),
    "who, beside a total": with_column("Who,Total", "Bob,9", "Bob,22", "Cy,25", "Cy,25"),
    "export details": "Game:,Ligretto,Place:,Home / Made,2024-03-01,Rows,4 / " + WIDE,
    "a flag": with_column("Bad thumb", 0, 1, 0, 0),
    "a counter": with_column("Kierros", 1, 2, 3, 4),
    "long": "Date,Round,Player,Points\n"
    + "".join(
        f"{day},{number},{name.upper() if number == 2 else name} ,{value}\n"
        for number, (day, played) in enumerate(zip(DAYS, ROUNDS, strict=True), start=1)
        for name, value in played.items()
    ),
    "long, without rounds": "Datum;Spieler;Punkte\n"
    + "".join(f"{d};{n};{v}\n" for d, r in zip(DAYS, ROUNDS, strict=True) for n, v in r.items()),
    "xlsx": workbook(
        Notes=[["Remember the cake"]],
        Scores=[
            ["Our scores"],
            [],
            [None, "Date", "Zoë", "Bob", "Cy", "Sum"],
            *(
                [None, datetime.date.fromisoformat(d), *r.values()]
                for d, r in zip(DAYS, ROUNDS, strict=True)
            ),
            [None, "Total", "=SUM(C4:C7)", "=SUM(D4:D7)", "=SUM(E4:E7)"],
        ],
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_sheet_reads_the_same_however_it_was_saved(read, way):
    sheet = read(SAVED_AS[way])
    assert (points(sheet), days(sheet), sheet.players) == (ROUNDS, DAYS, ["Zoë", "Bob", "Cy"])


def test_every_row_and_column_is_accounted_for(read):
    text = "Title\n" + with_column("Out", "Bob", "", "", "") + "\n2024-03-01,,,,\nTotal,33,23,25,"
    reading = read(text).reading
    assert list(reading.columns_used) == ["Date", "Zoë", "Bob", "Cy"]
    assert list(reading.columns_left) == ["Out"]
    assert reading.rows_left == {
        "above the header": [1],
        "no scores": [7],
        "a total or other summary": [8],
    }


@pytest.mark.parametrize(
    "text",
    [
        "Round,Player,Laid,Left / 1,A,12,0 / 1,B,9,4 / 2,B,14, / 2,A,3,6",
        "Round,Name,Cards played,Stack / 1,A,12,0 / 2,A,3,6 / 1,B,9,4 / 2,B,14,0",
        "Round,Player,Score,Total / 1,A,12,12 / ,B,1,1 / 2,A,-9,3 / ,B,14,15 / Total,A,3,",
        "Round,Player,Points / 1,A,12 / 1,B,1 / 2,C,- / 2,A,-9 / 2,B,14",
        "Match,Round,Player,Points / x1,1,A,12 / x1,1,B,1 / x2,1,A,-9 / x2,1,B,14",
        "Id,Game,Player,Points / 1,1,A,12 / 2,1,B,1 / 3,2,A,-9 / 4,2,B,14",
        "Round,Kuka,Pisteet / 1,A,12 / 1,B,1 / 2,A,-9 / 2,B,14",
        "Round,A,,B, / ,laid,left,laid,left / 1,12,0,9,4 / 2,3,6,14,0",
        "A laid,A left,B laid,B left / 12,0,9,4 / 3,6,14,0",
        "A,A total,B,B total / 12,12,1,1 / -9,3,14,15",
        "Player 1,Score 1,Player 2,Score 2 / A,12,B,1 / B,14,A,-9",
        "Player,R1,R2 / A,12,-9 / B,1,14",
        ",A,B / 1,12,1 / 2,-9,14",
        "A:,B: / 12,1 / -9,14 / Well played,everyone,see you",
        "A,B,Rob won / 12,1,no / -9,14,yes",
        "Evening,A,B / Rob's house,12,1 / Rob's house,-9,14",
        "A B / 12 1 / -9 14",
    ],
)
def test_other_layouts(read, text):
    assert points(read(text)) == [{"A": 12, "B": 1}, {"A": -9, "B": 14}]


def test_round_numbers_may_start_again(read):
    sheet = read("Round,Player,Points / 1,A,5 / 1,B,1 / 2,A,0 / 2,B,4 / 1,C,7 / 1,A,2")
    assert points(sheet) == [{"A": 5, "B": 1}, {"A": 0, "B": 4}, {"C": 7, "A": 2}]


def test_likely_slips_in_a_long_sheet_are_pointed_out(read):
    rows = "".join(f" / {n},Anna,{n % 3} / {n},Bob,{n % 2}" for n in range(1, 7))
    warnings = read(f"Round,Player,Points{rows} / 7,Annna,0 / 77,Bob.,2").reading.warnings
    assert "line 14, 15" in warnings[1]
    assert "“Annna” was counted apart from “Anna”" in warnings[0]
    assert len(warnings) == 2


def test_scores_that_happen_to_count_up_are_scores(read):
    assert read("Ann,Bob / 1,5 / 2,3 / 3,9 / 4,0").players == ["Ann", "Bob"]


def test_a_wide_sheet_of_wins_and_losses(read):
    assert points(read("A,B / W,L / lost,won")) == [{"A": 1, "B": 0}, {"A": 0, "B": 1}]


def test_one_of_several_games_can_be_kept(read):
    text = "Game,A,B / Ligretto,3,4 / Uno,50,100"
    assert "--game NAME" in read(text).reading.warnings[0]
    sheet = read(text, game="ligretto")
    assert (points(sheet), sheet.reading.rows_left) == ([{"A": 3, "B": 4}], {"another game": [3]})
    assert totals(read(LOG + "2024-03-01,Rob,won", game="montana")) == {"Gaps": [1, 1]}


def test_cards_can_be_scored_in_another_way(read):
    sheet = read("Round,Player,Laid,Left / 1,A,12,0 / 1,B,9,4", penalty=1)
    assert points(sheet) == [{"A": 12, "B": 5}]


@pytest.mark.parametrize("name", ["no", "Max", "May", "X", "Player 7", "=1+1", "<b>", "NA", "李"])
def test_odd_names_are_players(read, name):
    assert read(f"Round,Ann,{name} / 1,3,-4 / 2,8,6").players == ["Ann", name]
    assert read(f"Round,Player,Points / 1,Ann,3 / 1,{name},-4").players == ["Ann", name]


@pytest.mark.parametrize(
    "text",
    [
        LOG,
        LOG.replace("won", "W").replace("lost", "L").replace("FreeCell,L", "freecell ,L"),
        "Game,Won?,Moves,Par / FreeCell,yes,80,70 / Gaps,no,31,90 / FreeCell,no,12,75 / Gaps,,,",
        "Game,Lost / FreeCell,0 / Gaps,1 / FreeCell,1",
        "Month,Game,Wins,Losses / Jan 2024,FreeCell,1,1 / Feb 2024,Gaps,,1 / Total,,1,2",
        "Year,Month,Game,W,L / 2024,Jan,FreeCell,1,1 / 2024,Feb,Gaps,0,1",
        "Game,Played,Won,Win % / FreeCell,2,1,50% / Gaps,1,0,0% / Klondike,122,,",
        "Game,Won,Lost / FreeCell,x, / Gaps,,x / FreeCell,,x",
        "Game,Result / FreeCell,1 of 2 / Gaps,0/1",
        "Date,FreeCell,Gaps / 2024-01-13,won,lost / 2024-01-14,lost,",
        "Date,FreeCell won,FreeCell lost,Gaps won,Gaps lost / 2024-01-13,1,1,0,1",
        "Date,FreeCell,,Gaps, / ,won,lost,won,lost / 2024-01-13,1,1,0,1",
        "Peli,Tulos / FreeCell,won / Gaps,lost / FreeCell,lost",
    ],
)
def test_logs(read, text):
    assert totals(read(text)) == {"FreeCell": [1, 1], "Gaps": [0, 1]}


def test_a_log_of_one_game_is_named_by_its_title_or_an_option(read):
    log = "Date,Result / 2024-01-13,won / 2024-01-14,won"
    assert totals(read("My FreeCell games\n" + log)) == {"FreeCell": [2, 0]}
    assert totals(read(log, game="Gaps")) == {"Gaps": [2, 0]}


def test_an_ambiguous_date_is_settled_by_an_option(read):
    text = "Date,A,B / 01/02/2024,1,2 / 03/02/2024,5,0"
    with pytest.raises(
        cardluck.InputError, match=r"line 2.*01/02/2024.*--day-first or --month-first"
    ):
        read(text)
    assert days(read(text, day_first=True)) == ["2024-02-01", "2024-02-03"]
    assert days(read(text, day_first=False)) == ["2024-01-02", "2024-03-02"]


def test_an_ambiguous_number_is_settled_by_an_option(read):
    text = "A;B / 1,250;900"
    with pytest.raises(cardluck.InputError, match=r"line 2.*--decimal-comma or --decimal-point"):
        read(text)
    assert points(read(text, decimal_comma=True))[0]["A"] == 1.25
    assert points(read(text, decimal_comma=False))[0]["A"] == 1250


def test_running_totals_are_settled_by_an_option(read):
    text = "A,B / 22,15 / 40,9 / 65,33 / 81,50 / 104,71 / 18,25 / 31,44 / 58,66"
    with pytest.raises(cardluck.InputError, match=r"--running-totals.*--round-scores"):
        read(text)
    assert [played["B"] for played in points(read(text, running_totals=False))][:3] == [15, 9, 33]
    sheet = read(text, running_totals=True)
    assert [played["B"] for played in points(sheet)] == [15, -6, 24, 17, 21, 25, 19, 22]
    assert "restart at line 7" in sheet.reading.notes[-1]


def test_running_counts_in_a_log(read):
    text = "Game,Played,Won" + "".join(f" / Gaps,{5 * day},{day}" for day in range(1, 8))
    with pytest.raises(cardluck.InputError, match="--running-totals"):
        read(text)
    assert totals(read(text, running_totals=True)) == {"Gaps": [7, 28]}


def test_columns_can_be_given_roles(read):
    text = with_column("Wager", 5, 50, 10, 20)
    assert points(read(text, columns={"wager": "ignore"})) == ROUNDS
    assert read("Ann,Total / 1,2", columns={"#2": "player"}).players == ["Ann", "Total"]
    with pytest.raises(cardluck.InputError, match="Did you mean 'Wager'"):
        read(text, columns={"wagr": "ignore"})


def test_worksheets_are_chosen_or_joined(read):
    book = workbook(Old=[["A", "B"], [1, 2]], New=[["B", "A"], [3, 9], [5, 1.234]])
    sheet = read(book)
    assert len(sheet.rounds) == 2
    assert "not “Old”" in sheet.reading.warnings[0]
    joined = read(book, worksheets=["old", "New"])
    assert points(joined) == [{"A": 1, "B": 2}, {"B": 3, "A": 9}, {"B": 5, "A": 1.234}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("Ann,Bob", "no scores or results"),
        ("1,2 / 3,4", "no header"),
        ("Fruit,Colour / apple,red / pear,green", "--column HEADING=ROLE"),
        (WIDE.replace("15", "1S"), "line 3: “1S” under “Bob” is not a number.*--skip-unreadable"),
        (WIDE.replace("02-02,18", "02-31,18"), "line 5: “2024-02-31” under “Date” is no date"),
        (WIDE.replace(",7,", ',"7,'), "line 3: a quotation mark"),
        ("A,B / 1,2 / 1,5,2", "line 3: there are more cells than headings"),
        ("Ann,Bob,ann / 1,2,3", "line 2: “ann” has two scores"),
        ("Round,Player,Points / 1,A,1 / 1,B,2 / 1,a,3", "line 4: “a” has a score .* in line 2"),
        ("Round,Player,Laid,Left / 1,A,4,-2", "line 2: “-2” under “Left” is not a count"),
        (LOG.replace("Gaps,lost", "Gaps,nearly"), "line 3: “nearly” under “Result”"),
        ("Game,Played,Won / Gaps,3,4", "line 2: the wins and losses do not add up"),
        (workbook(S=[["A", "B"], [1, 2], [4, "=2+3"]]), "row 3: .* a formula with no stored value"),
        (workbook(S=[["A", "B"], [1, 2]])[:900], "cannot read this as an xlsx workbook"),
        (b"\xd0\xcf\x11\xe0" + bytes(99), "Save it as .xlsx"),
        (bytes(range(256)), "not a text file"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_refusals_name_the_place_and_the_cause(read, content, message):
    with pytest.raises(cardluck.InputError, match=f"sheet.dat.*({message})"):
        read(content)


def test_unreadable_rows_can_be_left_out(read):
    sheet = read(WIDE.replace("15", "1S"), skip_unreadable=True)
    assert (len(sheet.rounds), sheet.reading.rows_left) == (3, {"unreadable": [3]})


def swollen_workbook():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(65 * 2**20))
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b"x" * (MOST["bytes"] + 1), "bytes"),
        (lambda: "A,B\n" + "1,2\n" * MOST["rows"], "rows"),
        (lambda: "A," * 1001 + "\n" + "1," * 1001, "columns"),
        (lambda: ("1," * 99 + "1\n") * 21_000, "cells"),
        (lambda: ",".join(f"p{i}" for i in range(201)) + "\n" + "5," * 200 + "5", "players"),
        (swollen_workbook, "bytes, unpacked"),
    ],
)
def test_limits(read, make, limit):
    with pytest.raises(cardluck.InputError, match=rf"the limit is [\d,]+ {limit}\."):
        read(make())


PIECES = [
    *',;\t\n"|-=#/.:()\0',
    "Total",
    "Round",
    "Player",
    "left",
    "won",
    "1e400",
    "9" * 30,
    "²",
    "٣",
    "ß",
]


@st.composite
def mangled(draw):
    content = draw(st.sampled_from([LOG, "Game,Played,Won,Lost\nGaps,3,1,2\n", *SAVED_AS.values()]))
    data = content.encode() if isinstance(content, str) else content
    pieces = st.sampled_from(PIECES).map(str.encode) | st.binary(max_size=3)
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.integers(0, len(data)))
        data = data[:start] + draw(pieces) + data[start + draw(st.integers(0, 12)) :]
    return data


@settings(max_examples=250)
@given(mangled(), st.sampled_from([None, True, False]), st.booleans())
def test_a_mangled_sheet_gives_a_result_or_a_clear_error(read, data, running_totals, skip):
    try:
        sheet, refusal = read(data, running_totals=running_totals, skip_unreadable=skip), ""
    except cardluck.InputError as error:
        sheet, refusal = None, str(error)
    assert "sheet.dat" in refusal or sheet.rounds
