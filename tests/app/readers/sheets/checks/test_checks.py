"""Figures that are no play are left out, and figures that merely look so are kept."""

import random
from itertools import accumulate

import pytest

import cardluck

NAMES = ["Ann", "Bob", "Cy", "Dev"]
ROWS = [
    [12, -3, 4, 9],
    [7, 15, -6, 2],
    [-4, 9, 20, 13],
    [18, 2, 11, -5],
    [3, -8, 0, 16],
    [21, 6, 14, 1],
    [-7, 17, 8, 10],
    [10, 5, -2, 19],
]


def wide(rows, names=NAMES):
    return "\n".join(",".join(map(str, row)) for row in [names, *rows])


def long(rows, names=NAMES):
    lines = [(n, *cell) for n, row in enumerate(rows, 1) for cell in zip(names, row, strict=True)]
    return wide(lines, ["Round", "Player", "Points"])


def across(rows, names=NAMES):
    lines = [[name, *own] for name, own in zip(names, zip(*rows, strict=True), strict=True)]
    return wide(lines, ["Name", *range(1, len(rows) + 1)])


def scores(sheet):
    return [list(played.points.values()) for played in sheet.rounds]


def sums(rows):
    return [sum(column) for column in zip(*rows, strict=True)]


def totals(rows):
    return list(accumulate(rows, lambda so_far, row: sums([so_far, row])))


every_shape = pytest.mark.parametrize("shape", [wide, long, across])


@every_shape
@pytest.mark.parametrize(
    "rows",
    [
        [*ROWS, sums(ROWS)],
        [*ROWS[:4], sums(ROWS[:4]), *ROWS[4:], sums(ROWS[4:])],
        [*ROWS[:4], sums(ROWS[:4]), *ROWS[4:], sums(ROWS[4:]), sums(ROWS)],
        [*ROWS[:3], sums(ROWS[:3]), *ROWS[3:], sums(ROWS)],
        [sums(ROWS), *ROWS],
        [*ROWS, [sums(ROWS)[0] + 10, *sums(ROWS)[1:]]],
        [*ROWS, sums(ROWS), [round(total / 8, 1) for total in sums(ROWS)]],
        [*ROWS, *[[0] * 4] * 5],
        [*ROWS, *[[0] * 4] * 5, sums(ROWS)],
        [*ROWS, *[[""] * 4] * 5],
    ],
)
def test_sums_and_a_templates_rows_are_no_rounds(read, shape, rows):
    assert scores(read(shape(rows))) == ROWS


@every_shape
@pytest.mark.parametrize(
    "extra",
    [
        lambda row: [sum(row)],
        lambda row: [sum(row) / 4],
        lambda row: [row[0] + row[2], row[1] + row[3]],
        lambda row: [row[0] + row[1], row[2] + row[3], sum(row)],
    ],
)
def test_sums_of_players_are_no_players(read, shape, extra):
    names = [*NAMES, "Reds", "Blues", "Family"][: 4 + len(extra(ROWS[0]))]
    sheet = read(shape([row + extra(row) for row in ROWS], names))
    assert (scores(sheet), sheet.players) == (ROWS, NAMES)
    assert "“Reds”" in str(sheet.reading.warnings)


def test_a_sum_with_one_slip_is_still_a_sum(read):
    rows = [[*row, sum(row) + (row is ROWS[2])] for row in ROWS]
    assert scores(read(wide(rows, [*NAMES, "Total"]))) == ROWS


def zero_sum(rounds, seed):
    dice = random.Random(seed)
    rows = [[dice.randint(-9, 9) for _ in range(3)] for _ in range(rounds)]
    return [[*row, -sum(row)] for row in rows]


@every_shape
@pytest.mark.parametrize("rows", [ROWS, *(zero_sum(24, seed) for seed in range(3))])
def test_running_totals_are_asked_about(read, shape, rows):
    with pytest.raises(cardluck.InputError, match=r"--running-totals.*--round-scores"):
        read(shape(totals(rows)))
    assert scores(read(shape(totals(rows)), running_totals=True)) == rows
    assert scores(read(shape(rows))) == rows


def test_running_totals_start_again_with_each_game(read):
    rows = [[game, *row] for game in (1, 2) for row in totals(ROWS[4 * game - 4 : 4 * game])]
    assert scores(read(wide(rows, ["Game", *NAMES]), running_totals=True)) == ROWS


