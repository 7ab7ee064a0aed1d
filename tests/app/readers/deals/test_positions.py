import json
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.experiments.planning.nodes import from_python
from cardluck.model.cards import NAMES
from cardluck.model.errors import InputError
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.readers.deals.games import read_games, write_moves
from cardluck.readers.deals.positions import write_start

ROOT = Path(__file__).parents[4]
FREECELL = """\
Foundations: H-J C-T D-Q S-9
Freecells: - KH TS
: QH KS
: JC QS JS
:
: KD QC
: KC
:
:
:
"""
FREECELL_DEAL = {
    "tableau": [["QH", "KS"], ["JC", "QS", "JS"], [], ["KD", "QC"], ["KC"], [], [], []],
    "cells": ["--", "KH", "TS", "--"],
    "foundations": ["TC", "QD", "JH", "9S"],
}
PYSOL = """\
Founds: H-J C-T D-Q S-9
FC: - KH TS -
QH KS
JC QS JS

KD QC
KC



"""
KLONDIKE = """\
Foundations: TC TD TH 9S
Talon: ==> JD <KC> <TS> <==
Waste: QC JS
: KH QS JH
: <QD> KS
: <JC> <KD> QH
:
:
:
:
"""
KLONDIKE_DEAL = {
    "tableau": [["KH", "QS", "JH"], ["<QD>", "KS"], ["<JC>", "<KD>", "QH"], [], [], [], []],
    "stock": ["JD", "<KC>", "<TS>"],
    "waste": ["QC", "JS"],
    "foundations": ["TC", "TD", "TH", "9S"],
}
SOLVITAIRE = {
    "tableau piles": [["KH", "QS", "11H"], ["qd", "KS"], ["Jc", "13d", "QH"], [], [], [], []],
    "stock": ["10S", "KC", "JD"],
    "waste": ["QC", "JS"],
    "foundations": list(NAMES[:39]),
}


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    path = tmp_path_factory.mktemp("positions") / "table.txt"

    def read(game, content, **rules):
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return read_games(path, find_solitaire(game), from_python(rules, "rules").value)

    return read


def spelt(game, found):
    return [write_start(each.end, find_solitaire(game).layout(each.rules)) for each in found]


def headings_last(board):
    return "".join(sorted(board.splitlines(True), key=lambda line: line[0] != ":"))


def numbered(board):
    numbers = count(1)
    return re.sub("(?m)^:", lambda _: f"Column {next(numbers)}:", board)


def dashed(board):
    return board.replace("\n:\n", "\n: -\n")


def ruled_off(board):
    return f"-=-=-=-=-=-\n\n{board}\n\n==========\n"


@pytest.mark.parametrize(
    ("game", "board", "deal"),
    [("freecell", FREECELL, FREECELL_DEAL), ("klondike", KLONDIKE, KLONDIKE_DEAL)],
    ids=["freecell", "klondike"],
)
@pytest.mark.parametrize(
    "retype",
    [str, str.lower, headings_last, numbered, dashed, ruled_off, lambda b: b.replace("\n", "\n\n")],
)
def test_a_position_as_people_type_it(games, game, board, deal, retype):
    assert spelt(game, games(game, retype(board))) == [deal]
    assert spelt(game, games(game, retype(board) + "\n" + retype(board))) == [deal, deal]
    assert spelt(game, games(game, board + board)) == [deal, deal]
    assert spelt(game, games(game, {"deal": deal}) + games(game, deal)) == [deal, deal]


def test_pysol_leaves_an_empty_line_for_an_empty_column(games):
    assert spelt("freecell", games("freecell", f"{PYSOL}\n{PYSOL}")) == [FREECELL_DEAL] * 2


def test_klondike_solver_writes_the_waste_in_the_talon_from_the_top_down(games):
    board = KLONDIKE.replace("Waste: QC JS\n", "").replace("==>", "JS QC ==>")
    assert spelt("klondike", games("klondike", board * 2)) == [KLONDIKE_DEAL] * 2


@pytest.mark.parametrize("two", ["?? ??", "??x2", "?? x 2", "??×2", "<??x2>"])
def test_unknown_cards_may_be_counted(games, two):
    [game] = games("klondike", KLONDIKE.replace("<KC> <TS>", two))
    assert {NAMES[card] for card in game.start.unknown} == {"KC", "TS"}


@pytest.mark.parametrize(
    ("text", "used"), [("{0}\n{1}{0}", [0, 1]), ("{0}{1}\n{0}", [1, 0]), ("{0}\n{1}", [1])]
)
def test_the_passes_go_with_the_board_that_their_line_touches(games, text, used):
    found = games("klondike", text.format(KLONDIKE, "Passes used: 1\n"))
    assert [game.start.passes_used for game in found] == used


def test_solvitaire_hides_lower_case_suits_and_the_stock(games):
    hidden = KLONDIKE_DEAL | {"stock": ["<JD>", "<KC>", "<TS>"]}
    assert spelt("klondike", games("klondike", SOLVITAIRE)) == [hidden]


