"""What makes two units alike: their first round, their size and their traits."""

from collections.abc import Sequence

import numpy as np
from scipy import stats

from apura.stats.deviations.features import candidate_features, standardise
from apura.stats.multilevel.layout import Layout

# A curve is a random walk cut to this many waves, so little is assumed about its shape.
WAVES = 10


def make_layout(
    state: np.ndarray, levels: np.ndarray, blocks: Sequence[np.ndarray], noise: np.ndarray
) -> Layout:
    """Each of `blocks` (units, any) gets prior variances of its own, and each state its noise."""
    ones = np.ones((len(state), 1))
    blocks = [ones, *(block for block in blocks if block.shape[1])]
    block = np.repeat(np.arange(len(blocks)), [each.shape[1] for each in blocks])
    noise = np.hstack([ones, standardise(noise), state[:, None] == np.unique(state)])
    return Layout(state, levels, np.ascontiguousarray(np.hstack(blocks)), block, noise)


def waves(values: np.ndarray, count: int = WAVES) -> np.ndarray:
    """(units, count). The axis is half rank and half value, so crowds and tails both get room."""
    rank = stats.rankdata(values) / len(values)
    position = (rank + (values - values.min()) / (np.ptp(values) or 1)) / 2
    number = np.arange(1, count + 1)
    return np.cos(np.pi * position[:, None] * number) / number


def lean(first: np.ndarray) -> np.ndarray:
    return (first[:, 0] - first[:, 1]) / (first[:, 0] + first[:, 1] + 1)


def log_size(first: np.ndarray, others: np.ndarray) -> np.ndarray:
    return np.log(first.sum(axis=1) + others.sum(axis=1))


def profile(first: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The lean, then the electors who may yet move: eliminated, absent, blank and null."""
    pools = np.column_stack([others.sum(axis=1), first[:, 2:]])
    return np.column_stack([lean(first), pools / np.exp(log_size(first, others))[:, None]])


def vote_features(first: np.ndarray, others: np.ndarray) -> np.ndarray:
    """The profile, in which each pool may split according to the unit's lean."""
    tilt, pools = np.hsplit(profile(first, others), [1])
    columns = [tilt, tilt**2, tilt**3, pools, pools * tilt, pools**2, pools[:, :2] * tilt**2]
    if others.shape[1] > 1:
        columns.append(candidate_features(first, others))
    return standardise(np.hstack(columns))


def noise_features(first: np.ndarray, others: np.ndarray) -> np.ndarray:
    size, tilt = log_size(first, others), lean(first)
    counts = np.column_stack([others.sum(axis=1), first]) + 1
    shares = np.log(counts / counts.sum(axis=1, keepdims=True))
    return np.column_stack([size, (size - size.mean()) ** 2, tilt, tilt**2, shares])


def node_means(values: np.ndarray, node: np.ndarray) -> np.ndarray:
    """Each column's mean over the unit's node."""
    return np.column_stack([np.bincount(node, each) / np.bincount(node) for each in values.T])[node]


def log_members(node: np.ndarray) -> np.ndarray:
    return np.log(np.bincount(node))[node]
