"""The hierarchical models of skill, in numpyro. Importing this module imports jax.

    spread ~ HalfNormal(1)        skill[i] ~ Normal(0, spread)

margins: a player's points are the round's own level + noise · (skill[i] + a standard normal).
wins: a player wins a round with probability exp(skill[i]) over the table's sum of those.

Sampled as written, either model is a funnel for a player with few rounds and a needle for one with
many. So the sampler moves in other coordinates: along the axes of a quadratic approximation to the
likelihood, each centred and scaled by what that approximation and the spread imply. This changes
how the posterior is explored, not what it is.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import numpyro
from numpyro.diagnostics import effective_sample_size, split_gelman_rubin
from numpyro.distributions import HalfNormal, Normal
from numpyro.infer import MCMC, NUTS
from scipy.special import softmax

from .lineups import Lineups

CHAINS, WARM_UP, DRAWS = 4, 300, 500
_SPREAD_PRIOR = 1.0
_LOG_NOISE_PRIOR = 2.0  # around the scores' own SD, so that their unit does not matter


class Posterior(NamedTuple):
    """Draws of all chains, one after another. Skills and the spread are in units of the noise."""

    skills: np.ndarray
    spread: np.ndarray
    noise: np.ndarray
    r_hat: float
    effective_draws: float
    divergences: int


class _Quadratic(NamedTuple):
    """A log likelihood of pull · x − information · x² / 2, for x along each of the axes."""

    axes: Any
    information: Any
    pull: Any

    @classmethod
    def of(cls, information: np.ndarray, pull: np.ndarray) -> "_Quadratic":
        values, axes = np.linalg.eigh(information)
        return cls(axes, np.maximum(values, 0), axes.T @ pull)


def _free(name: str, *shape: int) -> Any:
    """A coordinate with no density of its own."""
    return numpyro.sample(name, Normal().expand(shape).mask(False))


def _skills(information: Any, pull: Any) -> Any:
    """Draw the skills along the axes, from their prior, in the sampler's coordinates."""
    spread = numpyro.sample("spread", HalfNormal(_SPREAD_PRIOR))
    width = spread / jnp.sqrt(1 + information * spread**2)
    along = width**2 * pull + width * _free("standard", len(pull))
    numpyro.factor("prior", jnp.sum(Normal(0, spread).log_prob(along) + jnp.log(width)))
    return along


def _margins(shape: _Quadratic, squares: Any, freedom: Any, usual_noise: Any) -> None:
    log_noise = _free("scale") / jnp.sqrt(2 * freedom)
    numpyro.factor("noise_prior", Normal(0, _LOG_NOISE_PRIOR).log_prob(log_noise))
    noise = numpyro.deterministic("noise", usual_noise * jnp.exp(log_noise))
    along = _skills(shape.information, shape.pull / noise)
    numpyro.deterministic("skills", shape.axes @ along)
    misfit = squares / noise**2 - 2 * along @ shape.pull / noise + shape.information @ along**2
    numpyro.factor("scores", -freedom * log_noise - misfit / 2)


def _wins(shape: _Quadratic, seats: Any, seated: Any, wins: Any) -> None:
    skills = numpyro.deterministic("skills", shape.axes @ _skills(shape.information, shape.pull))
    log_shares = jax.nn.log_softmax(jnp.where(seated, skills[seats], -1e9))
    numpyro.factor("winners", jnp.sum(wins * log_shares))


def sample_margins(lineups: Lineups, seed: int) -> Posterior:
    pull = lineups.by_player(lineups.leads)
    freedom = float(lineups.rounds @ (lineups.seated.sum(axis=1) - 1))
    # Margins that never vary would leave no noise at all, and no proper posterior.
    explained = min(float(lineups.plain_skills() @ pull), lineups.squares)
    squares = max(lineups.squares, 1.001 * explained)
    usual_noise = np.sqrt((squares - explained + squares / freedom**2) / freedom)
    worth = lineups.worth
    shape = _Quadratic.of(worth * lineups.meetings(), worth * pull)
    return _sample(_margins, seed, shape, worth * squares, worth * freedom, usual_noise)


def sample_wins(lineups: Lineups, seed: int) -> Posterior:
    skills = np.zeros(len(lineups.names))
    for _ in range(30):  # Newton's steps to the mode, about which the likelihood is approximated
        shares = softmax(np.where(lineups.seated, skills[lineups.seats], -np.inf), axis=1)
        information = lineups.worth * lineups.meetings(shares)
        slope = lineups.worth * lineups.by_player(lineups.wins - lineups.rounds[:, None] * shares)
        pull = slope + information @ skills
        mode = np.linalg.solve(information + np.eye(len(skills)) / (2 * _SPREAD_PRIOR) ** 2, pull)
        skills += np.clip(mode - skills, -1, 1)
    shape = _Quadratic.of(information, pull)
    return _sample(_wins, seed, shape, lineups.seats, lineups.seated, lineups.worth * lineups.wins)


def _sample(model: Callable[..., None], seed: int, *data: Any) -> Posterior:
    # Single precision cannot tell apart the likelihoods of a million rounds.
    before = jax.config.read("jax_enable_x64")
    jax.config.update("jax_enable_x64", True)
    try:
        draws, diverged = jax.device_get(_chains(model, seed, data))
    finally:
        jax.config.update("jax_enable_x64", before)
    # Only differences of skill can be learnt, so skills are measured from their mean.
    skills = draws["skills"] - draws["skills"].mean(axis=-1, keepdims=True)
    noise = draws.get("noise", np.ones_like(draws["spread"]))
    scales = [np.log(draws[name])[..., None] for name in ("spread", "noise") if name in draws]
    watched = np.concatenate([skills, *scales], axis=-1)
    return Posterior(
        skills.reshape(CHAINS * DRAWS, -1),
        draws["spread"].ravel(),
        noise.ravel(),
        float(np.max(split_gelman_rubin(watched))),
        float(np.min(effective_sample_size(watched))),
        int(diverged.sum()),
    )


@partial(jax.jit, static_argnums=0)
def _chains(model: Callable[..., None], seed: Any, data: Any) -> Any:
    """All chains as one program, which is compiled once for each model and number of players."""

    def chain(key: Any) -> Any:
        kernel = NUTS(model, target_accept_prob=0.9, init_strategy=numpyro.infer.init_to_feasible)
        mcmc = MCMC(kernel, num_warmup=WARM_UP, num_samples=DRAWS, progress_bar=False)
        mcmc.run(key, *data)
        return mcmc.get_samples(), mcmc.get_extra_fields()["diverging"]

    return jax.lax.map(chain, jax.random.split(jax.random.PRNGKey(seed), CHAINS))
