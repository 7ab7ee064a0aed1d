"""Each tip of Gaps does what its sentence says."""

import numpy as np
import pytest

from cardluck.model.game import Batch
from cardluck.model.gaps.game import GAME
from cardluck.model.gaps.players.tips import Tip, score
from cardluck.model.gaps.rules import REDEAL
from cardluck.model.gaps.settings import GapsRules
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import Strategy

GAPS = GAME.solitaire


def chain(table, move):
    """Follow a gap through the plain rules. For each move yield its card, the gap that it left,
    the board, and whether the chain could go on."""
    table = table.copy()
    for _ in range(5):
        card = move // 64
        source = table.board["cards"].tolist().index(card)
        table.play(move)
        onward = [each for each in table.legal_moves() if each != REDEAL and each % 64 == source]
        yield card, source, table.board["cards"].tolist(), bool(onward)
        if not onward or source % 13 == 0:
            return
        [move] = onward


def is_behind_run(cards, gap):
    run = cards[gap - gap % 13 : gap]
    return not run or (4 <= run[0] < 8 and run == list(range(run[0], 48, 4))[: len(run)])


def by_its_sentence(table, move, tip):
    if tip is Tip.FOLLOW_UP:
        after = table.copy()
        after.play(move)
        return max((5 - n for n in moves_until(after, move // 64 + 4)), default=0)
    links = list(chain(table, move))
    if tip is Tip.LONG_CHAIN:
        return 5 if links[-1][-1] else len(links) - 1
    opens = (is_behind_run(cards, source) for _, source, cards, _ in links)
    return next((5 - made for made, opened in enumerate(opens) if opened), 0)


def moves_until(table, wanted):
    for move in set(table.legal_moves()) - {REDEAL}:
        for made, (card, *_) in enumerate(chain(table, move), 1):
            if card == wanted and made < 5:
                yield made


@pytest.mark.parametrize("tip", Tip)
def test_a_tip_picks_a_move_that_suits_its_sentence_best(tip):
    decided = 0
    for game in range(4):
        table = GAPS.table(GapsRules(), *deal_game(5, game))
        seat = GAPS.sit(table, Strategy("coached", tips=1 << tip), 0)
        while moves := table.legal_moves():
            told = {move: by_its_sentence(table, move, tip) for move in moves if move != REDEAL}
            assert told == {move: score(table.board, move, int(tip)) for move in told}
            [made] = seat.play(1).codes
            assert made == REDEAL or told[made] == max(told.values())
            decided += len(set(told.values())) > 1
    assert decided >= 5


def results(games, rules=(), **player):
    keys = {"rules": dict(rules), "players": [{"name": "me", **player}]}
    return GAME.play(GAME.settings.model_validate(keys), Batch(5, 0, games))["results"]


def test_with_no_tips_it_is_greedy(rules):
    greedy = results(30, rules, strategy="greedy")
    assert list(results(30, rules, strategy="coached", tips=[])["played"]) == list(greedy["played"])


def test_the_tips_double_the_wins():
    greedy, coached = (results(1000, strategy=name)["game_win"] for name in ("greedy", "coached"))
    assert np.mean(coached) > 2 * np.mean(greedy)
