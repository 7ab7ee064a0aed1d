"""The section on when cards are laid, and how early the winner shows."""

from collections.abc import Mapping, Sequence
from functools import partial

from ....analysis.core.cases import Measure
from ....analysis.core.intervals import Estimate
from ....analysis.core.labels import Label, counterparts
from ....analysis.core.logit import FEWEST_GAMES
from ....analysis.races.pace import LARGEST_LEAD, Pace
from ... import charts
from ...charts import Axes, Drawing
from ...document import Block, Figure, Section, Table
from ...labels import by_name
from ...words import amount, capital, count, only_drawn, percent, rate, sentences
from ..cases import Check, cases_table, holding

QUESTION = "When are cards laid, and does a quick start win?"
_METHOD = (
    "Rounds end at different times. So that the curves of winners and losers do not lose the short "
    "rounds, a round that has ended keeps its last counts; rounds that nobody lost are left out. "
    "The rate of laying and the leader's chances use only the rounds still in play, as a player at "
    "the table would. Where players share a lead, each counts equally. “Early” is a quarter of the "
    "median round, to two digits. Intervals are clustered by game, and hold point by point."
)
_SECONDS = "Seconds since the round began"
_MOST_PANELS = 2

Paces = Sequence[tuple[str, Pace]]


def section(found: Mapping[Label, Pace], building: bool = False) -> Section:
    """With `building`, a card laid from the row need not have taken one off the stack."""
    cleared = "laid the most from row and stack" if building else "cleared the most of their stack"
    heading = "most from row and stack" if building else "most off the stack"
    paces, checks = list(by_name(found).items()), _checks(found)
    cut = only_drawn(_MOST_PANELS, len(paces))
    (name, first), shown = paces[0], paces[:_MOST_PANELS]
    early = _early_table(paces, heading)
    blocks: list[Block] = [
        _whole_round(first),
        Figure(
            "cards-laid",
            "Above: cards laid so far by those who went on to win and to lose the round. Rounds "
            "that have ended keep their last counts, which flattens the curves. Below: how quickly "
            "each player lays cards in the rounds still in play, which dips if all tend to end "
            f"a pass at once. Bands are 95% intervals.{cut}",
            partial(_curves, shown),
        ),
        _quarters_table(paces),
        Figure(
            "leader-wins",
            "How often the player who leads at a given moment wins the round, in the rounds still "
            f"in play. The grey line is a blind guess. Bands are 95% intervals.{cut}",
            partial(_leaders, shown, heading),
        ),
        early,
        *cases_table(next(iter(found)).case, checks),
        *([_lead_table(name, first)] if first.by_lead else []),
    ]
    answer = sentences(_answer(paces, cleared), holding(checks, "the early leader's edge"))
    return Section(QUESTION, answer, blocks, _METHOD, headline=early, estimates=paces)


def _answer(paces: Paces, cleared: str) -> str:
    (name, first), early = paces[0], paces[0][1].early
    where = f"Under “{name}”, the" if len(paces) > 1 else "The"
    start, end = first.quarters[0], first.quarters[-1]
    opening = (
        f"{where} first quarter of a round sees {percent(start.value, 0)} of its cards laid, and "
        f"the last quarter {percent(end.value, 0)}."
    )
    if not _early_lead(first).is_clear:
        games = count(early.leader_wins.n, "game")
        return f"{opening} We cannot tell from {games} whether an early lead helps."
    return (
        f"{opening} Whoever has laid the most cards after {early.seconds:g} s, a quarter of a "
        f"typical round, wins {rate(early.leader_wins)} of rounds, against "
        f"{percent(1 / first.players, 0)} for a blind guess; whoever has {cleared} "
        f"wins {rate(early.stack_leader_wins)}."
    )


def _early_lead(pace: Pace) -> Measure:
    return Measure(pace.early.leader_wins, 1 / pace.players, is_share=True)


