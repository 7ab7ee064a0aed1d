"""Which keys, alone or in pairs, move a number: a sparse sum of orthogonal terms.

Keys are drawn independently. So if each key's terms are orthonormal, the square of a coefficient
is the variance that its term explains, and the sum over a key is its Sobol index (Sudret, 2008).
"""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations, product
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.polynomial.legendre import legvander
from scipy.special import fdtrc
from scipy.stats import rankdata

from ...core.labels import is_number

_DEGREE, _DEGREE_IN_A_PAIR = 8, 4
FURTHER = 0.05
"""The chance of a false term of each kind, once something is known to matter."""
_EXACT = 1e-12
"""A share of the variance that is only rounding."""


class Term(NamedTuple):
    keys: tuple[str, ...]
    factors: tuple[np.ndarray, ...]
    """For each key, a line a setting. Each column has mean 0 and variance 1."""
    doubt: int
    """How many times stronger its evidence must be than that of a straight line."""

    @property
    def width(self) -> int:
        return math.prod(factor.shape[1] for factor in self.factors)

    @property
    def columns(self) -> np.ndarray:
        first, *others = self.factors
        for other in others:
            first = (first[:, :, None] * other[:, None, :]).reshape(len(first), -1)
        return first


@dataclass(frozen=True)
class Effects:
    """The least-squares fit of a constant and the terms that stood out."""

    terms: tuple[Term, ...]
    design: np.ndarray
    coefficients: np.ndarray
    covariance: np.ndarray
    residuals: np.ndarray
    freedom: int

    @property
    def scatter(self) -> float:
        """The variance that no term explains, noise included."""
        return float(self.residuals @ self.residuals) / self.freedom

    @property
    def groups(self) -> list[tuple[str, ...]]:
        return list(dict.fromkeys(term.keys for term in self.terms))

    def marks(self, group: tuple[str, ...]) -> np.ndarray:
        """Mark the coefficients of one key, or of one pair."""
        marks = (term.keys == group for term in self.terms for _ in range(term.width))
        return np.array([False, *marks])

    def design_at(self, lines: Mapping[str, int]) -> np.ndarray:
        """Return the terms where each key is as in some setting, averaged over all other keys."""
        parts: list[np.ndarray] = [np.ones(1)]
        for term in self.terms:
            if set(term.keys) <= set(lines):
                own = (f[lines[key]] for key, f in zip(term.keys, term.factors, strict=True))
                parts.append(reduce(np.kron, own))
            else:
                parts.append(np.zeros(term.width))
        return np.concatenate(parts)


def fit_effects(
    keys: Mapping[str, Sequence[Any]], values: np.ndarray, noise: float, false_alarms: float
) -> Effects:
    """Add terms, the clearest first, for as long as chance would hardly explain them.

    `noise` is the variance known to be chance, and `false_alarms` the risk run for the first term.
    """
    candidates, fit = list(_terms(keys)), _fit([], values)
    least = max(noise, _EXACT * fit.scatter)
    if not candidates or np.ptp(values) == 0:
        return fit
    columns = np.hstack([term.columns for term in candidates])
    widths = np.array([term.width for term in candidates])
    while True:
        known = {key for term in fit.terms for key in term.keys}
        tests = np.array([_tests(term, known, len(keys)) for term in candidates])
        best = int(np.argmin(_chances(columns, widths, fit, least) * tests))
        if fit.freedom - widths[best] < (len(values) / 2 if fit.terms else 1):
            return fit
        wider = _fit([*fit.terms, candidates[best]], values)
        gain = max(fit.scatter * fit.freedom - wider.scatter * wider.freedom, 0) / widths[best]
        chance = fdtrc(widths[best], wider.freedom, gain / max(wider.scatter, least))
        if chance * tests[best] > (FURTHER if fit.terms else false_alarms):
            return fit
        fit = wider


def levels_of(values: Sequence[Any]) -> np.ndarray:
    """Number a key's distinct values, which may be lists or mappings."""
    return pd.factorize(np.array([repr(value) for value in values]))[0]


def _terms(keys: Mapping[str, Sequence[Any]]) -> Iterator[Term]:
    bases = {key: _basis(values) for key, values in keys.items()}
    for key, basis in bases.items():
        yield from (Term((key,), (part,), max(4 * bends, 1)) for bends, part in enumerate(basis))
    for first, second in combinations(bases, 2):
        parts = (enumerate(bases[key][:_DEGREE_IN_A_PAIR], start=1) for key in (first, second))
        for (degree, one), (other_degree, other) in product(*parts):
            yield Term((first, second), (one, other), 8 * degree * other_degree)


def _basis(values: Sequence[Any]) -> list[np.ndarray]:
    """Return a polynomial of each degree in a number's rank; or all contrasts of a choice."""
    levels, n = levels_of(values), len(values)
    if levels.max() == 0:
        return []
    if all(map(is_number, values)):
        plain = legvander((2 * rankdata(values) - 1) / n - 1, min(levels.max(), _DEGREE))
        return [column[:, None] for column in np.linalg.qr(plain)[0].T[1:] * np.sqrt(n)]
    plain = np.column_stack([np.ones(n), np.eye(levels.max() + 1)[levels, 1:]])
    return [np.linalg.qr(plain)[0][:, 1:] * np.sqrt(n)]


def _tests(term: Term, known: Collection[str], keys: int) -> int:
    """Count the terms as likely as this one. A key that is known to matter is not one of many."""
    return term.doubt * keys ** sum(key not in known for key in term.keys)


def _chances(columns: np.ndarray, widths: np.ndarray, fit: Effects, least: float) -> np.ndarray:
    """Return roughly each term's p-value if it were added, taking its columns as unrelated."""
    spanned = np.linalg.qr(fit.design)[0]
    new = (columns**2).sum(axis=0) - ((spanned.T @ columns) ** 2).sum(axis=0)
    gains = (fit.residuals @ columns) ** 2 / np.where(new > 1e-6, new, np.inf)
    gain = np.add.reduceat(gains, widths.cumsum() - widths)
    return fdtrc(widths, fit.freedom, gain / widths / max(fit.scatter, least))


def _fit(terms: Sequence[Term], values: np.ndarray) -> Effects:
    design = np.hstack([np.ones((len(values), 1)), *(term.columns for term in terms)])
    inverse = np.linalg.pinv(design.T @ design, hermitian=True)
    coefficients = inverse @ (values @ design)
    residuals, freedom = values - design @ coefficients, len(values) - design.shape[1]
    covariance = inverse * (residuals @ residuals) / freedom
    return Effects(tuple(terms), design, coefficients, covariance, residuals, freedom)