def test_moves_beside_solvitaires_piles_are_played(games):
    [game] = games("klondike", SOLVITAIRE | {"moves": ["JH f"]})
    assert game.end.foundations == (10, 10, 11, 9)


@pytest.mark.parametrize("gap", ["-", "–", "—"])
def test_a_gap_may_be_any_dash(games, gap):
    gaps = find_solitaire("gaps")
    deal = write_start(deal_game(1, 0).deal, gaps.layout(gaps.rules()))
    board = "\n".join(map(" ".join, deal["rows"]))
    assert spelt("gaps", games("gaps", board.replace("--", gap))) == [deal]


def test_the_stock_is_remembered_as_far_as_its_first_hidden_card(games):
    [game] = games("klondike", KLONDIKE.replace("<TS>", "TS"))
    assert game.start.unseen == 2


def test_the_example_in_the_docs_is_a_position(games):
    page = (ROOT / "docs" / "solitaires.md").read_text()
    [game] = games("klondike", re.search(r'title="table.txt"\n(.*?)```', page, re.DOTALL)[1])
    assert game.start.face_down == (0, 0, 1, 3, 4, 4, 6)
    assert game.start.unknown == {*game.start.hidden()}
    assert NAMES[game.start.waste[-1]] == "5S"


def test_digits_are_dealt_row_by_row(games):
    digits = "".join(f"{rank:02}{suit}" for rank in range(1, 14) for suit in range(1, 5))
    first, second = spelt("klondike", games("klondike", f"{digits}\n{digits}\n"))
    assert first == second
    assert first["tableau"][:3] == [["AC"], ["<AD>", "2S"], ["<AH>", "<3C>", "4D"]]
    assert first["stock"][:2] == ["<8C>", "<8D>"]
    for wrong, cause in [(digits[1:], "155 digits"), ("141" + digits[3:], "card 1, '141'")]:
        with pytest.raises(InputError, match=cause):
            games("klondike", wrong)


def test_a_fresh_deal_hides_its_stock_however_it_is_marked(games):
    klondike = find_solitaire("klondike")
    rules = klondike.rules()
    fresh = klondike.position(rules, klondike.table(rules, deal_game(1, 0).deal))
    deal = write_start(fresh, klondike.layout(rules))
    deal["stock"] = [word.strip("<>") for word in deal["stock"]]
    lines = [" ".join(pile) for pile in (["Talon:", *deal["stock"]], *deal["tableau"])]
    half_marked = "\n".join(lines).replace("<", "", 9).replace(">", "", 9)
    assert games("klondike", deal)[0].start == games("klondike", half_marked)[0].start == fresh
    assert games("klondike", deal | {"passes_used": 1})[0].start.unseen == 0


@pytest.mark.parametrize(("used", "may_redeal"), [(0, True), (1, False)])
def test_used_passes_count_against_the_limit(games, used, may_redeal):
    line = {"deal": KLONDIKE_DEAL | {"passes_used": used}, "moves": ["turn"]}
    [game] = games("klondike", line, passes=2)
    klondike = find_solitaire("klondike")
    legal = klondike.table(game.rules, game.end).legal_moves()
    assert ("redeal" in map(klondike.notate, legal)) == may_redeal


def game_of(deal, *moves):
    return {"deal": deal, "moves": moves}


BLIND = json.loads(json.dumps(KLONDIKE_DEAL).replace("<KC>", "??").replace("<QD>", "??"))
SEVEN_COLUMNS = "\n".join(" ".join(NAMES[column::7]) for column in range(7))


