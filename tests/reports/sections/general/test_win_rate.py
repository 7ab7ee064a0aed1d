"""Every kind of answer about win rates, from made-up rates."""

from functools import partial
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardluck.analysis.core.intervals import Estimate, wilson, z_score
from cardluck.analysis.core.labels import Key, Label, Swept
from cardluck.analysis.core.players import Player, Players, Shuffle
from cardluck.analysis.general.win_rate import WinRates, stand_against
from cardluck.analysis.general.win_rate.grid import Grid
from cardluck.reports.document import Figure, Table
from cardluck.reports.sections.general.win_rate import section
from cardluck.reports.sections.general.win_rate.names import lay_out

TIMES, METHOD, SPEED = (f"players.me.{key}" for key in ("shuffle.times", "shuffle.method", "speed"))
HOUSES = {"case": ["house", "standard"]}
TABLES = {"guests": ["Cy", "Di"], "a guest": ["Cy"]}


def difference(value, n):
    def at(level):
        half = z_score(level) * (0.5 / max(n, 1)) ** 0.5
        return Estimate(value, value - half, value + half, n)

    return stand_against(at, 0)


def made_up(sweep, rates, n=40_000, method="riffle", alone=(), unknown=0.0, means=False, **grid):
    """`rates` has one a cell, or None if unplayed; for players `alone`, one for each of them."""
    dimensions = {None if key == "case" else Key.of(key): values for key, values in sweep.items()}
    checks = "case" in sweep and len(sweep) > 1
    along = grid.pop("along", len(sweep) - 1 if sweep else None)
    found, baselines = {}, {}
    for cell, (values, rate) in enumerate(zip(product(*sweep.values()), rates, strict=True)):
        at, games = dict(zip(sweep, values, strict=True)), 0 if rate is None else n
        names = alone or ["me", "you", "Ann", "Bob"][: at.get("players", 2)]
        names = TABLES.get(at.get("case"), names)
        shares = dict(zip(names, rate if alone else [rate or 0] * len(names), strict=True))
        own, line = shares[names[0]], repr([v for i, v in enumerate(values) if i != along])
        even = stand_against(partial(wilson, own * games, games), 1 / len(names))
        change = difference(own - baselines[line], games) if line in baselines else None
        baselines.setdefault(line, own)
        step = Shuffle(at.get(METHOD, method), at.get(TIMES, 1), 1.0, False)
        players = Players(tuple(Player(name, shuffles=(step,)) for name in names))
        swept = tuple(Swept(Key.of(key), value) for key, value in at.items() if key != "case")
        found[Label("x", cell, at.get("case"), swept, players)] = WinRates(
            names[0],
            {name: wilson(share * games, games) for name, share in shares.items()},
            None if alone else even,
            change,
            {"duration": Estimate(100 * own, 0, 100, games)} if means else {},
            tuple((a, b, difference(shares[a] - shares[b], n)) for a, b in combinations(alone, 2)),
            round(unknown * n),
            unknown={"solver": unknown} if unknown else {},
        )
    published = dict.fromkeys(range(len(rates)), grid.pop("published", None))
    grid = {"contrast": False, "only_shuffles_differ": False, "unit": "rounds"} | grid
    laid_out = lay_out(found, dimensions, published, "me")
    return section(Grid(*laid_out, along, checks, solvers=frozenset({"solver"}), **grid))


