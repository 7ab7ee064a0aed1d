"""What the opening row is worth: by both players' sums, and card by card."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from scipy.special import expit, logit

from ..core.clusters import Games
from ..core.intervals import Estimate, TooLittleData, z_score
from ..core.logit import LogitFit, fit_logit, require_games
from ..core.one_cell import of_one_cell
from ..core.rounds import Rounds
from ..general.win_rate import Comparison, stand_against

THIN = 30
"""A win rate from fewer rounds than this is not worth reading."""
_FEWEST_GAMES = 200
_OPPONENTS = 2000
_TYPICAL = 20_000
"""Rounds that stand for all that may be dealt."""


@dataclass(frozen=True)
class Meeting:
    own: int
    other: int
    chance: Estimate


@dataclass(frozen=True)
class SumEffect:
    """A player with the lower row, against a row that adds up to the same amount more."""

    middle: Meeting
    both_low: Meeting
    both_high: Meeting
    change: Comparison
    """`both_low` less `both_high`: level if only the difference matters."""
    even: float
    sums: np.ndarray = field(repr=False)
    chances: np.ndarray = field(repr=False)
    """Fitted, by the player's sum and then the opponents' mean sum."""
    seen: np.ndarray = field(repr=False)
    """How many rounds there were of each."""
    shift: int = 0
    """How much more the opponents' rows add up to for being longer. `sums` is the player's."""


@dataclass(frozen=True)
class Row:
    values: tuple[int, ...]
    fitted: Estimate
    """The chance of a win against any row that may come."""
    observed: Estimate


@dataclass(frozen=True)
class CardEffects:
    worth: dict[int, Estimate]
    """The win rate that a card of each value adds, against an average card."""
    rows: dict[int, tuple[Row, Row]]
    """The best and the worst row for each sum."""


@of_one_cell
def effect_of_sums(rows: pd.DataFrame) -> SumEffect:
    """Fit a round's win on both sums, from one cell's `game`, `player`, `win` and `row_sum`.

    The chances are those of an evenly matched player, however strong the first one is. Where
    players have rows of their own length, give the columns `row_1`, `row_2` and so on too.
    """
    rounds = Rounds(rows)
    games, sums, seats = Games(rounds.game), rounds["row_sum"], len(rounds.names)
    require_games(games, _FEWEST_GAMES)
    # Each row counts by how it compares with the usual row of its length.
    lengths = _lengths(rounds, slots(rows))
    extra = (lengths - lengths[0]) * sums.mean() / lengths.mean()
    sums, shift = sums - extra.round(), round(float(extra[1:].mean()))
    own, other = _sides(sums, 0)
    centre, spread = float(sums.mean()), float(sums.std())
    if not (own != other).any():
        raise TooLittleData("the players' rows always added up to the same")

    def terms(own: np.ndarray, other: np.ndarray) -> np.ndarray:
        gap, level = (other - own) / spread, (own + other - 2 * centre) / spread
        mirrored = [gap, gap**3, gap * level, gap * level**2]
        lopsided = [gap**2, level, level**2] if seats > 2 else []
        return np.column_stack([*mirrored, *lopsided, np.ones(len(gap))])

    offset = float(logit(1 / seats))
    fit = fit_logit(terms(own, other), rounds["win"][:, 0], games, offset)
    fit = _evened(fit, [terms(*_sides(sums[:_TYPICAL], seat)) for seat in range(seats)], offset)
    step = max(round(1.6 * spread), 1)
    lows = np.array([round(centre - step / 2 + shift * spread) for shift in (0, -1, 1)])
    lows = np.clip(lows, sums.min(), max(sums.max() - step, sums.min())).astype(int)
    points = terms(lows, lows + step)
    middle, both_low, both_high = (
        Meeting(int(low), int(low) + step + shift, fit.chance_at(point, offset))
        for low, point in zip(lows, points, strict=True)
    )
    first, last = np.quantile(sums, [0.002, 0.998], method="nearest")
    axis = np.arange(first, last + 1)
    mesh = [side.ravel() for side in np.meshgrid(axis, axis, indexing="ij")]
    chances = fit.chance(terms(mesh[0], mesh[1]), offset).reshape(len(axis), -1)
    seen = np.histogram2d(own, other, [np.arange(first - 0.5, last + 1)] * 2)[0]
    seen = seen + seen.T - np.diag(np.diag(seen)) if seats == 2 else seen
    change = _change(fit, points[1:], offset)
    return SumEffect(middle, both_low, both_high, change, 1 / seats, axis, chances, seen, shift)


def _sides(values: np.ndarray, seat: int) -> tuple[np.ndarray, np.ndarray]:
    """Return one seat's values, and the mean of the other seats'."""
    own = values[:, seat]
    return own, (values.sum(axis=1) - own) / (values.shape[1] - 1)


def _evened(fit: LogitFit, designs: Sequence[np.ndarray], offset: float) -> LogitFit:
    """Take the first player's lasting lead out of the last coefficient, which is the constant.

    `designs` has the same rounds as each seat saw them, so together they must win an even share.
    """
    design = np.vstack(designs)[:, :-1]
    odds = design @ fit.coefficients[:-1] + offset
    reach = np.abs(odds - offset).max() + 1
    constant = brentq(lambda shift: expit(odds + shift).mean() - expit(offset), -reach, reach)
    # The new constant follows from the other coefficients, and so does its error.
    chances, follows = expit(odds + constant), np.eye(len(fit.coefficients))
    follows[-1] = [*-np.average(design, axis=0, weights=chances * (1 - chances)), 0]
    coefficients = np.append(fit.coefficients[:-1], constant)
    return LogitFit(coefficients, follows @ fit.covariance @ follows.T, fit.games)


def _lengths(rounds: Rounds, row: Sequence[str]) -> np.ndarray:
    """Return the number of cards in each seat's row, or 1 for all if there are no such columns."""
    if not row:
        return np.ones(len(rounds.names))
    lengths = np.sum([~np.isnan(rounds.with_gaps(slot)) for slot in row], axis=0)
    if (lengths != lengths[0]).any() or not lengths[0, 0]:
        raise TooLittleData("it takes rows of a fixed length, and one for the first player")
    return lengths[0]


