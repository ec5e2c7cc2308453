"""Regression coefficients that vary by nation, region and state, solved exactly.

    nation ~ N(mean, N),  region ~ N(nation, R),  state ~ N(region, S),  with N, R, S diagonal

Each state's data enter as the Gram matrix of its whitened rows. Messages pass up the tree and
back down, so the cost is linear in the states. Leading axes run over alternative priors and
broadcast, so alternatives that differ only in N share the work below the nation.
Shapes: S states, k coefficients, r responses that share one design.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class TreePrior:
    mean: np.ndarray  # [k, r]
    nation: np.ndarray  # [..., 1, k] variances
    region: np.ndarray  # [..., 1, k]
    state: np.ndarray  # [..., S, k]


@dataclass(frozen=True)
class _Tier:
    """node | parent, data ~ N(gain @ parent + offset, cov). `members` is [parents, nodes]."""

    gain: np.ndarray
    offset: np.ndarray
    cov: np.ndarray
    members: np.ndarray

    def of_parents(self, values: np.ndarray) -> np.ndarray:
        return values if len(self.members) == 1 else values[..., self.members.argmax(axis=0), :, :]


@dataclass(frozen=True)
class TreePosterior:
    """A response of variance v has the log evidence -(`misfit` / v + `log_determinant`) / 2."""

    prior_mean: np.ndarray
    mean: np.ndarray  # [..., S, k, r]
    misfit: np.ndarray  # [..., r]
    log_determinant: np.ndarray
    tiers: tuple[_Tier, ...]

    def covariance_of_sums(self, weights: np.ndarray) -> np.ndarray:
        """[..., m, m] covariance of m sums over states; `weights` is [..., S, k, m]."""
        total = np.zeros(())
        for tier in self.tiers:
            total = total + (weights.mT @ tier.cov @ weights).sum(axis=-3)
            weights = _sum_members(tier.members, tier.gain.mT @ weights)
        return total

    def variance_by_state(self, weights: np.ndarray) -> np.ndarray:
        """[..., S] variance of each state's own weighted sum; `weights` is [..., S, k]."""
        column, total = weights[..., None], np.zeros(())
        for below, tier in zip((None, *self.tiers), self.tiers, strict=False):
            cov, gain = (
                below.of_parents(each) if below else each for each in (tier.cov, tier.gain)
            )
            total = total + (column.mT @ cov @ column)[..., 0, 0]
            column = gain.mT @ column
        return total

    def deviations(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """From the nation down, each node's step from its parent: mean [n, k, r] and variance."""
        k = len(self.prior_mean)
        mean, cov = self.prior_mean[None], np.zeros((1, k, k))
        for tier in reversed(self.tiers):
            mean, cov, step = tier.of_parents(mean), tier.of_parents(cov), tier.gain - np.eye(k)
            variance = np.diagonal(tier.cov + step @ cov @ step.mT, axis1=-2, axis2=-1)
            yield step @ mean + tier.offset, variance
            mean, cov = tier.gain @ mean + tier.offset, tier.cov + tier.gain @ cov @ tier.gain.mT


def _sum_members(members: np.ndarray, values: np.ndarray) -> np.ndarray:
    summed = members @ values.reshape(*values.shape[:-2], -1)
    return summed.reshape(*summed.shape[:-1], *values.shape[-2:])


def solve_tree(gram: np.ndarray, region: np.ndarray, prior: TreePrior) -> TreePosterior:
    """`gram` is [..., S, k + r, k + r], of rows (design, responses) with unit noise."""
    k = len(prior.mean)
    precision, shift = gram[..., :k, :k], gram[..., :k, k:]
    misfit = np.diagonal(gram[..., k:, k:], axis1=-2, axis2=-1).sum(axis=-2)
    log_determinant = np.zeros(())
    regions = (np.unique(region)[:, None] == region).astype(float)
    tiers = []
    for variance, members in (
        (prior.state, regions),
        (prior.region, np.ones((1, len(regions)))),
        (prior.nation, np.ones((1, 1))),
    ):
        system = np.eye(k) + variance[..., None] * precision
        gain = np.linalg.inv(system)
        cov = gain * variance[..., None, :]
        offset = cov @ shift
        misfit = misfit - (shift * offset).sum(axis=(-3, -2))
        log_determinant = log_determinant + np.linalg.slogdet(system).logabsdet.sum(axis=-1)
        tiers.append(_Tier(gain, offset, cov, members))
        precision = _sum_members(members, precision @ gain)
        shift = _sum_members(members, gain.mT @ shift)
    misfit = misfit + (prior.mean * (precision @ prior.mean - 2 * shift)).sum(axis=(-3, -2))
    mean = prior.mean
    for tier in reversed(tiers):
        mean = tier.gain @ tier.of_parents(mean) + tier.offset
    return TreePosterior(prior.mean, mean, misfit, log_determinant, tuple(tiers))
