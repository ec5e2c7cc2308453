"""The reference state-level model of a runoff, and its swing rule abroad.

A state's final share is b_i + s + u_i, and its partial count is
y_i = b_i + s + u_i + (1 - f_i) beta + e_i, with f_i the share of its electorate counted.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import ndtri

from apura.stats.nowcast.forecast import Forecast, Shares, both_sides, ratio

NOISE_FLOOR = 0.001
# The standard deviation of the swing, in points, when the prior is to have no say.
UNAIDED_SIGMA = 25


@dataclass(frozen=True)
class ReferenceSettings:
    """Standard deviations in points: of s, of u at home and abroad, of e at the start, of beta.

    Noise rises below the share `small_count` counted. The count abroad is trusted from the share
    `abroad`. The decision rule allows for `margin` more pending votes than the first round had.
    """

    sigma: float = 1
    tau: float = 2
    tau_abroad: float = 5
    kappa: float = 4
    b: float = 3
    small_count: float = 0.05
    margin: float = 0.10
    abroad: float = 0.9

    def noise(self, counted: np.ndarray) -> np.ndarray:
        discount = np.minimum(1, ratio(counted, np.array(self.small_count), 1))
        return ratio(self.kappa / 100 * (1 - counted) + NOISE_FLOOR, np.sqrt(discount), np.inf)


@dataclass(frozen=True)
class Partials:
    """One entry per unit. `share` is NaN for a unit that is left out.

    `order_loading` is 1 - `counted`, or 0 for a share that comes from the swing rule.
    """

    share: np.ndarray
    counted: np.ndarray
    order_loading: np.ndarray

    @property
    def used(self) -> np.ndarray:
        return np.flatnonzero(np.isfinite(self.share) & (self.counted > 0))


def kalman_forecast(
    baseline: np.ndarray,
    valid_votes: np.ndarray,
    is_abroad: np.ndarray,
    partials: Partials,
    prior: float | None,
    settings: ReferenceSettings,
) -> Forecast:
    units, weights = len(baseline), valid_votes / valid_votes.sum()
    final = np.column_stack([np.ones(units), np.eye(units), np.zeros(units)])
    start = 0.0 if prior is None else prior - weights @ baseline

    def absorb(settings: ReferenceSettings) -> tuple[np.ndarray, np.ndarray, Shares]:
        """Take each partial count in turn into x = (s, u_1, ..., u_n, beta)."""
        tau = np.where(is_abroad, settings.tau_abroad, settings.tau)
        cov = np.diag((np.r_[settings.sigma, tau, settings.b] / 100) ** 2)
        mean, noise = np.r_[start, np.zeros(units + 1)], settings.noise(partials.counted)
        for i in partials.used:
            h = np.r_[final[i, :-1], partials.order_loading[i]]
            spread = cov @ h
            gain = spread / (h @ spread + noise[i] ** 2)
            mean += gain * (partials.share[i] - baseline[i] - h @ mean)
            cov -= np.outer(gain, spread)
        sd = np.sqrt(weights @ final @ cov @ final.T @ weights)
        return mean, cov, Shares.of_two(weights @ (baseline + final @ mean), sd)

    mean, cov, shares = absorb(settings)
    reach = ndtri(0.95) * np.sqrt(np.diag(final @ cov @ final.T))
    return Forecast(
        share=shares.means[0],
        shares=shares,
        unaided=absorb(replace(settings, sigma=UNAIDED_SIGMA))[2],
        state_share=both_sides(baseline + final @ mean),
        state_reach90=np.column_stack([reach, reach]),
        swing=both_sides(mean[0], 0),
        order_term=both_sides(mean[-1], 0) if settings.b else None,
        correlation=float(ratio(cov[0, -1], np.sqrt(cov[0, 0] * cov[-1, -1]), np.nan)),
    )


def fit_b(updates: Sequence[Partials], final: np.ndarray, settings: ReferenceSettings) -> float:
    """The B of greatest likelihood over a night's updates, once each unit's `final` share is known.

    In an update, the weighted estimate of beta is normal with variance B^2 + 1 / information.
    """
    moments = []
    for partials in updates:
        at = partials.used
        weights = partials.order_loading[at] / settings.noise(partials.counted[at]) ** 2
        moments.append(
            (weights @ partials.order_loading[at], weights @ (partials.share - final)[at])
        )
    information, score = np.reshape(moments, (-1, 2)).T

    def deviance(b: float) -> float:
        growth = 1 + (b / 100) ** 2 * information
        return float(np.sum(np.log(growth) - (b / 100 * score) ** 2 / growth))

    return float(minimize_scalar(deviance, bounds=(0, 50)).x)


def swing_abroad(first_round: np.ndarray, runoff: np.ndarray) -> tuple[float, float]:
    """The mean change in share and the share counted, from [places, 2] finalists' votes.

    A place weighs its first-round votes, or its runoff votes so far if they are fewer.
    """
    before, now = first_round.sum(axis=1), runoff.sum(axis=1)
    weights = np.minimum(before, now)
    if not weights.any():
        return np.nan, 0.0
    change = ratio(runoff[:, 0], now) - ratio(first_round[:, 0], before)
    return float(np.average(change, weights=weights)), float(weights.sum() / before.sum())
