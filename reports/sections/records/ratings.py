"""How good is each player?"""

from collections.abc import Mapping
from functools import partial

from ....analysis.core.doubt import Doubt
from ....analysis.core.intervals import Estimate
from ....analysis.records.ratings import Rating, Ratings
from ....analysis.records.score_sheet import Basis
from ... import charts, words
from ...charts import Drawing
from ...document import Block, Figure, Section, Table
from ...figures import MOST_ROWS, dot_figure
from ...labels import does, person
from .worse import chance, likely

QUESTION = "How good is each player?"
_METHODS = {
    Basis.MARGINS: "A player's points are the round's own level, plus their skill, plus normal "
    "noise, so only the margins at a table count and a generous round favours nobody.",
    Basis.WINS: "A player wins in proportion to the exponential of their skill, among those at "
    "the table (the Bradley-Terry-Luce model). A tie is a shared win.",
}
_METHOD = (
    "A hierarchical Bayesian model, sampled with numpyro's NUTS in four chains. {} Skills come "
    "from one normal distribution, whose SD is learnt too (its prior is half-normal, with a scale "
    "of the noise or of one unit of log odds). That pulls a player with few results towards the "
    "middle. Skill is taken not to change. R-hat is the largest split R-hat and the effective "
    "sample size the smallest, over the skills, their spread and the noise. The posterior "
    "predictive check plays the 300 commonest sets of players again from the fitted model; it "
    "fails a player whose share of wins it misses by over two in 100, and by more than chance."
)


def section(fits: Mapping[str, Ratings], unit: str = "round") -> Section:
    """`fits` are by setting, the headline's first; the name of a lone setting may be empty."""
    setting, first = next(iter(fits.items()))
    under = f" with {setting}" if len(fits) > 1 else ""
    check = (
        f"A check of the model{under}. Dots and bars are the wins that it predicts, with 95% "
        "ranges, and crosses the real wins. A cross far from its bar means a poor fit."
    )
    ratings = f"Each player's rating{under}, with its 95% interval. 0 is the average player here."
    check += words.only_drawn(MOST_ROWS, len(first.players), "player")
    skills, axis = {"": {r.name: r.skill for r in first.players}}, f"Rating ({_scale(first)})"
    table = _table(first, unit, f"Ratings{under}.")
    blocks: list[Block] = [
        table,
        dot_figure("ratings", ratings, skills, axis, unit=None, line=0),
        _spread(first),
        Figure("ratings-check", check, partial(_draw_check, first, unit)),
        _diagnostics(fits, unit),
    ]
    blocks += [
        _table(fit, unit, f"Ratings with {name}.", True) for name, fit in list(fits.items())[1:]
    ]
    return Section(
        QUESTION,
        _answer(fits, unit),
        blocks,
        _METHOD.format(_METHODS[first.basis]),
        [warning for name, fit in fits.items() if (warning := _warning(name, fit))],
        table,
    )


def _scale(ratings: Ratings) -> str:
    return "points a round" if ratings.basis is Basis.MARGINS else "log odds of a win"


def _digits(ratings: Ratings) -> int:
    return (
        1 if ratings.noise and min(r.skill.high - r.skill.low for r in ratings.players) > 1 else 2
    )


def _signed(estimate: Estimate, digits: int) -> str:
    value, low, high = (
        words.number(x, digits, True) for x in (estimate.value, estimate.low, estimate.high)
    )
    return f"{value} ({low} to {high})"


def _answer(fits: Mapping[str, Ratings], unit: str) -> str:
    (setting, ratings), *others = fits.items()
    names, best = [rating.name for rating in ratings.players], _likeliest(ratings)
    under, is_ = f" with {setting}" * bool(others), does(best.name, "are", names)
    finding = likely(f"{is_} the best player{under}", best.p_best)
    if Doubt.of(best.p_best) is Doubt.OPEN:
        finding = (
            f"We cannot tell who is best{under}: {is_} the likeliest, at {chance(best.p_best)}."
        )
    lead = ""
    if ratings.basis is Basis.MARGINS and Doubt.of(best.p_best) is Doubt.SURE:
        lead = (
            f"The lead over an average player here is {words.rounded(best.skill, 'point')} a round."
        )
    return words.brief(finding, _caveat(ratings, dict(others), unit), lead)


