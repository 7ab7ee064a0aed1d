import math
from dataclasses import replace

import pytest

from cardluck.analysis.core.intervals import Estimate, wilson
from cardluck.analysis.records.own_sheet import Learning, Lesson
from cardluck.analysis.records.why.causes import Causes
from cardluck.analysis.records.why.checks import Aspect, Check, Fit
from cardluck.analysis.records.why.explanation import Explanation, MainCause, Player
from cardluck.analysis.records.why.gains import Advice, Kind
from cardluck.analysis.records.why.scores import Kept
from cardluck.analysis.records.why.sharper import Sharper
from cardluck.reports.sections.records import own_sheet
from cardluck.reports.sections.records.why import Backdrop, advice, causes, fit, sharper


def about(value, reach=0.05):
    return Estimate(value, value - reach, value + reach, 30)


CAUSES = Causes(about(0.02), about(-0.11), about(0.06), about(-0.1))
CHECK = Check(Aspect.LEVEL, None, 21.3, about(9.8, 2), True, 0.1)
FITS = Fit(True, [CHECK] * 4, True, "standard", None)
MISFITS = replace(FITS, ok=False, checks=[replace(CHECK, ok=False, distance=5.0)])


def found(name="Ann", won=0.37, seats=2, **changes):
    names = [name, "Bob", "Cleo"][:seats]
    players = [Player(own, won, about(1), None, about(0.52), CAUSES) for own in names]
    best = Advice(
        Kind.ONCE_MORE, advice.advice_words(Kind.ONCE_MORE, "Bob"), True, about(0.3), 0.4, {}
    )
    sharp = Sharper(0.1, 30, {Kept.POINTS: 0.08, Kept.CARDS: 0.05}, 0.07)
    main = MainCause("shuffling", 0.99)
    plain = Explanation(name, 30, Kept.POINTS, players, CAUSES, main, 0.3, [best], FITS, sharp)
    return replace(plain, **changes)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (
            {},
            "Ann won 37% of 30 rounds, where 50% is even. The main cause is shuffling, which costs",
        ),
        ({"name": "me"}, "You won 37%"),
        ({"main_cause": MainCause("luck", 0.85)}, "probably bad luck, which costs about 10 rounds"),
        ({"main_cause": MainCause("handicaps", 0.7)}, "may be handicaps, which give about 6"),
        ({"main_cause": MainCause("skill", 0.4)}, "too early to say why. Our best guess is skill"),
        ({"causes": Causes(*[about(0)] * 4)}, "No cause makes a difference"),
        ({"sharper": Sharper(0.2, 30, {}, None)}, "so few rounds"),
        ({"rounds": 5000, "sharper": Sharper(0.2, 30, {}, None)}, "Several causes give results"),
        ({"rounds": 5000, "main_cause": MainCause("skill", 0.4)}, "The sheet does not show why."),
        ({"fit": MISFITS}, "do not rely on that"),
    ],
)
def test_the_causes(plain, changes, words):
    assert words in plain(causes.answer(found(**changes)))


@pytest.mark.parametrize(
    ("changes", "question"),
    [
        ({}, "Why does Ann lose?"),
        ({"seats": 3}, "Why does Ann win?"),
        ({"name": "me", "won": 0.5}, "Why do you win an even share?"),
    ],
)
def test_the_question(changes, question):
    assert causes.question(found(**changes)) == question


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "Perhaps Ann is the better player (70% likely)"),
        ({"p_worse": 1.0, "name": "me"}, "You are the worse player (over 99% likely)."),
        ({"p_worse": 0.88, "seats": 3}, "Probably Ann is below this table's level"),
        ({"p_worse": None}, "everyone equally skilled"),
        ({"fit": MISFITS}, "do not rely on that"),
    ],
)
def test_who_is_worse(plain, changes, words):
    assert words in plain(causes.worse_answer(found(**changes)))


