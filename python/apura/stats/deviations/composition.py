"""Coordinates for counts that share a total: K categories have K - 1 free coordinates.

The two finalists come first. Coordinate 0 splits their votes, and each later one sets a category
against those left: abstentions against turnout, blank against the rest, null against valid.
Any coordinates give back counts that add up, so every accounting identity holds by construction.
"""

import numpy as np
from scipy import special

from apura.stats.deviations.options import Transform

# Added to every count going in and taken off coming out, so an observed zero is an ordinary
# value (Anscombe, 1948). Categories that cannot occur are left out instead.
PSEUDOCOUNT = 3 / 8


def to_coordinates(counts: np.ndarray, transform: Transform) -> np.ndarray:
    """(units, K) counts to (units, K - 1) coordinates."""
    counts = counts + PSEUDOCOUNT
    if transform in (Transform.ALR, Transform.ILR):
        return np.log(counts) @ _contrasts(counts.shape[1], transform).T
    part, rest = _splits(counts.shape[1])
    odds = (counts @ part.T) / (counts @ rest.T)
    return np.log(odds) if transform == Transform.LOGIT else np.arctan(np.sqrt(odds))


def to_counts(coordinates: np.ndarray, total: np.ndarray, transform: Transform) -> np.ndarray:
    """The non-negative counts with these coordinates that add up to `total` (units,)."""
    categories = coordinates.shape[1] + 1
    if transform in (Transform.ALR, Transform.ILR):
        logs = coordinates @ np.linalg.pinv(_contrasts(categories, transform)).T
        shares = special.softmax(logs, axis=1)
    elif transform == Transform.LOGIT:
        shares = _join(special.expit(coordinates))
    else:
        shares = _join(np.sin(coordinates.clip(0, np.pi / 2)) ** 2)
    counts = (shares * (total + categories * PSEUDOCOUNT)[:, None] - PSEUDOCOUNT).clip(min=0)
    return counts * (total / counts.sum(axis=1))[:, None]


def counting_variance(counts: np.ndarray, transform: Transform) -> np.ndarray:
    """The coordinates' variance if each elector were an independent draw, by the delta method."""
    step = 1e-4
    start = to_coordinates(counts, transform)
    variance = np.zeros_like(start)
    for category in np.eye(counts.shape[1]):
        moved = counts + step * np.sqrt(counts + PSEUDOCOUNT) * category
        variance += ((to_coordinates(moved, transform) - start) / step) ** 2
    return variance


def count_spread(
    coordinates: np.ndarray,
    spread: np.ndarray,
    total: np.ndarray,
    transform: Transform,
    sums: np.ndarray | None = None,
) -> np.ndarray:
    """The standard deviations of the counts (units, K), or of counts @ `sums`.

    `spread` holds those of the coordinates, which are taken as independent.
    """
    swings = []
    for axis in np.eye(coordinates.shape[1]):
        high = to_counts(coordinates + spread * axis, total, transform)
        low = to_counts(coordinates - spread * axis, total, transform)
        swings.append((high - low) / 2 if sums is None else (high - low) / 2 @ sums)
    return np.linalg.norm(swings, axis=0)


def _splits(categories: int) -> tuple[np.ndarray, np.ndarray]:
    """For each coordinate, its category and those that it is set against: (K - 1, K) each."""
    part = np.delete(np.eye(categories), 1, axis=0)
    rest = np.triu(np.ones((categories - 1, categories)), 2)
    rest[1:, :2] = 1
    rest[0] = np.eye(categories)[1]
    return part, rest


def _contrasts(categories: int, transform: Transform) -> np.ndarray:
    part, rest = _splits(categories)
    if transform == Transform.ALR:
        return part - rest[0]
    size = rest.sum(axis=1, keepdims=True)
    return (part - rest / size) * np.sqrt(size / (size + 1))


def _join(fractions: np.ndarray) -> np.ndarray:
    part, rest = _splits(fractions.shape[1] + 1)
    taken = fractions[:, :, None]
    return np.where(part, taken, np.where(rest, 1 - taken, 1)).prod(axis=1)
