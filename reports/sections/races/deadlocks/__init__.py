"""The section on stalls and deadlocks."""

from collections.abc import Callable, Mapping
from functools import partial

from .....analysis.core.intervals import Estimate
from .....analysis.core.labels import Label
from .....analysis.races.deadlocks import Blockages, find_worst
from ....charts import MOST_SERIES
from ....document import Block, Figure, Section, Table
from ....figures import line_figure
from ....labels import cell_name
from ....players import situation
from ....words import amount, capital, count, only_drawn, percent, rate
from . import figures
from .answer import answer
from .figures import Settings, table_name

QUESTION = "How often does a round get stuck?"
_TERMS = (
    "A stall is when every player has been through their hand and nobody has laid or built a card. "
    "All then shuffle their hands, or move one card to the bottom if their rules have no shuffle, "
    "and play on. A deadlock ends the round: no card within anyone's reach can be laid or built."
)
_METHOD = (
    "Shares have Wilson's interval and means Student's, both clustered by game. The curves over "
    "time are shares of all rounds, including those that have already ended. Times are means over "
    "the rounds in which the event came. Two shares are said to differ only where their intervals "
    "do not overlap."
)
_FEWEST_SHOWN = 5


def section(found: Mapping[Label, Blockages]) -> Section:
    worst = find_worst(found)
    labels = dict.fromkeys([worst.setting[0], *found])
    settings = [(capital(situation(label, lone="all games")), found[label]) for label in labels]
    often = _table(
        "How often, as shares of rounds",
        settings,
        {
            "With a stall": lambda b: rate(b.stalled, 2),
            "Stalls a round": lambda b: amount(b.stalls, 3),
            "Deadlock": lambda b: rate(b.deadlocked, 2),
            "Games": lambda b: f"{b.stalled.n:,}",
        },
    )
    blocks: list[Block] = [often, _TERMS]
    if len(settings) > 1:
        caption = "The share of rounds with a stall, and ending in deadlock, with 95% intervals."
        caption += figures.not_in_how_often(settings)
        blocks.append(Figure("how-often", caption, partial(figures.how_often, settings)))
    blocks += [*_time_limits(settings), *_when(settings), *filter(None, [_cause(settings)])]
    blocks += _why(settings)
    estimates = [(cell_name(label), one) for label, one in found.items()]
    return Section(QUESTION, answer(worst), blocks, _METHOD, headline=often, estimates=estimates)


def _cause(settings: Settings) -> str:
    name, first = settings[0]
    where = f"{table_name(name, first)}: a " if len(dict(settings)) > 1 else "A "
    if first.deadlock_seconds.n < _FEWEST_SHOWN:
        return ""
    text = f"{where}deadlock comes after {amount(first.deadlock_seconds, 0, 's')} on average"
    ones = first.ones
    if ones.above_median.low <= ones.at_most_median.high:
        return f"{text}."
    return (
        f"{text}; it ends {percent(ones.above_median.value, 2)} of the rounds in which more than "
        f"{ones.median} of the 1s are dealt into stacks, and "
        f"{percent(ones.at_most_median.value, 2)} of the others."
    )


def _time_limits(settings: Settings) -> list[Block]:
    if not any(b.timed_out.value for _, b in settings):
        return []
    columns = {"Time limit": lambda b: rate(b.timed_out, 2), "Games": lambda b: f"{b.stalled.n:,}"}
    return [_table("Rounds that reached the time limit", settings, columns)]


def _when(settings: Settings) -> list[Block]:
    caption = (
        "The share of all rounds that have had a stall, and that have ended in deadlock, by each "
        f"moment, with {count(settings[0][1].players, 'player')}. Bands are 95% intervals."
    ) + only_drawn(MOST_SERIES, len(figures.of_first_size(settings)))
    columns = {
        "First stall": lambda b: _time(b.first_stall),
        "Deadlock": lambda b: _time(b.deadlock_seconds),
        "A player goes out": lambda b: _time(b.out_seconds),
        "Deadlocks at the deal": lambda b: _share(b.at_the_deal),
    }
    return [
        Figure("when", caption, partial(figures.over_time, settings)),
        _table("When they come: mean seconds into the round", settings, columns, folded=True),
    ]


def _why(settings: Settings) -> list[Block]:
    first = settings[0][1]
    blocks: list[Block] = []
    if first.buried.n >= _FEWEST_SHOWN:
        blocks.append(
            "A stall does not mean that no card fits: one does, or it would be a deadlock. "
            f"In {rate(first.buried)} of stalls ({table_name(*settings[0])}), no such card came "
            f"face up, as only some cards of the hand come to the top. In {rate(first.missed)}, "
            "one did but went unnoticed or was held back."
        )
    if first.ones.by_count:
        caption = (
            f"Deadlocks by the number of 1s dealt into the stacks, with "
            f"{count(first.players, 'player')}. Only a 1 can start a pile. Bands are 95% "
            "intervals; rare counts are left out."
        )
        shares = {name: found.ones.by_count for name, found in figures.of_first_size(settings)}
        names = "1s dealt into the stacks of all players", "Rounds ending in deadlock"
        blocks.append(line_figure("buried-ones", caption, shares, *names))
    columns = {
        "Stalls: no fitting card showed": lambda b: _share(b.buried),
        "Stalls: one was passed over": lambda b: _share(b.missed),
        "Median of 1s in stacks": lambda b: str(b.ones.median),
        "Deadlock with more": lambda b: _share(b.ones.above_median, 2),
        "With no more": lambda b: _share(b.ones.at_most_median, 2),
    }
    return [*blocks, _table("Why they come", settings, columns, folded=True)]


def _time(mean: Estimate) -> str:
    return f"{amount(mean, 0)}, n = {mean.n:,}" if mean.n >= _FEWEST_SHOWN else "too few"


def _share(share: Estimate, digits: int = 1) -> str:
    return f"{rate(share, digits)}, n = {share.n:,}" if share.n >= _FEWEST_SHOWN else "too few"


def _table(
    caption: str,
    settings: Settings,
    columns: dict[str, Callable[[Blockages], str]],
    folded: bool = False,
) -> Table:
    rows = [
        [name, str(found.players), *(spell(found) for spell in columns.values())]
        for name, found in settings
    ]
    return Table(caption, ["Setting", "Players", *columns], rows, folded)
