"""The answer for one record of wins and losses, and the words for a prior."""

from collections.abc import Sequence

from ....analysis.records.worse import MoreGames, Population, Record, UnderPrior, Verdict
from ... import words
from ...document import Section, Table
from ...labels import rules_name

_PLURALS = {"round": "rounds", "match": "matches"}


def chance(probability: float) -> str:
    """`84%`, with a decimal near the ends, and never a certain 0% or 100%."""
    if not 0.001 <= probability <= 0.999:
        return "under 0.1%" if probability < 0.5 else "over 99.9%"
    return words.percent(probability, 0 if 0.06 <= probability <= 0.94 else 1)


def prior_words(population: Population) -> str:
    """State a prior in a clause."""
    share = words.percent(population.better_wins(), 0)
    scale = "a gap SD" if population.spread is None else "a spread"
    return (
        f"in a typical pair the better player wins {share} of the {_PLURALS[population.game.unit]} "
        f"({scale} of {population.spread or population.gap_sd:g})"
    )


def scale_words(population: Population) -> str:
    """Say what the number that states a prior means."""
    game = population.game
    if population.spread is None:
        return "The gap SD is that of a normal gap d between two players, which wins with Φ(d)."
    return (
        "The spread is the SD of log speed among players, so 0.2 is about ±20%. Speed is turned "
        f"into wins by simulated {rules_name(game.title, game.preset)}, with {game.players} players"
        f"{f' and matches to {game.target}' * (game.unit == 'match')}."
    )


def priors_table(priors: Sequence[UnderPrior], population: Population, answer: str) -> Table:
    rows = [
        (
            f"{row.spread or row.gap_sd:g}"
            + " (used)" * ((row.spread, row.gap_sd) == (population.spread, population.gap_sd)),
            words.percent(row.better_wins, 0),
            chance(row.p_worse),
        )
        for row in priors
    ]
    scale = "Prior: gap SD" if population.spread is None else "Prior: spread"
    header = (scale, "A typical better player wins", answer)
    return Table("The answer depends on how much players are taken to differ.", header, rows)


def settling_words(more: MoreGames, unit: str) -> str:
    """Say how much more play would bring 95% certainty; nothing if the record has it."""
    if more.even_chance is None:
        return f"No realistic number of further {_PLURALS[unit]} is likely to settle it."
    if not more.even_chance:
        return ""
    first = words.count(more.even_chance, f"more {unit}")
    surer = f", and about {more.good_chance:,} four times in five" if more.good_chance else ""
    return f"About {first} would settle it (to 95%) half of the time{surer}."


def sections(record: Record) -> list[Section]:
    games = record.wins + record.losses
    played = f"{'this' if games == 1 else 'these'} {words.count(games, record.unit)}"
    opening = {
        Verdict.WORSE: "Very likely, yes.",
        Verdict.BETTER: "Very likely not.",
        Verdict.UNCLEAR: "We cannot tell yet.",
    }[record.verdict]
    tally = f"{words.count(record.wins, 'win')} and {words.count(record.losses, 'loss')}"
    answer = (
        f"{opening} After {tally}, the chance that you are the worse player is "
        f"{chance(record.p_worse)}. Judged on {played}, your share of the wins in the long "
        f"run is {words.rate(record.win_share, 0)}; in {record.prior.game.title}, that is like "
        f"playing {words.amount(record.speed_ratio, 2, 'times as fast')}. "
        "Ranges are 95% intervals."
    )
    settling = settling_words(record.more_to_settle, record.unit)
    priors = priors_table(record.priors, record.prior, "Chance that you are worse")
    return [
        Section("Am I the worse player?", answer),
        Section(
            "How long until we know?",
            settling
            or f"The record settles it already, so no more {_PLURALS[record.unit]} are needed.",
        ),
        Section(
            "What does that assume?",
            f"The prior is that {prior_words(record.prior)}. {scale_words(record.prior)}",
            [priors],
            headline=priors,
        ),
    ]
