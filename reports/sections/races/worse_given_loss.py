"""The section on whether a loser is the worse player."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from ....analysis.core.cases import Measure, Verdict
from ....analysis.core.doubt import Doubt
from ....analysis.core.labels import Key, Label, counterparts
from ....analysis.races.worse_given_loss import (
    SPREADS,
    Blame,
    Contest,
    Loss,
    Losses,
    Proviso,
    judge_blame,
)
from ... import charts
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from ...labels import cell_name, does, value_name
from ...players import differences, situation
from ...words import (
    MISSING,
    brief,
    capital,
    count,
    percent,
    rate,
    rounded,
    sentences,
    share,
    span,
    spelled,
)
from ..cases import Check, cases_table, caveat

QUESTION = "I lost. Am I the worse player?"
_LONGEST = 45  # words, with the rounds that it takes to know
_METHOD = (
    "Of two players, the worse is the one who would lose more than half of their decided contests "
    "in the long run; of two equals, neither is. To lose is to score less than this opponent. Ties "
    "and equal pairs are left out. Where players differ in one number, it says who is worse; "
    "otherwise a logistic fit to all their differences does, and the intervals allow for that fit. "
    "The count is the share of losers who are worse. What is worked out comes from Bayes' rule, "
    "which averages a fitted win curve over the prior: the players' draws, stretched or shrunk. "
    "The rounds to know follow exactly from that curve and prior, for independent rounds. "
    "Intervals are clustered by game."
)


@dataclass(frozen=True)
class LossSetting:
    label: str
    case: str | None
    player: str
    population: str
    """How the players differ, in words."""
    sigma: float | None
    """The SD of log speed, if every player draws nothing but a speed from one lognormal."""
    alike: bool
    """Whether the players are the same but for their draws."""
    losses: tuple[tuple[Contest, Loss], ...]
    """From the shortest contest to the longest."""
    rules: str


def edition_name(title: str, preset: str | None, changed: bool) -> str:
    """`house rules`, `altered Nertz rules`. There is no `preset` if it varies."""
    if preset is None:
        return "a mix of rules"
    name = title if value_name(preset) == title.casefold() else value_name(preset)
    return f"{'altered ' * changed}{name} rules"


def section(
    found: Mapping[Label, Losses], whose: Mapping[Label, str], rules: Mapping[Label, str]
) -> Section:
    """`whose` names the player whose own losses are shown too."""
    found = {
        label: {contest: losses[contest] for contest in sorted(losses, key=_length)}
        for label, losses in found.items()
    }
    settings = {
        label: LossSetting(
            cell_name(label),
            label.case,
            whose[label],
            differences(label.players),
            label.players.speed_sigma,
            label.players.are_alike,
            tuple(losses.items()),
            rules[label],
        )
        for label, losses in found.items()
    }
    blame = judge_blame(found, whose)
    main, checks = settings[blame.label], _checks(found, blame.label)
    caption = (
        "The more players differ, the more a loss says. Lines are worked out from how skill turns "
        "into wins, with 95% bands; large hollow marks are the direct count. To the right of those "
        "marks, players differ more than any who were simulated."
    )
    blocks: list[Block] = [_counts_table(settings), *_left_out(blame), *_tally(blame)]
    blocks += cases_table(main.case, checks)
    blocks += [Figure("worse-given-loss", caption, partial(_chart, main)), _agreement(found)]
    blocks += [_priors_table(main)] if blame.label.players.drawn else []
    told = answer(blame, main.rules, checks)
    return Section(QUESTION, told, blocks, _METHOD, estimates=tuple(settings.values()))


def answer(blame: Blame, rules: str, checks: Sequence[Check]) -> str:
    label, losses = blame.label, list(blame.losses.items())
    first = losses[0][1]
    given = [f"under {rules}"] if rules else []
    if swept := situation(replace(label, case=None).without(_is_edition)):
        given.append(f"with {swept}")
    if blame.doubt < Doubt.PROBABLE:
        games = count(first.counted.n, "game")
        return brief(
            capital(", ".join([*given, f"{games} cannot show whether a loss says anything."]))
        )
    if sigma := label.players.speed_sigma:
        given.append(f"if speeds vary by about {share(sigma)}")
    if first.equals.value:
        given.append("leaving out pairs of equals")
    ends = dict([losses[0], losses[-1]])
    often = " and ".join(f"{share(loss.counted)} of {_names(c)}" for c, loss in ends.items())
    finding = capital(", ".join([*given, f"the loser is the worse player in {often}."]))
    proviso = _proviso(blame, checks)
    fuller = sentences(finding, _looking(blame))
    return brief(fuller if len(f"{fuller} {proviso}".split()) <= _LONGEST else finding, proviso)


def _is_edition(key: Key) -> bool:
    return key.dotted == "rules.preset"


def _proviso(blame: Blame, checks: Sequence[Check]) -> str:
    contest, loss = next(iter(blame.losses.items()))
    if blame.doubt < Doubt.SURE:
        return "That probably beats a coin toss, but it is not yet sure."
    if blame.proviso is Proviso.WHO_LOST:
        loses = does(blame.player, "lose", blame.label.players.names)
        own = share(loss.by_player[blame.player])
        return f"It matters who lost: when {loses} {_name(contest)}, it is {own}."
    if blame.proviso is Proviso.CLOSER_PLAYERS and all(
        c.verdict <= Verdict.UNCLEAR for c in checks
    ):
        closer = share(loss.derived[0.5])
        return (
            f"Among players half as different, the loser is worse in {closer} of {_names(contest)}."
        )
    return caveat(checks, "a loss", trends=("less telling", "more telling"))


def _looking(blame: Blame) -> str:
    settles = next(iter(blame.losses.values())).settles
    if not settles or math.isinf(settles.high) or blame.proviso is Proviso.WHO_LOST:
        return ""
    return f"Checking after each round, half of pairs know within {rounded(settles)}."


def _length(contest: Contest) -> tuple[float, float]:
    return contest.target or 0, contest.rounds or math.inf


def _name(contest: Contest) -> str:
    if contest.target is not None:
        return f"a match to {contest.target:g}"
    return "a whole game" if contest.rounds is None else spelled(contest.rounds, "round")


def _names(contest: Contest) -> str:
    if contest.target is not None:
        return f"matches to {contest.target:g}"
    if contest.rounds is None:
        return "games"
    return "rounds" if contest.rounds == 1 else f"{spelled(contest.rounds)}-round matches"


def _checks(found: Mapping[Label, Losses], main: Label) -> list[Check]:
    """Check the shortest contest, since the longer ones follow from it."""
    contest = next(iter(found[main]))

    def measure(label: Label) -> Measure:
        return Measure(found[label][contest].counted, 0.5, is_share=True)

    return [
        Check(label.case, f"for {_name(contest)}", measure(main), measure(label))
        for label in counterparts(main, found)
        if contest in found[label]
    ]


def _left_out(blame: Blame) -> list[str]:
    equals = next(iter(blame.losses.values())).equals
    told = (
        f"The answer is for players with {differences(blame.label.players)}. A coin toss gives 50%."
    )
    if equals.value:
        told += f" Of two equals neither is the worse, so {share(equals)} of pairs are left out."
    return [told]


def _tally(blame: Blame) -> list[str]:
    if not (settles := next(iter(blame.losses.values())).settles):
        return []
    return [
        "Suppose that two such players look at their wins and losses after every round, and stop "
        "once they are 95% sure who is worse. Half of all pairs get there in "
        f"{span(settles, 'round')}. Those who are far apart know early, and near equals "
        "may never know. Stopping early like this is still right 95 times in 100."
    ]


def _agreement(found: Mapping[Label, Losses]) -> str:
    both = [loss for losses in found.values() for loss in losses.values() if loss.derived]
    if not both:
        return "The worse player never won, so nothing can be worked out beyond the count."
    if apart := sum(not loss.routes_agree for loss in both):
        return (
            f"What was counted and what was worked out disagree in {apart} of {len(both)} lines "
            "of the first table. There, trust the count."
        )
    return "What was counted and what was worked out agree wherever both are given."


def _counts_table(settings: Mapping[Label, LossSetting]) -> Table:
    rows = [
        [
            capital(situation(label, lone="all games")),
            setting.rules or MISSING,
            _name(contest),
            rate(loss.counted),
            rate(loss.derived[1.0]) if loss.derived else MISSING,
            rate(loss.by_player[setting.player]),
            span(loss.settles, "round") if loss.settles else MISSING,
            percent(loss.ties.value),
            f"{loss.counted.n:,}",
        ]
        for label, setting in settings.items()
        for contest, loss in setting.losses
    ]
    label, first = next(iter(settings.items()))
    own = f"If {does(first.player, 'lose', label.players.names)}"
    header = ["Setting", "Rules", "Contest", "Counted", "Worked out", own]
    header += ["Half know within", "Tied", "Decided games"]
    return Table("How often the loser is the worse player", header, rows, len(settings) > 6)


def _priors_table(main: LossSetting) -> Table:
    rows = [
        [
            f"±{100 * spread * main.sigma:.3g}% in speed"
            if main.sigma
            else f"{spread:g} × as played",
            *(rate(loss.derived[spread]) if loss.derived else MISSING for _, loss in main.losses),
        ]
        for spread in SPREADS
    ]
    header = ["Players vary by", *(charts.sentence(_name(contest)) for contest, _ in main.losses)]
    under = f", under {main.rules}" if main.rules else ""
    return Table(f"Worked out for other groups of players{under}", header, rows)


def _chart(main: LossSetting) -> Drawing:
    figure, axes = charts.canvas()
    unit = 100 * main.sigma if main.sigma else 1.0
    for index, (contest, loss) in enumerate(main.losses):
        spreads = [unit * spread for spread in loss.derived]
        charts.curve(axes, spreads, list(loss.derived.values()), index, _name(contest))
        style = charts.series(index) | {"linestyle": "none", "markersize": 12, "fillstyle": "none"}
        axes.plot([unit], [loss.counted.value], **style)
    axes.axhline(0.5, color=charts.GREY, linewidth=1)
    scale = "± % in speed" if main.sigma else "1 is as played"
    axes.set(xlabel=f"How much players vary ({scale})", ylabel="The loser is the worse player")
    axes.set_xlim(left=0)
    charts.percent_axis(axes)
    charts.legend(figure, columns=4)
    return figure
