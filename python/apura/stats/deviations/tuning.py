"""Predicting one coordinate, with variances and robust weights that are learned by cross-fitting.

Leave-one-out keeps a unit out of the coefficients, but it would still reach its own prediction
through the prior variances, the noise model and its neighbours' weights. So these are learned
once for each fold from the other folds alone, and serve only the units of that fold.
"""

from dataclasses import dataclass, replace

import numpy as np

from apura.stats.deviations.nested import shared_shift
from apura.stats.deviations.noise import (
    MEDIAN_PER_SCALE,
    SPREAD_PER_SCALE,
    NoiseModel,
    parent_factor,
    trust,
)
from apura.stats.deviations.options import Options
from apura.stats.deviations.regression import Design, Prior, Solution, solve

# The field starts at this share of the noise. Its update creeps, so each is taken several times.
FIELD_START, FIELD_STEPS = 0.4, 3
ROUNDS = 3
# A coefficient's prior variance is that of its kind, as if this many coefficients had shown it.
POOLING = 4
# About as many variances as the data decide. Fitting them flatters the errors of a few units.
FITTED_VARIANCES = 10
# The start is fitted to the closest part of each group, so that the rest may all be deviant.
START_SHARE, START_STEPS = 0.65, 2
# The start's least scale, in counting noise, for a count that hardly ever moves.
LEAST_START = 0.3
# Without shrinkage, a group's prior variances are this much wider.
UNPOOLED = 100.0


@dataclass(frozen=True)
class Problem:
    """One coordinate's `response` and `counting` variance (units,), and what explains them.

    `rough` has the design's first few predictors, and `kind` (p,) numbers those that are alike.
    `has_event` marks units whose response a predictor of the rough design may move far.
    """

    design: Design
    rough: Design
    kind: np.ndarray
    noise_features: np.ndarray
    has_event: np.ndarray
    parent: np.ndarray | None
    response: np.ndarray
    counting: np.ndarray
    options: Options


@dataclass(frozen=True)
class Tuning:
    """`prior` and `weight` are for fitting; the rest is as in `model.Fit`."""

    prior: Prior
    weight: np.ndarray
    spread: np.ndarray
    counting: np.ndarray


def predict(problem: Problem, trains: np.ndarray, held: np.ndarray, alone: bool) -> np.ndarray:
    """Predict the `held` fold from the units that `trains`: all but each one itself if `alone`,
    else those of the other folds.

    Returns (4, held units): the mean, spread, counting variance and shared shift of `model.Fit`.
    """
    tuning = tune(problem, trains & ~held)
    weight = tuning.weight * (trains if alone else trains & ~held)
    mean = solve(problem.design, problem.response, weight, tuning.prior).held_out
    shared = np.zeros(len(mean))
    if problem.parent is not None:
        shared = shared_shift(problem.response - mean, tuning.spread, problem.parent)
    return np.stack([mean, tuning.spread, tuning.counting, shared])[:, held]


def tune(problem: Problem, trains: np.ndarray) -> Tuning:
    """Empirical Bayes on the units in `trains`. Any other unit affects only its own weight."""
    response, options = problem.response, problem.options
    floor = np.median(problem.counting) / 2 if options.overdispersion else 0
    base = problem.counting + floor
    typical, error, variance = _start(problem, base, trains)
    features = problem.noise_features if options.overdispersion else problem.noise_features[:, :0]
    group = problem.design.group if options.overdispersion else None
    noise = NoiseModel(base * np.median(variance / base) / 2, features, group, trains)
    prior = _first_prior(problem, problem.design, typical)
    weight = trust(error**2 / variance) / noise.variance
    for number in range(ROUNDS):
        # The field is the costly part, and the first round only has to find the scale.
        design = problem.design if number else replace(problem.design, field=None)
        solution = solve(design, response, weight * trains, prior)
        error = response - solution.held_out
        noise.update(error, solution.held_out_variance)
        variance = solution.held_out_variance + noise.variance
        weight = trust(error**2 / variance) / noise.variance
        prior = _next_prior(prior, solution, problem.kind, float(np.median(noise.variance)))
    # The field has one variance everywhere, though large cities and quiet states stray less.
    total = NoiseModel(variance, features, group, trains)
    total.update(error)
    spread = SPREAD_PER_SCALE * np.sqrt(total.variance * (1 + FITTED_VARIANCES / trains.sum()))
    if problem.parent is not None:
        spread *= np.sqrt(parent_factor(error**2 / total.variance, problem.parent, trains))
    counting = spread**2 * noise.variance / variance * problem.counting / base
    return Tuning(_adjusted(prior, options), weight, spread, counting)


