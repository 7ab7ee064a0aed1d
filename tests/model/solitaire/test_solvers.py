"""One contract for the three solvers."""

import pytest

from cardluck.model.native import jit
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.interface import NO_MOVES, Budget, Solution, Verdict
from cardluck.model.solitaire.solving import find_solitaire, solve_checked

REFERENCES = {
    "klondike-draw3": ("klondike", {}),
    "klondike-draw1": ("klondike", {"draw": 1}),
    "freecell-2cells": ("freecell", {"cells": 2}),
    "freecell-1cell": ("freecell", {"cells": 1}),
    "gaps-first-deal": ("gaps", {"deals": 1}),
}


@pytest.mark.parametrize("name", REFERENCES)
def test_no_verdict_contradicts_other_solvers(name, reference):
    game, keys = REFERENCES[name]
    solitaire = find_solitaire(game)
    rules, agreed = solitaire.rules(**keys), []
    for number, deal, verdict in reference(name)[:50]:
        solved = solve_checked(solitaire, rules, deal, Budget(300_000))
        assert {solved.verdict, verdict} != {Verdict.WINNABLE, Verdict.UNWINNABLE}, number
        agreed += [verdict] * (solved.verdict == verdict)
    assert len(agreed) >= 35
    assert {Verdict.WINNABLE, Verdict.UNWINNABLE} <= set(agreed)


@pytest.mark.parametrize("name", REFERENCES)
@pytest.mark.parametrize(
    "budget",
    [Budget(1), Budget(300), Budget(10**15, seconds=1e-9), Budget(200_000, memory_mb=1)],
    ids=["one node", "few nodes", "no time", "little memory"],
)
def test_a_search_that_is_cut_short_proves_nothing(name, budget, reference):
    game, keys = REFERENCES[name]
    solitaire = find_solitaire(game)
    rules = solitaire.rules(**keys)
    for number, deal, verdict in reference(name)[:20]:
        solved = solve_checked(solitaire, rules, deal, budget)
        assert {solved.verdict, verdict} != {Verdict.WINNABLE, Verdict.UNWINNABLE}, number
        assert solved.nodes <= budget.nodes + 1000


@pytest.mark.parametrize("game", ["klondike", "freecell", "gaps"])
def test_only_a_whole_win_passes_the_replay(game):
    solitaire = find_solitaire(game)
    rules = solitaire.rules()
    deals = [deal_game(1, number).deal for number in range(10)]
    found = [(deal, solitaire.solve(rules, deal, Budget(100_000))) for deal in deals]
    deal, (_, moves, _) = next(each for each in found if each[1].verdict == Verdict.WINNABLE)
    assert solitaire.wins(rules, deal, moves)
    assert not solitaire.wins(rules, deal, moves[:-1].copy())
    assert not solitaire.wins(rules, deal, moves[::-1].copy())


class Bluffer:
    def solve(self, *_):
        return Solution(Verdict.WINNABLE, NO_MOVES, 1)

    def wins(self, *_):
        return False


def test_a_win_that_does_not_replay_is_never_shown():
    with pytest.raises(RuntimeError, match="do not win"):
        solve_checked(Bluffer(), None, None, Budget(1))


class LateCompiler:
    """Its first search spends its time limit on compiling."""

    searches = 0

    def solve(self, *_):
        self.searches += 1
        if self.searches > 1:
            return Solution(Verdict.UNWINNABLE, NO_MOVES, 1)
        return Solution(Verdict.UNKNOWN, NO_MOVES, jit(lambda: 1)())


def test_compiling_does_not_use_up_the_time_limit():
    solved = solve_checked(LateCompiler(), None, None, Budget(9, seconds=1e-6))
    assert solved.verdict == Verdict.UNWINNABLE
