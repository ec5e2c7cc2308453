"""Learning the variances of a multilevel model by empirical Bayes."""

from dataclasses import dataclass

import numpy as np

from apura.stats.deviations.noise import trust
from apura.stats.multilevel.layout import Layout, runs
from apura.stats.multilevel.solver import Solver

ROUNDS, NOISE_STEPS = 4, 2
# More units barely move the variances, so a sample of whole finest nodes stands for them.
MAX_UNITS = 25_000
# Where each variance starts, as a share of the response's: the intercept's, a slope's, a state's
# departure from each, and a level's. It also counts as one observation, so that none collapses.
FLAT, SLOPE, STATE_INTERCEPT, STATE_SLOPE, LEVEL = 1e4, 0.01, 0.1, 0.002, 0.05
# The prior precision of an effect on the log of the noise.
NOISE_PENALTY = 10.0
# No error counts for more than this many standard deviations.
ERROR_LIMIT = 6.0
MIN_VARIANCE = 1e-8


@dataclass(frozen=True)
class Variances:
    """`effects` is in `Solver`'s order, and `freedom` says how many effects each was learned from.

    `noise_effects` are the coefficients of the log of a unit's own variance.
    """

    effects: np.ndarray
    freedom: np.ndarray
    noise_effects: np.ndarray
    noise_freedom: float

    def noise(self, layout: Layout) -> np.ndarray:
        return _noise(layout.noise_features, self.noise_effects)


def learn(
    layout: Layout, response: np.ndarray, trains: np.ndarray, is_robust: bool = False
) -> Variances:
    """Only the responses in `trains` are read. If `is_robust`, far-out ones count for nothing."""
    rows = np.flatnonzero(trains)
    rows = rows[runs(layout.levels[-1, rows]) % -(-len(rows) // MAX_UNITS) == 0]
    layout, response = layout.take(rows), response[rows]
    scale, slopes = max(response.var(), MIN_VARIANCE), layout.block.max()
    shares = np.repeat(
        [FLAT, SLOPE, STATE_INTERCEPT, STATE_SLOPE, LEVEL],
        [1, slopes, 1, slopes, len(layout.levels)],
    )
    effects, features, trusted = scale * shares, layout.noise_features, np.ones(len(rows))
    noise_effects = np.log(scale / 3) * (np.arange(features.shape[1]) == 0)
    noise = _noise(features, noise_effects)
    for _ in range(ROUNDS):
        solver = Solver(layout, trusted / noise, effects)
        mean, (variance, freedom) = solver.mean(solver.weight * response), solver.uncertainty
        # Dividing by one minus the leverage leaves each unit out of its own fit.
        left = 1 - solver.weight * variance
        squares, unsure = ((response - mean.fitted) / left) ** 2, variance / left
        for _ in range(NOISE_STEPS):
            noise_effects = _noise_step(features, noise_effects, trusted * squares, unsure)
        noise = _noise(features, noise_effects)
        if is_robust:
            trusted = trust(squares / (noise + unsure))
        effects[1:] = ((mean.squares + 2 * np.median(noise) * shares) / (freedom + 1))[1:]
    return Variances(effects, freedom + 1, noise_effects, left.sum())


def _noise(features: np.ndarray, effects: np.ndarray) -> np.ndarray:
    return np.exp(features @ effects) + MIN_VARIANCE


def _noise_step(
    features: np.ndarray, effects: np.ndarray, squares: np.ndarray, unsure: np.ndarray
) -> np.ndarray:
    """Fisher scoring for errors whose variance is the noise plus `unsure`. Column 0 is ones."""
    noise, penalty = _noise(features, effects), NOISE_PENALTY * (np.arange(len(effects)) > 0)
    scaled = features * (noise / (noise + unsure))[:, None]
    surprise = np.minimum(squares / (noise + unsure), ERROR_LIMIT**2) - 1
    step = np.linalg.solve(
        scaled.T @ scaled / 2 + np.diag(penalty + 1e-3), scaled.T @ surprise / 2 - penalty * effects
    )
    return effects + step / max(1, np.abs(features @ step).max() / 2)
