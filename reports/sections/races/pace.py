"""The section on when cards are laid, and how early the winner shows."""

from collections.abc import Mapping, Sequence
from functools import partial

from ....analysis.core.intervals import Estimate
from ....analysis.core.labels import Label
from ....analysis.core.logit import FEWEST_GAMES
from ....analysis.races.edges import Edge, largest_edge
from ....analysis.races.pace import LARGEST_LEAD, Pace, busiest_quarter, early_lead
from ... import charts
from ...charts import Axes, Drawing
from ...document import Block, Figure, Section, Table
from ...labels import by_name
from ...players import situation
from ...words import amount, capital, count, duration, only_drawn, percent, rate
from ..cases import cases_table
from . import edges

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
_QUARTERS = ("first", "second", "third", "last")

Paces = Sequence[tuple[str, Pace]]


def section(found: Mapping[Label, Pace], building: bool = False) -> Section:
    """With `building`, a card laid from the row need not have taken one off the stack."""
    heading = "most from row and stack" if building else "most off the stack"
    edge = largest_edge({label: early_lead(pace) for label, pace in found.items()})
    labels = dict.fromkeys([edge.label, *found])
    paces = [(capital(situation(label, lone="all games")), found[label]) for label in labels]
    cut = only_drawn(_MOST_PANELS, len(paces))
    (name, first), shown = paces[0], paces[:_MOST_PANELS]
    early = _early_table(paces, heading)
    blocks: list[Block] = [
        early,
        *cases_table(edge.label.case, edges.checks(edge, "for the leader in cards laid")),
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
        *([_lead_table(name, first)] if first.by_lead else []),
    ]
    told, estimates = answer(edge, busiest_quarter(first), first.early.seconds), by_name(found)
    return Section(QUESTION, told, blocks, _METHOD, headline=early, estimates=[*estimates.items()])


def answer(edge: Edge, busiest: int | None, early: float) -> str:
    when = [] if busiest is None else [f"A round's {_QUARTERS[busiest]} quarter is busiest."]
    leader = f"the leader after {duration(early)}" if early >= 1 else "the early leader"
    skill = ["Skill may explain both."] * edge.label.players.differ
    return edges.answer(edge, "a quick start", leader, *skill, *when)


def _whole_round(pace: Pace) -> str:
    return (
        f"A round lasts {amount(pace.seconds, unit='s')} on average. After {pace.early.seconds:g} "
        f"s, about a quarter of the way, those who go on to win have laid "
        f"{amount(pace.early.winners, unit='cards')} and those who lose "
        f"{amount(pace.early.losers)}. By the end it is {amount(pace.winners)} against "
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
    return Table.folding("Rounds won by the early leader", header, rows)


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
