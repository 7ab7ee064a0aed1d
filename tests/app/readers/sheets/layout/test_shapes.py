"""Each way to record play, and each saved in other ways."""

import csv
import io
import re
from datetime import date

import pytest

import cardluck

SCORES = [{"Zoë": 12, "Bob": 1}, {"Zoë": -9, "Bob": 14}, {"Zoë": 7, "Bob": 3}]
MATCHES = [{"Zoë": 5, "Bob": 3}, {"Cy": 8, "Zoë": 2}, {"Bob": 4, "Cy": 9}]
WINS = [{"Zoë": 1, "Bob": 0}, {"Cy": 1, "Zoë": 0}, {"Bob": 0, "Cy": 1}]
ONE_WINS = [{"Zoë": z, "Bob": b, "Cy": c} for z, b, c in [(1, 0, 0), (0, 0, 1), (0, 1, 0)]]
PLACES = [{"Zoë": z, "Bob": b, "Cy": c} for z, b, c in [(1, 2, 3), (3, 2, 1), (2, 1, 3)]]
TABLES = [{"Zoë": 9, "Bob": 4}, {"Cy": 6, "Dev": 2}, {"Zoë": 1, "Cy": 7}, {"Bob": 8, "Dev": 3}]
GAMES = [{"won": 1, "lost": 0}, {"won": 0, "lost": 1}, {"won": 1, "lost": 0}]

