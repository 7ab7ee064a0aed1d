"""The section on which rule rewards skill."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from ....analysis.core.cases import Measure
from ....analysis.core.intervals import Estimate
from ....analysis.core.labels import Label
from ....analysis.races.scoring import BREAK, Choice, Ranking, Trial
from ...document import Block, Figure, Section, Table
from ...figures import dot_figure
from ...formats.summary import listed
from ...labels import key_name, value_name
from ...words import amount, count, number, sentences, span
from ..cases import Check, cases_table, holding

QUESTION = "Which rule rewards skill?"
_LIMITS = (
    "These players do not adapt to the scoring, and the only aim here is to find the better player "
    "soon. A rule that does so may well be less fun."
)
_METHOD = (
    "A rule is judged by the minutes of play until, over all pairs of the stated players, the "
    "better one leads on total points with 95% probability. That follows from the mean, variance "
    "and skew of a round's margin, fitted as smooth functions of the gap in skill. Scorings are "
    "tried on the very same rounds, and other changes are played on the same seeds, so ratios are "
    "paired by game (delta method, widened by Bonferroni's rule in the tables). The recommended "
    "rule is the quickest in the even-numbered games. It is then measured once in the odd-numbered "
    "games, whose random streams are their own and played no part in the choice."
)


def layout_name(label: Label) -> str:
    return ", ".join(f"{key_name(key)} {value_name(value)}" for key, value in label.swept)


def rule_name(scoring: Mapping[str, float]) -> str:
    return ", ".join(f"{value_name(key)} {value:g}" for key, value in scoring.items())


def section(found: Mapping[Label, Ranking]) -> Section:
    rankings = tuple(replace(ranking, case=ranking.case or "") for ranking in listed(found))
    main = rankings[0]
    on_penalty, on_choice = _checks(rankings)
    answer = sentences(
        _penalty(main),
        holding(on_penalty, "that difference"),
        _recommendation(main),
        holding(on_choice, "that gain"),
    )
    blocks: list[Block] = [_yardstick(main), *_figures(main)]
    if main.choice and main.choice.trial.ratio.high < 1:
        blocks.append(
            f"With {BREAK:.0f} seconds between rounds to count and shuffle, the recommended rule "
            f"needs {_change(main.choice.with_breaks, 'time')}. {_runners_up(main)}"
        )
    blocks += [_LIMITS, *cases_table(main.case, [*on_penalty, *on_choice]), _table(rankings)]
    if left_out := [[r.case, *omission] for r in rankings for omission in r.left_out]:
        rows = [[", ".join(filter(None, names)), why] for *names, why in left_out]
        blocks.append(Table.folding("Rules left out of this answer", ["Rule", "Why"], rows))
    return Section(QUESTION, answer, blocks, _METHOD, estimates=rankings)


def _name(trial: Trial) -> str:
    return ", ".join(filter(None, (trial.rule.name, trial.layout)))


def _change(ratio: Estimate, noun: str = "play") -> str:
    """`23% less play (20 to 26)`"""
    if not ratio.excludes(1):
        return f"an amount of {noun} that we cannot tell from the usual"
    value, *ends = (abs(100 * (x - 1)) for x in (ratio.value, ratio.low, ratio.high))
    digits, way = int(value < 10), "less" if ratio.value < 1 else "more"
    low, high = (number(end, digits) for end in sorted(ends))
    return f"{number(value, digits)}% {way} {noun} ({low} to {high})"


def _milder(ranking: Ranking) -> Trial | None:
    """Return the quickest rule that only lowers the penalty."""
    usual = ranking.trials[0]
    milder = [
        trial
        for trial in ranking.trials
        if trial.layout == usual.layout
        and trial.rule.penalty is not None
        and trial.rule.penalty < (usual.rule.penalty or 0)
    ]
    return min(milder, key=lambda trial: trial.ratio.value, default=None)


def _penalty(ranking: Ranking) -> str:
    if not (milder := _milder(ranking)):
        return ""
    usual = f"a penalty of {ranking.trials[0].rule.penalty:g} for each card left"
    if not milder.ratio.excludes(1):
        return f"We cannot tell whether {usual} is too harsh."
    verdict = "is too harsh" if milder.ratio.value < 1 else "is not too harsh"
    return (
        f"If the aim is to find the better player, {usual} {verdict}: a penalty of "
        f"{milder.rule.penalty:g} needs {_change(milder.ratio)}."
    )


def _recommendation(ranking: Ranking) -> str:
    choice, usual = ranking.choice, _name(ranking.trials[0])
    if choice is None or math.isinf(choice.usual.high):
        return "We cannot tell which rule is best: the scores hardly tell these players apart."
    best = choice.trial
    if _name(best) == usual:
        return f"Keep “{usual}”: no rule tried was quicker in the games used to choose."
    if best.ratio.high >= 1:
        return (
            f"We cannot tell whether any rule beats “{usual}”: “{_name(best)}” looked best, but "
            "fresh games did not confirm it."
        )
    return (
        f"Of the {count(len(ranking.trials), 'rule')} tried, we recommend “{_name(best)}”. In "
        f"{best.ratio.n:,} fresh games it needed {_change(best.ratio)} than “{usual}”: "
        f"{best.minutes.value:,.0f} minutes instead of {choice.usual.value:,.0f}."
    )


def _runners_up(ranking: Ranking) -> str:
    chosen = _same(ranking, ranking.choice)
    close = sum(t.minutes.low <= chosen.minutes.high for t in ranking.trials) - 1 if chosen else 0
    if close <= 0:
        return "No other rule tried comes close."
    return f"The intervals leave room for {count(close, 'other rule')} to be about as good."


def _same(ranking: Ranking, choice: Choice | None) -> Trial | None:
    return next((t for t in ranking.trials if choice and _name(t) == _name(choice.trial)), None)


def _checks(rankings: Sequence[Ranking]) -> tuple[list[Check], list[Check]]:
    """Check the milder penalty and the recommended rule, where the answer has a verdict on them."""
    main, *others = rankings

    def checks(headline: Trial | None, same: Callable[[Ranking], Trial | None]) -> list[Check]:
        if headline is None or not headline.ratio.excludes(1):
            return []
        figure = f"with “{_name(headline)}”"
        there = (Measure(trial.ratio, 1) if trial else None for trial in map(same, others))
        return [
            Check(ranking.case, figure, Measure(headline.ratio, 1), other, _multiple)
            for ranking, other in zip(others, there, strict=True)
        ]

    milder, choice = _milder(main), main.choice
    chosen = choice.trial if choice and choice.trial.ratio.high < 1 else None
    return (
        checks(milder, lambda ranking: _like(ranking, milder)),
        checks(chosen, lambda ranking: _same(ranking, choice)),
    )


def _multiple(ratio: Estimate) -> str:
    return f"{_times(ratio)} times the usual play" if math.isfinite(ratio.high) else _times(ratio)


def _like(ranking: Ranking, trial: Trial | None) -> Trial | None:
    """Return the same scoring in this ranking's usual layout."""
    usual = (t for t in ranking.trials if t.layout == ranking.trials[0].layout)
    return next((t for t in usual if trial and t.rule.name == trial.rule.name), None)