def _likeliest(ratings: Ratings) -> Rating:
    return max(ratings.players, key=lambda rating: rating.p_best)


def _caveat(ratings: Ratings, others: Mapping[str, Ratings], unit: str) -> str:
    best = _likeliest(ratings)
    for setting, fit in others.items():
        rival = _likeliest(fit)
        if rival.name != best.name and Doubt.of(rival.p_best) >= Doubt.PROBABLE:
            leads = does(rival.name, "lead", [rating.name for rating in fit.players])
            return f"With {setting}, {leads} instead."
    if 2 * best.skill.n < ratings.rounds:
        return f"That rests on only {best.skill.n:,} of the {words.count(ratings.rounds, unit)}."
    return "That takes everyone's skill to be the same throughout." * (unit == "round")


def _spread(ratings: Ratings) -> str:
    amount = words.amount(ratings.spread, _digits(ratings))
    spread = f"Skill typically differs from the average by {amount} {_scale(ratings)}."
    if ratings.noise is None:
        return spread
    return f"{spread} Chance typically moves one result by {words.amount(ratings.noise)} points."


def _table(ratings: Ratings, unit: str, caption: str, folded: bool = False) -> Table:
    header = ("Player", f"Rating ({_scale(ratings)})", "Chance of being best", f"{unit.title()}s")
    rows = [
        (r.name, _signed(r.skill, _digits(ratings)), chance(r.p_best), f"{r.skill.n:,}")
        for r in ratings.players
    ]
    return Table(caption, header, rows, folded)


def _diagnostics(fits: Mapping[str, Ratings], unit: str) -> Table:
    header = (
        "R-hat",
        "Effective sample size",
        "Divergences",
        "Players predicted well",
        f"{unit.title()}s",
    )
    rows = [
        (
            *[name] * (len(fits) > 1),
            f"{fit.r_hat:.3f}",
            f"{fit.effective_draws:,.0f}",
            f"{fit.divergences:,} of {fit.draws:,}",
            f"{len(fit.players) - len(fit.misfits)} of {len(fit.players)}",
            f"{fit.rounds:,}",
        )
        for name, fit in fits.items()
    ]
    caption = (
        "Can the fit be trusted? R-hat should be under 1.01, the effective sample size over 400, "
        "and divergences next to none."
    )
    return Table(caption, (*["Setting"] * (len(fits) > 1), *header), rows)


def _warning(setting: str, ratings: Ratings) -> str:
    where = f" with {setting}" if setting else ""
    if not ratings.converged:
        return f"The fit did not settle{where}, so take those ratings as rough."
    if ratings.misfits:
        among = [rating.name for rating in ratings.players]
        names = words.listing([person(name, among) for name in ratings.misfits[:5]])
        return f"The ratings{where} do not predict wins well for {names}, so take them as rough."
    return ""


def _draw_check(ratings: Ratings, unit: str) -> Drawing:
    shown = ratings.players[:MOST_ROWS]
    predicted = [r.predicted_wins for r in shown]
    shares = [Estimate(e.value / e.n, e.low / e.n, e.high / e.n, e.n) for e in predicted]
    figure, axes = charts.canvas(height=1.5 + 0.32 * len(shown))
    charts.dots(axes, [r.name for r in shown], shares, label="Predicted")
    real = [r.wins / r.skill.n for r in shown]
    axes.plot(real, range(len(shown)), "x", color=charts.COLOURS[1], markersize=9, label="Real")
    charts.percent_axis(axes, "x")
    axes.set_xlabel(f"{unit.title()}s won")
    charts.legend(figure)
    return figure
