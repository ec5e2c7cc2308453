"""The hierarchical compositional count model. A unit is a municipality, a state or a place.

A unit's runoff counts, given their total, are described by the coordinates of `composition`.
Each coordinate's change from the first round follows the regression of `regression`, with the
noise and robust weights of `tuning`. A unit's counts reach its prediction only through that total.
"""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from statistics import NormalDist

import numpy as np

from apura.stats.deviations import features
from apura.stats.deviations.composition import (
    count_spread,
    counting_variance,
    to_coordinates,
    to_counts,
)
from apura.stats.deviations.field import Field
from apura.stats.deviations.nested import own_scores
from apura.stats.deviations.noise import student_weight
from apura.stats.deviations.options import Options, Transform
from apura.stats.deviations.regression import Design
from apura.stats.deviations.tuning import Problem, predict

NORMAL_90 = NormalDist().inv_cdf(0.95)
# A small election cannot spare a third of its units, and is quick to fit more often.
FOLDS, SMALL_FOLDS, SMALL_UNITS = 3, 6, 500
# Each one holds its own copies of the design, so more would cost too much memory.
THREADS = min(os.cpu_count() or 1, 4)
LARGEST_KEPT_BLOCK = 31 * 2**20
MIN_UNITS = 12
MIN_COUNT_SPREAD = 0.25


@dataclass(frozen=True)
class Units:
    """One election. Rows are sorted by `group`, and each has some electors in both rounds.

    `first` and `second` are (units, K): both finalists, then abstentions if known, blank and null.
    `others` (units, candidates) holds the eliminated candidates, who have no runoff category.
    Each block of `extra` (units, any) adds predictors of one kind; NaN is unknown. `events` are
    predictors that are zero in most units and may move the rest far, and `noise` predicts the size
    of an error. Units outside `trains` are predicted but not learned from. A shift that the units
    of one `parent` share is not scored as theirs.
    """

    first: np.ndarray
    others: np.ndarray
    second: np.ndarray
    group: np.ndarray
    extra: Sequence[np.ndarray] = ()
    field: Field | None = None
    trains: np.ndarray | None = None
    events: np.ndarray | None = None
    noise: np.ndarray | None = None
    parent: np.ndarray | None = None


@dataclass(frozen=True)
class Counts:
    """Estimated counts and their standard deviations, (units, K) each."""

    mean: np.ndarray
    spread: np.ndarray

    @property
    def low90(self) -> np.ndarray:
        return (self.mean - NORMAL_90 * self.spread).clip(min=0)

    @property
    def high90(self) -> np.ndarray:
        return np.minimum(self.mean + NORMAL_90 * self.spread, self.mean.sum(axis=1)[:, None])


@dataclass(frozen=True)
class Fit:
    """The held-out distribution of each unit's coordinates, (units, K - 1) each.

    `counting` is the part of `spread` squared that is put down to counting noise, and `shared` the
    error that the unit's siblings have too.
    """

    units: Units
    transform: Transform
    mean: np.ndarray
    spread: np.ndarray
    counting: np.ndarray
    shared: np.ndarray

    @property
    def estimates(self) -> np.ndarray:
        return np.stack([self.mean, self.spread, self.counting, self.shared])

    def errors(self, second: np.ndarray | None = None) -> np.ndarray:
        """Deviations of the observed counts, or of each unit's row of `second`."""
        counts = self.units.second if second is None else second
        return to_coordinates(counts, self.transform) - self.mean

    def scores(self, second: np.ndarray | None = None) -> np.ndarray:
        """The errors that are the unit's own, in spreads."""
        if self.shared.any():
            return own_scores(self.errors(second), self.spread, self.shared)
        return self.errors(second) / self.spread

    def count_scores(self) -> np.ndarray:
        """Each count's deviation (units, K) in standard deviations."""
        expected = self.expected
        return (self.units.second - expected.mean) / expected.spread.clip(min=MIN_COUNT_SPREAD)

    def take(self, rows: np.ndarray) -> "Fit":
        """The predictions of some units, for scoring and planting."""
        units = self.units
        kept = Units(units.first[rows], units.others[rows], units.second[rows], units.group[rows])
        return Fit(kept, self.transform, *self.estimates[:, rows])

    @cached_property
    def expected(self) -> Counts:
        return self._counts(self.mean, self.spread)

    def margin_spread(self) -> np.ndarray:
        """The standard deviation (units,) of the first finalist's lead over the second."""
        total = self.units.second.sum(axis=1)
        lead = np.eye(self.units.second.shape[1])[:2].T @ [[1], [-1]]
        return count_spread(self.mean, self.spread, total, self.transform, lead)[:, 0]

    def regularised(self) -> Counts:
        """The underlying counts given the unit's own runoff: counting noise is shrunk away."""
        # Tails are heavy, so a large deviation is taken to be real and is hardly shrunk.
        weight = student_weight((self.errors() / self.spread) ** 2).clip(max=1)
        kept = 1 - weight * self.counting / self.spread**2
        mean = self.mean + kept * self.errors()
        return self._counts(mean, np.sqrt(kept * self.counting))

    def _counts(self, mean: np.ndarray, spread: np.ndarray) -> Counts:
        total = self.units.second.sum(axis=1)
        return Counts(
            to_counts(mean, total, self.transform),
            count_spread(mean, spread, total, self.transform),
        )


