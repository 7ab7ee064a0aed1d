"""How much closer an answer would be known with more rounds, fuller notes or known shuffles."""

from dataclasses import dataclass

import numpy as np

from .posterior import Posterior, used_features
from .priors import HABIT
from .scores import Kept

_FEWEST_MORE = 30


@dataclass(frozen=True)
class Sharper:
    """Half the width of the interval of skill's part in the record, as a share of the rounds."""

    now: float
    more_rounds: int
    writing: dict[Kept, float]
    """After so many more rounds, of which this is written down."""
    knowing_shuffles: float | None
    """With no more rounds. None if they are known."""


def sharper(posterior: Posterior, skill: np.ndarray, kept: Kept) -> Sharper:
    """Forecast by how much of the variance of `skill`, over the tables, each would explain."""
    found = posterior.estimate(skill)
    now, more = (found.high - found.low) / 2, max(posterior.rounds, _FEWEST_MORE)

    def left_after(signs: np.ndarray, noise: np.ndarray) -> float:
        joint = np.cov(skill, signs, rowvar=False)
        explained = joint[0, 1:] @ np.linalg.pinv(joint[1:, 1:] + noise) @ joint[0, 1:]
        return now * float(np.sqrt(max(1 - explained / joint[0, 0], 0))) if joint[0, 0] else 0.0

    mean, variance = posterior.expected
    spread, writing = np.sqrt(variance.mean(axis=0)).ravel(), {}
    for fuller in list(Kept)[list(Kept).index(kept) :]:
        used = used_features(fuller, mean.shape[1:])
        signs = (mean.reshape(len(mean), -1) / spread)[:, used]
        writing[fuller] = left_after(signs, posterior.together[np.ix_(used, used)] / more)
    if HABIT not in posterior.traits:
        return Sharper(now, more, writing, None)
    habits = [own[:, None] == np.unique(own) for own in posterior.traits[HABIT].T]
    return Sharper(now, more, writing, left_after(np.hstack(habits), np.zeros(1)))
