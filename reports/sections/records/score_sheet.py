"""A score sheet's players, and who is the better in each pair."""

from collections.abc import Sequence
from functools import partial

from ....analysis.records.score_sheet import Basis, Pair, Player
from ....analysis.records.worse import MoreGames, Population, UnderPrior, Verdict
from ... import charts, words
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from .worse import chance, prior_words, priors_table, scale_words, settling_words

QUESTION = "Who is the better player?"
MOST_LISTED = 300
_MOST_DRAWN = 20
_MOST_IN_THE_TERMINAL = 12
_MEANS = {
    "points": ("Mean points", "for a mean of {} points"),
    "places": ("Mean place", "for a mean place of {}"),
    "wins": ("Share won", "and won {} of them"),
}
_METHODS = {
    Basis.MARGINS: "The margins are taken as normal, with a mean of d times their SD, which is "
    "unknown. Margins cancel whatever lifts or sinks both scores of a round. Where rounds of one "
    "date or game are more alike than others, they count for less (by the design effect).",
    Basis.WINS: "Only who finished ahead counts, ties are left out, and rounds are taken as "
    "independent.",
}
_METHOD = (
    "Bayes' rule, over the rounds that both played. A player with a gap d finishes ahead of the "
    "other in a share Φ(d) of rounds, and is the worse if d is below 0. {} The prior pulls short "
    "records towards even. A verdict needs 95%; each pair is judged on its own, so among many "
    "verdicts up to one in twenty may be wrong."
)


def players_section(players: Sequence[Player], rounds: int, measure: str = "points") -> Section:
    heading, mean = _MEANS[measure]
    rows = [(p.name, f"{p.rounds:,}", _mean(p, measure), _rounds_won(p)) for p in players]
    table = Table("Each player's own rounds.", ("Player", "Rounds", heading, "Rounds won"), rows)
    regular = max(players, key=lambda player: player.rounds)
    answer = (
        f"The sheet has {words.count(len(players), 'player')} and {words.count(rounds, 'round')}. "
        f"“{regular.name}” played {regular.rounds:,}, {mean.format(_mean(regular, measure))}."
    )
    caution = "Means are no fair ranking where players met different opponents. A tie shares a win."
    method = "Student's intervals, widened where rounds of one date or game are alike."
    return Section("Who played?", answer, [table, caution], method, headline=table)


def _rounds_won(player: Player) -> str:
    won = round(player.rounds_won, 1)
    return words.number(won, 0 if won.is_integer() else 1)


def _mean(player: Player, measure: str) -> str:
    if measure == "wins":
        return f"{player.mean_points:.0%}"
    mean = player.mean_interval
    return words.amount(mean) if player.rounds > 1 else words.number(mean.value)


def pairs_section(
    pairs: Sequence[Pair], population: Population, priors: Sequence[UnderPrior], more: MoreGames
) -> Section:
    """`pairs` has the pair that met most first; the other arguments are about that one."""
    main = pairs[0]
    settled = sum(pair.verdict is not Verdict.UNCLEAR for pair in pairs)
    others = f" Of all {len(pairs):,} pairs that met, {settled or 'none'} can be told apart."
    rests = "score margins" if main.basis is Basis.MARGINS else "wins and losses"
    stated = f" This rests on {rests}, and on the prior that {prior_words(population)}."
    drawn = f"the {_MOST_DRAWN} pairs that met most" if len(pairs) > _MOST_DRAWN else "each pair"
    caption = (
        f"For {drawn}, the share of rounds in which the first player would finish ahead in the "
        "long run, with its 95% interval. Rounds played together are in brackets."
    )
    blocks: list[Block] = [
        Figure("pairs", caption, partial(_draw, pairs[:_MOST_DRAWN])),
        _table(pairs[:MOST_LISTED], len(pairs), full=True),
        priors_table(
            priors, population, f"Chance that “{main.player}” is worse than “{main.opponent}”"
        ),
    ]
    blocks.append(scale_words(population))
    if main.verdict is Verdict.UNCLEAR and (settling := settling_words(more, "round")):
        blocks.append(f"How long until these two know? Counting wins alone: {settling}")
    return Section(
        QUESTION,
        _verdict(main) + others * (len(pairs) > 1) + stated,
        blocks,
        _METHOD.format(_METHODS[main.basis]),
        headline=_table(pairs[:_MOST_IN_THE_TERMINAL], len(pairs), full=False),
    )


def _verdict(pair: Pair) -> str:
    player, opponent = f"“{pair.player}”", f"“{pair.opponent}”"
    opening = {
        Verdict.UNCLEAR: f"Between {player} and {opponent}, we cannot tell.",
        Verdict.BETTER: f"{player} is very likely better than {opponent}.",
        Verdict.WORSE: f"{opponent} is very likely better than {player}.",
    }[pair.verdict]
    return (
        f"{opening} In {words.count(pair.rounds, 'round')}, {player} won {pair.wins:,}, lost "
        f"{pair.losses:,} and tied {pair.ties:,}; the chance that {player} is the worse player is "
        f"{chance(pair.p_worse)}."
    )


def _table(pairs: Sequence[Pair], of: int, *, full: bool) -> Table:
    header = ["Player", "Opponent", "Won-lost-tied", "Chance that player is worse", "Better player"]
    rows = []
    for pair in pairs:
        better = {Verdict.BETTER: pair.player, Verdict.WORSE: pair.opponent}
        record = f"{pair.wins}-{pair.losses}-{pair.ties}"
        margin = words.amount(pair.margin) if pair.rounds > 1 else words.number(pair.margin.value)
        row = [
            pair.player,
            pair.opponent,
            record,
            chance(pair.p_worse),
            better.get(pair.verdict, "cannot tell"),
        ]
        rows.append([*row, margin, chance(pair.p_worse_on_wins)] if full else row)
    if len(pairs) < of and not full:
        rows.append([f"and {of - len(pairs):,} more", "", "", "", ""])
    caption = "Each pair" if len(pairs) == of else f"The {len(pairs)} pairs that met most"
    further = ["Mean margin", "Chance on wins alone"]
    return Table(f"{caption}, over the rounds that both played.", header + further * full, rows)


def _draw(pairs: Sequence[Pair]) -> Drawing:
    figure, axes = charts.canvas(height=1.2 + 0.3 * len(pairs))
    names = [
        f"{charts.shorten(p.player, 14)} v {charts.shorten(p.opponent, 14)} ({p.rounds:,})"
        for p in pairs
    ]
    axes.axvline(0.5, color=charts.GREY, linewidth=1)
    charts.dots(axes, names, [pair.win_share for pair in pairs])
    charts.percent_axis(axes, "x")
    axes.set_xlabel("Rounds with the first player ahead")
    return figure
