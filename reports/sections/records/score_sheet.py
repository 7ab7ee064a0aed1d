"""A score sheet's players, and who is the better in each pair."""

from collections.abc import Sequence
from functools import partial

from ....analysis.core.doubt import Doubt
from ....analysis.records.score_sheet import Basis, Pair, Player
from ....analysis.records.worse import Population, UnderPrior
from ... import charts, words
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from ...labels import does, person
from .spread import LEARNING
from .worse import MARGINS_OR_WINS, SOURCES, caveat, chance, likely, prior_words, priors_table

QUESTION = "Who is the better player?"
MOST_LISTED = 300
_MOST_DRAWN = 20
_MOST_IN_THE_TERMINAL = 12
_GRADES = {
    Doubt.SURE: "{}",
    Doubt.PROBABLE: "probably {}",
    Doubt.LEANING: "perhaps {}",
    Doubt.OPEN: "cannot tell",
}
_MEANS = {
    "points": ("Mean points", "for a mean score of {}"),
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
    "other in a share Φ(d) of rounds, and is the worse if d is below 0. {} {} It pulls short "
    "records towards even. A verdict needs 95%; each pair is judged on its own, so among many "
    "verdicts up to one in twenty may be wrong."
)


def players_section(players: Sequence[Player], rounds: int, measure: str = "points") -> Section:
    heading, mean = _MEANS[measure]
    rows = [(p.name, f"{p.rounds:,}", _mean(p, measure), _rounds_won(p)) for p in players]
    table = Table(
        "Each player's own rounds. A tie shares a win.",
        ("Player", "Rounds", heading, "Rounds won"),
        rows,
    )
    regular = max(players, key=lambda player: player.rounds)
    who = person(regular.name, [player.name for player in players])
    figure = words.share if measure == "wins" else words.rounded
    answer = words.brief(
        f"The sheet has {words.count(len(players), 'player')} and {words.count(rounds, 'round')}. "
        f"{words.capital(who)} played {regular.rounds:,}, "
        f"{mean.format(figure(regular.mean_points))}.",
        "Not everyone played every round, so means are no fair ranking."
        * any(player.rounds < rounds for player in players),
    )
    method = "Student's intervals, widened where rounds of one date or game are alike."
    return Section("Who played?", answer, [table], method, headline=table)


def _rounds_won(player: Player) -> str:
    won = round(player.rounds_won, 1)
    return words.number(won, 0 if won.is_integer() else 1)


def _mean(player: Player, measure: str) -> str:
    if measure == "wins":
        return f"{player.mean_points:.0%}"
    mean = player.mean_interval
    return words.amount(mean) if player.rounds > 1 else words.number(mean.value)


def pairs_section(
    pairs: Sequence[Pair], population: Population, priors: list[UnderPrior]
) -> Section:
    """`pairs` has the pair that met most first; the other arguments are about that one."""
    main = pairs[0]
    caption = (
        "The share of rounds in which the first player would finish ahead in the long run, with "
        "its 95% interval. A bar may just cross the line where the verdict is sure, since it also "
        "leaves out the other extreme. Rounds played together are in brackets."
    ) + words.only_drawn(_MOST_DRAWN, len(pairs), "pair")
    blocks: list[Block] = [
        _table(pairs, MOST_LISTED, population),
        Figure("pairs", caption, partial(_draw, pairs[:_MOST_DRAWN])),
        priors_table(
            priors, population, f"Chance that {main.player} is worse than {main.opponent}"
        ),
        _margins(pairs[:MOST_LISTED]),
    ]
    return Section(
        QUESTION,
        _answer(main, population, priors),
        blocks,
        _METHOD.format(_METHODS[main.basis], f"{prior_words(population)} {LEARNING}"),
        headline=_table(pairs, _MOST_IN_THE_TERMINAL, population),
    )


def _answer(pair: Pair, population: Population, priors: list[UnderPrior]) -> str:
    names, of_worse = (pair.player, pair.opponent), pair.p_worse > 0.5
    better, worse = reversed(names) if of_worse else names
    sure = max(pair.p_worse, 1 - pair.p_worse)
    claim = f"{does(better, 'are', names)} better than {person(worse, names)}"
    finding = likely(claim, sure)
    lead = pair.losses - pair.wins if of_worse else pair.wins - pair.losses
    if pair.doubt is Doubt.OPEN:
        rounds = words.count(pair.rounds, "round")
        finding = f"After {rounds} we cannot tell whether {claim} ({chance(sure)} likely)."
    elif lead <= 0:
        finding += " That comes from bigger wins, not more of them."
    simulated = pair.speed_ratio is not None
    return words.brief(finding, caveat(priors, population, of_worse=of_worse, simulated=simulated))


def _table(pairs: Sequence[Pair], most: int, population: Population) -> Table:
    rows = [
        (
            f"{pair.player} v {pair.opponent}",
            f"{pair.wins}-{pair.losses}-{pair.ties}",
            _GRADES[pair.doubt].format(pair.opponent if pair.p_worse > 0.5 else pair.player),
            chance(pair.p_worse),
        )
        for pair in pairs[:most]
    ]
    which = f"The {most} of {len(pairs):,} pairs that met most" if pairs[most:] else "Each pair"
    rests = "score margins" if pairs[0].basis is Basis.MARGINS else "wins and losses"
    scale = "a gap SD" if population.spread is None else "a spread"
    caption = (
        f"{which}, judged on {rests}, if the better of a typical pair wins "
        f"{words.share(population.better_wins())} ({scale} of {population.scale:g}, "
        f"{SOURCES[population.source]})."
    )
    if (main := pairs[0]).basis is Basis.MARGINS:
        caption += (
            f" {MARGINS_OR_WINS} On wins alone, the first row's is {chance(main.p_worse_on_wins)}."
        )
    header = ("Pair", "Won-lost-tied", "Better player", "Chance that the first is worse")
    return Table(caption, header, rows)


def _margins(pairs: Sequence[Pair]) -> Table:
    rows = [
        (
            f"{pair.player} v {pair.opponent}",
            words.amount(pair.margin) if pair.rounds > 1 else words.number(pair.margin.value),
            chance(pair.p_worse_on_wins),
        )
        for pair in pairs
    ]
    header = ("Pair", "Mean margin", "Chance that the first is worse, on wins alone")
    caption = "Margins as they stand, before short records are pulled towards even."
    return Table(caption, header, rows, folded=True)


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
