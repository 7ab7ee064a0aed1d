"""The section on whether a loser is the worse player."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from ....analysis.core.cases import Measure
from ....analysis.core.labels import Label, counterparts
from ....analysis.races.worse_given_loss import SPREADS, Contest, Loss
from ... import charts
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from ...labels import cell_name
from ...players import differences
from ...words import MISSING, listing, percent, rate, sentences
from ..cases import Check, cases_table, holding

QUESTION = "I lost. Am I the worse player?"
_METHOD = (
    "Of two players, the worse is the one who would lose more than half of their decided contests "
    "in the long run; of two equals, neither is. To lose is to score less than this opponent, and "
    "ties are left out. Where players differ in one number, it says who is worse; otherwise a "
    "logistic fit to all their differences does, and the intervals allow for that fit. The count "
    "is the share of losers who are worse. Bayes' rule averages a fitted win curve over the prior, "
    "which is the players' draws, stretched or shrunk. Intervals are clustered by game."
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


def section(found: Mapping[Label, Mapping[Contest, Loss]], whose: Mapping[Label, str]) -> Section:
    """`whose` names the player whose own losses are shown too."""
    settings = tuple(
        LossSetting(
            cell_name(label),
            label.case,
            whose[label],
            differences(label.players),
            label.players.speed_sigma,
            label.players.are_alike,
            tuple(sorted(losses.items(), key=lambda pair: _length(pair[0]))),
        )
        for label, losses in found.items()
    )
    first_case = [setting for setting in settings if setting.case == settings[0].case]
    main = _fairest(first_case)
    checks = _checks(found, list(found)[settings.index(main)])
    elsewhere = holding(checks, "the edge over a coin toss")
    answer = sentences(_headline(main), _priors(main, first_case), elsewhere)
    caption = (
        "The more players differ, the more a loss says. Lines come from Bayes' rule, with 95% "
        "bands; large hollow marks are the direct count. To the right of those marks the win curve "
        "is carried beyond the players who were simulated."
    )
    by_prior = next(iter(found)).players.drawn
    blocks: list[Block] = [Figure("worse-given-loss", caption, partial(_chart, main))]
    blocks += filter(None, [_own_losses(first_case), _agreement(settings)])
    blocks += [_counts_table(settings), *([_priors_table(main)] if by_prior else [])]
    blocks += cases_table(main.case, checks)
    return Section(QUESTION, answer, blocks, _METHOD, estimates=settings)


def _length(contest: Contest) -> tuple[float, float]:
    return contest.target or 0, contest.rounds or math.inf


def _fairest(settings: Sequence[LossSetting]) -> LossSetting:
    """Prefer players who differ only in their draws, or else who come nearest to that."""

    def lopsided(setting: LossSetting) -> float:
        losses = [share.n for share in setting.losses[0][1].by_player.values()]
        return 0.0 if setting.alike else 1 - min(losses) / (max(losses) + 1)

    return min(settings, key=lopsided)


def _name(contest: Contest) -> str:
    if contest.target is not None:
        return f"a match to {contest.target:g}"
    if contest.rounds is None:
        return "a whole game"
    return "one round" if contest.rounds == 1 else f"{contest.rounds} rounds"


def _headline(main: LossSetting) -> str:
    (contest, loss), *longer = main.losses
    text = (
        f"The loser of {_name(contest)} is the worse player {rate(loss.counted)} of the time, "
        "where a coin toss would give 50%."
    )
    if longer:
        rest = [f"{rate(loss.counted)} after {_name(contest)}" for contest, loss in longer]
        text += f" It is {listing(rest)}."
    if not any(loss.counted.excludes(0.5) for _, loss in main.losses):
        text += " So we cannot tell whether a loss says anything about the player."
    return text


def _priors(main: LossSetting, beside: Sequence[LossSetting]) -> str:
    contest, loss = main.losses[0]
    ambiguous = sum(setting.population == main.population for setting in beside) > 1
    text = f"That is for players with {main.population}{f' ({main.label})' if ambiguous else ''}."
    if len(loss.derived) < len(SPREADS):
        return text
    close, far = (percent(loss.derived[spread].value, 0) for spread in (0.25, 2.0))
    return (
        f"{text} If they varied a quarter as much, it would be about {close} for {_name(contest)}; "
        f"if twice as much, about {far}."
    )


def _checks(found: Mapping[Label, Mapping[Contest, Loss]], main: Label) -> list[Check]:
    def measure(label: Label, contest: Contest) -> Measure:
        return Measure(found[label][contest].counted, 0.5, is_share=True)

    return [
        Check(label.case, f"for {_name(contest)}", measure(main, contest), measure(label, contest))
        for label in counterparts(main, found)
        for contest in sorted(found[label].keys() & found[main].keys(), key=_length)
    ]


def _own_losses(settings: Sequence[LossSetting]) -> str:
    own = [(s.losses[0][1].by_player[s.player], s) for s in settings if not s.alike]
    own = [(share, setting) for share, setting in own if share.n]
    if not own:
        return ""
    (low, lowest), (high, highest) = (f(own, key=lambda pair: pair[0].value) for f in (min, max))
    text = (
        f"These players differ in more than their draws, so it matters who lost. When "
        f"“{lowest.player}” loses {_name(lowest.losses[0][0])}, they are the worse player, all "
        f"things counted, {rate(low)} of the time"
    )
    if lowest is highest:
        return f"{text}."
    return f"{text} at {lowest.label}, and {rate(high)} at {highest.label}."


def _agreement(settings: Sequence[LossSetting]) -> str:
    both = [loss for setting in settings for _, loss in setting.losses if loss.derived]
    apart = sum(not loss.routes_agree for loss in both)
    if not both:
        return "The worse player never won, so there is no win curve for Bayes' rule to use."
    if apart:
        return (
            f"The count and Bayes' rule disagree in {apart} of {len(both)} lines of the table. "
            "There the win curve fits badly, so trust the count."
        )
    return "The count and Bayes' rule agree within their intervals wherever both are given."


def _counts_table(settings: Sequence[LossSetting]) -> Table:
    header = ["Setting", "Contest", "Counted", "By Bayes' rule", f"If “{settings[0].player}” lost"]
    rows = [
        [
            setting.label,
            _name(contest),
            rate(loss.counted),
            rate(loss.derived[1.0]) if loss.derived else MISSING,
            rate(loss.by_player[setting.player]),
            percent(loss.ties.value),
            f"{loss.counted.n:,}",
        ]
        for setting in settings
        for contest, loss in setting.losses
    ]
    caption = "How often the loser is the worse player"
    return Table.folding(caption, [*header, "Tied", "Decided games"], rows)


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
    return Table(f"By Bayes' rule for other groups of players: {main.label}", header, rows)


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