def fit(units: Units, options: Options, held_out: np.ndarray | None = None) -> Fit:
    """Predict each unit from all the others, or from those with another number in `held_out`."""
    splits = range(units.first.shape[1] - 1)
    return Fit(units, options.transform, *_estimate(units, options, splits, held_out))


def refit(before: Fit, second: np.ndarray, options: Options, splits: Sequence[int]) -> Fit:
    """The fit of other runoff counts, which differ from those `before` mainly in these splits."""
    units, estimates = replace(before.units, second=second), before.estimates
    estimates[:, :, splits] = _estimate(units, options, splits, None)
    return Fit(units, options.transform, *estimates)


def _estimate(
    units: Units, options: Options, splits: Sequence[int], held_out: np.ndarray | None
) -> np.ndarray:
    size = len(units.first)
    trains = np.ones(size, bool) if units.trains is None else units.trains
    folds = SMALL_FOLDS if size < SMALL_UNITS else FOLDS
    fold = np.cumsum(trains) % folds if held_out is None else held_out
    start, problems = pose(units, options)
    estimates = np.empty((4, size, len(splits)))

    def fill(part: tuple[tuple[int, int], int]) -> None:
        (column, split), number = part
        held = fold == number
        estimates[:, held, column] = predict(problems[split], trains, held, held_out is None)
        estimates[0, held, column] += start[held, split]

    # glibc keeps freed memory up to the size of the largest block freed so far. Without this one,
    # a quarter of the time goes on faulting the same pages in again for each solve.
    np.empty(LARGEST_KEPT_BLOCK, np.uint8)
    with ThreadPoolExecutor(1 if size < SMALL_UNITS else THREADS) as pool:
        list(pool.map(fill, product(enumerate(splits), np.unique(fold))))
    return estimates


def pose(units: Units, options: Options) -> tuple[np.ndarray, list[Problem]]:
    """The baseline's coordinates, and the regression for each one's change."""
    first, others, group, transform = units.first, units.others, units.group, options.transform
    counts = features.baseline(first, others)
    start, nothing = to_coordinates(counts, transform), first[:, :0]
    events = nothing if units.events is None else units.events
    own = features.first_round_features(first, others, transform)
    leading = [own, features.candidate_features(first, others), events]
    blocks = [features.standardise(block, group) for block in (*leading, *units.extra)]
    blocks.insert(0, np.ones((len(first), 1)))
    kind = np.repeat(np.arange(len(blocks)), [block.shape[1] for block in blocks])
    predictors = np.ascontiguousarray(np.column_stack(blocks))
    design = Design(predictors, group, units.field)
    rough = Design(np.ascontiguousarray(predictors[:, kind <= len(leading)]), group)
    noise = features.noise_features(first, others, transform)
    noise = np.column_stack([noise, nothing if units.noise is None else units.noise])
    shared = (
        design,
        rough,
        kind,
        features.standardise(noise, group),
        np.count_nonzero(events, axis=1) > 0,
    )
    change = to_coordinates(units.second, transform) - start
    return start, [
        Problem(*shared, units.parent, response, counting, options)
        for response, counting in zip(change.T, counting_variance(counts, transform).T, strict=True)
    ]