# @ stands for a date.
SHAPES = {
    "wide": (SCORES, "Date,Zoë,Bob / @,12,1 / @,-9,14 / @,7,3"),
    "date lines": (SCORES, "Zoë,Bob / @ / 12,1 / -9,14 /  / @ / 7,3"),
    "a date line above the header": (SCORES, "@ / Zoë,Bob / 12,1 / -9,14 / @ / 7,3"),
    "a header in each block": (SCORES, "@ / Zoë,Bob / 12,1 / -9,14 /  / @ / Bob,Zoë / 3,7"),
    "comments": (SCORES, "# 2 of us / Zoë,Bob / 12,1 / # 5,6 was void / -9,14 / // 3 / 7,3 # wow"),
    "labels between blocks": (SCORES, "Zoë,Bob / Game 1 / 12,1 / -9,14 / Game 2 / 7,3"),
    "score and total": (SCORES, "Zoë,Bob / 12 (12),1 (1) / -9 (3),14 (15) / 7 (10),3 (18)"),
    "long": (
        SCORES,
        "Date,Round,Player,Points / @,1,Zoë,12 / ,1,Bob,1 / @,2,Zoë,-9 / ,2,Bob,14 / "
        "@,3,Zoë,7 / ,3,Bob,3",
    ),
    "home and away": (
        MATCHES,
        "Date,Home,Away,Home score,Away score / @,Zoë,Bob,5,3 / @,Cy,Zoë,8,2 / @,Bob,Cy,4,9",
    ),
    "scores between the names": (
        MATCHES,
        "Home,Home points,Away points,Away / Zoë,5,3,Bob / Cy,8,2,Zoë / Bob,4,9,Cy",
    ),
    "a score such as 5-3": (
        MATCHES,
        "Date,Player 1,Player 2,Result / @,Zoë,Bob,5-3 / @,Cy,Zoë,8:2 / @,Bob,Cy,4 - 9",
    ),
    "an opponent's score": (
        MATCHES,
        "Player,Opponent,Score,Opponent score / Zoë,Bob,5,3 / Cy,Zoë,8,2 / Bob,Cy,4,9",
    ),
    "the winner's and the loser's score": (
        MATCHES,
        "Winner,Loser,Winner score,Loser score / Zoë,Bob,5,3 / Cy,Zoë,8,2 / Cy,Bob,9,4",
    ),
    "the winner's score first": (
        MATCHES,
        "Loser,Winner,Score / Bob,Zoë,5-3 / Zoë,Cy,8-2 / Bob,Cy,9-4",
    ),
    "for and against": (
        MATCHES,
        "Player,Opponent,For,Against / Zoë,Bob,5,3 / Cy,Zoë,8,2 / Bob,Cy,4,9",
    ),
    "the winning side": (WINS, "Home,Away,Winner / Zoë,Bob,Home / Cy,Zoë,Home / Bob,Cy,Away"),
    "bids and tricks": (
        SCORES,
        "Zoë tricks,Zoë score,Bob tricks,Bob score / 2,12,1,1 / 0,-9,3,14 / 4,7,2,3",
    ),
    "unused seats": (SCORES, "Zoë,Bob,Player 3,Player 4 / 12,1,0,0 / -9,14,0,0 / 7,3,0,0"),
    "days without a year": (SCORES, "Zoë,Bob / 2023 / 13.1. / 12,1 / -9,14 / 20.01. / 7,3"),
    "winner and loser": (WINS, "Date,Winner,Loser / @,Zoë,Bob / @,Cy,Zoë / @,Cy,Bob"),
    "loser and winner": (WINS, "Verlierer,Gewinner / Bob,Zoë / Zoë,Cy / Bob,Cy"),
    "two names and the winner": (
        WINS,
        "Player 1,Player 2,Winner / Zoë,Bob,Zoë / Cy,Zoë,Cy / Bob,Cy,Cy",
    ),
    "an opponent and a result": (
        WINS,
        "Date,Player,Opponent,Result / @,Zoë,Bob,won / @,Cy,Zoë,W / @,Bob,Cy,lost",
    ),
    "W and L": (WINS, "Date,Zoë,Bob,Cy / @,W,L, / @,L,,W / @,,L,W"),
    "a mark": (ONE_WINS, "Date,Zoë,Bob,Cy / @,x,, / @,,,X / @,,x,"),
    "a mark among dashes": (ONE_WINS, "Date,Zoë,Bob,Cy / @,x,-,- / @,-,-,x / @,-,x,-"),
    "yes and no": (ONE_WINS, "Date,Zoë,Bob,Cy / @,Y,N,N / @,FALSE,FALSE,TRUE / @,nein,ja,nein"),
    "a star": (ONE_WINS, "Round,Zoë,Bob,Cy / 1,*,, / 2,,,* / 3,,*,"),
    "a 1 for the winner": (ONE_WINS, "Date,Zoë,Bob,Cy / @,1,, / @,,,1 / @,,1,"),
    "a list of players": (
        ONE_WINS,
        "Players,Winner / Zoë & Bob & Cy,Zoë / Zoë & Bob & Cy,Cy / Zoë & Cy & Bob,Bob",
    ),
    "finishing order": (PLACES, "Date,1st,2nd,3rd / @,Zoë,Bob,Cy / @,Cy,Bob,Zoë / @,Bob,Zoë,Cy"),
    "order in words": (PLACES, "Winner,Second,Last / Zoë,Bob,Cy / Cy,Bob,Zoë / Bob,Zoë,Cy"),
    "order beside the winner": (
        PLACES,
        "1st,2nd,3rd,Winner / Zoë,Bob,Cy,Zoë / Cy,Bob,Zoë,Cy / Bob,Zoë,Cy,Bob",
    ),
    "order in German": (PLACES, "Sieger,Zweiter,Verlierer / Zoë,Bob,Cy / Cy,Bob,Zoë / Bob,Zoë,Cy"),
    "order in figures": (PLACES, "Date,1.,2.,3. / @,Zoë,Bob,Cy / @,Cy,Bob,Zoë / @,Bob,Zoë,Cy"),
    "numbered places": (PLACES, "Place 1,Place 2,Place 3 / Zoë,Bob,Cy / Cy,Bob,Zoë / Bob,Zoë,Cy"),
    "a place for each": (PLACES, "Date,Zoë,Bob,Cy / @,1st,2nd,3rd / @,3rd,2nd,1st / @,2nd,1st,3rd"),
    "places in rows": (
        PLACES,
        "Game,Player,Rank / 1,Zoë,1 / 1,Bob,2 / 1,Cy,3 / 2,Cy,1 / 2,Bob,2 / 2,Zoë,3 / "
        "3,Bob,1 / 3,Zoë,2 / 3,Cy,3",
    ),
    "a column of tables": (
        TABLES,
        "Round,Table,Player,Points / 1,A,Zoë,9 / 1,A,Bob,4 / 1,B,Cy,6 / 1,B,Dev,2 / "
        "2,A,Zoë,1 / 2,A,Cy,7 / 2,B,Bob,8 / 2,B,Dev,3",
    ),
    "tables by who met": (
        TABLES,
        "Round,Name,Opponent,Points / 1,Zoë,Bob,9 / 1,Cy,Dev,6 / 1,Bob,Zoë,4 / 1,Dev,Cy,2 / "
        "2,Zoë,Cy,1 / 2,Bob,Dev,8 / 2,Cy,Zoë,7 / 2,Dev,Bob,3",
    ),
    "log": (GAMES, "Date,Game,Result / @,Gaps,won / @,Gaps,lost / @,Gaps,won"),
}
WAYS = {
    "clean": {},
    "semicolons, Windows": {"delimiter": ";", "encoding": "cp1252", "dates": "%d.%m.%Y"},
    "tabs, UTF-16": {"delimiter": "\t", "encoding": "utf-16", "dates": "%m/%d/%Y"},
    "bars, capitals": {"delimiter": "|", "case": str.upper, "dates": "%d %b %Y"},
    "quoted, small letters": {"quoting": csv.QUOTE_ALL, "case": str.lower, "dates": "%B %d, %Y"},
    "padded by a spreadsheet": {"encoding": "utf-8-sig", "pad": 7, "dates": "%Y%m%d"},
}


