"""Where each unit sits, and what is known of it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from scipy import sparse


@dataclass(frozen=True)
class Layout:
    """Rows are sorted so that every state, and every node of every level, is one run of them.

    `levels` (levels, units) numbers each unit's node, from the coarsest level to the finest; each
    node lies within one node of the level before, and within one state. `features` is (units, p),
    and the columns with one number in `block` (p,) share a prior variance. Block 0 is the
    intercept alone. `noise_features` (units, q) explain the log of a unit's own variance.
    """

    state: np.ndarray
    levels: np.ndarray
    features: np.ndarray
    block: np.ndarray
    noise_features: np.ndarray

    def take(self, rows: np.ndarray) -> "Layout":
        kept = self.state[rows], self.levels[:, rows], self.features[rows]
        return Layout(*kept, self.block, self.noise_features[rows])

    @cached_property
    def states(self) -> list[slice]:
        return [slice(*ends) for ends in pairwise(_edges(self.state))]

    @cached_property
    def tiers(self) -> list["Tier"]:
        """From the finest level to the coarsest."""
        tiers, members = [], np.arange(len(self.state))
        for level in self.levels[::-1]:
            edges, size = _edges(level[members]), len(members)
            gather = sparse.csr_array((np.ones(size), np.arange(size), edges))
            members = members[edges[:-1]]
            states = [slice(*ends) for ends in pairwise(_edges(self.state[members]))]
            tiers.append(Tier(gather, np.repeat(np.arange(len(members)), np.diff(edges)), states))
        return tiers


@dataclass(frozen=True)
class Tier:
    """One level: `gather` sums the members below into its nodes, and `node` is each member's."""

    gather: sparse.csr_array
    node: np.ndarray
    states: list[slice]


def runs(*keys: np.ndarray) -> np.ndarray:
    """Number the runs of rows that agree in every key, from zero."""
    return np.r_[0, np.any([key[1:] != key[:-1] for key in keys], axis=0).cumsum()]


def halve(cell: np.ndarray, points: np.ndarray, most: int) -> np.ndarray:
    """Cut each cell across its longer side, again and again, until none has over `most` points."""
    everyone, rank = np.arange(len(cell)), np.empty_like(cell)
    while (size := np.bincount(cell)).max() > most:
        centres = np.column_stack([np.bincount(cell, axis) / size for axis in points.T])
        offsets = points - centres[cell]
        longer = np.argmax([np.bincount(cell, axis**2) for axis in offsets.T], axis=0)[cell]
        rank[np.lexsort((offsets[everyone, longer], cell))] = everyone
        is_far_half = (size[cell] > most) & (rank >= (size.cumsum() - size / 2)[cell])
        cell = np.unique(2 * cell + is_far_half, return_inverse=True)[1]
    return cell


def _edges(numbers: np.ndarray) -> np.ndarray:
    return np.r_[0, np.flatnonzero(np.diff(numbers)) + 1, len(numbers)]
