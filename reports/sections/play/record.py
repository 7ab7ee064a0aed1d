"""A person's record of one solitaire, in words."""

from ....analysis.core.doubt import Doubt, doubt_about
from ....analysis.core.intervals import Estimate, wilson
from ....analysis.solitaires.record import FEWEST_TO_PLACE, PlayRecord
from ....analysis.solitaires.skill_curve import Placed, SkillCurve
from ...document import Table
from ...labels import person
from ...words import (
    MISSING,
    brief,
    count,
    hedged,
    in_100,
    rate,
    sentences,
    share,
    shares,
)

_ROUGH = 0.2
"""An interval wider than this gets a word of warning."""
_NOT_ON_THE_CURVE = {
    "helped": "Our players take no hint and no move back, so these games have no place on their "
    "skill curve.",
    "chosen": "Our players meet random deals, so winnable, numbered and pasted ones have no place "
    "on their skill curve.",
}


def wins(found: PlayRecord) -> str:
    won = f"You won {found.won:,} of {count(found.played, 'game')}"
    won += f" ({share(found.wins.value)})."
    if found.left_for_help:
        at_worst = f"Counting help as a loss, you won {share(found.at_worst.value)}."
        more = f"You took help in {found.left_for_help:,} more."
        return brief(won, sentences(more, at_worst * bool(found.won)))
    return brief(won, "So few games give only a rough idea." * _is_rough(found.wins))


def errors(found: PlayRecord) -> str:
    if not (cost := found.errors):
        return ""
    which = f"In the {cost.n:,} reviewed, your" if cost.n < found.played else "Your"
    rough = "With so few games, that is rough." * _is_rough(cost)
    if round(100 * cost.value) <= 0:
        return brief(f"{which} errors cost next to nothing.", rough)
    again = "Luck can give back what an error lost, so a game can be thrown away more than once."
    finding = f"{which} errors cost {count(_per_100(cost), 'win')} in 100 games."
    return brief(sentences(finding, again * (_per_100(cost) > 100)), rough)


def trend(found: PlayRecord) -> str:
    if not (of_wins := found.wins_trend):
        return ""
    told = []
    if (doubt := doubt_about(of_wins.change)) >= Doubt.PROBABLE:
        first, last = shares(of_wins.first, of_wins.last)
        told.append(hedged(f"your win rate {_way(of_wins.change)} from {first} to {last}", doubt))
    if (halves := found.errors_trend) and (doubt := doubt_about(halves.change)) >= Doubt.PROBABLE:
        span = f"from {_per_100(halves.first)} to {_per_100(halves.last)} in 100"
        told.append(hedged(f"your errors {_way(halves.change)} {span}", doubt))
    return sentences(*told) or "No change over time stands out from chance."


def table(found: PlayRecord) -> Table:
    def row(name: str, won: Estimate, cost: Estimate | None) -> list[str]:
        return [name, rate(won, 0), in_100(cost) if cost else MISSING]

    rows = [row(f"All {found.played:,}", wilson(found.won, found.played), found.errors)]
    if found.left_for_help:
        name = f"With {found.left_for_help:,} more, where help counts as a loss"
        rows.append(row(name, found.at_worst, None))
    if len(found.stretches) > 1:
        rows += [row(f"{s.first:,} to {s.last:,}", s.wins, s.errors) for s in found.stretches]
    return Table("The numbers, with 95% intervals", ["Games", "Won", "Errors, in 100"], rows)


def no_skill(kind: str, usual_rules: bool, played: int) -> str:
    """Say why a record cannot be set beside our players, or nothing if it can."""
    if kind in _NOT_ON_THE_CURVE:
        return _NOT_ON_THE_CURVE[kind]
    if not usual_rules:
        return "Our skill curve is for the usual rules, so these games have no place on it."
    if played < FEWEST_TO_PLACE:
        more = count(FEWEST_TO_PLACE - played, "more game")
        return f"It is too early to place you on the skill curve. That takes {more}."
    return ""


def hurried_name(level: int) -> str:
    """The expert on a smaller budget than its usual one. Level 1 has the smallest."""
    return f"the level {level} hurried expert"


def skill(you: Placed, curve: SkillCurve) -> str:
    """A player is named as above or below the person only if the two intervals do not meet."""
    if you.beyond_winnable:
        return "You won more often than these rules allow in the long run, so the deals were kind."
    below = [step.player for step in curve.steps if step.wins.high < you.wins.low]
    above = [step.player for step in curve.steps if step.wins.low > you.wins.high]
    if below and above:
        place = f"You stand between {person(below[-1])} and {person(above[0])}."
    elif below or above:
        place = f"You stand {'above' if below else 'below'} {person((below[-1:] or above)[0])}."
    else:
        return "So far, you stand neither clearly above nor below any of our players."
    if _is_rough(you.wins):
        return brief(place, "More games without help will narrow that.")
    return brief(place, "That includes your time of learning.")


def _is_rough(estimate: Estimate) -> bool:
    return estimate.high - estimate.low > _ROUGH


def _per_100(cost: Estimate) -> int:
    return max(round(100 * cost.value), 0)


def _way(change: Estimate) -> str:
    return "rose" if change.value > 0 else "fell"
