"""A Gaussian regression with partial pooling, solved exactly, with exact leave-one-out.

    y_i = x_i (beta + u_g) + s_node(i) + e_i        unit i in group g

beta and each u_g have independent normal priors, s is an optional `Field`, and e_i has precision
w_i. The field is integrated out first and then each group, so time grows linearly with the units.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from apura.stats.deviations.field import Field, Posterior


@dataclass(frozen=True)
class Design:
    """`features` is (units, p). `group` (units,) is sorted, and no field edge joins two groups."""

    features: np.ndarray
    group: np.ndarray
    field: Field | None = None

    @cached_property
    def slices(self) -> list[slice]:
        starts = np.flatnonzero(np.diff(self.group, prepend=-1))
        return [slice(*ends) for ends in zip(starts, [*starts[1:], len(self.group)], strict=True)]


@dataclass(frozen=True)
class Prior:
    """Variances of the shared coefficients (p,), of groups' departures (p,) and of the field."""

    shared: np.ndarray
    by_group: np.ndarray
    field: float


@dataclass(frozen=True)
class Solution:
    """Each unit's mean without its noise: given every unit, and given all but itself.

    `squares` and `freedom` are the sum of squared estimates and the effective number of
    parameters behind each prior variance; their ratio re-estimates it (MacKay, 1992).
    """

    fitted: np.ndarray
    fitted_variance: np.ndarray
    held_out: np.ndarray
    held_out_variance: np.ndarray
    squares: Prior
    freedom: Prior


def solve(design: Design, response: np.ndarray, weight: np.ndarray, prior: Prior) -> Solution:
    """A unit of zero weight is predicted without being learned from."""
    columns = np.column_stack([design.features, response])
    remainder, field_variance = columns, np.zeros(len(response))
    if design.field is not None:
        node, nodes = design.field.node, len(design.field.component)
        posterior = Posterior(design.field, prior.field, np.bincount(node, weight, nodes))
        gather = sparse.csr_array((weight, (node, np.arange(len(node)))), (nodes, len(node)))
        remainder = columns - posterior.times(gather @ columns)[node]
        field_variance = posterior.variance()[node]

    weighted = design.features * weight[:, None]
    products = np.stack([weighted[rows].T @ remainder[rows] for rows in design.slices])
    pooled = pool(products[:, :, :-1], products[:, :, -1], prior)

    fitted, variance, regression = response - remainder[:, -1], field_variance.copy(), 0 * response
    for rows, mean, covariance in zip(design.slices, pooled.mean, pooled.covariance, strict=True):
        features = remainder[rows, :-1]
        fitted[rows] += features @ mean
        variance[rows] += np.einsum("ij,ij->i", features @ covariance, features)
        regression[rows] = design.features[rows] @ mean

    field_squares = 0.0
    if design.field is not None:
        effect = np.zeros(nodes)
        effect[node] = fitted - regression
        field_squares = float(effect @ design.field.precision @ effect)
    leverage = weight * variance
    return Solution(
        fitted,
        variance,
        (fitted - leverage * response) / (1 - leverage),
        variance / (1 - leverage),
        Prior(pooled.shared**2, ((pooled.mean - pooled.shared) ** 2).sum(axis=0), field_squares),
        Prior(pooled.shared_freedom, pooled.group_freedom, float(weight @ field_variance)),
    )


@dataclass(frozen=True)
class Coefficients:
    shared: np.ndarray  # (p,)
    mean: np.ndarray  # (groups, p): beta + u_g
    covariance: np.ndarray  # (groups, p, p)
    shared_freedom: np.ndarray
    group_freedom: np.ndarray
    # `shared` and `mean` for another score, with the same information.
    means: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]


def pool(information: np.ndarray, score: np.ndarray, prior: Prior) -> Coefficients:
    """Combine each group's normal equations, (groups, p, p) and (groups, p), under the prior."""
    spread, identity = prior.by_group, np.eye(len(prior.shared))
    shrink = np.linalg.inv(identity + information * spread)
    # What a group's data say about beta, once the group's own departure is allowed for.
    kept = (identity - shrink) / spread
    shared_covariance = np.linalg.inv(kept.sum(axis=0) + np.diag(1 / prior.shared))

    def means(score: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        kept_score = np.einsum("gij,gj->gi", shrink, score)
        shared = shared_covariance @ kept_score.sum(axis=0)
        return shared, shared + spread * (kept_score - kept @ shared)

    carried = shrink.transpose(0, 2, 1) @ shared_covariance
    absorbed = np.einsum("gij,gij->i", shared_covariance - carried, kept)
    return Coefficients(
        *means(score),
        spread[:, None] * shrink + carried @ shrink,
        1 - shared_covariance.diagonal() / prior.shared,
        spread * np.einsum("gii->i", kept) - absorbed,
        means,
    )