def _start(
    problem: Problem, base: np.ndarray, trains: np.ndarray
) -> tuple[float, np.ndarray, np.ndarray]:
    """The response's variance, and a rough fit's errors and their variance, by trimmed squares.

    Soft weights alone would start from a fit that a large deviant minority has already bent.
    """
    design, response = problem.rough, problem.response
    error = response - np.median(response[trains])
    typical = max(2 * float(np.median(error[trains] ** 2)), float(np.median(base)) / 10)
    prior = _first_prior(problem, design, typical)
    error = response - _group_quantile(design, response, trains, 0.5)
    for step in range(START_STEPS):
        size = np.abs(error) / np.sqrt(base)
        limit = np.maximum(_group_quantile(design, size, trains, START_SHARE), LEAST_START)
        is_close = (size <= limit) | (problem.has_event & (step == 0))
        weight = (trains & is_close) / (base * np.median(limit) ** 2 / 4)
        error = response - solve(design, response, weight, prior).held_out
    median = _group_quantile(design, np.abs(error) / np.sqrt(base), trains, 0.5)
    return typical, error, base * np.maximum(median / MEDIAN_PER_SCALE, LEAST_START) ** 2


def _group_quantile(
    design: Design, values: np.ndarray, trains: np.ndarray, share: float
) -> np.ndarray:
    """For each unit, a quantile over the training units of its group, or of all if it has none."""
    found = np.empty(len(values))
    for rows in design.slices:
        own = values[rows][trains[rows]]
        own = own if len(own) else values[trains]
        rank = int(share * len(own))
        found[rows] = np.partition(own, rank)[rank]
    return found


def _first_prior(problem: Problem, design: Design, variance: float) -> Prior:
    """Starting values, as shares of the response's variance. Column 0 is the intercept."""
    size, leading = design.features.shape[1], problem.rough.features.shape[1]
    return Prior(
        variance * np.repeat([1e4, 0.1, 0.01], [1, leading - 1, size - leading]),
        variance * np.repeat([0.3, 0.003], [1, size - 1]),
        0.0,
    )


def _next_prior(prior: Prior, solution: Solution, kind: np.ndarray, noise: float) -> Prior:
    """MacKay's update. Each variance is pooled with its kind's, or few units would overfit it."""
    squares, freedom = solution.squares, solution.freedom

    def pooled(squares: np.ndarray, freedom: np.ndarray, least: float) -> np.ndarray:
        common = (np.bincount(kind, squares) + least * noise) / (np.bincount(kind, freedom) + 1)
        return (squares + POOLING * common[kind]) / (freedom + POOLING)

    shared = pooled(squares.shared, freedom.shared, 0.02)
    shared[0] = prior.shared[0]
    by_group = pooled(squares.by_group, freedom.by_group, 0.002)
    if not freedom.field:
        return Prior(shared, by_group, FIELD_START * noise)
    step = (squares.field + FIELD_START * noise) / (freedom.field + 1) / prior.field
    return Prior(shared, by_group, prior.field * float(np.clip(step**FIELD_STEPS, 0.25, 4)))


def _adjusted(prior: Prior, options: Options) -> Prior:
    scale = options.prior_scale**2
    pooling = 1 if options.shrinkage else UNPOOLED
    return Prior(prior.shared * scale, prior.by_group * scale * pooling, prior.field * scale)