def saved(text, encoding="utf-8", case=str, dates="%Y-%m-%d", pad=0, **dialect):
    days, file = (date(2024, 1, day).strftime(dates) for day in range(13, 30)), io.StringIO()
    for line in text.split(" / "):
        cells = [case(next(days) if cell == "@" else cell) for cell in line.split(",")]
        csv.writer(file, **dialect).writerow(cells + [""] * (pad - len(cells)))
    return file.getvalue().encode(encoding)


def folded(rounds):
    return [{name.casefold(): value for name, value in played.items()} for played in rounds]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_reads_the_same_however_it_is_saved(read, shape, way):
    rounds, text = SHAPES[shape]
    sheet, clean = read(saved(text, **WAYS[way])), read(saved(text))
    assert folded(played.points for played in sheet.rounds) == folded(rounds)
    assert [played.day for played in sheet.rounds] == [played.day for played in clean.rounds]
    assert all(bool(played.day) == ("@" in text) for played in sheet.rounds)
    assert (sheet.lower_wins, sheet.reading.warnings) == (rounds is PLACES, [])


@pytest.mark.parametrize("shape", SHAPES)
def test_every_line_and_column_is_used_or_accounted_for(read, shape):
    lines = saved(SHAPES[shape][1]).decode().splitlines()
    sheet = read("\n".join(lines))
    used = {line for played in sheet.rounds for line in played.lines}
    left = {line for numbers in sheet.reading.rows_left.values() for line in numbers}
    (header,) = (
        {number for number, line in enumerate(lines, start=1) if line.strip('"')} - used - left
    )
    assert not used & left
    assert {*lines[header - 1].split(",")} <= {
        *sheet.reading.columns_used,
        *sheet.reading.columns_left,
    }


@pytest.mark.parametrize(
    "text",
    [
        "12,1 / -9,14 / 7,3",
        "12 1 / -9 14 / 7 3",
        "Our scores / 12;1 / -9;14 / 7;3",
        "2024-01-13,12,1 / 2024-01-14,-9,14 / 2024-01-15,7,3",
        "1,12,1 / 2,-9,14 / 3,7,3",
        "Zoë,12,-9,7 / Bob,1,14,3",
        "Zoë,Cy,Bob / 12,5,1 / -9,8,14 / 7,0,3",
    ],
)
def test_names_stand_in_for_a_header_or_choose_from_it(read, text):
    assert [played.points for played in read(text, names=["Zoë", "Bob"]).rounds] == SCORES


def test_only_winners_are_read_with_the_names_of_all(read):
    text = "Date,Winner / 2024-01-13,Zoë / 2024-01-14,Cy / 2024-01-15,Bob"
    with pytest.raises(cardluck.InputError, match="--names"):
        read(text)
    assert [r.points for r in read(text, names=["Zoë", "Bob", "Cy"]).rounds] == ONE_WINS


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("12,1 / -9,14", {}, "line 1: found no header.*--names"),
        ("12,1,5 / -9,14,8", {"names": ["A", "B"]}, "2 names for 3 columns"),
        ("A,B / 12,1", {"names": ["A", "C"]}, "no column is headed “C”"),
        ("Player,Total,Wins / Ann,80,4 / Bob,61,2", {}, "standings, not rounds"),
        ("Player 1,Player 2,Winner / A,B,A / A,B,C / B,A,B", {}, "line 3: “C”.*did not play"),
        ("Winner,Loser / A,B / B,B", {}, "line 3: “b” has two"),
        ("Ann Bob Cy / 1 2 3 / 4 5 / 7 8 0", {}, "line 3: .*not a cell for each heading"),
    ],
)
def test_what_a_layout_leaves_open_is_asked(read, text, options, message):
    with pytest.raises(cardluck.InputError, match=message):
        read(text, **options)


