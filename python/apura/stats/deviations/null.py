"""How far ordinary units stray: the null that a score is read against.

Earlier scores are a mixture of ordinary units and a few with an event (Efron's two groups). Events
live in the tail, so the ordinary part is fitted to the centre alone, by truncated likelihood.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

# Scores beyond this say nothing about the null. Nearer, the centre cannot show its tail's shape.
CENTRE = 3.5
BINS = 35
# A tail's heaviness is one over Student's degrees of freedom. Its prior is a gamma of shape two
# with this mean, which matters only while there are few earlier scores.
HEAVINESS = np.linspace(0.0025, 0.4975, 100)
PRIOR_HEAVINESS = 0.1
# A count that was always predicted exactly must not make one vote a deviation.
LEAST_SCALE = 0.5
# The split between the finalists decides the election, so it gets half of the level.
SPLIT_WEIGHT = 0.5
# The log of a spread that is learned from n units errs with this variance over n.
SCALE_VARIANCE = 1.2
NEGLIGIBLE = 1e-9
SCORES = np.sinh(np.linspace(0, 8, 400))


@dataclass(frozen=True)
class Tail:
    """The chance that an ordinary score on this side of zero is as large: its log at `SCORES`."""

    log_survival: np.ndarray

    def survival(self, scores: np.ndarray) -> np.ndarray:
        return np.exp(np.interp(np.abs(scores), SCORES, self.log_survival))

    def limit(self, p_value: float) -> float:
        """The size of score that has this p-value."""
        return float(np.interp(-np.log(p_value), -self.log_survival, SCORES))


def fit_tail(scores: np.ndarray, scale_variance: float = 0.0) -> Tail:
    """Student's t, averaged over the degrees of freedom that the scores allow.

    So few earlier scores give a longer tail. `scale_variance` is that of a further error in the log
    of a new score's scale; a t's own scale varies by half its heaviness, so the two are added.
    """
    counts, edges = np.histogram(np.abs(scores), BINS, (0, CENTRE))

    def log_likelihood(log_scale: np.ndarray) -> np.ndarray:
        beyond = special.stdtr(1 / HEAVINESS[:, None], -edges / np.exp(log_scale)[:, None])
        return np.log(-np.diff(beyond) / (0.5 - beyond[:, -1:])) @ counts

    log_scale, step = np.zeros(len(HEAVINESS)), 0.01
    for _ in range(5):
        low, middle, high = (log_likelihood(log_scale + side * step) for side in (-1, 0, 1))
        move = step * (high - low) / (2 * np.maximum(2 * middle - low - high, 1e-9))
        log_scale = (log_scale + move.clip(-0.3, 0.3)).clip(min=np.log(LEAST_SCALE))
        if np.abs(move).max() < step / 10:
            break
    log_prior = np.log(HEAVINESS) - 2 * HEAVINESS / PRIOR_HEAVINESS
    weight = special.softmax(log_likelihood(log_scale) + log_prior)
    likely = weight > NEGLIGIBLE
    degrees = 1 / (HEAVINESS[likely] + 2 * (scale_variance + SCALE_VARIANCE / (counts.sum() + 1)))
    survival = 2 * special.stdtr(degrees[:, None], -SCORES / np.exp(log_scale[likely, None]))
    return Tail(np.log((weight[likely] @ survival).clip(1e-300, 1)))


def fit_sides(scores: np.ndarray, scale_variance: float = 0.0) -> tuple[Tail, Tail]:
    """The tails below and above zero. Rain lowers turnout more often than anything raises it."""
    return fit_tail(scores[scores <= 0], scale_variance), fit_tail(
        scores[scores >= 0], scale_variance
    )


def side_p_values(sides: tuple[Tail, Tail], scores: np.ndarray) -> np.ndarray:
    return np.where(scores < 0, sides[0].survival(scores), sides[1].survival(scores))


def split_weights(splits: int) -> np.ndarray:
    return np.r_[SPLIT_WEIGHT, np.full(splits - 1, (1 - SPLIT_WEIGHT) / (splits - 1))]


def as_joint(p_values: np.ndarray) -> np.ndarray:
    """The joint p-value that each split of `p_values` (units, splits) gives if it is the rarest."""
    with np.errstate(divide="ignore"):
        return -np.expm1(np.log1p(-p_values) / split_weights(p_values.shape[1]))


@dataclass(frozen=True)
class Null:
    """Both tails of each of the model's splits, which ordinary units move about independently.

    The joint test is Šidák's, weighted: the chance that any split is as rare for its weight as the
    rarest one. It is exact if they are independent, and errs on the large side if they are not.
    """

    splits: Sequence[tuple[Tail, Tail]]

    def split_p_values(self, scores: np.ndarray) -> np.ndarray:
        return np.column_stack(list(map(side_p_values, self.splits, scores.T)))

    def p_values(self, scores: np.ndarray) -> np.ndarray:
        return as_joint(self.split_p_values(scores)).min(axis=1)

    def limits(self, p_value: float) -> np.ndarray:
        """(2, splits): the scores, below and above zero, at which the test reaches `p_value`."""
        shares = -np.expm1(np.log1p(-p_value) * split_weights(len(self.splits)))
        pairs = zip(self.splits, shares, strict=True)
        return np.array([(-low.limit(p), high.limit(p)) for (low, high), p in pairs]).T


def fit_null(scores: np.ndarray, scale_variance: float = 0.0) -> Null:
    """`scores` (units, splits) must not include those that will be tested."""
    finalists, *rest = scores.T
    # Which finalist comes first is an accident of ballot numbers, so their split has one tail.
    either = fit_tail(finalists, scale_variance)
    return Null([(either, either), *(fit_sides(column, scale_variance) for column in rest)])


def added_scale_variance(units: int, earlier_units: Sequence[int]) -> float:
    """How much less is known of the spread when it is learned from fewer units than before."""
    return SCALE_VARIANCE * max(1 / units - len(earlier_units) / sum(earlier_units), 0)