lazy = partial(made_up, only_shuffles_differ=True)
contrast = partial(made_up, contrast=True)
alone = partial(made_up, unit="games")
LADDER = ["greedy", "expert", "solver"]
ABC = {"case": ["a", "b", "c"]}
SECTIONS = [
    (made_up({}, [0.61]), "You win 61% of rounds: more than an even share of 50%."),
    (made_up({}, [0.4]), "You win 40% of rounds: less than an even share of 50%."),
    (made_up({}, [0.502]), "You win 50.2% of rounds: as good as an even share."),
    (
        made_up({}, [0.58], n=100),
        "You win about 60% of rounds. Probably you win more than an even share of 50% in the long"
        " run, but that is not yet sure.",
    ),
    (made_up({SPEED: [1, 2]}, [0.5, None]), "You win 50% of rounds: as good as an even share."),
    (
        made_up(HOUSES | {SPEED: [1, 1.2, 2]}, [0.5, 0.67, 0.94, 0.5, 0.6, 0.78]),
        "You win 50% of rounds with the usual speed, and 94% with twice the usual speed. With "
        "standard rules the effect is smaller: 78% instead of 94%.",
    ),
    (
        made_up({SPEED: [1, 2]}, [0.5, 0.6], means=True, published=0.5),
        "You win 50% of rounds with the usual speed, and 60% with twice the usual speed. A round "
        "goes from 50 seconds to 60.",
    ),
    (
        made_up({SPEED: [1, 1.01]}, [0.5, 0.502]),
        "It makes next to no difference. You win 50.0% of rounds with the usual speed, and 50.2% "
        "with 1% more speed.",
    ),
    (
        made_up({SPEED: [1, 1.1]}, [0.5, 0.55], n=400),
        "You win 50% of rounds with the usual speed, and 55% with 10% more speed. Probably that "
        "difference is real, but that is not yet sure.",
    ),
    (
        made_up({"rules.row": [3, 5], SPEED: [1, 1.01]}, [0.5, 0.5, 0.7, 0.7]),
        "You win 50% of rounds with a row of 3 and the usual speed, and 70% with a row of 5 and "
        "1% more speed.",
    ),
    (
        made_up({"players": [2, 4]}, [0.6, 0.3]),
        "You win 30% of rounds with 4 players, and 60% with 2 players. An even share would be 25%"
        " and 50%.",
    ),
    (
        made_up({TIMES: [3, 4, 5]}, [0.6, 0.39, 0.74], method="overhand"),
        "Odd and even counts differ, since each overhand shuffle nearly reverses the deck. You "
        "win 39% of rounds with four overhand shuffles, and 74% with five.",
    ),
    (
        made_up({TIMES: [1, 2, 3]}, [0.6, 0.3, 0.5], method="pile"),
        "The win rate jumps about, since each pile shuffle moves the cards in a fixed pattern. "
        "You win 60% of rounds with one pile shuffle, and 30% with two.",
    ),
    (lazy({}, [0.74]), "Yes. You win 74% of rounds with one riffle, where 50% would be even."),
    (
        lazy(HOUSES | {TIMES: [0, 1, 7]}, [0.91, 0.74, 0.5] * 2),
        "Yes. You win 91% of rounds with no shuffle, where 50% would be even. The game is fair "
        "from seven riffles on. That holds with standard rules too.",
    ),
    (
        lazy(HOUSES | {TIMES: [0, 4, 7]}, [0.91, 0.5, 0.5, 0.91, 0.6, 0.55]),
        "Yes. You win 91% of rounds with no shuffle, where 50% would be even. The game is fair "
        "from four riffles on. With standard rules that count is higher: at least eight.",
    ),
    (
        lazy(HOUSES | {TIMES: [0, 4, 7]}, [0.91, 0.5, 0.5, 0.91, 0.6, 0.5]),
        "Yes. You win 91% of rounds with no shuffle, where 50% would be even. The game is fair "
        "from four riffles on. With standard rules that count may be higher: seven.",
    ),
    (
        lazy(HOUSES | {TIMES: [0, 1]}, [0.91, 0.7, 0.91, 0.3]),
        "Yes. You win 91% of rounds with no shuffle, where 50% would be even. Even with one "
        "riffle it is 70%. With standard rules the effect is reversed: 30% instead of 70% with "
        "one riffle.",
    ),
    (
        lazy(HOUSES | {TIMES: [0, 7]}, [0.91, 0.5, None, None]),
        "Yes. You win 91% of rounds with no shuffle, where 50% would be even. The game is fair "
        "from seven riffles on. With standard rules there is too little to go on.",
    ),
    (
        lazy({TIMES: [0, 3]}, [0.91, 0.5], method="faro"),
        "Yes. You win 91% of rounds with no shuffle, where 50% would be even. The game is fair "
        "with three perfect riffles.",
    ),
    (
        made_up({}, [(0.3, 0.1)], alone=("me", "you")),
        "You win 30% of rounds, and your opponent 10%.",
    ),
    (
        lazy({}, [0.74], question="Is the game fair?"),
        "You win 74% of rounds with one riffle, where 50% would be even.",
    ),
    (
        lazy({TIMES: [0, 12]}, [0.91, 0.52], n=300),
        "Yes. You win 91% of rounds with no shuffle, where 50% would be even. With 12 riffles the"
        " game may be fair, but that is not yet sure.",
    ),
    (
        lazy({TIMES: [1, 2]}, [0.3, 0.4]),
        "No, it costs games. You win 30% of rounds with one riffle, where 50% would be even. Even"
        " with two riffles it is 40%.",
    ),
    (
        lazy({TIMES: [7, 8]}, [0.5, 0.501]),
        "No. Every shuffle tried leaves the game as good as even. You win 50.1% of rounds with "
        "eight riffles.",
    ),
    (
        lazy({TIMES: [4, 5]}, [0.58, 0.5], n=100),
        "Probably it pays, but that is not yet sure. You win about 60% of rounds with four "
        "riffles, where 50% would be even.",
    ),
    (
        lazy({TIMES: [1, 2, 3]}, [0.35, 0.8, 0.4], method="overhand"),
        "It can. Odd and even counts differ, since each overhand shuffle nearly reverses the "
        "deck. You win 35% of rounds with one overhand shuffle, and 80% with two.",
    ),
    (
        lazy({METHOD: ["riffle", "cut"], TIMES: [1, 2, 7]}, [0.7, 0.6, 0.5, 0.3, 0.8, 0.6]),
        "It can. You win 80% of rounds with two cuts, but only 30% with one cut. Odd and even "
        "counts differ, since a second cut can nearly undo the first.",
    ),
    (
        contrast(ABC, [0.5, 0.55, 0.7]),
        "“C” helps most: you go from winning 50% of rounds to 70%. With “b” it is 55%.",
    ),
    (
        contrast(ABC, [0.5, 0.6, 0.3]),
        "“B” helps: you go from winning 50% of rounds to 60%. “C” hurts, at 30%.",
    ),
    (
        contrast(ABC, [0.9, 0.92, 0.3]),
        "“C” hurts: you go from winning 90% of rounds to 30%. “B” helps, at 92%.",
    ),
    (
        contrast(ABC, [0.5, 0.5, 0.501]),
        "No change here makes much difference. With “a”, you win 50% of rounds.",
    ),
    (
        contrast(ABC, [0.5, 0.5, 0.54], n=900),
        "Probably “c” helps, but that is not yet sure. So far, you go from winning 50% of rounds "
        "to 54%.",
    ),
    (
        contrast({"case": ["a", "b"]}, [0.5, 0.5], means=True),
        "“B” makes next to no difference: you win 50% of rounds either way.",
    ),
    (
        contrast(HOUSES | {SPEED: [1, 2]}, [0.5, 0.5, 0.5, 0.6]),
        "Twice the usual speed makes next to no difference with house rules. But with standard "
        "rules, you go from winning 50% of rounds to 60%.",
    ),
    (
        contrast(HOUSES | {SPEED: [1, 2]}, [0.5, 0.6, 0.5, 0.52]),
        "Twice the usual speed helps: you go from winning 50% of rounds to 60%. With standard "
        "rules the effect is smaller: a gain of 2 wins in 100.",
    ),
    (
        contrast({SPEED: [1, 2], "rules.row": [3, 5]}, [0.5, 0.4, 0.8, 0.9]),
        "Compared with a row of 3, a row of 5 helps: with twice the usual speed, you go from "
        "winning 80% of rounds to 90%. With the usual speed, a row of 5 hurts, at 40%.",
    ),
    (
        contrast({SPEED: [1, 2], "rules.row": [3, 4, 5]}, [0.5, 0.5, 0.55, 0.8, 0.85, 0.9]),
        "Compared with a row of 3, a row of 5 helps most: with twice the usual speed, you go from"
        " winning 80% of rounds to 90%.",
    ),
    (
        contrast({"case": ["a", "guests"]}, [0.55, 0.3]),
        "You win 55% of rounds with “a”, and Cy wins 30% with “guests”.",
    ),
    (
        contrast({"players": [2, 4]}, [0.55, 0.35]),
        "You win 55% of rounds with 2 players, and 35% with 4 players. An even share would be 50%"
        " and 25%.",
    ),
    (
        alone({"case": ["a", "a guest"]}, [[0.5], [0.3]], alone=["me"]),
        "“A guest” hurts: Cy wins 30% of games, where you win 50%.",
    ),
    (alone({}, [[0.04]], alone=["me"]), "You win 4% of games."),
    (
        alone({"players.me.depth": [1, 2, 6]}, [[0.04], [0.06], [0.12]], alone=["me"]),
        "Compared with looking one move ahead, looking six moves ahead helps most: you go from "
        "winning 4% of games to 12%. With looking two moves ahead it is 6%.",
    ),
    (
        alone({}, [[0.1, 0.51, 0.81]], alone=LADDER),
        "The expert wins 51% of games, and the greedy player 10%. The solver, seeing every card, "
        "wins 81% of games.",
    ),
    (
        alone({}, [[0.4, 0.5, 0.6]], alone=LADDER, n=150, unknown=0.3),
        "The expert wins about 50% of games, and the greedy player about 40%. Probably the expert"
        " is the best, but that is not yet sure. The solver, seeing every card, wins at least "
        "60%, and left 30% undecided.",
    ),
    (
        alone({}, [[1, 1, 0]], alone=LADDER, unknown=1),
        "Every player wins 100% of games. The solver ran out of budget on every deal, so its wins"
        " are unknown.",
    ),
    (alone({}, [[0.8]], alone=["solver"]), "The solver, seeing every card, wins 80% of games."),
    (
        alone({"rules.cells": [4, 1]}, [[0.38, 0.99, 1], [0.01, 0.1, 0.2]], alone=LADDER),
        "With four cells, the expert wins 99% of games, and the greedy player 38%. With one cell,"
        " the greedy player goes from winning 38% of games to 1%.",
    ),
    (
        alone({"rules.cells": [4, 3]}, [[0.4, 0.9], [0.3, 0.9]], alone=LADDER[:2], n=50),
        "With four cells, the expert wins about 90% of games, and the greedy player about 40%. "
        "With three cells, the greedy player goes from winning 40% of games to 30%, though that "
        "may be chance.",
    ),
    (
        alone({"rules.deals": [3, 1]}, [[0.9], [0.3]], alone=["solver"], unknown=0.1),
        "Compared with three deals, one deal hurts: the solver goes from winning 90% of games to "
        "30%. The solver left up to 10% of deals undecided, and only proven wins count here.",
    ),
]


