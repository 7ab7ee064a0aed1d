"""Random tables, written in random layouts, come back whole or raise a question."""

import csv
import io
import random
from datetime import date, timedelta

from hypothesis import event, given, settings
from hypothesis import strategies as st

import cardluck
from cardluck.readers.sheets import read_sheet
from cardluck.readers.sheets.layout.headings import _VOCABULARY, read_heading
from cardluck.readers.sheets.sheet import SheetOptions

PEOPLE = ["Ann", "Bob", "Zoë", "Dev", "José", "Mary Jane"]
WORDS = sorted({w.title() for words in _VOCABULARY.values() for w in words.split() if w.isalpha()})
DATES = ["%Y-%m-%d", "%d.%m.%Y", "%d %b %Y", "%B %d, %Y", "%m/%d/%Y", "%Y%m%d"]


def wide(names, rounds, days):
    return ["Date", *names], [
        [d, *(r[n] for n in names)] for d, r in zip(days, rounds, strict=True)
    ]


def numbered(names, rounds, days):
    rows = [[i, *(r[n] for n in names), sum(r.values())] for i, r in enumerate(rounds, start=1)]
    return ["Round", *names, "Total"], rows


def bare(names, rounds, days):
    rows = [[r[n] for n in names] for r in rounds]
    return names, [*rows, [], [sum(column) for column in zip(*rows, strict=True)]]


def dated_blocks(names, rounds, days):
    rows = []
    for index, (day, played) in enumerate(zip(days, rounds, strict=True)):
        rows += [[], [day]] if day not in days[:index] else []
        rows.append([played[n] for n in names])
    return names, rows


def turned(names, rounds, days):
    header = ["Player", *(f"Round {i + 1}" for i in range(len(rounds)))]
    return header, [[n, *(r[n] for r in rounds)] for n in names]


def long(names, rounds, days):
    rows = [[days[i], i + 1, n, r[n]] for i, r in enumerate(rounds) for n in names]
    return ["Date", "Round", "Player", "Points"], rows


def side_by_side(names, rounds, days):
    header = [f"{kind} {i + 1}" for i in range(len(names)) for kind in ("Player", "Score")]
    return header, [[cell for item in r.items() for cell in item] for r in rounds]


def finishing_order(names, rounds, days):
    header = ["Date", *["1st", "2nd", "3rd", "4th", "5th"][: len(names)]]
    return header, [[d, *sorted(r, key=r.get)] for d, r in zip(days, rounds, strict=True)]


def marks(names, rounds, days):
    rows = [[d, *("x" * r[n] for n in names)] for d, r in zip(days, rounds, strict=True)]
    return ["Date", *names], rows


LAYOUTS = [wide, numbered, bare, dated_blocks, turned, long, side_by_side, finishing_order, marks]


@st.composite
def sheets(draw):
    dice, layout = random.Random(draw(st.integers(0, 2**32))), draw(st.sampled_from(LAYOUTS))
    names = dice.sample(PEOPLE, draw(st.integers(2, 3)))
    for first, word in zip(
        ("Tom", "Eva"),
        draw(st.lists(st.sampled_from(WORDS), max_size=2, unique=True)),
        strict=False,
    ):
        names.append(draw(st.sampled_from([word, f"{first} {word}"])))
    dice.shuffle(names)
    lowest, rounds = draw(st.sampled_from([-12, 0])), []
    for index in range(draw(st.integers(8, 20))):
        order = [*names[index:], *names[:index]] if index < 5 else dice.sample(names, len(names))
        if layout is finishing_order and len(names) > 2:
            rounds.append({name: place for place, name in enumerate(order, start=1)})
        elif layout in (marks, finishing_order):
            rounds.append({name: int(name == order[0]) for name in order})
        else:
            rounds.append({name: dice.randint(lowest, 30) for name in order})
    spelling = draw(st.sampled_from(DATES))
    days = [(date(2024, 1, 13) + timedelta(i // 3)).strftime(spelling) for i in range(len(rounds))]
    flipped = layout is finishing_order and len(names) == 2
    shown = [{n: -v for n, v in r.items()} for r in rounds] if flipped else rounds
    header, rows = layout(names, shown, days)
    case = draw(st.sampled_from([str, str.upper, str.lower]))
    text = io.StringIO()
    text.write(draw(st.sampled_from(["", "Our scores\n\n", "# kept by Ann, on paper\n"])))
    writer = csv.writer(text, delimiter=draw(st.sampled_from(",;\t|")))
    writer.writerows([list(map(case, header)), *rows])
    encoding = draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
    return text.getvalue().encode(encoding), rounds


def folded(rounds):
    return [{name.casefold(): value for name, value in played.items()} for played in rounds]


@settings(max_examples=400)
@given(sheets())
def test_the_table_comes_back_or_there_is_a_question(tmp_path, written):
    data, rounds = written
    (path := tmp_path / "sheet.csv").write_bytes(data)
    try:
        sheet = read_sheet(path, SheetOptions())
    except cardluck.InputError as error:
        event("asked")
        if "--" in str(error) and not {*rounds[0]} <= {*PEOPLE}:
            return
        raise
    read = folded(played.points for played in sheet.rounds)
    # `Tom Points` is Tom's column. One headed like `Minutes` is left, with the option to keep it.
    names = {name: name if name in read[0] else name.split()[0] for name in folded(rounds)[0]}
    warned = " ".join(w for w in sheet.reading.warnings if "--column" in w).casefold()
    for name in [name for name in names if f"“{name}” was left out" in warned]:
        event("left with a warning")
        assert read_heading(name).plain
        del names[name]
    assert read == [{names[name]: played[name] for name in names} for played in folded(rounds)]
