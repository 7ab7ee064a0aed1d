"""How the chance of beating an opponent grows with one's lead in skill."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import log_ndtr, ndtr

from ..core.intervals import TooLittleData


@dataclass(frozen=True)
class WinCurve:
    """A lead x in skill gives the gap d = slope · asinh(bend · x) / bend, which wins with Φ(d).

    The curve always rises, and is one half at no lead. The default is d = x.
    """

    slope: float = 1.0
    bend: float = 0.0
    """How soon a further lead brings less: 0 is never."""

    def gap(self, lead: ArrayLike) -> np.ndarray:
        x = np.asarray(lead, np.float64)
        return self.slope * (np.arcsinh(self.bend * x) / self.bend if self.bend else x)

    def lead(self, gap: ArrayLike) -> np.ndarray:
        """Return the lead in skill that gives this gap."""
        straight = np.asarray(gap, np.float64) / self.slope
        return np.sinh(self.bend * straight) / self.bend if self.bend else straight

    def chance(self, lead: ArrayLike) -> np.ndarray:
        return ndtr(self.gap(lead))


def fit_win_curve(winners_leads: ArrayLike) -> WinCurve:
    """Fit by maximum likelihood to the winner's lead in each decided game, negative in an upset."""
    from scipy.optimize import minimize

    leads = np.asarray(winners_leads, np.float64)
    if not (leads > 0).any() or not (leads < 0).any():
        raise TooLittleData("a win curve needs wins by both the better and the worse player")
    scale = float(leads.std())

    # The likelihood is flat in the bend at 0, but not in its square.
    def curve(guess: np.ndarray) -> WinCurve:
        return WinCurve(float(np.exp(guess[0])) / scale, float(np.sqrt(guess[1])) / scale)

    def misfit(guess: np.ndarray) -> float:
        return -float(log_ndtr(curve(guess).gap(leads)).mean())

    return curve(minimize(misfit, [0.0, 0.1], bounds=[(-8, 8), (0, 25)], tol=1e-11).x)
