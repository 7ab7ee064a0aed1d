"""Which rule rewards skill, in plain sentences."""

from collections.abc import Sequence

from .....analysis.core.cases import Verdict
from .....analysis.core.intervals import Estimate
from .....analysis.core.labels import Key, Label, Swept
from .....analysis.races.scoring import Trial
from .....analysis.races.scoring.advice import Advice, Counsel
from ....labels import change_name
from ....players import situation
from ....words import (
    brief,
    clipped,
    duration,
    listing,
    rounded,
    share,
    shares,
    spelled,
    within,
)
from ...cases import Check, caveat

_LONGEST_RULE = 16  # words


def scoring_name(trial: Trial) -> str:
    """`no penalty`, `10 for going out`"""
    return listing(_scorings(trial)) or "the usual scoring"


def rule_words(trial: Trial, usual: Trial) -> str:
    """Name what differs from the usual rule: `no penalty and a stack of 10`."""
    layout = [change_name(swept) for swept in trial.swept if swept not in usual.swept]
    return listing([*_scorings(trial), *layout]) or "the usual rules"


def tactic_name(tactic: Sequence[Swept]) -> str:
    return listing([change_name(swept, swept.key.player) for swept in tactic])


def play(ratio: Estimate) -> str:
    """`57% less play`, `4% more play`, `2.4 times the play`"""
    if ratio.value < 1:
        return f"{share(1 - ratio.value)} less play"
    if ratio.value < 2:
        return f"{share(ratio.value - 1)} more play"
    return f"{rounded(ratio.value)} times the play"


def answer(advice: Advice, label: Label, checks: Sequence[Check]) -> str:
    best = clipped(rule_words(advice.best, advice.usual), _LONGEST_RULE)
    after, before = _durations(advice.best.minutes.value, advice.usual_minutes)
    where, sooner = situation(label), f"in about {after} instead of {before}"
    if after == before:
        sooner = f"with {play(advice.best.ratio)}"
    findings = {
        Counsel.NONE: "we cannot tell which rule is best: the scores hardly tell players apart.",
        Counsel.KEEP: f"keep the rules: they find the better player in about {before}, and no "
        "change that we tried was clearly quicker.",
        Counsel.UNCONFIRMED: "no change clearly finds the better player sooner. Playing with "
        f"{best} looked best, but that could well be chance.",
        Counsel.CHANGE: f"playing with {best} finds the better player {sooner}.",
    }
    finding = within(where, findings[advice.counsel])
    skipped = ""
    if advice.deadlocking:
        skipped = f"We left out {spelled(advice.deadlocking, 'rule')} where most rounds deadlock."
    return brief(finding, _proviso(advice, checks) or skipped)


def _durations(shorter: float, longer: float) -> tuple[str, str]:
    """Spell two numbers of minutes, in the same unit if they are near enough."""
    first, second = duration(60 * shorter), duration(60 * longer)
    if shorter >= 45 and longer >= 100:
        first = rounded(shorter / 60, "hour")
    return first.removeprefix("about "), second.removeprefix("about ")


def _proviso(advice: Advice, checks: Sequence[Check]) -> str:
    if advice.counsel is not Counsel.CHANGE:
        return ""
    if advice.spoilt and all(check.verdict is not Verdict.REVERSED for check in checks):
        before, after = shares(*(payoff.wins for payoff in advice.spoilt))
        tactic = tactic_name(advice.spoilt[0].tactic)
        return f"But it spoils a tactic: {tactic} wins {after} of rounds, not {before}."
    return caveat(checks, "the saving", play)


def _scorings(trial: Trial) -> list[str]:
    return [change_name(Swept(Key(("rules", k)), value)) for k, value in trial.rule.changes.items()]