@pytest.mark.parametrize(
    "rows",
    [
        [[3, 5], [4, 2], [7, 7], [1, 9], [6, 2]],  # the third adds up the first two
        [[3, 5, 8], [4, 2, 6], [7, 1, 2], [1, 9, 4], [6, 2, 0]],  # Cy has the sum twice
        [[5, 5, 2, 2], [1, 1, 9, 9], [7, 7, 3, 3], [0, 0, 8, 8], [6, 6, 4, 4]],  # partners
        [[6, 3, 4], [2, 9, 2], [5, 5, 3], [1, 4, 8], [7, 2, 4], [3, 3, 7]],  # thirteen tricks
        [[-5, 5, 5, -5], [-4, 4, 4, -4], [-2, 2, 2, -2], [-1, 1, 1, -1], [-2, 2, -2, 2]],
        [[1, 0], [0, 1], [1, 0], [0, 1], [0.5, 0.5]],
        [[12, 0], [0, 0], [0, 30], [25, 0], [0, 0], [0, 8], [4, 0]],  # drawn hands
        [[0, 14, 22], [9, 0, 31], [17, 5, 0], [0, 26, 3], [12, 0, 7]],
    ],
)
def test_a_coincidence_is_no_reason_to_refuse_or_drop(read, rows):
    sheet = read(wide(rows, NAMES[: len(rows[0])]))
    assert (scores(sheet), sheet.reading.warnings) == (rows, [])


def test_few_ordinary_sheets_are_troubled(read):
    dice, troubled = random.Random(1), 0
    for _ in range(150):
        size, rounds = dice.randint(2, 4), dice.randint(4, 25)
        rows = [[dice.randint(-8, 24) for _ in range(size)] for _ in range(rounds)]
        try:
            troubled += scores(read(wide(rows, NAMES[:size]))) != rows
        except cardluck.InputError:
            troubled += 1
    assert troubled <= 1


@pytest.mark.parametrize(
    "figures", [[1, 0], [1, -1], [1, 1, -1, -1], [1, 2, 3], [3, 2, 1, 0], [2, 0, 0], [2, 1]]
)
def test_wins_and_places_are_neither_sums_nor_running_totals(read, figures):
    dice = random.Random(2)
    for rounds in [10, 30] * 6:
        rows = [dice.sample(figures, len(figures)) for _ in range(rounds)]
        sheet = read(wide(rows, NAMES[: len(figures)]), lower_wins=False)
        assert (scores(sheet), sheet.reading.warnings) == (rows, [])


@pytest.mark.parametrize(
    "margin", ["\n,70,43", "\n,60,43\n,4,4", "\nTotal,60,43\n,4,4", "\n,7.5,5.4"], ids=repr
)
def test_a_summary_without_a_rounds_number_is_left(read, margin):
    rows = [[number, *row[:2]] for number, row in enumerate(ROWS, start=1)]
    assert scores(read(wide(rows, ["Round", "Ann", "Bob"]) + margin)) == [r[:2] for r in ROWS]


def test_another_row_without_a_rounds_number_counts_with_a_warning(read):
    sheet = read("Round,Ann,Bob / 1,12,-3 / 2,7,15 / 3,-4,9 / ,18,2")
    assert (len(sheet.rounds), "see line 5" in sheet.reading.warnings[0]) == (4, True)


def test_a_rematch_under_the_last_date_is_a_round(read):
    text = "Date,Ann,Bob / 2024-01-13,12,-3 / 2024-01-14,7,15 / 2024-01-15,-4,9 / # again / ,20,2"
    sheet = read(text)
    assert (len(sheet.rounds), "see line 6" in sheet.reading.warnings[0]) == (4, True)
    assert not read(text.replace(" / # again", "")).reading.warnings


def test_totals_may_count_down_or_open_with_zeros(read):
    rising = totals([[abs(score) for score in row] for row in ROWS])
    with pytest.raises(cardluck.InputError, match="--running-totals"):
        read(wide([[501 - total for total in row] for row in rising]))
    assert scores(read(wide([[0] * 4, *totals(ROWS)]), running_totals=True)) == ROWS


def test_a_match_written_from_both_sides_counts_once(read):
    text = "Player,Opponent,Score,Opponent score / A,B,5,3 / B,A,3,5 / A,C,2,8 / C,A,8,2"
    assert [played.points for played in read(text).rounds] == [{"A": 5, "B": 3}, {"A": 2, "C": 8}]


def test_a_logs_totals_are_left(read):
    text = "Month,Game,Played,Won / 2024-01,Gaps,20,4 / 2024-02,Gaps,31,6 / 2024-03,Gaps,12,1"
    sheet = read(text + " / ,Gaps,63,11")
    assert sum(played.points["won"] for played in sheet.rounds) == 11
    assert sheet.reading.rows_left == {"a sum of other rows": [5]}
