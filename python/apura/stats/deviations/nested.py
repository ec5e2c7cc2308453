"""Units inside larger ones: polling places inside municipalities."""

import numpy as np

from apura.stats.deviations.multiple import adjust
from apura.stats.deviations.options import Correction

# Siblings share a shift when their median is this many of its standard errors from zero.
SHARED_ERRORS = 3.0
# The same votes per elector are not the same shift in every sibling, by about this part of it.
UNEVENNESS = 0.25


def shared_shift(error: np.ndarray, spread: np.ndarray, parent: np.ndarray) -> np.ndarray:
    """The part of each unit's error (units,) that the others in its `parent` have too.

    It is their median error, or zero where that is within chance. With two middle ones it is the
    one nearer to zero, so a deviant unit is not excused by one other.
    """
    parent = np.unique(parent, return_inverse=True)[1]
    order, size = np.lexsort((error, parent)), np.bincount(parent)
    start, others = (np.cumsum(size) - size)[parent], size[parent] - 1
    rank = np.argsort(order) - start

    def other(number: np.ndarray) -> np.ndarray:
        return error[order[start + np.minimum(number + (number >= rank), others).clip(min=0)]]

    median = np.clip(0, other((others - 1) // 2), other(others // 2))
    precision = np.bincount(parent, spread**-2.0)[parent] - spread**-2.0
    is_shared = (others > 0) & (median**2 * precision > SHARED_ERRORS**2 * np.pi / 2)
    return np.where(is_shared, median, 0)


def own_scores(error: np.ndarray, spread: np.ndarray, shared: np.ndarray) -> np.ndarray:
    """Errors in spreads, less what is shared. That may explain a deviation, and never makes one."""
    own = error - shared.clip(np.minimum(error, 0), np.maximum(error, 0))
    return own / np.sqrt(spread**2 + (UNEVENNESS * shared) ** 2)


def size_classes(size: np.ndarray, classes: int = 5) -> np.ndarray:
    """Equal classes from 1, the smallest, to `classes`."""
    return np.argsort(np.argsort(size, kind="stable")) * classes // len(size) + 1


def adjust_selected(
    p_values: np.ndarray, family: np.ndarray, selected_share: float, correction: Correction
) -> np.ndarray:
    """Adjusted p-values within families that were looked at because they stood out.

    Testing each of R families chosen from m at the level times R / m keeps the average false
    discovery rate over the chosen ones at that level (Benjamini and Bogomolov, 2014).
    `family` (units,) names each p-value's family, and `selected_share` is R / m.
    """
    q_values = np.empty(len(p_values))
    for name in np.unique(family):
        members = family == name
        q_values[members] = adjust(p_values[members], correction) / selected_share
    return np.minimum(q_values, 1)


def draw_stratified(
    stratum: np.ndarray, count: int, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Up to `count` rows from each stratum without replacement, and each one's chance."""
    members = [np.flatnonzero(stratum == name) for name in np.unique(stratum)]
    drawn = np.sort(np.concatenate([rng.permutation(rows)[:count] for rows in members]))
    return drawn, np.minimum(count / np.bincount(stratum)[stratum[drawn]], 1)
