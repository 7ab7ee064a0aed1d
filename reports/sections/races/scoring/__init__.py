"""The section on which rule rewards skill."""

import math
from collections.abc import Mapping
from dataclasses import replace

from .....analysis.core.cases import Measure
from .....analysis.core.intervals import Estimate
from .....analysis.core.labels import Label, Swept
from .....analysis.races.scoring import BREAK, MOSTLY_DEADLOCKS, Ranking, Trial
from .....analysis.races.scoring.advice import Advice, Counsel, advise, milder_penalty
from ....document import Block, Figure, Section, Table
from ....figures import dot_figure
from ....formats.summary import listed
from ....labels import case_name, key_name, person, value_name
from ....players import population
from ....words import MISSING, amount, capital, count, listing, rate, span, spelled
from ...cases import Check, cases_table
from .answer import answer, play, rule_words, scoring_name, tactic_name

QUESTION = "Which rule rewards skill?"
_MOST_NAMED = 6
_AIM = (
    "The only aim here is to find the better player soon. A rule that does so may well be less fun."
)
_METHOD = (
    "A rule is judged by the minutes of play until, over all pairs of the stated players, the "
    "better one leads on total points with 95% probability. That follows from the mean, variance "
    "and skew of a round's margin, fitted as smooth functions of the gap in skill. Scorings are "
    "tried on the very same rounds, and other changes are played on the same seeds, so ratios are "
    "paired by game (delta method, widened by Bonferroni's rule in the tables). The recommended "
    "rule is the quickest in the even-numbered games. It is then measured once in the odd-numbered "
    "games, whose random streams are their own and played no part in the choice. Where "
    "tactics are swept, each player in turn takes up the one that adds most to their lead in "
    "points in the even-numbered games, if it clearly adds any, until nobody would change."
)


def layout_name(label: Label) -> str:
    return ", ".join(f"{key_name(key)} {value_name(value)}" for key, value in label.swept)


def rule_name(scoring: Mapping[str, float | None]) -> str:
    return ", ".join(f"{value_name(key)} {value_name(value)}" for key, value in scoring.items())


def section(found: Mapping[Label, Ranking], question: str | None = None) -> Section:
    rankings = tuple(replace(ranking, case=ranking.case or "") for ranking in listed(found))
    label, main = next(iter(found.items()))
    advice = advise(main)
    on_choice = _checks(found, advice.best if advice.counsel is Counsel.CHANGE else None)
    on_penalty = _checks(found, milder_penalty(main))
    if on_choice and on_penalty and on_choice[0].figure == on_penalty[0].figure:
        on_penalty = []
    blocks: list[Block] = [_summary(main, advice), _yardstick(label, main), _penalty(main)]
    blocks += [*_tactics(label, main), *cases_table(label.case, [*on_choice, *on_penalty])]
    blocks += [_deadlocking(found), *_figures(main), _breaks(main, advice), _AIM]
    blocks.append(_table(found))
    if left_out := [[r.case, *omission] for r in rankings for omission in r.left_out]:
        rows = [[", ".join(filter(None, names)), why] for *names, why in left_out]
        blocks.append(Table.folding("Rules left out of this answer", ["Rule", "Why"], rows))
    told, blocks = answer(advice, label, on_choice), [block for block in blocks if block]
    return Section(question or QUESTION, told, blocks, _METHOD, estimates=rankings)


def _summary(ranking: Ranking, advice: Advice) -> Table:
    usual, choice = advice.usual, ranking.choice
    shown = [(usual, choice.usual if choice else usual.minutes, MISSING)]
    if advice.counsel in (Counsel.CHANGE, Counsel.UNCONFIRMED):
        shown.append((advice.best, advice.best.minutes, _times(advice.best.ratio)))
    rows = [
        [capital(rule_words(trial, usual)), _amount(minutes), times, f"{minutes.n:,}"]
        for trial, minutes, times in shown
    ]
    caption = (
        "Play until the better player is ahead 19 times in 20, in games that had no part in "
        f"choosing among {count(len(ranking.trials), 'rule')}"
    )
    return Table(caption, ["Rule", "Minutes", "Times the usual", "Games"], rows)


def _yardstick(label: Label, ranking: Ranking) -> str:
    usual = ranking.trials[0]
    rules = ", ".join(filter(None, (usual.rule.name, usual.layout)))
    return (
        f"Take two at random from {population(label.players)}. With the usual rules ({rules}) they "
        f"need {span(usual.rounds, 'round')} before the better one is ahead 19 times in 20. Every "
        "other rule is held against that."
    )


def _penalty(ranking: Ranking) -> str:
    if not (milder := milder_penalty(ranking)):
        return ""
    usual = f"a penalty of {ranking.trials[0].rule.penalty:g} for each card left"
    if not milder.ratio.excludes(1):
        return f"We cannot tell whether {usual} is too harsh."
    verdict = "is too harsh" if milder.ratio.value < 1 else "is not too harsh"
    return (
        f"If the only aim is to find the better player, {usual} {verdict}: with "
        f"{scoring_name(milder)} it takes {play(milder.ratio)}."
    )