def _yardstick(ranking: Ranking) -> str:
    usual = ranking.trials[0]
    return (
        f"Take two players at random from players with {ranking.population}. With “{_name(usual)}” "
        f"they must play {span(usual.minutes, 'minute')}, which is {span(usual.rounds, 'round')}, "
        "before the better one is ahead 19 times in 20. Every other rule is held against that."
    )


def _times(ratio: Estimate) -> str:
    return amount(ratio, 2) if math.isfinite(ratio.high) else "cannot tell"


def _table(rankings: Sequence[Ranking]) -> Table:
    """Every rule in the first case; in the others, the usual rule and the quickest."""
    main, *others = rankings
    shown = [(main, trial) for trial in sorted(main.trials, key=lambda t: t.minutes.value)]
    for ranking in others:
        usual, quickest = ranking.trials[0], min(ranking.trials, key=lambda t: t.minutes.value)
        shown += [(ranking, trial) for trial in dict.fromkeys([quickest, usual])]
    rows = [
        [r.case] * bool(others)
        + [_name(t), amount(t.minutes, 0), amount(t.rounds, 0), _times(t.ratio), f"{t.minutes.n:,}"]
        for r, t in shown
    ]
    header = ["Case"] * bool(others) + ["Rule", "Minutes", "Rounds", "Times the usual", "Games"]
    caption = "Every rule tried, quickest first"
    caption += "; then each other case's quickest rule, and its usual one" if others else ""
    return Table.folding(caption, header, rows)


def _figures(ranking: Ranking) -> list[Figure]:
    usual, choice = ranking.trials[0], ranking.choice
    known = [trial for trial in ranking.trials if math.isfinite(trial.minutes.high)]
    trials = sorted(known, key=lambda trial: trial.minutes.value)

    def figure(name: str, what: str, series: dict[str, dict[str, Estimate]]) -> Figure:
        caption = (
            f"{what}, where we can tell. Less is better. The grey line is the usual rule, and bars "
            "are 95% intervals."
        )
        axis, line = "Minutes until the better player leads with 95%", usual.minutes.value
        return dot_figure(name, caption, series, axis, unit=None, line=line, limits=(0, None))

    scorings = {t.rule.name: t.minutes for t in trials if t.layout == usual.layout}
    figures = [figure("scorings", "The same rounds under each scoring", {"": scorings})]
    names = [usual.rule.name, *([choice.trial.rule.name] if choice else [])]
    layouts = {n: {t.layout: t.minutes for t in trials if t.rule.name == n} for n in names}
    if len(layouts[usual.rule.name]) > 1:
        figures.append(figure("layouts", "Each setting that was played", layouts))
    return figures if scorings else []