@pytest.mark.parametrize(("told", "words"), SECTIONS, ids=range(len(SECTIONS)))
def test_each_finding_has_its_words(told, words, plain):
    assert plain(told.answer) == words
    assert isinstance(told.blocks[0], Table), "the intervals stand directly below the answer"


LONG = " ".join(["a rather long name"] * 5)


@given(
    st.sampled_from([made_up, lazy, contrast]),
    st.sampled_from(["riffle", "overhand", "faro"]),
    st.sampled_from([30, 1000, 40_000]),
    st.lists(st.sampled_from([0.0, 0.3, 0.5, 0.505, 0.9, 1.0]), min_size=12, max_size=12),
)
def test_no_answer_is_long_or_cut_short(plain, kind, method, n, rates):
    sweep = {"case": [LONG, f"not {LONG}"], "rules.gather.order": [[LONG], "any"], TIMES: [1, 2, 3]}
    assert plain(kind(sweep, rates, n, method, means=True).answer).endswith(".")


def test_the_question_suits_the_finding_unless_one_is_given():
    assert lazy({}, [0.74]).title == "Does shuffling badly pay?"
    assert lazy({}, [0.74], question="Why?").title == "Why?"


def lines_of(told):
    figure = next(block for block in told.blocks if isinstance(block, Figure))
    return [line.get_linestyle() != "None" for line in figure.draw().axes[0].lines[:-1]]


