"""How alike the residuals of nearby units are, and what that does to a weighted sum of them.

Half the squared difference of two units is regressed on what divides them (a variogram): real
borders, such as a building's or a municipality's, and the lines of square grids of several sizes.
Each grid is laid many times at random, so that only distance matters.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import optimize

from apura.stats.multilevel.design import node_means

# From a few streets to a region, in kilometres.
GRID_SIZES = (3, 10, 30, 90, 270, 810)
KILOMETRES_PER_DEGREE = 111
LAYINGS = 8
PAIRS, PAIRS_PER_UNIT = 150_000, 20
# Areas stray further where their units do, by this power of the noise; a half would be in full
# proportion. A noisy pair's square is wilder than its variance alone says, so it weighs less by a
# power above one. Both were chosen on the placebo groups of `benchmarks/groups.py`.
REACH_POWER, WEIGHT_POWER = 0.375, 1.5


@dataclass(frozen=True)
class Surroundings:
    """Each unit's `state` and `site`, in an order that keeps neighbours close.

    `points` (sites, 2) is in degrees, and `borders` (any, sites) numbers the real areas.
    """

    state: np.ndarray
    site: np.ndarray
    points: np.ndarray
    borders: np.ndarray

    @cached_property
    def maps(self) -> list[np.ndarray]:
        """For each border and grid, (layings, sites) cell numbers."""
        random, points = np.random.default_rng(0), self.points * KILOMETRES_PER_DEGREE
        # A grid finer than the sites' spacing would only repeat the noise.
        sizes = GRID_SIZES if len(self.borders) else GRID_SIZES[2:]
        return [border[None] for border in self.borders] + [
            np.array(
                [
                    pd.factorize(np.floor(points / size + offset) @ [1, 1e5])[0]
                    for offset in random.random((LAYINGS, 2))
                ]
            )
            for size in sizes
        ]

    @cached_property
    def pairs(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Two units of one state at every range of distances, and how often each map parts them."""
        random, units = np.random.default_rng(0), len(self.site)
        first = random.integers(units, size=min(PAIRS, PAIRS_PER_UNIT * units))
        reach = np.bincount(self.state)[self.state[first]]
        second = (first + (reach ** random.random(len(first))).astype(int)) % units
        is_pair = (self.state[first] == self.state[second]) & (first != second)
        first, second = first[is_pair], second[is_pair]
        here, there = self.site[first], self.site[second]
        parted = [(cells[:, here] != cells[:, there]).mean(axis=0) for cells in self.maps]
        return first, second, np.column_stack(parted)


class Dependence:
    """The covariance of `residual`, from the units in `trains`. `noise` is their modelled own."""

    def __init__(
        self, around: Surroundings, residual: np.ndarray, noise: np.ndarray, trains: np.ndarray
    ) -> None:
        is_known = trains[around.pairs[0]] & trains[around.pairs[1]]
        first, second, parted = (values[is_known] for values in around.pairs)
        log_noise = node_means(np.log(noise / noise.mean())[:, None], around.site)[:, 0]
        self._around, self._reach = around, np.exp(REACH_POWER * log_noise)
        here, there = self._reach[first, None], self._reach[second, None]
        own = (noise[first] + noise[second]) / 2
        terms = np.column_stack([parted * here * there + (here - there) ** 2 / 2, own])
        weight = (own + noise.mean()) ** -WEIGHT_POWER
        halves = (residual[first] - residual[second]) ** 2 / 2
        variances = _non_negative_fit(terms * weight[:, None], halves * weight)
        self._shared, self.noise = variances[:-1], variances[-1] * noise

    def shared_variance(self, weights: np.ndarray) -> float:
        """The variance of the weighted sum of residuals, apart from each unit's own `noise`."""
        by_site = np.bincount(self._around.site, weights * self._reach)
        return self._shared @ [
            np.mean([(np.bincount(cell, by_site) ** 2).sum() for cell in cells])
            for cells in self._around.maps
        ]

    def scatter(self, weights: np.ndarray) -> float:
        """The expected variance of residuals about their mean, with weights that sum to one."""
        each = self.noise + self._shared.sum() * self._reach**2
        return weights @ each - weights**2 @ self.noise - self.shared_variance(weights)


def _non_negative_fit(terms: np.ndarray, response: np.ndarray) -> np.ndarray:
    """Least squares on a square root of the products, which has only a row for each column."""
    columns = np.column_stack([terms, response])
    values, vectors = np.linalg.eigh(columns.T @ columns)
    root = np.sqrt(values.clip(min=0))[:, None] * vectors.T
    return optimize.nnls(root[:, :-1], root[:, -1])[0]
