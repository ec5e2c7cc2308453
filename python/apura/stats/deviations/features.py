"""Predictors of a unit's runoff. None of them uses that runoff."""

import numpy as np
import pandas as pd
from scipy import stats

from apura.stats.deviations.composition import to_coordinates
from apura.stats.deviations.options import Transform

# Shares of the electorate: smaller candidates are pooled, and larger ones may split by lean.
MINOR_SHARE, MAJOR_SHARE = 0.002, 0.01
# In standard deviations. It keeps one extreme unit from being extrapolated to.
LIMIT = 5.0
TOTAL_CORRELATION = 0.7


def baseline(first: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The runoff if nothing changed but the eliminated candidates' voters splitting evenly."""
    counts = first.astype(float)
    counts[:, :2] += others.sum(axis=1, keepdims=True) / 2
    return counts


def first_round_features(first: np.ndarray, others: np.ndarray, transform: Transform) -> np.ndarray:
    """The composition, with the curvature that transfers proportional to each count imply."""
    counts = baseline(first, others)
    coordinates = to_coordinates(counts, transform)
    valid = counts[:, :2].sum(axis=1, keepdims=True) + 1
    eliminated = others.sum(axis=1, keepdims=True) / valid
    lean, rest = _lean(first), standardise(coordinates[:, 1:])
    return np.column_stack(
        [
            *(coordinates, first[:, -2:] / valid, lean**2, lean**3, rest * lean, rest**2),
            *(eliminated, eliminated**2, eliminated * lean, eliminated * lean**2),
        ]
    )


def candidate_features(first: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Each eliminated candidate's share, so that each one's voters can go their own way."""
    weight = others.sum(axis=0) / (first.sum() + others.sum())
    shares = others / (first[:, :2].sum(axis=1) + others.sum(axis=1) + 1)[:, None]
    return np.column_stack(
        [shares[:, weight > MINOR_SHARE], shares[:, weight > MAJOR_SHARE] * _lean(first)]
    )


def size_features(first: np.ndarray, others: np.ndarray) -> np.ndarray:
    size = _size(first, others)
    return np.column_stack([size, size**2, size * _lean(first)])


def eliminated_share(first: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Of the valid votes, (units,), and a little more: some voters move even where it is zero."""
    eliminated = others.sum(axis=1)
    return eliminated / (first[:, :2].sum(axis=1) + eliminated + 1) + 0.005


def noise_features(first: np.ndarray, others: np.ndarray, transform: Transform) -> np.ndarray:
    """What the size of an error depends on."""
    counts, size, lean = baseline(first, others), _size(first, others), _lean(first)
    eliminated = np.log(eliminated_share(first, others))
    rest = to_coordinates(counts, transform)[:, 1:]
    # A few huge cities would decide a curve in size, so it bends with the rank instead.
    bends = np.polynomial.legendre.legvander(2 * stats.rankdata(size) / len(size) - 1, 3)[:, 1:]
    return np.column_stack([size, bends, eliminated, lean, lean**2, rest])


def parent_features(
    first: np.ndarray, others: np.ndarray, parent: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The first round of each unit's `parent`: as predictors, and for the size of an error.

    A unit that is unlike the rest of its parent, as a village is beside a city, strays further.
    """
    whole = [
        pd.DataFrame(part).groupby(parent).transform("sum").to_numpy() for part in (first, others)
    ]
    own, around = (
        to_coordinates(baseline(*counts), Transform.ARCSINE) for counts in ((first, others), whole)
    )
    size, unlike = _size(*whole), own - around
    common = [size, size**2, np.log(eliminated_share(*whole))]
    return (
        np.column_stack([*common, around, unlike[:, :1] * size]),
        np.column_stack([*common, unlike, np.abs(unlike), candidate_features(first, others)]),
    )


def covariate_features(values: np.ndarray, size: np.ndarray) -> np.ndarray:
    """Ranks, which need no knowledge of a covariate's units, and marks for unknown values.

    A covariate that grows with `size`, such as population, is a total and is ranked per elector.
    """
    if not values.shape[1]:
        return values
    ranks = stats.rankdata(values, axis=0, nan_policy="omit")
    size_rank = stats.zscore(stats.rankdata(size, method="ordinal"))
    centred = np.nan_to_num(ranks - (np.isfinite(values).sum(axis=0) + 1) / 2)
    is_total = size_rank @ centred > TOTAL_CORRELATION * len(size) * centred.std(axis=0)
    per_elector = stats.rankdata(values / size[:, None], axis=0, nan_policy="omit")
    patterns = {column.tobytes(): column for column in np.isnan(values).T}
    return np.column_stack([np.where(is_total, per_elector, ranks), *patterns.values()])


def standardise(values: np.ndarray, group: np.ndarray | None = None) -> np.ndarray:
    """Centre and scale each column that varies. An unknown value takes its group's mean."""
    known = np.isfinite(values)
    values = np.where(known, values, 0.0)
    values = (values - values.sum(axis=0) / known.sum(axis=0).clip(min=1)) * known
    if group is not None:
        for column in np.flatnonzero(~known.all(axis=0)):
            here = known[:, column]
            means = np.bincount(group, values[:, column]) / np.bincount(group, here).clip(min=1)
            values[~here, column] = means[group[~here]]
    values -= values.mean(axis=0)
    spread = values.std(axis=0)
    return (values[:, spread > 1e-10] / spread[spread > 1e-10]).clip(-LIMIT, LIMIT)


def _lean(first: np.ndarray) -> np.ndarray:
    return (first[:, :1] - first[:, 1:2]) / (first[:, :2].sum(axis=1, keepdims=True) + 1)


def _size(first: np.ndarray, others: np.ndarray) -> np.ndarray:
    size = np.log1p(first.sum(axis=1) + others.sum(axis=1))[:, None]
    return size - size.mean()