@pytest.mark.parametrize(
    "name", ["Ronda", "Mano", "Tom Day", "Mesa", "Dealer", "Won", "Sum", "Min"]
)
def test_the_cells_outrank_a_heading(read, name):
    rows = " / 12,-3,4 / 7,15,-6 / -4,9,20 / 18,2,11 / 3,-8,0"
    try:
        players = read(f"Ann,{name},Bob{rows}").players
    except cardluck.InputError as error:
        answer = dict(re.findall(r'--column "(#2)=(player)"', str(error)))
        players = read(f"Ann,{name},Bob{rows}", columns=answer).players
    assert players == ["Ann", name, "Bob"]


def test_a_heading_that_the_cells_bear_out_is_followed(read):
    sheet = read("Ronda,Ann,Bob / 1,12,-3 / 2,7,15 / 3,-4,9")
    assert (sheet.players, sheet.reading.columns_used["Ronda"]) == (["Ann", "Bob"], "rounds")


@pytest.mark.parametrize(
    ("text", "rounds"),
    [
        ("A B / 3 5 / 2024 01 20 / A B C / 1 2 9", [{"A": 3, "B": 5}, {"A": 1, "B": 2, "C": 9}]),
        ("A B C / 3 5 1 / 2024 01 20 / A B / 1 2", [{"A": 3, "B": 5, "C": 1}, {"A": 1, "B": 2}]),
        ("A,B / 3,5 / Round 1 Table 2 / C,E / 8,2", [{"A": 3, "B": 5}, {"C": 8, "E": 2}]),
        ("A,B / 3,5 / Coffee,Break / 8,2", [{"A": 3, "B": 5}, {"A": 8, "B": 2}]),
        ("Winner,Loser / Nan,Bob / Bob,Skip", [{"Nan": 1, "Bob": 0}, {"Bob": 1, "Skip": 0}]),
        ("Ann,Bob,Draw / x,, / ,,x / ,x,", [{"Ann": 1, "Bob": 0}, {"Ann": 0, "Bob": 1}]),
        ("Ann,Bob / L, / ,L", [{"Ann": 0, "Bob": 1}, {"Ann": 1, "Bob": 0}]),
        ("playId,userId,points / 100,4,12 / 100,9,-8", [{"4": 12, "9": -8}]),
        ("UUID,SCORE,PLAYERREFID,TEAM / G1,31,4,0 / G1,25,9,1", [{"4": 31, "9": 25}]),
        ("Ann,Win / 9/9,7/7 / -2/7,-1/6", [{"Ann": 9, "Win": 7}, {"Ann": -2, "Win": -1}]),
        ("Tag,Sam,Winner / 25,3,Tag / 2,13,Sam", [{"Tag": 25, "Sam": 3}, {"Tag": 2, "Sam": 13}]),
        ("Round,A,Mano / 1,2,19 / 2,5,24", [{"A": 2, "Mano": 19}, {"A": 5, "Mano": 24}]),
        ("#,1st,2nd,3rd / 1,A,B,C / 2,B,A,N/A", [{"A": 1, "B": 2, "C": 3}, {"B": 1, "A": 2}]),
        ("June 23, 2024 / A B / 3 2 / July 4, 2024 / 9 8", [{"A": 3, "B": 2}, {"A": 9, "B": 8}]),
        ("Name,R1,R2,Total,Rank / A,3,9,12,1 / B,5,1,6,2", [{"A": 3, "B": 5}, {"A": 9, "B": 1}]),
    ],
)
def test_players_come_and_go_but_none_is_made_up(read, text, rounds):
    assert [played.points for played in read(text).rounds] == rounds


def test_a_name_that_holds_the_word_total_plays(read):
    rows = (
        " / Total Recall,Bob,5-3 / Bob,Total Recall,8-2 / Total Recall,Cy,1-4 / Total Recall,Cy,7-0"
    )
    assert len(read("Home,Away,Result" + rows).rounds) == 4


def test_a_tally_under_marks_is_not_the_only_round(read):
    text = "Ann,Bob / x, / ,x / x, / x, / 3,1"
    with pytest.raises(cardluck.InputError, match="line 6: “3” under “Ann” is no result"):
        read(text)
    assert len(read(text, skip_unreadable=True).rounds) == 4
