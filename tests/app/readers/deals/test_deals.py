import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.model.cards import NAMES
from cardluck.model.errors import InputError
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals import formats as deal_formats
from cardluck.readers.deals import read_deals
from cardluck.readers.deals.formats import read_entries
from cardluck.readers.deals.positions import write_start

DATA = Path(__file__).parents[3] / "data"
BOARD = (DATA / "freecell-board.txt").read_text()
SOLVITAIRE = (DATA / "klondike-solvitaire.json").read_text()
LINES = {
    game: (DATA / f"{name}.jsonl").read_text().partition("\n")[0]
    for game, name in [
        ("freecell", "freecell-numbered"),
        ("klondike", "klondike-draw3"),
        ("gaps", "gaps-first-deal"),
    ]
}
DEAL_1 = json.loads(LINES["freecell"])["deal"]
GAPS = json.loads(LINES["gaps"])["deal"]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("deals") / "my deals.txt"

    def deals(game, content):
        solitaire = find_solitaire(game)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        entries = read_entries(path, solitaire.layout(solitaire.rules()))
        return [
            (deal.id, write_start(deal.cards, solitaire.layout(deal.rules)))
            for deal in read_deals(entries, solitaire, {}, redeals=False)
        ]

    return deals


@pytest.mark.parametrize("game", LINES)
def test_a_json_line_is_read_as_it_was_written(read, game):
    line = json.loads(LINES[game])
    assert read(game, LINES[game]) == [(line["id"], line["deal"])]


