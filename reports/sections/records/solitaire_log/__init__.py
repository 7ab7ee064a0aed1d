"""A solitaire log: the record, whose fault a loss was, the ladder, and the months."""

from collections.abc import Sequence
from functools import partial

from .....analysis.records.solitaire_log import GameLog
from .....analysis.solitaires.ladder import Blame, Hidden, Standing
from .... import charts, words
from ....charts import Drawing
from ....document import Block, Figure, Section, Table
from ...solitaires.ladder import KINDS_OF_RECORD, VERDICTS, WINNABLE, kinds_of_record, place
from ..worse import chance
from . import months
from .months import title

_MOST_DRAWN = 4
_FAULT_METHOD = (
    "Whoever wins a share p of random deals, of which a share w can be won, had a winnable deal in "
    "(w − p) / (1 − p) of their losses, and the rest were hopeless. w comes from our solver, which "
    "sees every card; deals that it left undecided count as lost for one end of an interval and "
    "as winnable for the other. The same sum with our best player's win rate for w gives the "
    "least share of the lost deals that this player would have won. Where cards or redeals are "
    "hidden, the verdict rests on that share alone."
)
_LADDER_METHOD = (
    "Our simulated players see only what a person sees, never undo, and play random deals under "
    "the default rules. Rates have Wilson's intervals, and are compared under Jeffreys' prior; "
    "“above” and “below” need 95%."
)


def sections(games: Sequence[GameLog]) -> list[Section]:
    games = sorted(games, key=lambda game: -game.played)
    placed = [(game, game.standing) for game in games if game.standing]
    laddered = [_fault(placed), _ladder(placed)] if placed else []
    return [_record(games), *laddered, months.section(games)]


def _record(games: Sequence[GameLog]) -> Section:
    told = [
        f"{game.won:,} of {words.count(game.played, 'game')} of {title(game)}"
        + f" ({words.share(game.rate.value)})" * bool(game.played)
        for game in games[:2]
    ]
    unplaced = [title(game) for game in games[:2] if not game.standing and game.won < game.played]
    caveat = "So few games give only a rough idea." * (
        games[0].rate.high - games[0].rate.low > 0.15
    )
    if unplaced:
        which = "these" if unplaced[1:] else unplaced[0]
        caveat = f"We do not simulate {which}, so cannot tell whose fault those losses were."
    answer = words.brief(f"You won {words.listing(told)}.", caveat)
    rows = [(g.name, f"{g.played:,}", f"{g.won:,}", words.rate(g.rate)) for g in games]
    table = Table("The whole record.", ("Game", "Played", "Won", "Win rate"), rows)
    return Section("How often do you win?", answer, [table], headline=table)


def _fault(placed: Sequence[tuple[GameLog, Standing]]) -> Section:
    rows = [
        (
            game.name,
            f"{game.played - game.won:,}",
            *kinds_of_record(standing),
            " to ".join(
                map(words.percent, (standing.winnable_least.low, standing.winnable_most.high))
            ),
            f"{standing.winnable_least.n:,}",
        )
        for game, standing in placed
    ]
    header = ("Game", "Losses", *KINDS_OF_RECORD, "All deals that can be won", "Deals solved")
    caution = (
        "Our best player sees only what you see, though it searches further than a person can. "
        "In Klondike and Gaps the solver also knows the face-down cards or the coming redeals, so "
        "a deal that it takes the solver to win is not held against you. In FreeCell all cards "
        "are face up, and any loss of a winnable deal was a mistake."
    )
    first, *others = sorted(placed, key=lambda one: one[0].won - one[0].played)
    answer = words.brief(
        _fault_words(*first),
        "That assumes random deals and the usual rules.",
        *(f"At {title(game)}, {VERDICTS[standing.blame]}." for game, standing in others),
    )
    table = Table("Your losses, by kind.", header, rows)
    short = Table(table.caption, header[:5], [row[:5] for row in rows])
    return Section(
        "Was a loss your fault?", answer, (table, caution), _FAULT_METHOD, headline=short
    )


def _fault_words(game: GameLog, standing: Standing) -> str:
    return f"At {title(game)}, {VERDICTS[standing.blame]}{_reason(standing)}."


def _reason(standing: Standing) -> str:
    if not (standing.fault and standing.best_would_win):
        return ", as you win more than the usual rules allow" * standing.beyond_winnable
    winnable = f"{words.share(standing.fault.value)} of your lost deals could have been won"
    if standing.blame is Blame.THE_DEALS:
        return f": only {winnable}, even with every card known"
    if standing.hidden is Hidden.NOTHING:
        return f": nothing is hidden, and {winnable}"
    if standing.blame is Blame.NOT_SHOWN:
        return ": our best player, who sees only what you see, does not clearly win more"
    saved = f"at least {words.share(standing.best_would_win.value)}".replace(
        "at least over", "over"
    )
    return f": our best player, seeing only what you see, would win {saved} of your lost deals"


def _ladder(placed: Sequence[tuple[GameLog, Standing]]) -> Section:
    rows = [
        (
            f"{game.name}, {rung.player}",
            words.rate(rung.rate),
            f"{rung.rate.n:,}",
            chance(rung.p_above),
        )
        for game, standing in placed
        for rung in standing.rungs
    ]
    header = ("Our player", "Win rate", "Deals", "Chance that you are above")
    blocks: list[Block] = [
        Table("Our simulated players.", header, rows),
        "The random player makes any sensible move, the greedy one follows a simple habit, the "
        "lookahead player thinks a few moves ahead, and the expert searches far.",
    ]
    for game, standing in placed[:_MOST_DRAWN]:
        caption = f"{game.name}: your win rate and our players' rates, with 95% intervals."
        blocks.append(Figure("ladder", caption, partial(_draw, game, standing)))
    first, *others = (f"At {title(game)} you stand {place(standing)}." for game, standing in placed)
    answer = words.brief(first, "That includes your time of learning.", *others)
    return Section("Where do you stand on our ladder?", answer, blocks, _LADDER_METHOD)


def _draw(game: GameLog, standing: Standing) -> Drawing:
    rows = [("you", game.rate), *((rung.player, rung.rate) for rung in standing.rungs)]
    names, rates = zip(*sorted(rows, key=lambda row: -row[1].value), strict=True)
    figure, axes = charts.canvas(height=1.5 + 0.32 * len(rows))
    low, high = standing.winnable_least.low, standing.winnable_most.high
    axes.axvspan(low, high, color=charts.GREY, alpha=0.35, label=WINNABLE)
    charts.dots(axes, names, rates, label="Our players")
    you = names.index("you")
    axes.hlines(you, game.rate.low, game.rate.high, color=charts.COLOURS[1], linewidth=3)
    axes.plot(game.rate.value, you, "s", color=charts.COLOURS[1], markersize=9, label="You")
    axes.set_xlim(-0.02, 1.02)
    charts.percent_axis(axes, "x")
    axes.set_xlabel("Games won")
    charts.legend(figure)
    return figure
