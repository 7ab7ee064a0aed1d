"""The warning that results contradict how much players were taken to differ."""

from ....analysis.records.spread import CONTRADICTS, WIDENS, PriorCheck
from ....analysis.records.worse import Population, Source
from ... import words

METHOD = (
    f"Results contradict the prior if wider spreads make them {CONTRADICTS} times as likely; or "
    "narrower ones, if the prior was stated."
)
LEARNING = (
    f"Unless a prior is stated, the sheet's own spread replaces the default from odds of {WIDENS} "
    "to 1 that it is wider."
)


def warnings(check: PriorCheck, used: Population, what: str) -> list[str]:
    """`what` is a sheet or a record."""
    if not check.contradicted:
        return []
    scale, option = ("gap SD", "--gap-sd") if used.spread is None else ("spread", "--spread")
    wider = check.odds_wider > check.odds_narrower
    odds = max(check.odds_wider, check.odds_narrower)
    times = "over 1,000" if odds > 1000 else words.rounded(odds)
    found = (
        f"This {what} contradicts the prior {scale} of {check.assumed:g}: it is {times} times as "
        f"likely if players differ by {'more' if wider else 'less'}, and suggests "
        f"{words.amount(check.learnt, 2)}."
    )
    if used.source is Source.LEARNT:
        return [f"{found} So the answers use {used.scale:g}, learnt from the sheet."]
    bias = "understate" if wider else "may overstate"
    return [
        f"{found} The answers keep {check.assumed:g}, and so {bias} the differences; try "
        f"{option} {check.learnt.value:.2g}."
    ]
