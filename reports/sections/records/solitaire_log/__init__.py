"""A solitaire log: the record, whose fault a loss was, the ladder, and the months."""

from collections.abc import Sequence
from functools import partial

from .....analysis.records.posterior import SURE
from .....analysis.records.solitaire_log import GameLog
from .....analysis.solitaires.ladder import Standing
from .... import charts, words
from ....charts import Drawing
from ....document import Block, Figure, Section, Table
from ..worse import chance
from . import months

_MOST_TOLD = 4
_FAULT_METHOD = (
    "Whoever wins a share p of random deals, of which a share w can be won, had a winnable deal in "
    "(w − p) / (1 − p) of their losses. w comes from our solver, which sees every card; deals that "
    "it left undecided count as lost for the interval's lower end and as winnable for its upper. "
    "The same sum with our best player's win rate for w gives the least share of the lost deals "
    "that this player would have won."
)
_LADDER_METHOD = (
    "Our simulated players see only what a person sees, never undo, and play random deals under "
    "the default rules. Rates have Wilson's intervals, and are compared under Jeffreys' prior; "
    "“above” and “below” need 95%."
)


def sections(games: Sequence[GameLog]) -> list[Section]:
    placed = [(game, game.standing) for game in games if game.standing]
    laddered = [_fault(placed), _ladder(placed)] if placed else []
    return [_record(games), *laddered, months.section(games)]


def _record(games: Sequence[GameLog]) -> Section:
    told = [
        f"{game.name}: you won {game.won:,} of {game.played:,}, or {words.rate(game.rate, 0)}."
        for game in games[:_MOST_TOLD]
    ]
    if unplaced := [f"“{game.name}”" for game in games if not game.standing]:
        told.append(
            f"We have no ladder for {words.listing(unplaced[:6])}, so we cannot tell whose fault "
            "those losses were."
        )
    rows = [(g.name, f"{g.played:,}", f"{g.won:,}", words.rate(g.rate)) for g in games]
    table = Table("The whole record.", ("Game", "Played", "Won", "Win rate"), rows)
    return Section("How often do you win?", " ".join(told), [table], headline=table)


def _fault(placed: Sequence[tuple[GameLog, Standing]]) -> Section:
    rows = [
        (
            game.name,
            f"{game.played - game.won:,}",
            words.rate(standing.fault, 0) if standing.fault else "cannot tell",
            words.rate(standing.best_would_win, 0) if standing.best_would_win else words.MISSING,
            " to ".join(
                map(words.percent, (standing.winnable_least.low, standing.winnable_most.high))
            ),
            f"{standing.winnable_least.n:,}",
        )
        for game, standing in placed
    ]
    header = (
        "Game",
        "Losses",
        "Lost deals that could be won",
        "That our best player wins, at least",
        "All deals that can be won",
        "Deals solved",
    )
    caution = (
        "“Could be won” means by someone who knew every card. In FreeCell all cards are face up, "
        "so that is a fair standard. In Klondike and Gaps, face-down cards and coming redeals are "
        "unknown, so some of those losses were bad guesses that nobody could avoid. There, the "
        "share that our best player wins, seeing only what you see, is the part that better play "
        "can be expected to save."
    )
    answer = " ".join(_fault_words(*one) for one in placed[:_MOST_TOLD])
    blocks = (Table("Your losses against simulated play.", header, rows), caution)
    return Section("Was a loss your fault?", answer, blocks, _FAULT_METHOD)


def _fault_words(game: GameLog, standing: Standing) -> str:
    fault, saved = standing.fault, standing.best_would_win
    if standing.beyond_winnable:
        return f"{game.name}: we cannot tell, as you win more than our default rules allow."
    if not (fault and saved):
        return f"{game.name}: you have no loss to explain."
    verdict = "we cannot tell"
    if fault.low > 0.5 and saved.value < 0.5:  # most of those wins take knowing the hidden cards
        verdict = "sometimes"
    elif fault.low > 0.5:
        verdict = "almost surely" if fault.low > 0.9 and saved.value > 0.8 else "probably"
    elif fault.high < 0.5:
        verdict = "probably not"
    return (
        f"{game.name}: {verdict}. The chance that a deal you lost could have been won, with every "
        f"card known, is {chance(fault.value)} ({100 * fault.low:.1f} to {100 * fault.high:.1f}); "
        f"our best player would win at least {words.rate(saved, 0)} of such deals."
    )


def _ladder(placed: Sequence[tuple[GameLog, Standing]]) -> Section:
    blocks: list[Block] = [
        "Our ladder is a series of simulated players. “random” makes any sensible move, “greedy” "
        "follows a simple habit, “lookahead” thinks a few moves ahead, and “expert” searches far."
    ]
    for game, standing in placed[:_MOST_TOLD]:
        caption = f"{game.name}: your win rate and our players' rates, with 95% intervals."
        blocks.append(Figure("ladder", caption, partial(_draw, game, standing)))
    rows = [
        (game.name, rung.player, words.rate(rung.rate), f"{rung.rate.n:,}", chance(rung.p_above))
        for game, standing in placed
        for rung in standing.rungs
    ]
    header = ("Game", "Our player", "Win rate", "Deals", "Chance that you are above")
    blocks.append(Table("Our players.", header, rows))
    blocks.append("A whole record includes the months of learning, so you may stand higher today.")
    answer = " ".join(_place_words(*one) for one in placed[:_MOST_TOLD])
    return Section("Where do you stand on our ladder?", answer, blocks, _LADDER_METHOD)


def _place_words(game: GameLog, standing: Standing) -> str:
    beaten = [f"“{rung.player}”" for rung in standing.rungs if rung.p_above >= SURE]
    ahead = [f"“{rung.player}”" for rung in standing.rungs if rung.p_above <= 1 - SURE]
    near = [f"“{rung.player}”" for rung in standing.rungs if 1 - SURE < rung.p_above < SURE]
    sides = [f"above {words.listing(beaten)}"] * bool(beaten) + [
        f"below {words.listing(ahead)}"
    ] * bool(ahead)
    clauses = [f"you are {', and '.join(sides)}"] * bool(sides)
    clauses += [f"we cannot tell you from {words.listing(near, 'or')}"] * bool(near)
    return f"{game.name}: {'; '.join(clauses)}."


def _draw(game: GameLog, standing: Standing) -> Drawing:
    rows = [("you", game.rate), *((rung.player, rung.rate) for rung in standing.rungs)]
    names, rates = zip(*sorted(rows, key=lambda row: -row[1].value), strict=True)
    figure, axes = charts.canvas(height=1.5 + 0.32 * len(rows))
    low, high = standing.winnable_least.low, standing.winnable_most.high
    axes.axvspan(low, high, color=charts.GREY, alpha=0.35, label="Deals that can be won")
    charts.dots(axes, names, rates, label="Our players")
    you = names.index("you")
    axes.hlines(you, game.rate.low, game.rate.high, color=charts.COLOURS[1], linewidth=3)
    axes.plot(game.rate.value, you, "s", color=charts.COLOURS[1], markersize=9, label="You")
    axes.set_xlim(-0.02, 1.02)
    charts.percent_axis(axes, "x")
    axes.set_xlabel("Games won")
    charts.legend(figure)
    return figure