@pytest.mark.parametrize(
    ("gain", "words"),
    [
        (about(0.3), "Ask Bob for one more shuffle. In the long run that takes Ann's share of"),
        (about(0.3), "from 40% to about 70%. The others may adapt"),
        (about(0.03), "leaves open that it gains nothing"),
        (about(0.002), "No fair change that we tried"),
    ],
)
def test_the_advice(plain, gain, words):
    assert words in plain(advice.answer(found(advice=[replace(found().advice[0], gain=gain)])))


def test_every_kind_of_advice_has_words_of_its_own():
    assert len({advice.advice_words(kind, None) for kind in Kind}) == len(Kind)


@pytest.mark.parametrize("aspect", Aspect)
@pytest.mark.parametrize("distance", [-3.0, 3.0])
def test_a_misfit_is_the_first_sentence(plain, aspect, distance):
    failed = replace(CHECK, name=aspect, player="Bob", ok=False, distance=distance)
    answer = fit.answer(found(fit=replace(MISFITS, checks=[CHECK, failed])), "Nertz")
    assert plain(answer).startswith("Simulated Nertz cannot have produced this sheet: ")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "Yes."),
        ({"rounds": 5}, "only a weak check"),
        ({"fit": MISFITS}, "score 21.3 a round, against 9.8. No other preset"),
        ({"fit": replace(FITS, ok=False, counts_possible=False)}, "counts of cards are impossible"),
        ({"fit": replace(MISFITS, better_preset="house")}, "the house rules: add --preset house"),
    ],
)
def test_the_fit(plain, changes, words):
    assert words in plain(fit.answer(found(**changes), "Nertz"))


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "cards laid and left in 30 more rounds. Skill's part would then be known to within 5"),
        ({"sharper": Sharper(0.1, 30, {Kept.CARDS: 0.08}, 0.04)}, "Watch how everyone shuffles"),
        ({"sharper": Sharper(0.02, 900, {Kept.CARDS: 0.01}, None)}, "Little."),
        ({"fit": MISFITS}, "until the simulation fits"),
    ],
)
def test_what_would_sharpen_it(plain, changes, words):
    assert words in plain(sharper.answer(found(**changes)))


def test_me_and_you_are_told_apart():
    both = ["me", "you"]
    assert advice.advice_words(Kind.MIX, "you", both) == "Ask your opponent to shuffle thoroughly"
    players = [replace(found().players[0], name=name) for name in both]
    failed = replace(MISFITS, checks=[replace(CHECK, name=Aspect.WINS, player="you", ok=False)])
    assert "your opponent wins too" in fit.answer(found(players=players, fit=failed), "Nertz")


@pytest.mark.parametrize(
    ("unstated", "words"),
    [
        (["me"], "how you shuffle."),
        (["you"], "how your opponent shuffles."),
        (["me", "you"], "how you and your opponent shuffle."),
    ],
)
def test_whose_shuffles_were_assumed(unstated, words):
    backdrop = Backdrop("Nertz", None, None, (), [], unstated, "")
    assert words in sharper.assumed(backdrop, ["me", "you"])[0]


def test_the_rounds_that_a_family_needs(plain):
    def learning(lesson, kept, rounds):
        learnt = {10: wilson(1, 10), 300: wilson(9, 10)}
        return Learning(lesson, kept, learnt, wilson(0, 20), Estimate(rounds, 10, math.inf, 10))

    learnings = [
        learning(Lesson.BETTER, Kept.POINTS, math.inf),
        learning(Lesson.BETTER, Kept.CARDS, 43),
        learning(Lesson.SHUFFLING, Kept.CARDS, 10),
    ]
    answer = plain(own_sheet.answer(learnings, "house rules"), score=True)
    assert "after over 300 rounds of points, or about 40 of cards" in answer
    assert "takes at most 10" in answer
    assert own_sheet.answer(learnings[:2], "").startswith("Half of families")
