"""A solitaire's span of skill, and people's place in it, in sentences."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from .....analysis.core.intervals import Estimate
from .....analysis.core.labels import EVERYONE, Key, Label, Swept
from .....analysis.solitaires.ladder import Hidden
from .....analysis.solitaires.skill_curve import EXPERT, RANDOM, Placed, SkillCurve
from .....analysis.solitaires.winnability import MANY_UNKNOWN
from ....labels import does, key_name, person, value_name
from ....words import (
    MOST_WORDS,
    brief,
    capital,
    clipped,
    count,
    rounded,
    sentences,
    share,
    shares,
    spelled,
    within,
)
from ..ladder import NO_EXPERT, bounded

Topic = Literal["span", "people"]

_LIMITS = {
    Hidden.CARDS: "Knowing the hidden cards, {} can be won.",
    Hidden.REDEALS: "Knowing the redeals, {} can be won.",
    Hidden.NOTHING: "At best, {} can be won.",
}


class Source(NamedTuple):
    """What an experiment says of a record."""

    name: str
    wins: Estimate
    source: str
    caveat: str


def step_name(name: str, label: Label) -> str:
    """Name one of the players that a sweep or the cases make of one."""
    swept = [one for one in label.swept if one.key.player in (name, EVERYONE)]
    match swept:
        case [Swept(Key(("budget",)), int(budget))]:
            who = "the expert" if name in ("me", EXPERT) else name
            return f"{who} on {count(budget, 'position')}"
        case [Swept(Key(("depth",)), int(depth))] if name in ("me", "lookahead"):
            return f"the {spelled(depth)}-move lookahead player"
        case [Swept(Key(("strategy",)), str(strategy))] if name == "me":
            return name if strategy == "own" else strategy
        case [Swept(Key(("tips",)), [*tips])] if name in ("me", "coached"):
            return f"the player with {spelled(len(tips), 'tip')}"
    told = (f"{key_name(key, key.player)} {value_name(value)}" for key, value in swept)
    return f"{name}, {', '.join(told) or label.case}"


def answer(
    settings: Mapping[str, SkillCurve], sources: Sequence[Source], about: Topic | None
) -> str:
    setting, found = next(iter(settings.items()))
    placed = [(name, one, people) for name, one in settings.items() for people in one.people]
    if about == "people":
        if not placed:
            return "We cannot tell: no setting has the rules that these people played by."
        told = [within(name, _on_people(people, one)) for name, one, people in placed[:2]]
        caveat = _caveat(sources, placed[0][2])
        fits = len(sentences(*told, caveat).split()) <= MOST_WORDS
        return brief(sentences(*told) if fits else told[0], caveat)
    span = within(setting, _on_span(found))
    limit = _on_limit(found)
    caveat = "" if found.has_expert else NO_EXPERT
    if about or not found.people:
        return brief(sentences(span, limit), caveat)
    people = capital(_on_people(found.people[0], found))
    return brief(sentences(span, people), _caveat(sources, found.people[0]) or caveat, limit)


def _on_span(found: SkillCurve) -> str:
    weakest, best, names = found.weakest, found.best, [step.player for step in found.steps]
    least, most = shares(weakest.wins, best.wins)
    start = "random play wins" if weakest.strategy == RANDOM else does(weakest.player, "win", names)
    if weakest is best or least == most:
        return f"{start} {least} of games, and no player here does better."
    return f"{start} {least} of games, and {does(best.player, 'win', names)} {most}."


def _on_limit(found: SkillCurve) -> str:
    if not (winnable := found.winnable):
        return ""
    if winnable.least.value == 1:
        return _LIMITS[found.hidden].format("every deal tried")
    undecided = " The solver left the difference undecided." * (winnable.unknown > MANY_UNKNOWN)
    return _LIMITS[found.hidden].format(bounded(winnable)) + undecided


def _on_people(people: Placed, found: SkillCurve) -> str:
    who = person(people.name) if people.name.lower() in ("me", "you") else clipped(people.name)
    won = f"{who} won {share(people.wins.value)}"
    if people.beyond_winnable:
        return f"{won}, which is more than these rules allow."
    if people.budget:
        budget = rounded(people.budget, "position", figures=1)
        return f"{won}, like the expert held to {budget}."
    return f"{won}, {among_players(people)}."


def among_players(people: Placed) -> str:
    """`between the greedy player and the expert`"""
    level, above, below = (n and person(n) for n in (people.level_with, people.above, people.below))
    if level:
        return f"about as often as {level}"
    if above and below:
        return f"between {above} and {below}"
    return "more than any player here" if above else "less than any player here"


def source_of(sources: Sequence[Source], people: Placed) -> Source:
    return next(one for one in sources if (one.name, one.wins) == (people.name, people.wins))


def _caveat(sources: Sequence[Source], people: Placed) -> str:
    rough = "So short a record is only a rough guide." * (people.wins.high - people.wins.low > 0.1)
    return clipped(source_of(sources, people).caveat, 20) or rough
