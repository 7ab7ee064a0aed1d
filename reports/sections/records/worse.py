"""The answer for one record of wins and losses, and the words for what it assumes."""

from ....analysis.core.doubt import Doubt
from ....analysis.records.posterior import MOST_LOOKS, SURE
from ....analysis.records.worse import (
    Looking,
    MoreGames,
    Population,
    Record,
    Source,
    UnderPrior,
    used_and_next,
)
from ... import words
from ...document import Section, Table
from ...labels import rules_name
from . import spread
from .pointer import ASSUMES

_METHOD = (
    "Bayes' rule, for a gap d between two players that wins with probability Φ(d). {} A record is "
    "settled once one player is the worse with 95% probability."
)
MARGINS_OR_WINS = (
    "Wins count only who came out ahead, and margins also by how much, so the two can give "
    "different chances."
)
SOURCES = {
    Source.DEFAULT: "the default",
    Source.STATED: "as you stated",
    Source.LEARNT: "learnt from this sheet",
}


def chance(probability: float) -> str:
    """`84%`, with a decimal near the ends. It is never rounded up to certain, or to sure."""
    if not 0.001 <= probability <= 0.999:
        return "under 0.1%" if probability < 0.5 else "over 99.9%"
    shown = min(probability, SURE - 0.001) if probability < SURE else probability
    return words.percent(shown, 0 if 0.06 <= probability <= 0.94 else 1)


def likely(claim: str, probability: float) -> str:
    """`Probably Ann is the best (88% likely), but that is not yet sure.`"""
    return words.hedged(f"{claim} ({chance(probability)} likely)", Doubt.of(probability))


def played(population: Population) -> str:
    """`Ligretto under house rules`, `matches of Nertz at a table of four`"""
    game = population.game
    table = f" at a table of {words.spelled(game.players)}" * (game.players > 2)
    return f"{'matches of ' * (game.unit == 'match')}{rules_name(game.title, game.preset)}{table}"


def caveat(
    priors: list[UnderPrior], population: Population, *, of_worse: bool, simulated: bool = True
) -> str:
    """Say which rules a chance is for, and what it would be if players differed by less."""
    used, other = used_and_next(priors, population)
    rules = f"assumes {'a game like ' * (not simulated)}{played(population)}"
    if population.spread is None:
        rules = "is for any rules"
    matched = "more" if other.better_wins < used.better_wins else "less"
    here, there = (chance(row.p_worse if of_worse else 1 - row.p_worse) for row in (used, other))
    there = "the same" if there == here else there
    return f"That {rules}; among {matched} evenly matched players it is {there}."


def prior_words(population: Population) -> str:
    """State a prior, for a method."""
    if population.spread is None:
        return f"The prior of d is normal, with an SD of {population.gap_sd:g}. {spread.METHOD}"
    game = population.game
    return (
        f"The prior is an SD of {population.spread:g} in log speed among players "
        f"({SOURCES[population.source]}), which becomes d by the win curve of simulated "
        f"{played(population)}"
        f"{f', with matches to {game.target}' * (game.unit == 'match')}. {spread.METHOD}"
    )


def priors_table(priors: list[UnderPrior], population: Population, answer: str) -> Table:
    rows = [
        (
            f"{row.spread or row.gap_sd:g}"
            + " (used)" * ((row.spread, row.gap_sd) == (population.spread, population.gap_sd)),
            words.percent(row.better_wins, 0),
            chance(row.p_worse),
        )
        for row in priors
    ]
    scale = "Gap SD" if population.spread is None else "Spread of speeds"
    header = (scale, "A typical better player wins", answer)
    return Table("If players differ by less, or by more.", header, rows)


def settling(once: MoreGames, looking: Looking, unit: str) -> Section:
    """Say how much more play would settle a record."""
    question, more = "How long until we know?", f"more {unit}"
    if looking.even_chance == 0 or once.even_chance == 0:
        return Section(question, f"The record settles it, so no {words.plural(more)} are needed.")
    most = f"over {MOST_LOOKS:,}"
    answer = (
        f"Even looking after every {unit}, it will probably take {most} {words.plural(more)}. "
        "The two may be too evenly matched ever to tell."
    )
    if looking.even_chance:
        longer = words.rounded(looking.good_chance or MOST_LOOKS).removeprefix("about ")
        answer = (
            f"Looking after every {unit}, you have an even chance of knowing within "
            f"{words.rounded(looking.even_chance, more)}. But you may be closely matched: one time "
            f"in five it takes over {longer}."
        )
    rows = [
        (name, *(f"{n:,}" if n else never for n in (found.even_chance, found.good_chance)))
        for name, found, never in (
            (f"After every {unit}", looking, most),
            ("Once, at the end", once, "too many"),
        )
    ]
    caption = f"The further {words.plural(unit)} that make it 95% sure, counting wins alone."
    if looking.right:
        caption += f" Stopping as soon as it is, you are right {chance(looking.right)} of the time."
    table = Table(caption, ("Looking", "Half of the time", "Four times in five"), rows)
    return Section(question, answer, [table], headline=table)


def sections(record: Record) -> list[Section]:
    prior, game = record.prior, record.prior.game
    rows = [
        ("Chance that you are worse", chance(record.p_worse)),
        ("Your wins in the long run", words.rate(record.win_share, 0)),
        (f"Your speed in {game.title}, if theirs is 1", words.amount(record.speed_ratio, 2)),
    ]
    tally = f"{words.count(record.wins, 'win')} and {words.count(record.losses, 'loss')}"
    caption = (
        f"After {tally}, with 95% ranges. {ASSUMES}. {MARGINS_OR_WINS} This counts wins; "
        "“cardluck scores” reads margins from a sheet."
    )
    figures = Table(caption, ("Figure", "Estimate"), rows)
    priors = priors_table(record.priors, prior, "Chance that you are worse")
    method = _METHOD.format(prior_words(prior))
    warnings = spread.warnings(record.prior_check, prior, "record")
    return [
        Section("Am I the worse player?", _answer(record), [figures], method, warnings, figures),
        settling(record.more_to_settle, record.more_if_looking, record.unit),
        Section("What does that assume?", _assumed(prior), [priors], headline=priors),
    ]


def _answer(record: Record) -> str:
    sure = max(record.p_worse, 1 - record.p_worse)
    of_worse = record.p_worse > 0.5 or Doubt.of(sure) is Doubt.OPEN
    finding = likely(f"you are the {'worse' if of_worse else 'better'} player", sure)
    if Doubt.of(sure) is Doubt.OPEN:
        finding = f"We cannot tell yet: you are {chance(record.p_worse)} likely to be the worse."
    return words.brief(finding, caveat(record.priors, record.prior, of_worse=of_worse))


def _assumed(population: Population) -> str:
    game = population.game
    wins = f"the better of a typical pair wins {words.share(population.better_wins())} of"
    if population.spread is None:
        return f"That {wins} the {words.plural(game.unit)}, as set by --gap-sd."
    what = f"matches to {game.target}" if game.unit == "match" else "rounds"
    return (
        f"That players' speeds vary by about {100 * population.spread:,.6g}%, so that {wins} the "
        f"{what}. That is for {rules_name(game.title, game.preset)}; choose others with --preset."
    )
