"""Priors on the district's log-odds. They read the counts, never the options' names.

The constants were chosen on the odd-numbered districts of `benchmarks/transitions.py`.
"""

import numpy as np

from apura.stats.transitions.model import RatePrior
from apura.stats.transitions.tables import Array

DIFFUSE_SD = 1.5
DIFFUSE_AFFINITY = 0.45
# Those who change option follow the later options' sizes, and their affinity with the earlier one.
POPULARITY, POPULARITY_SD = 0.75, 0.5
AFFINITY, AFFINITY_SD = 0.27, 0.1
LOYALTY, COMMON_LOYALTY_SD, OWN_LOYALTY_SD = 2.0, 0.4, 0.25
# Those who leave a pair favour the options that have no following of their own.
RIVALRY = 0.3
# Hardly anyone leaves a finalist between rounds. This one is judgement: no runoff's table is known.
FINALIST_LOYALTY = 1.5
PAIRED_ROW_SD, UNPAIRED_ROW_SD = 0.35, 0.55
# A row and a column are a pair when about this much of each is in their common cell.
PAIRING_OVERLAP, PAIRING_SOFTNESS = 0.45, 0.05
# Larger units weigh no more than this in a correlation, since their noise is no longer counting's.
FULL_WEIGHT_SIZE = 300


def affinity(before: Array, after: Array) -> Array:
    """Fisher's z of the correlation over units between each row's share and each column's."""
    size = before.sum(axis=1)
    shares = np.column_stack([before, after]) / size[:, None]
    covariance = np.cov(shares.T, aweights=np.minimum(size, FULL_WEIGHT_SIZE), ddof=0)
    deviation = np.sqrt(np.diag(covariance) + 1e-12)
    correlation = (covariance / np.outer(deviation, deviation))[
        : before.shape[1], before.shape[1] :
    ]
    return np.arctanh(0.98 * correlation)


def diffuse_prior(before: Array, after: Array) -> RatePrior:
    """Lets any row go anywhere."""
    mean = np.log(after.sum(axis=0)) + DIFFUSE_AFFINITY * affinity(before, after)
    return RatePrior(mean, DIFFUSE_SD**2 * np.eye(mean.size) + _same_column(mean), context=0)


def loyalty_prior(before: Array, after: Array, pairs: Array, finalists: Array) -> RatePrior:
    """Most of a paired row stays with its column, and those who leave any row spread alike."""
    is_free = np.outer(~finalists.any(axis=1), ~finalists.any(axis=0))
    pairs = pairs * is_free + finalists
    closeness, loyal = affinity(before, after), pairs.ravel()
    mean = POPULARITY * np.log(after.sum(axis=0)) + AFFINITY * closeness + LOYALTY * pairs
    mean += FINALIST_LOYALTY * finalists - RIVALRY * np.outer(pairs.max(axis=1), pairs.max(axis=0))
    in_pair = np.repeat(pairs.max(axis=1), pairs.shape[1])
    own = (
        PAIRED_ROW_SD**2 * in_pair + UNPAIRED_ROW_SD**2 * (1 - in_pair) + OWN_LOYALTY_SD**2 * loyal
    )
    covariance = (
        np.diag(own)
        + POPULARITY_SD**2 * _same_column(mean)
        + COMMON_LOYALTY_SD**2 * np.outer(loyal, loyal)
        + AFFINITY_SD**2 * np.outer(closeness, closeness)
    )
    return RatePrior(mean, covariance, context=0)


def find_pairs(table: Array) -> Array:
    """How surely each cell joins an option to its own continuation: at most one a row or column."""
    overlap = table / np.sqrt(np.outer(table.sum(axis=1), table.sum(axis=0)))
    pairs = np.zeros_like(table)
    for _ in range(min(table.shape)):
        row, column = np.unravel_index(overlap.argmax(), overlap.shape)
        margin = (overlap[row, column] - PAIRING_OVERLAP) / PAIRING_SOFTNESS
        pairs[row, column] = 1 / (1 + np.exp(-margin))
        overlap[row, :] = overlap[:, column] = -1
    return pairs


def _same_column(table: Array) -> Array:
    rows, columns = table.shape
    return np.kron(np.ones((rows, rows)), np.eye(columns))