def test_points_are_joined_only_where_the_values_between_follow_the_line():
    shuffles = {METHOD: ["riffle", "overhand"], TIMES: [1, 3, 7]}
    assert lines_of(lazy(shuffles, [0.7, 0.6, 0.5, 0.3, 0.35, 0.4])) == [True, False]
    assert lines_of(made_up({"rules.turn": [1, 2, 4]}, [0.5, 0.7, 0.4])) == [False]


def test_a_surprise_that_the_answer_leaves_out_is_explained_below():
    told = lazy({METHOD: ["riffle", "cut"], TIMES: [1, 2, 3]}, [0.9, 0.8, 0.7, 0.6, 0.8, 0.6])
    assert "Odd and even" not in told.answer
    assert any("Odd and even" in block for block in told.blocks if isinstance(block, str))


def test_the_table_grades_its_verdicts_and_keeps_points_for_the_score():
    table = made_up({SPEED: [1, 1.1, 1.2, 2]}, [0.5, 0.46, 0.58, 0.9], n=100).blocks[0]
    assert table.header[:3] == ["Your speed", "You win", "Against an even share"]
    verdicts = [row[2].partition(":")[0] for row in table.rows]
    assert verdicts == ["too early to say", "too early to say", "probably ahead", "ahead"]
    assert table.rows[3][3].startswith("+40.0 in 100 (")