@pytest.mark.parametrize(
    ("game", "content", "cause"),
    [
        ("freecell", FREECELL.replace("H-J", "H-Q"), "duplicate card QH; the foundations hold QH"),
        ("freecell", FREECELL.replace("H-J", "H-T"), "missing card JH"),
        ("freecell", FREECELL.replace("H-J", "JH 3H"), "both 3H and JH"),
        ("freecell", FREECELL.replace("KS", "??"), "'??' is in column 1"),
        ("freecell", FREECELL.removesuffix(":\n"), "a colon alone"),
        ("freecell", f"{SEVEN_COLUMNS}\n" * 2, "give --rule columns=7"),
        ("freecell", f"FC: - -\n{SEVEN_COLUMNS}\n\n", "give --rule columns=7"),
        ("freecell", PYSOL.replace("\n\n", "\n", 1), "there are 4 columns"),
        ("freecell", PYSOL.replace("\nKC", "\n: KC"), "there are 4 columns"),
        ("freecell", "Dear Ann,\nhere is my game.", "cannot read the card 'Dear'"),
        ("freecell", {"deal": FREECELL_DEAL, "rules": {"cells": 1}}, "no cell is left for TS"),
        ("freecell", {"deal": FREECELL_DEAL | {"waste": ["AS"]}}, "unknown key 'waste'"),
        ("freecell", game_of(FREECELL_DEAL, "10s c3 f", "JS t2 t1"), "move 2 ('JS t2 t1') is not"),
        ("freecell", game_of(FREECELL_DEAL, 7), "move 1 (7) is not legal"),
        ("klondike", KLONDIKE.replace("<QD>", "QD"), "KS cannot lie on QD in column 2"),
        ("klondike", KLONDIKE.replace(" KS", " <KS>"), "KS lies face down at the end of column 2"),
        ("klondike", KLONDIKE.replace("<JC>", "JC"), "JC lies face up under a face-down card"),
        ("klondike", KLONDIKE.replace("QC", "??"), "'??' is in the waste"),
        ("klondike", KLONDIKE.replace("<KC>", "??x2"), "53 cards instead of 52"),
        ("klondike", KLONDIKE.replace("Waste", "Discard"), "line 3: unknown heading 'Discard'"),
        ("klondike", KLONDIKE.replace("<KC>", "XX"), "Face down it is <TH> or ??"),
        ("klondike", "Deal: " + "011" * 52, "line 1: a deal in digits must stand alone"),
        ("klondike", KLONDIKE + "\nPasses used: 1\nCells:", "line 12: deal 2: there are 0"),
        ("klondike", KLONDIKE.replace("TC TD", "").replace("JD", "JD ??x20"), "have 25 cards"),
        ("klondike", KLONDIKE.replace("TC", "").replace("<QD>", "??x10 <QD>"), "column 2 has more"),
        ("klondike", "Passes used: two\n" + KLONDIKE, "must be a whole number"),
        ("klondike", KLONDIKE_DEAL | {"passes_used": 2, "rules": {"passes": 2}}, "passes=2"),
        ("klondike", game_of(BLIND, "JH f", "turn"), "move 2 ('turn') turns up a card"),
        ("klondike", game_of(BLIND, "KS t4"), "move 1 ('KS t4') turns up a card"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_position_or_move_is_named(games, game, content, cause):
    with pytest.raises(InputError, match=f"table.txt.*{re.escape(cause)}"):
        games(game, content)


@settings(max_examples=40, deadline=None)
@given(st.sampled_from(["klondike", "freecell", "gaps"]), st.integers(0, 999), st.randoms())
def test_any_game_and_its_end_are_read_as_they_were_written(games, game, number, chance):
    solitaire = find_solitaire(game)
    rules = solitaire.rules()
    layout, dealt = solitaire.layout(rules), deal_game(1, number)
    first, moves = solitaire.table(rules, *dealt), []
    table = first.copy()
    while len(moves) < 60 and (legal := table.legal_moves()):
        moves.append(chance.choice(legal))
        table.play(moves[-1])
    line = {"deal": write_start(dealt.deal, layout)} | write_moves(solitaire, rules, first, moves)
    [read] = games(game, line)
    assert (read.moves, read.end) == (moves, solitaire.position(rules, table))
    [again] = games(game, write_start(read.end, layout))
    laid_out = solitaire.table(rules, again.start)
    assert laid_out.picture(True) == table.picture(True)


def test_a_gaps_game_must_say_what_each_redeal_gave(games):
    gaps = find_solitaire("gaps")
    rules, dealt = gaps.rules(), deal_game(1, 0)
    moves = gaps.sit(gaps.table(rules, *dealt), gaps.ladder["lookahead"], 0).play().codes.tolist()
    line = {"deal": write_start(dealt.deal, gaps.layout(rules))}
    line |= write_moves(gaps, rules, gaps.table(rules, *dealt), moves)
    named = f"move {moves.index(gaps.redeal) + 1} .'redeal'. "
    assert (
        games("gaps", line | {"redealt": [], "redeals": f"{dealt.redeals:016x}"})[0].moves == moves
    )
    with pytest.raises(InputError, match=named + "needs the rows"):
        games("gaps", line | {"redealt": []})
    with pytest.raises(InputError, match=named + "does not lead to board 1"):
        games("gaps", line | {"redealt": [line["deal"]]})
    with pytest.raises(InputError, match="board 1 of 'redealt': there is 1 row"):
        games("gaps", line | {"redealt": [line["deal"]["rows"][:1]]})


scraps = st.text('<>?x-:\n "[],10HS', max_size=3)
edits = st.lists(st.tuples(st.integers(0, 200), st.integers(0, 6), scraps), min_size=1, max_size=2)
SAMPLES = [("freecell", FREECELL), ("klondike", KLONDIKE), ("klondike", json.dumps(SOLVITAIRE))]
SAMPLES += [("klondike", json.dumps(game_of(BLIND, "JH f")))]


@settings(max_examples=200, deadline=None)
@given(st.sampled_from(SAMPLES), edits)
def test_a_mangled_position_has_each_card_once_or_is_refused(games, sample, edits):
    game, text = sample
    for start, length, scrap in edits:
        text = text[:start] + scrap + text[start + length :]
    with suppress(InputError):
        for each in games(game, text):
            at = each.end
            cards = [*sum(at.piles, ()), *at.stock, *at.waste, *{*at.cells} - {None}]
            cards += [card for card in range(52) if card // 4 < at.foundations[card % 4]]
            assert sorted(cards) == [*range(52)]
