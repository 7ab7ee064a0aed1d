"""The section on which rule rewards skill."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from ....analysis.core.intervals import Estimate
from ....analysis.races.scoring import BREAK, Choice, Ranking, Trial
from ... import charts
from ...document import Block, Figure, Section, Table
from ...words import amount, count, listing, number
from ..cases import quoted
from .time_to_know import span

if TYPE_CHECKING:
    from matplotlib.figure import Figure as Drawing

QUESTION = "Which rule rewards skill?"
_OPEN_ROWS = 12
_MOST_DRAWN = 24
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


def section(rankings: Sequence[Ranking]) -> Section:
    main = rankings[0]
    answer = " ".join(filter(None, [_penalty(main), _recommendation(main), _checks(rankings)]))
    blocks: list[Block] = [_yardstick(main), *_figures(main)]
    if main.choice and main.choice.trial.ratio.high < 1:
        blocks.append(
            f"With {BREAK:.0f} seconds between rounds to count and shuffle, the recommended rule "
            f"needs {_change(main.choice.with_breaks, 'time')}. {_runners_up(main)}"
        )
    blocks += [_LIMITS, *([_cases_table(rankings)] if len(rankings) > 1 else []), _table(main)]
    return Section(QUESTION, answer, blocks, _METHOD)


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


def _checks(rankings: Sequence[Ranking]) -> str:
    main, *others = rankings
    sentences = []
    if (milder := _milder(main)) and milder.ratio.excludes(1):
        found = {ranking.case: _milder(ranking) for ranking in others}
        sentences.append(_verdicts("The verdict on the penalty", milder, found))
    if main.choice and main.choice.trial.ratio.high < 1:
        found = {ranking.case: _same(ranking, main.choice) for ranking in others}
        sentences.append(_verdicts("The recommended rule's gain", main.choice.trial, found))
    return " ".join(filter(None, sentences))


def _verdicts(subject: str, headline: Trial, cases: dict[str, Trial | None]) -> str:
    clear = {case: t.ratio for case, t in cases.items() if t and t.ratio.excludes(1)}
    held = [case for case, r in clear.items() if (r.value < 1) == (headline.ratio.value < 1)]
    failed = [f"“{case}” ({_change(r)})" for case, r in clear.items() if case not in held]
    gains = [f"“{case}” ({clear[case].value:.2f} times the play)" for case in held]
    unsure = [case for case in cases if case not in clear]
    clauses = [
        *[f"holds under {listing(gains)}"] * bool(held),
        *[f"does not hold under {listing(failed, 'or')}"] * bool(failed),
        *[f"is in doubt under {quoted(unsure)}"] * bool(unsure),
    ]
    return f"{subject} {', and '.join(clauses)}." if clauses else ""


def _yardstick(ranking: Ranking) -> str:
    usual = ranking.trials[0]
    return (
        f"Take two players at random from players with {ranking.population}. With “{_name(usual)}” "
        f"they must play {span(usual.minutes, 'minute')}, which is {span(usual.rounds, 'round')}, "
        "before the better one is ahead 19 times in 20. Every other rule is held against that."
    )


def _times(ratio: Estimate) -> str:
    return amount(ratio, 2) if math.isfinite(ratio.high) else "cannot tell"


def _cases_table(rankings: Sequence[Ranking]) -> Table:
    rows = []
    for ranking in rankings:
        usual, best = ranking.trials[0], min(ranking.trials, key=lambda t: t.minutes.value)
        compared = (_milder(ranking), _same(ranking, rankings[0].choice), best)
        ratios = [_times(trial.ratio) if trial else "not tried" for trial in compared]
        rows.append([ranking.case, _name(usual), amount(usual.minutes, 0), *ratios, _name(best)])
    header = ["Case", "Usual rule", "Its minutes", "Best milder penalty", "Chosen rule"]
    caption = "In each case, the play needed as a multiple of what the usual rule needs"
    return Table(caption, [*header, "Quickest here", "Which is"], rows)


def _table(ranking: Ranking) -> Table:
    rows = [
        [_name(t), amount(t.minutes, 0), amount(t.rounds, 0), _times(t.ratio), f"{t.minutes.n:,}"]
        for t in sorted(ranking.trials, key=lambda trial: trial.minutes.value)
    ]
    header = ["Rule", "Minutes", "Rounds", "Times the usual", "Games"]
    return Table("Every rule tried, quickest first", header, rows, len(rows) > _OPEN_ROWS)


def _figures(ranking: Ranking) -> list[Figure]:
    usual = ranking.trials[0]
    line = "The grey line is the usual rule, bars are 95% intervals, and no mark means no telling."
    scorings = {t.rule.name: t for t in ranking.trials if t.layout == usual.layout}
    caption = f"The same rounds under each scoring. Less is better. {line}"
    figures = [Figure("scorings", caption, partial(_chart, {usual.layout: scorings}, usual))]
    names = dict.fromkeys(
        [usual.rule.name, *([ranking.choice.trial.rule.name] if ranking.choice else [])]
    )
    layouts = {n: {t.layout: t for t in ranking.trials if t.rule.name == n} for n in names}
    if len(layouts[usual.rule.name]) > 1:
        caption = f"Each setting that was played. Less is better. {line}"
        figures.append(Figure("layouts", caption, partial(_chart, layouts, usual)))
    return figures


def _chart(series: dict[str, dict[str, Trial]], usual: Trial) -> "Drawing":
    first = next(iter(series.values()))
    names = sorted(first, key=lambda name: first[name].minutes.value)[:_MOST_DRAWN]
    figure, axes = charts.canvas(height=1.3 + 0.3 * len(names))
    absent = Estimate(math.nan, math.nan, math.nan, 0)
    for index, (label, trials) in enumerate(series.items()):
        minutes = [trials[name].minutes if name in trials else absent for name in names]
        minutes = [estimate if math.isfinite(estimate.high) else absent for estimate in minutes]
        shift = 0.5 * ((index + 0.5) / len(series) - 0.5)
        charts.dots(axes, names, minutes, index, label if len(series) > 1 else None, shift)
    axes.axvline(usual.minutes.value, color=charts.GREY, linewidth=1)
    axes.set(xlabel="Minutes until the better player leads with 95%")
    axes.set_xlim(left=0)
    charts.legend(figure)
    return figure
