"""What every model returns. Shares here run from 0 to 1.

Shapes: K candidates, H components of a mixture, S states.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import stdtr, stdtrit

DRAWS = 20_000
BISECTIONS = 32


@dataclass(frozen=True)
class Shares:
    """The final shares, as a mixture of Student-t; infinite `tails` make it Gaussian.

    No share can end outside `bounds`, which the votes still to be counted set.
    """

    weights: np.ndarray  # [H]
    means: np.ndarray  # [H, K]
    scales: np.ndarray  # [H, K]
    tails: float = np.inf
    bounds: tuple[np.ndarray | float, np.ndarray | float] = (0.0, 1.0)

    @classmethod
    def of_two(cls, share: float, sd: float) -> "Shares":
        return cls(np.ones(1), np.array([[share, 1 - share]]), np.full((1, 2), sd))

    def _below(self, shares: np.ndarray) -> np.ndarray:
        distance = (shares[..., None, :] - self.means) / np.maximum(self.scales, 1e-12)
        return self.weights @ stdtr(self.tails, distance)

    def quantiles(self, levels: np.ndarray) -> np.ndarray:
        """[levels, K]. A mixture's quantile lies between those of its components."""
        each = self.means + stdtrit(self.tails, levels)[:, None, None] * self.scales
        low, high = each.min(axis=1), each.max(axis=1)
        for _ in range(BISECTIONS * (len(self.weights) > 1)):
            middle = (low + high) / 2
            is_short = self._below(middle) < levels[:, None]
            low, high = np.where(is_short, middle, low), np.where(is_short, high, middle)
        return np.clip(low, *self.bounds)

    @property
    def outright(self) -> np.ndarray:
        """Each candidate's probability of more than half of the votes."""
        chance = np.clip(1 - self._below(np.full(self.means.shape[1], 0.5)), 0, 1)
        return np.where(self.bounds[0] > 0.5, 1, np.where(self.bounds[1] < 0.5, 0, chance))

    def pairs(self, candidates: int, rng: np.random.Generator) -> np.ndarray:
        """A symmetric matrix: the probability of a runoff between two of the first `candidates`.

        Errors are correlated as in a multinomial: one's gain is the others' loss, by their size.
        """
        share = np.clip(self.weights @ self.means, 1e-9, 1 - 1e-9)
        errors = rng.normal(size=(DRAWS, len(share))) * np.sqrt(share)
        errors = (errors - errors.sum(axis=1, keepdims=True) * share) / np.sqrt(share * (1 - share))
        if np.isfinite(self.tails):
            errors *= np.sqrt(self.tails / rng.chisquare(self.tails, (DRAWS, 1)))
        which = rng.choice(len(self.weights), DRAWS, p=self.weights)
        draws = np.clip(self.means[which] + self.scales[which] * errors, *self.bounds)
        draws = draws[:, :candidates]
        leading = np.argsort(-draws[draws.max(axis=1) <= 0.5], axis=1, kind="stable")
        pairs = np.zeros((candidates, candidates))
        np.add.at(pairs, (leading[:, 0], leading[:, 1]), 1 / DRAWS)
        return pairs + pairs.T


@dataclass(frozen=True)
class Forecast:
    """None and NaN mark what a model does not estimate.

    `unaided` is what the counts say with no prior to speak of. `order_term` is how far the order of
    counting favours each candidate, and `correlation` is its posterior correlation with the swing.
    """

    share: np.ndarray  # [K]
    shares: Shares | None = None
    unaided: Shares | None = None
    state_share: np.ndarray | None = None  # [S, K]
    state_reach90: np.ndarray | None = None  # [S, K]
    state_votes_left: np.ndarray | None = None
    swing: np.ndarray | None = None  # [K]
    order_term: np.ndarray | None = None  # [K]
    correlation: float = np.nan


def both_sides(first: np.ndarray | float, total: float = 1) -> np.ndarray:
    """A runoff's figure for the first finalist, beside the second's."""
    return np.stack([first, total - np.asarray(first)], axis=-1)


def ratio(top: np.ndarray, bottom: np.ndarray, otherwise: float = 0.0) -> np.ndarray:
    """`top / bottom` where `bottom` is positive: empty units are routine early in a count."""
    result = np.full(np.broadcast_shapes(np.shape(top), np.shape(bottom)), otherwise, dtype=float)
    return np.divide(top, bottom, out=result, where=np.asarray(bottom) > 0)


def shares_of(votes: np.ndarray, otherwise: float = np.nan) -> np.ndarray:
    return ratio(votes, votes.sum(axis=-1, keepdims=True), otherwise)
