"""Predicting each ballot box from its first round, its municipality and the others in its building.

Buildings take turns: the regression, the municipality's effect and every variance are learned from
the other folds' buildings. The building's effect then comes from its other boxes alone, so no
box's runoff reaches its own prediction or interval.
"""

import numpy as np

from apura.stats.deviations.composition import to_coordinates
from apura.stats.deviations.features import baseline, standardise
from apura.stats.deviations.model import Fit, Units
from apura.stats.deviations.nested import SHARED_ERRORS, shared_shift
from apura.stats.deviations.noise import OUTLIER, trust
from apura.stats.deviations.options import Transform
from apura.stats.multilevel import design
from apura.stats.multilevel.layout import Layout
from apura.stats.multilevel.solver import Solver
from apura.stats.multilevel.variances import learn

# A large election has buildings to spare, and is slow to fit more often.
FOLDS, LARGE_FOLDS, LARGE_BOXES = 4, 2, 250_000
MIN_BUILDINGS = 5 * FOLDS
# No count is predicted more closely than this, in standard deviations of votes.
LEAST_VOTES = 0.75


def fit_boxes(units: Units, municipality: np.ndarray, building: np.ndarray) -> Fit:
    """Rows are sorted by state, `municipality` and `building`, which number their runs."""
    counts = baseline(units.first, units.others)
    start, least = to_coordinates(counts, Transform.ARCSINE), _least_noise(counts)
    change = to_coordinates(units.second, Transform.ARCSINE) - start
    layout = _layout(units, municipality, building, start)
    folds = LARGE_FOLDS if len(building) > LARGE_BOXES else FOLDS
    estimates = np.empty((4, *start.shape))
    for axis, response in enumerate(np.ascontiguousarray(change.T)):
        outside = np.empty((3, len(response)))
        for fold in range(folds):
            is_held = building % folds == fold
            outside[:, is_held] = _from_other_buildings(layout, response, ~is_held)[:, is_held]
        mean, between, noise = outside
        noise = np.maximum(noise, least[:, axis])
        found = _with_neighbours(response, mean, between, noise, municipality, building)
        estimates[:, :, axis] = found
    estimates[0] = (start + estimates[0]).clip(*_limits(counts))
    return Fit(units, Transform.ARCSINE, *estimates)


def _limits(counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The coordinates at which a count is zero. Beyond them, even zero would be a deviation."""
    ends = [
        to_coordinates(counts * (1 - one), Transform.ARCSINE) for one in np.eye(counts.shape[1])
    ]
    lowest = np.min(ends, axis=0)
    return lowest, np.where(np.arange(lowest.shape[1]) == 0, ends[1], np.inf)


def _least_noise(counts: np.ndarray) -> np.ndarray:
    """Where a count is near zero the fitted noise can vanish, but voters come in whole numbers."""
    start = to_coordinates(counts, Transform.ARCSINE)
    steps = [
        to_coordinates(counts + one, Transform.ARCSINE) - start for one in np.eye(counts.shape[1])
    ]
    return (LEAST_VOTES * np.abs(steps).max(axis=0)) ** 2


def _layout(
    units: Units, municipality: np.ndarray, building: np.ndarray, start: np.ndarray
) -> Layout:
    first, others = units.first, units.others
    own, size = design.profile(first, others), design.log_size(first, others)
    near, far = (design.node_means(own, node) for node in (building, municipality))
    crowds = np.column_stack([design.log_members(node) for node in (building, municipality)])
    setting = standardise(np.column_stack([start, size, size * own[:, 0], near, crowds]))
    noise = np.column_stack(
        [
            *(design.noise_features(first, others), crowds, crowds[:, 0] == 0),
            *(own[:, 1:3], near, near[:, :3] ** 2, far[:, :3]),
        ]
    )
    blocks = design.vote_features(first, others), setting
    return design.make_layout(units.group, np.array([municipality, building]), blocks, noise)


def _from_other_buildings(layout: Layout, response: np.ndarray, trains: np.ndarray) -> np.ndarray:
    """Each box's mean, the variance of what its building may add, and its own: (3, units)."""
    variances = learn(layout, response, trains, is_robust=True)
    noise = variances.noise(layout)
    solver = Solver(layout, trains / noise, variances.effects)
    # A building strays further where its boxes do.
    scale = noise / np.median(noise)
    # One wild building must not move the rest of its municipality.
    regression = solver.mean(solver.weight * response).regression
    limit = OUTLIER * np.sqrt(noise + variances.effects[-2:].sum() * scale)
    tamed = response.clip(regression - limit, regression + limit)
    mean = solver.mean(solver.weight * tamed).fitted
    return np.array([mean, solver.level_variances()[-1] * scale, noise])


def _with_neighbours(
    response: np.ndarray,
    mean: np.ndarray,
    between: np.ndarray,
    noise: np.ndarray,
    municipality: np.ndarray,
    building: np.ndarray,
) -> np.ndarray:
    """The four estimates of a `Fit`. A neighbour that is far out by itself moves no prediction;
    it can only excuse a box that deviates with it."""

    def of_neighbours(values: np.ndarray) -> np.ndarray:
        return np.bincount(building, values)[building] - values

    error = response - mean
    weight = trust(error**2 / (between + noise)) / noise
    variance = 1 / (1 / between + of_neighbours(weight))
    effect = variance * of_neighbours(weight * error)
    shared = np.where(
        np.bincount(building)[building] > 1,
        shared_shift(error, np.sqrt(noise), building),
        shared_shift(error, np.sqrt(noise), municipality),
    )
    shared = (shared - effect) * (shared**2 > SHARED_ERRORS**2 * between)
    return np.array([mean + effect, np.sqrt(variance + noise), noise, shared])