def _tactics(label: Label, ranking: Ranking) -> list[Block]:
    usual, names = ranking.trials[0], label.players.names
    if not usual.payoffs:
        return ["These players do not adapt their tactics to the scoring."]

    def chooser(swept: Swept) -> str:
        return person(str(swept.key.player), names)

    def adopted(trial: Trial) -> str:
        users: dict[str, list[str]] = {}
        for swept in trial.adopted:
            users.setdefault(tactic_name([swept]), []).append(chooser(swept))
        return "; ".join(f"{name} ({listing(who)})" for name, who in users.items()) or "none"

    # Players who have the same choices would only repeat each other.
    first = usual.payoffs[0].tactic[0].key.player
    trials = [trial for trial in ranking.trials if trial.layout == usual.layout]
    own = [[one for one in t.payoffs if one.tactic[0].key.player == first] for t in trials]
    rows = [
        [
            capital(scoring_name(trial)),
            adopted(trial),
            *(rate(payoff.wins) for payoff in payoffs),
        ]
        for trial, payoffs in zip(trials, own, strict=True)
    ]
    header = ["Scoring", "Tactics taken up", *(capital(tactic_name(p.tactic)) for p in own[0])]
    told = (
        "A scoring also decides which tactics pay. So under each rule, a player who has a choice "
        "takes up the tactic that adds most to their lead in points, and the rule is judged by the "
        "play that follows. A tactic can win more rounds and still add fewer points."
    )
    caption = f"Rounds won with a tactic, if used only by {chooser(own[0][0].tactic[0])}"
    return [told, Table.folding(caption, header, rows)]


def _deadlocking(found: Mapping[Label, Ranking]) -> str:
    names = [
        ", ".join(filter(None, ("" if label.only_case else label.case, layout, rule)))
        for label, ranking in found.items()
        for layout, rule, why in ranking.left_out
        if why == MOSTLY_DEADLOCKS
    ]
    more = f"; and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    told = f"Left out, since most rounds end in deadlock: {'; '.join(names[:_MOST_NAMED])}{more}."
    return told if names else ""


def _breaks(ranking: Ranking, advice: Advice) -> str:
    if not (ranking.choice and advice.counsel is Counsel.CHANGE):
        return ""
    chosen, ratio = (
        _same(ranking, advice.best, advice.usual) or advice.best,
        ranking.choice.with_breaks,
    )
    close = sum(t.minutes.low <= chosen.minutes.high for t in ranking.trials if t is not chosen)
    return (
        f"With {BREAK:.0f} seconds between rounds to count and shuffle, the best rule needs "
        f"{_times(ratio)} times the usual time. "
    ) + (
        f"{capital(spelled(close, 'other rule'))} may be as good." if close else "No rule is close."
    )


def _same(ranking: Ranking, trial: Trial, usual: Trial) -> Trial | None:
    """Find the rule that changes this ranking's usual one as `trial` changes `usual`."""
    changed = [swept for swept in trial.swept if swept not in usual.swept]
    layout = dict(ranking.trials[0].swept) | dict(changed)
    same = (one for one in ranking.trials if one.rule.changes == trial.rule.changes)
    return next((one for one in same if dict(one.swept) == layout), None)


def _checks(found: Mapping[Label, Ranking], headline: Trial | None) -> list[Check]:
    """Look a rule up in the other cases, if it clearly differs from the usual one."""
    if headline is None or not headline.ratio.excludes(1):
        return []
    (_, main), *others = found.items()
    figure = f"times the usual play, with {rule_words(headline, main.trials[0])}"
    there = {label: _same(ranking, headline, main.trials[0]) for label, ranking in others}
    return [
        Check(
            k.case, figure, Measure(headline.ratio, 1), Measure(t.ratio, 1) if t else None, _times
        )
        for k, t in there.items()
    ]


def _amount(estimate: Estimate, digits: int = 0) -> str:
    return amount(estimate, digits) if math.isfinite(estimate.high) else "cannot tell"


def _times(ratio: Estimate) -> str:
    return _amount(ratio, 2)


def _table(found: Mapping[Label, Ranking]) -> Table:
    """Every rule in the first case; in the others, the usual rule and the quickest."""
    several, rows = len(found) > 1, []
    for place, (label, ranking) in enumerate(found.items()):
        usual, trials = ranking.trials[0], sorted(ranking.trials, key=lambda t: t.minutes.value)
        rows += [
            [capital(case_name(label.case))] * several
            + [capital(rule_words(t, usual)), _amount(t.minutes), _amount(t.rounds)]
            + [_times(t.ratio), f"{t.minutes.n:,}"]
            for t in (dict.fromkeys([trials[0], usual]) if place else trials)
        ]
    header = ["Case"] * several + ["Rule", "Minutes", "Rounds", "Times the usual", "Games"]
    caption = "Every rule tried, quickest first"
    caption += "; then each other case's quickest rule, and its usual one" * several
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
        axis, line = "Minutes until the better player leads 19 times in 20", usual.minutes.value
        return dot_figure(name, caption, series, axis, unit=None, line=line, limits=(0, None))

    scorings = {scoring_name(t): t.minutes for t in trials if t.layout == usual.layout}
    figures = [figure("scorings", "The same deals under each scoring", {"": scorings})]
    names = [scoring_name(usual), *([scoring_name(choice.trial)] if choice else [])]
    layouts = {n: {t.layout: t.minutes for t in trials if scoring_name(t) == n} for n in names}
    if len(layouts[names[0]]) > 1:
        figures.append(figure("layouts", "Each setting that was played", layouts))
    return figures if scorings else []
