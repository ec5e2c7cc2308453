"""A unit's count as a path: what its increments so far say about its pending votes.

The votes counted between shares f0 and f1 of a unit's electorate differ from the regression by

    level + trend * shape_1(f0, f1) + bridge(f0, f1)

`level` is the unit's final deviation. The shapes are means of Hermite polynomials in the normal
quantile of f, which is how a vote depends on arrival time when the two are jointly Gaussian.
The bridge is sampling without replacement: variance rough / (f1 - f0) - rough, and covariance
-rough between increments. Shapes and bridge sum to zero over the whole count.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from apura.stats.nowcast.forecast import ratio

# One point of a path is kept between each pair of knots, so memory and time per update are flat.
KNOTS = np.array([0.005, 0.015, 0.04, 0.1, 0.2, 0.35, 0.5, 0.7, 0.87])
SHAPES = 4


def cumulative_shapes(counted: np.ndarray) -> np.ndarray:
    """[n, SHAPES] integrals from 0 to `counted` of the shapes, which have unit variance."""
    integrals, is_open = np.zeros((len(counted), SHAPES)), (counted > 1e-15) & (counted < 1 - 1e-15)
    q = ndtri(counted[is_open])
    hermite = np.column_stack([np.ones_like(q), q, q * q - 1, q * (q * q - 3)])
    density = np.exp(-q * q / 2) / np.sqrt(2 * np.pi)
    integrals[is_open] = density[:, None] * hermite / np.sqrt([1, 2, 6, 24])
    return integrals


def mean_shapes(start: np.ndarray, end: np.ndarray) -> np.ndarray:
    return ratio(cumulative_shapes(end) - cumulative_shapes(start), (end - start)[:, None])


def empty_paths(units: int, candidates: int) -> np.ndarray:
    """[units, slots, 2 + candidates] points, zero where there is none.

    A point is the share of electors counted, the share of sections, and each candidate's votes.
    """
    return np.zeros((units, len(KNOTS) + 1, 2 + candidates))


def extend_paths(paths: np.ndarray, points: np.ndarray) -> None:
    """Record each unit's latest point. A count that went back starts its path again."""
    paths[(points < paths[:, -1]).any(axis=1)] = 0
    # The point fills the later slots too, so the slots that a count skips add nothing.
    moved = np.flatnonzero((points != paths[:, -1]).any(axis=1))
    is_later = np.arange(paths.shape[1]) >= np.searchsorted(KNOTS, points[moved, :1])
    paths[moved] = np.where(is_later[..., None], points[moved, None], paths[moved])


@dataclass(frozen=True)
class Progress:
    """`latest` is each unit's last point. `sections` is zero where unknown."""

    latest: np.ndarray
    paths: np.ndarray
    sections: np.ndarray

    @property
    def votes(self) -> np.ndarray:
        return self.latest[:, 2:]

    @property
    def counted(self) -> np.ndarray:
        return self.latest[:, 0]


@dataclass(frozen=True)
class Increments:
    """Stretches of units' counts, in order of `slot`."""

    unit: np.ndarray
    slot: np.ndarray
    start: np.ndarray
    end: np.ndarray
    votes: np.ndarray  # [n, candidates]
    section_share: np.ndarray
    section_end: np.ndarray


def increments_of(latest: np.ndarray, paths: np.ndarray, has_path: np.ndarray) -> Increments:
    """Each path's increments where `has_path`, else the `latest` point as a single one."""
    whole = np.flatnonzero(~has_path & (latest[:, 0] > 0) & (latest[:, 2:].sum(axis=1) > 0))
    traced = np.flatnonzero(has_path)
    ends = paths[traced].swapaxes(0, 1)
    steps = np.diff(ends, axis=0, prepend=0)
    slot, which = np.nonzero((steps[..., 0] > 0) & (steps[..., 2:].sum(axis=-1) > 0))
    step = np.vstack([latest[whole], steps[slot, which]])
    end = np.vstack([latest[whole], ends[slot, which]])
    unit, slot = np.r_[whole, traced[which]], np.r_[np.zeros(len(whole), int), slot]
    start = end[:, 0] - step[:, 0]
    return Increments(unit, slot, start, end[:, 0], step[:, 2:], step[:, 1], end[:, 1])


def with_pending(steps: Increments, latest: np.ndarray) -> Increments:
    """The increments, followed by each unit's pending part as one more."""
    units = len(latest)
    return Increments(
        np.r_[steps.unit, np.arange(units)],
        np.r_[steps.slot, np.full(units, len(KNOTS) + 1)],
        np.r_[steps.start, latest[:, 0]],
        np.r_[steps.end, np.ones(units)],
        np.vstack([steps.votes, np.zeros_like(latest[:, 2:])]),
        np.r_[steps.section_share, 1 - latest[:, 1]],
        np.r_[steps.section_end, np.ones(units)],
    )


def section_size_shift(steps: Increments) -> np.ndarray:
    """The log size of each increment's sections against its unit's: small ones are often rural."""
    return np.log(np.clip(ratio(steps.end - steps.start, steps.section_share, 1), 0.05, 5))


@dataclass(frozen=True)
class UnitNoise:
    """Variances, one per unit."""

    level: np.ndarray
    trend: np.ndarray
    rough: np.ndarray


@dataclass(frozen=True)
class Filtered:
    """`rows` are independent with unit noise. `pending` has the units' own effects taken out:
    its design times the coefficients, minus its response, predicts the pending response."""

    rows: np.ndarray
    log_variance: np.ndarray
    pending: np.ndarray
    pending_variance: np.ndarray


def filter_paths(
    steps: Increments, rows: np.ndarray, counted: np.ndarray, pending: np.ndarray, noise: UnitNoise
) -> Filtered:
    """Run a Kalman filter on (level, trend) over every column of `rows`, all units at once."""
    units = len(counted)
    level, trend = np.zeros(pending.shape), np.zeros(pending.shape)
    # The bridge's negative covariance acts like a smaller level; their sum stays positive definite.
    cov = np.stack([noise.level - noise.rough, np.zeros(units), noise.trend])
    shape = mean_shapes(steps.start, steps.end)[:, 0]
    innovations, variance = np.empty_like(rows), np.empty(len(rows))
    for slot in np.unique(steps.slot):
        at = slice(*np.searchsorted(steps.slot, [slot, slot + 1]))
        unit, h = steps.unit[at], shape[at]
        on_level, on_trend = cov[0, unit] + h * cov[1, unit], cov[1, unit] + h * cov[2, unit]
        total = on_level + h * on_trend + noise.rough[unit] / (steps.end[at] - steps.start[at])
        surprise = rows[at] - level[unit] - h[:, None] * trend[unit]
        level[unit] += (on_level / total)[:, None] * surprise
        trend[unit] += (on_trend / total)[:, None] * surprise
        cov[:, unit] -= np.stack([on_level**2, on_level * on_trend, on_trend**2]) / total
        innovations[at], variance[at] = surprise / np.sqrt(total)[:, None], total
    h = mean_shapes(counted, np.ones(units))[:, 0]
    spread = cov[0] + 2 * h * cov[1] + h * h * cov[2] + ratio(noise.rough, 1 - counted)
    return Filtered(
        innovations, np.log(variance), pending - level - h[:, None] * trend, np.maximum(spread, 0)
    )