def _change(fit: LogitFit, points: np.ndarray, offset: float) -> Comparison:
    chances = fit.chance(points, offset)
    slopes = points * (chances * (1 - chances))[:, None]
    value, error = float(chances[0] - chances[1]), fit.error(slopes[0] - slopes[1])

    def at(level: float) -> Estimate:
        half = z_score(level) * error
        return Estimate(value, value - half, value + half, fit.games)

    return stand_against(at, 0.0)


@of_one_cell
def effect_of_cards(rows: pd.DataFrame, sums: Sequence[int] = ()) -> CardEffects:
    """Fit a round's win on the cards in `row_1`, `row_2` and so on, and find the best rows.

    The rows are one cell's, with `game`, `player` and `win` too. The best and worst for each of
    `sums` are chosen by a fit to half of the games and rated by a fit to the other half. By default
    the sums are a low, the middle and a high one.
    """
    rounds = Rounds(rows)
    games, seats, wins = Games(rounds.game), len(rounds.names), rounds["win"]
    require_games(games, _FEWEST_GAMES)
    dealt = slots(rows)
    lengths = _lengths(rounds, dealt)
    values = np.arange(1, int(np.nanmax(rows[dealt].to_numpy(np.float64, na_value=np.nan))) + 1)
    counts = np.zeros((len(rounds), seats, len(values)), np.int16)
    for slot in dealt:
        counts += rounds.with_gaps(slot)[..., None] == values
    alike = lengths == lengths[0]
    features = _features(counts)
    design, offset = _leads(*_sides(features, 0)), float(logit(1 / seats))
    chooser, judge = (
        fit_logit(design[half], wins[half, 0], Games(games.index[half]), offset)
        for half in (games.index % 2 == 0, games.index % 2 == 1)
    )
    typical = [_leads(*_sides(features[:_TYPICAL], seat)) for seat in range(seats) if alike[seat]]
    judge, (_, opponents) = _evened(judge, typical, offset), _sides(features[:_OPPONENTS], 0)
    totals = np.where(alike, counts @ values, -1)
    everyone = Games(np.repeat(rounds.game, seats))

    def rate(row: np.ndarray) -> Row:
        against = _leads(_features(row), opponents)
        odds = against @ judge.coefficients + offset
        half = z_score(0.95) * judge.error(against.mean(axis=0))
        value, low, high = (float(expit(odds + shift).mean()) for shift in (0, -half, half))
        observed = everyone.share(wins.ravel(), (counts == row).all(axis=2).ravel())
        return Row(
            tuple(np.repeat(values, row).tolist()),
            Estimate(value, low, high, judge.games),
            observed,
        )

    extremes = {}
    for total in (
        sums or np.quantile(totals[:, alike], [0.15, 0.5, 0.85], method="nearest").tolist()
    ):
        seen = pd.DataFrame(counts[totals == total]).drop_duplicates().to_numpy()
        if len(seen) > 1:
            odds = _features(seen) @ chooser.coefficients[:-1]
            extremes[total] = (rate(seen[odds.argmax()]), rate(seen[odds.argmin()]))
    return CardEffects(_worth(chooser, judge, 1 / seats, len(values)), extremes)


def slots(columns: Iterable[str]) -> list[str]:
    """Pick out the columns `row_1`, `row_2` and so on."""
    return [name for name in columns if re.fullmatch(r"row_\d+", name)]


def _features(counts: np.ndarray) -> np.ndarray:
    """Count each value but the last, which the rest imply; repeats; and values that follow on."""
    present = counts > 0
    repeats = (counts - present).sum(axis=-1)
    runs = (present[..., 1:] & present[..., :-1]).sum(axis=-1)
    return np.concatenate(
        [counts[..., :-1], repeats[..., None], runs[..., None]], -1, dtype=np.int16
    )


def _leads(own: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.concatenate([own - others, np.ones((len(others), 1))], 1, dtype=np.float32)


def _worth(one: LogitFit, other: LogitFit, even: float, values: int) -> dict[int, Estimate]:
    both = LogitFit(
        (one.coefficients + other.coefficients) / 2,
        (one.covariance + other.covariance) / 4,
        one.games + other.games,
    )
    points = np.zeros((values, len(both.coefficients)))
    points[:, : values - 1] = (np.eye(values) - 1 / values)[:, :-1]
    return {value: both.gain(point, even) for value, point in enumerate(points, start=1)}