SPELLINGS = {
    "as it is": BOARD,
    "no colons": BOARD.replace(": ", ""),
    "lower case": BOARD.lower(),
    "tens": BOARD.replace("T", "10"),
    "symbols": BOARD.translate(str.maketrans("CDHS", "♣♦♥♠")),
    "emoji": BOARD.replace("H", "♥\ufe0f"),
    "tabs": BOARD.replace(" ", "\t"),
    "commas": BOARD.replace(": ", "").replace(" ", ", "),
    "no-break spaces": BOARD.replace(" ", "\u00a0"),
    "empty lines": "\n" + BOARD.replace("\n", "\n\n"),
    "comments": "# deal 1\n" + BOARD.replace("\n", "  # a column\n"),
    "headings last": BOARD + "Freecells:\n",
    "a code fence": f"```text\n{BOARD}```\n",
    "fenced json": f"// deal 1\n```json\n{json.dumps(DEAL_1)}\n```\n",
    "numbered ranks": BOARD.translate(str.maketrans({"A": "1", "J": "11", "Q": "12", "K": "13"})),
    "brackets": BOARD.replace("JD", "<JD>"),
    "wide letters": BOARD.replace("K", "Ｋ"),
    "headings": "Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n" + BOARD,
    "crlf and a mark": BOARD.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf-16": BOARD.encode("utf-16"),
    "indented json": json.dumps({"deal": DEAL_1}, indent=2),
    "a json array": json.dumps([{"deal": DEAL_1}]),
    "bare piles": json.dumps(DEAL_1),
    "other keys": json.dumps({"deal": DEAL_1, "verdict": 3, "rules": "usual", "x": float("nan")}),
    "solvitaire": json.dumps({"tableau piles": DEAL_1["tableau"], "cells": []}),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_board_as_people_save_it(read, spelling):
    assert read("freecell", SPELLINGS[spelling]) == [(1, DEAL_1)]


@pytest.mark.parametrize("between", ["", "\n", "\n# the next\nFreecells:\n"])
def test_deals_without_ids_are_numbered(read, between):
    assert read("freecell", BOARD + between + BOARD) == [(1, DEAL_1), (2, DEAL_1)]


def test_solvitaire_turns_its_last_stock_card_first(read):
    [(_, deal)] = read("klondike", SOLVITAIRE)
    assert deal["stock"][:2] + deal["stock"][-1:] == ["8H", "4C", "9C"]
    assert deal["tableau"][2] == ["TD", "3C", "KH"]


def test_text_boards_of_the_other_games(read):
    assert read("gaps", "\n".join(map(" ".join, GAPS["rows"]))) == [(1, GAPS)]
    deal = json.loads(LINES["klondike"])["deal"]
    piles = [" ".join([*(f"<{card}>" for card in pile[:-1]), pile[-1]]) for pile in deal["tableau"]]
    assert read("klondike", "\n".join([" ".join(["Talon:", *deal["stock"]]), *piles])) == [
        (1, deal)
    ]


@pytest.mark.parametrize(
    ("game", "content", "cause"),
    [
        ("freecell", BOARD.replace("KD", "JD"), "deal 1: duplicate card JD; missing card KD"),
        ("freecell", BOARD.replace(" KD", ""), "missing card KD; column 1 has 6 cards"),
        ("freecell", BOARD.replace("KC", "KX"), "cannot read the card 'KX' in column 2"),
        ("freecell", BOARD.replace(" 6S\n:", "\n: 6S"), "column 1 has 6 cards instead of 7"),
        ("freecell", ": \n" + BOARD, "there are 9 columns"),
        ("freecell", BOARD + "2S\n", "line 9: deal 2: there is 1 column"),
        ("freecell", "", "the board is empty"),
        ("freecell", ":\n" * 8, "the board is empty"),
        ("freecell", '{"id": "x", "deal": {"tableau": []}}', "deal x: the board is empty"),
        ("freecell", "{}", "the board is empty"),
        ("freecell", "[]", "must be an object"),
        ("freecell", '{"id": 7}', "deal 7: the key 'deal' is missing"),
        ("freecell", BOARD + "Freecells: 6S\n", "duplicate card 6S"),
        ("freecell", "Freecells: 6S\n" + BOARD, "duplicate card 6S"),
        ("freecell", LINES["freecell"] + "\n{oops", "line 2: not valid JSON"),
        ("freecell", LINES["freecell"].replace('"verdict"', '"id"'), "'id' is given twice"),
        ("freecell", LINES["klondike"], "unknown key 'stock'"),
        ("freecell", json.dumps({"deal": DEAL_1, "rules": {"cels": 2}}), "Did you mean 'cells'"),
        ("freecell", "[" * 100_000, "nested too deeply"),
        ("freecell", b"\x89PNG\0\0\1\x81\x8d", "not a text file"),
        ("klondike", LINES["freecell"], "'stock' is missing"),
        ("klondike", SOLVITAIRE.replace('"9C", ', ""), "missing card 9C"),
        ("gaps", LINES["gaps"].replace('"6D"', '"--"'), "missing card 6D; 5 gaps"),
        ("gaps", LINES["gaps"].replace('"--"', '"AS"', 1), "AS is in row 1"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_deal_is_refused_with_its_place_and_cause(read, game, content, cause):
    with pytest.raises(InputError, match=f"my deals.txt.*{re.escape(cause)}"):
        read(game, content)


def test_a_file_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(deal_formats, "LARGEST_FILE", 100)
    with pytest.raises(InputError, match="too large"):
        read("freecell", BOARD)


def whole_deals_or_an_error(read, game, content):
    try:
        deals = read(game, content)
    except InputError as error:
        return "my deals.txt" in str(error) and len(str(error)) < 1000
    expected = sorted(NAMES[4:] if game == "gaps" else NAMES)
    return all(sorted(re.findall(r"\b\w[CDHS]\b", str(piles))) == expected for _, piles in deals)


SAMPLES = [*LINES.items(), ("freecell", BOARD), ("klondike", SOLVITAIRE)]
scraps = st.binary(max_size=4) | st.text('[]{}",:\n -#A10S♥', max_size=4).map(str.encode)
edits = st.lists(st.tuples(st.integers(0, 400), st.integers(0, 12), scraps), min_size=1, max_size=3)


@settings(max_examples=200)
@given(st.sampled_from(SAMPLES), edits)
def test_mangled_bytes_give_a_deal_or_a_clear_error(read, sample, edits):
    game, data = sample[0], sample[1].encode()
    for start, length, scrap in edits:
        data = data[:start] + scrap + data[start + length :]
    assert whole_deals_or_an_error(read, game, data)


KEYS = ["waste", "foundations", "passes_used"]
KEYS += ["id", "deal", "rules", "tableau", "stock", "rows", "tableau piles", "sequences", "cells"]
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["AS", "--", "\ud800"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=6,
)


@settings(max_examples=200)
@given(st.sampled_from(list(LINES)), st.sampled_from(KEYS), values, st.booleans())
def test_any_json_value_gives_a_deal_or_a_clear_error(read, game, key, value, inside):
    line = json.loads(LINES[game])
    (line["deal"] if inside else line)[key] = value
    assert whole_deals_or_an_error(read, game, json.dumps(line))
