"""When cards are laid, and how early the lead tells who will win."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..core.cases import Measure
from ..core.clusters import Games
from ..core.intervals import Estimate, TooLittleData
from ..core.logit import FEWEST_GAMES, require_games
from ..core.one_cell import of_one_cell
from ..core.ratios import mean_among, ratio, share_of_counts
from ..core.rounds import KEYS, Rounds

STEPS_TO_EARLY = 4
STEPS = 24
"""The clock is read `STEPS` times. A quarter of the median round is `STEPS_TO_EARLY` of them."""
LARGEST_LEAD = 6


@dataclass(frozen=True)
class Checkpoint:
    seconds: float
    in_play: Estimate
    """The share of rounds that have not yet ended."""
    winners: Estimate
    losers: Estimate
    """Cards laid so far. A round that has ended keeps its last counts, so none drops out."""
    cards_a_minute: Estimate
    """For each player, since the last checkpoint, while the round was in play."""
    leader_wins: Estimate
    """In the rounds still in play, the win rate of the player who has laid the most cards."""
    stack_leader_wins: Estimate
    """Likewise for the player who has laid the most from their row and stack. Unless cards
    are built on the row, that is who has taken the most off their stack."""


@dataclass(frozen=True)
class Pace:
    players: int
    seconds: Estimate
    """The mean length of a round."""
    checkpoints: tuple[Checkpoint, ...]
    quarters: tuple[Estimate, ...]
    """The share of all cards that lands in each quarter of its own round."""
    winners: Estimate
    losers: Estimate
    """Cards laid in the whole round."""
    by_lead: dict[int, Estimate]
    """The early leader's win rate, by their lead in cards over the next player."""

    @property
    def early(self) -> Checkpoint:
        """About a quarter of the way into a typical round."""
        return self.checkpoints[STEPS_TO_EARLY - 1]


def early_lead(pace: Pace) -> Measure:
    return Measure(pace.early.leader_wins, 1 / pace.players, is_share=True)


def busiest_quarter(pace: Pace) -> int | None:
    """Return the quarter, from 0, in which clearly the most cards land, if there is one."""
    *_, second, first = sorted(pace.quarters, key=lambda quarter: quarter.value)
    return pace.quarters.index(first) if first.low > second.high else None


@of_one_cell
def follow_pace(results: pd.DataFrame, landings: pd.DataFrame) -> Pace:
    """Estimate the pace of one cell of a race.

    `results` needs `game`, `round`, `player`, `win` and `duration`; `landings` needs `game`,
    `round`, `player`, `time` and `source`. Where players share a lead, each counts equally.
    """
    rounds = Rounds(results)
    games, wins, lengths = Games(rounds.game), rounds["win"], rounds.of_table("duration")
    require_games(games)
    if landings.empty or not np.median(lengths) or not (wins == 0).any():
        raise TooLittleData("too few rounds have a card laid and a loser")
    step = float(f"{np.median(lengths) / 4:.2g}") / STEPS_TO_EARLY
    line, times = _lines(rounds, landings), landings["time"].to_numpy()
    seat = pd.Categorical(landings["player"]).set_categories(rounds.names).codes
    # The last interval takes whatever lands after the last checkpoint.
    interval = np.minimum(np.ceil(times / step).astype(np.int64) - 1, STEPS)
    shape = (STEPS + 1, *wins.shape)
    slots = np.ravel_multi_index((interval, line, seat), shape)
    laid = _running_counts(slots, shape)
    unstacked = _running_counts(slots[(landings["source"] != "hand").to_numpy()], shape)

    checkpoints = []
    for index in range(STEPS):
        seconds, new = step * (index + 1), laid[index] - (laid[index - 1] if index else 0)
        in_play, played = lengths > seconds, np.clip(lengths - step * index, 0, step)
        checkpoints.append(
            Checkpoint(
                seconds,
                games.share(in_play),
                *_winners_and_losers(games, laid[index], wins),
                ratio(games, new.mean(axis=1), played / 60),
                games.share(_leaders_share(laid[index], wins), in_play),
                games.share(_leaders_share(unstacked[index], wins), in_play),
            )
        )
    return Pace(
        wins.shape[1],
        mean_among(games, lengths, np.ones(len(lengths), bool)),
        tuple(checkpoints),
        _quarters(games, line, times / lengths[line]),
        *_winners_and_losers(games, laid[-1], wins),
        _by_lead(games, laid[STEPS_TO_EARLY - 1], wins, lengths > step * STEPS_TO_EARLY),
    )


def _lines(rounds: Rounds, landings: pd.DataFrame) -> np.ndarray:
    """Return each landing's line in `rounds`."""
    keys = [key for key in KEYS[:-1] if key in landings]
    sizes = [int(rounds.of_table(key).max()) + 1 for key in keys]
    known = np.ravel_multi_index([rounds.of_table(key) for key in keys], sizes)
    wanted = np.ravel_multi_index([landings[key].to_numpy() for key in keys], sizes, mode="clip")
    lines = np.searchsorted(known, wanted).clip(max=len(known) - 1)
    if (known[lines] != wanted).any() or landings["game"].max() >= sizes[0]:
        raise ValueError("every landing must be of a round in the results")
    return lines


def _running_counts(slots: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    return np.bincount(slots, minlength=np.prod(shape)).reshape(shape).cumsum(0, np.int16)


def _winners_and_losers(
    games: Games, laid: np.ndarray, wins: np.ndarray
) -> tuple[Estimate, Estimate]:
    """Estimate the mean of each side's cards, leaving out the rounds that nobody lost."""
    lost = wins == 0
    losers = lost.sum(axis=1)
    return (
        mean_among(games, (laid * wins).sum(axis=1), losers > 0),
        mean_among(games, (laid * lost).sum(axis=1) / np.maximum(losers, 1), losers > 0),
    )


def _leaders_share(cards: np.ndarray, wins: np.ndarray) -> np.ndarray:
    leads = cards == cards.max(axis=1, keepdims=True)
    return (wins * leads).sum(axis=1) / leads.sum(axis=1)


def _quarters(games: Games, line: np.ndarray, progress: np.ndarray) -> tuple[Estimate, ...]:
    quarter = np.minimum((4 * progress).astype(np.int64), 3)
    counts = np.bincount(4 * line + quarter, minlength=4 * len(games.index)).reshape(-1, 4)
    return tuple(share_of_counts(games, some, counts.sum(axis=1)) for some in counts.T)


def _by_lead(
    games: Games, laid: np.ndarray, wins: np.ndarray, in_play: np.ndarray
) -> dict[int, Estimate]:
    ranked, shares = np.sort(laid, axis=1), _leaders_share(laid, wins)
    lead = np.minimum(ranked[:, -1] - ranked[:, -2], LARGEST_LEAD)
    rates = {
        size: games.share(shares, in_play & (lead == size)) for size in range(1, LARGEST_LEAD + 1)
    }
    return {size: rate for size, rate in rates.items() if rate.n >= FEWEST_GAMES}