def _checks(found: Mapping[Label, Pace]) -> list[Check]:
    first = next(iter(found))
    headline = _early_lead(found[first])
    return [
        Check(label.case, "for the leader in cards laid", headline, _early_lead(found[label]))
        for label in counterparts(first, found)
        if headline.is_clear
    ]


def _whole_round(pace: Pace) -> str:
    return (
        f"A round lasts {amount(pace.seconds, unit='s')} on average. After {pace.early.seconds:g} "
        f"s, those who go on to win have laid {amount(pace.early.winners, unit='cards')} and those "
        f"who lose {amount(pace.early.losers)}. By the end it is {amount(pace.winners)} against "
        f"{amount(pace.losers)}."
    )


def _quarters_table(paces: Paces) -> Table:
    header = ["Setting", "First quarter", "Second", "Third", "Last quarter", "Games"]
    rows = [[name, *map(rate, p.quarters), f"{p.seconds.n:,}"] for name, p in paces]
    return Table("The share of all cards that is laid in each quarter of a round", header, rows)


def _early_table(paces: Paces, heading: str) -> Table:
    header = ["Setting", "After", "Most cards laid", capital(heading), "Blind guess", "Games"]
    rows = [
        [
            name,
            f"{pace.early.seconds:g} s",
            rate(pace.early.leader_wins),
            rate(pace.early.stack_leader_wins),
            percent(1 / pace.players),
            f"{pace.early.leader_wins.n:,}",
        ]
        for name, pace in paces
    ]
    return Table("Rounds won by the early leader", header, rows)


def _lead_table(name: str, pace: Pace) -> Table:
    rows = [
        [
            count(lead, "card") + (" or more" if lead == LARGEST_LEAD else ""),
            rate(won),
            f"{won.n:,}",
        ]
        for lead, won in pace.by_lead.items()
    ]
    caption = f"By the size of the lead after {pace.early.seconds:g} s ({name})"
    return Table(caption, ["Lead in cards laid", "Rounds won", "Games"], rows)


def _over_time(axes: Axes, pace: Pace, field: str, index: int, label: str | None) -> None:
    """Draw one of the checkpoints' estimates, for as long as enough games support it."""
    points: list[tuple[float, Estimate]] = [
        (c.seconds, getattr(c, field)) for c in pace.checkpoints
    ]
    points = [point for point in points if point[1].n >= FEWEST_GAMES]
    charts.curve(axes, [time for time, _ in points], [value for _, value in points], index, label)
    axes.set_xlim(0, 1.02 * pace.checkpoints[-1].seconds)


def _curves(paces: Paces) -> Drawing:
    figure, grid = charts.canvas(2, len(paces), 5.8, squeeze=False, sharex="col", sharey="row")
    for (above, below), (name, pace) in zip(grid.T, paces, strict=True):
        _over_time(above, pace, "winners", 0, "Winners")
        _over_time(above, pace, "losers", 1, "Losers")
        _over_time(below, pace, "cards_a_minute", 2, "All players")
        above.set_title(charts.shorten(name) if len(paces) > 1 else "")
        below.set_xlabel(_SECONDS)
    grid[0, 0].set(ylabel="Cards laid so far", ylim=(0, None))
    grid[1, 0].set(ylabel="Cards a minute", ylim=(0, None))
    charts.legend(figure)
    return figure


def _leaders(paces: Paces, heading: str) -> Drawing:
    figure, grid = charts.canvas(1, len(paces), squeeze=False, sharey=True)
    for axes, (name, pace) in zip(grid[0], paces, strict=True):
        _over_time(axes, pace, "leader_wins", 0, "Has laid the most cards")
        _over_time(axes, pace, "stack_leader_wins", 1, f"Has the {heading}")
        axes.axhline(1 / pace.players, color=charts.GREY, linewidth=1)
        axes.set(xlabel=_SECONDS, title=charts.shorten(name) if len(paces) > 1 else "")
    grid[0, 0].set_ylabel("Rounds won by the leader")
    charts.percent_axis(grid[0, 0])
    charts.legend(figure)
    return figure
