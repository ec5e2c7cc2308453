"""What earlier elections say about a unit, as predictors.

Each function takes an earlier fit and `row` (units,): each unit's row there, or -1 if it has none.
"""

from collections.abc import Sequence

import numpy as np

from apura.stats.deviations import features
from apura.stats.deviations.composition import to_coordinates
from apura.stats.deviations.model import Fit

# A past deviation counts for at most this many standard deviations.
LIMIT = 3.0


def history_features(
    first: np.ndarray, others: np.ndarray, earlier: Fit, row: np.ndarray
) -> np.ndarray:
    """That election's errors and both its rounds, against this first round."""
    counts, past = features.baseline(first, others), earlier.units
    start, limit = to_coordinates(counts, earlier.transform), LIMIT * earlier.spread
    values = [
        earlier.errors().clip(-limit, limit)[row],
        to_coordinates(past.first, earlier.transform)[row] - start,
        to_coordinates(past.second, earlier.transform)[row] - start,
        np.log(counts.sum(axis=1) / past.second.sum(axis=1)[row]).clip(-0.4, 0.4),
    ]
    return _where_known(np.column_stack(values), row)


def eliminated_then(earlier: Fit, row: np.ndarray) -> np.ndarray:
    """The shares of the candidates who were eliminated then, which tell electorates apart."""
    shares = features.candidate_features(earlier.units.first, earlier.units.others)
    return _where_known(shares[row], row)


def volatility(earlier: Fit, row: np.ndarray) -> np.ndarray:
    """The size of each score then. A unit that strayed once is likelier to stray again."""
    return _where_known(np.abs(earlier.scores()[row]).clip(max=LIMIT), row)


def mean_of_known(elections: Sequence[np.ndarray]) -> np.ndarray:
    return np.ma.masked_invalid(elections).mean(axis=0).filled(np.nan)


def _where_known(values: np.ndarray, row: np.ndarray) -> np.ndarray:
    return np.where(row[:, None] < 0, np.nan, values)
