"""Fitting the calibrated model's settings to nights whose result is known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import gammaln

from apura.stats.nowcast.baseline import Sums, centred
from apura.stats.nowcast.calibrated import SWING, Uncalibrated, solve, uncalibrated
from apura.stats.nowcast.evidence import Evidence, narrowed, tree_prior
from apura.stats.nowcast.forecast import ratio, shares_of
from apura.stats.nowcast.priors import (
    CONDITIONS,
    FEATURES,
    HAS_MEAN,
    KINDS,
    START,
    TERMS,
    Noise,
    Priors,
    Regimes,
    Term,
    Widths,
)
from apura.stats.nowcast.tree import solve_tree

ITERATIONS = 6
# The starting values count as this many races, or nights, so that one or two cannot set a prior.
START_WEIGHT = 2
# A real night's order counts as this many invented ones, so that a few of them weigh about half.
REAL_WEIGHT = 40


@dataclass(frozen=True)
class Case:
    """One moment of a night. `weight` is its part of that night.

    `race_weight` is its part of all the cases with the same votes.
    """

    evidence: Evidence
    polled: np.ndarray | None
    result: np.ndarray  # [K]
    weight: float
    race_weight: float
    is_real: bool = False

    @property
    def order_weight(self) -> float:
        return self.weight * (REAL_WEIGHT if self.is_real else 1)


def measure_noise(
    baseline: Sums, votes: np.ndarray, municipality: np.ndarray, state: np.ndarray
) -> Noise:
    """From one contest's votes, [places, K], and their baseline."""
    valid, share = votes.sum(axis=1), shares_of(votes.sum(axis=0))
    weights, total = (
        share / np.maximum(4 * share * (1 - share), 1e-3),
        np.bincount(municipality, valid),
    )
    residuals = shares_of(votes, 0)
    for each in np.unique(state):
        at = state == each
        root = np.sqrt(valid[at])[:, None]
        fit = np.linalg.lstsq(root * baseline.features[at], root * residuals[at])[0]
        residuals[at] -= baseline.features[at] @ fit
    inside = np.column_stack([centred(each, valid, municipality) for each in residuals.T])
    place = np.average(inside**2 @ weights, weights=valid)
    whole = baseline.by(municipality, len(total))
    between = ratio(np.bincount(municipality, valid * ((residuals - inside) ** 2 @ weights)), total)
    between = np.average(between - place / whole.places, weights=np.sqrt(total))

    leading = shares_of(votes[:, np.argsort(-share)[:2]], 0.5)[:, 0]

    def spreads(group: np.ndarray) -> np.ndarray:
        deviation = centred(leading, valid, group)
        mean = leading - deviation
        evenness = np.bincount(group, valid * 4 * mean * (1 - mean))
        return np.sqrt(ratio(np.bincount(group, valid * deviation**2), evenness))

    size = np.column_stack([np.ones(len(total)), np.log(whole.electorate / 10_000 + 0.01)])
    root = np.sqrt(total)
    spread, by_size = np.linalg.lstsq(root[:, None] * size, root * spreads(municipality))[0]
    in_state = np.average(spreads(state), weights=np.bincount(state, valid))
    return Noise(in_state, spread, by_size, np.sqrt(max(between, place / 100)), np.sqrt(place))


def _moments(case: Case, table: np.ndarray) -> np.ndarray:
    """[2, TERMS, 4]: what a case adds above and below the line of each update in `fit_terms`."""
    evidence, moments = case.evidence, np.zeros((2, *table.shape))
    expectation, used = evidence.expectation, evidence.used
    prior = narrowed(tree_prior(table, evidence.territory, expectation), used)
    posterior = solve_tree(evidence.gram[:2][-1], evidence.territory.region, prior)
    weights = expectation.counted_share / expectation.evenness
    variances = prior.nation, prior.region, prior.state
    for level, (step, variance) in enumerate(posterior.deviations()):
        assumed = variances[level]
        determined = 1 - ratio(variance, assumed, 1)
        square = ratio(step[..., :-1] ** 2 @ weights, assumed) * table[used, 1 + level] ** 2
        moments[:, used, 1 + level] = square.sum(axis=0), determined.sum(axis=0)
        if level == 0:
            loadings = expectation.loadings[used]
            along, length = (step[0, :, :-1] * loadings) @ weights, loadings**2 @ weights
            moments[:, used, 0] = along, determined[0] * length
    if not expectation.slope.any():
        moments[:, SWING, 1] = 0
    is_transfer = np.arange(len(TERMS))[:, None] < len(FEATURES)
    return moments * np.where(is_transfer, case.race_weight, case.order_weight)


def fit_terms(cases: Sequence[Case], start: Priors) -> Priors:
    """Maximise the marginal likelihood by MacKay's fixed point (Neural Computation 4, 1992).

    A variance becomes the sum of its coefficients' squared posterior means, over the number of them
    that the data determine. Transfers are pooled by kind of contest, and order over all kinds.
    """
    first = np.array([start.table(kind) for kind in KINDS])
    tables, order = first.copy(), slice(len(FEATURES), None)
    for _ in range(ITERATIONS):
        moments = np.zeros((2, *tables.shape))
        for case in cases:
            kind = KINDS.index(case.evidence.kind)
            moments[:, kind] += _moments(case, tables[kind])
        moments[:, :, order] = moments[:, :, order].sum(axis=1, keepdims=True)
        top, bottom = moments[0], moments[1] + START_WEIGHT
        pull = START_WEIGHT * (first[..., 0] - tables[..., 0])
        tables[..., 0] += HAS_MEAN * (top[..., 0] + pull) / bottom[..., 0]
        tables[..., 1:] = np.sqrt(
            (top[..., 1:] + START_WEIGHT * first[..., 1:] ** 2) / bottom[..., 1:]
        )
    terms = [
        dict(zip(TERMS, (Term(*map(rounded, row)) for row in table), strict=True))
        for table in tables
    ]
    return replace(
        start,
        transfers={
            kind: {name: each[name] for name in FEATURES}
            for kind, each in zip(KINDS, terms, strict=True)
        },
        order={name: terms[0][name] for name in TERMS[order]},
    )


def fit_regimes(cases: Sequence[Case], priors: Priors) -> Regimes:
    """One step of EM: each regime's probability becomes its mean posterior weight."""
    totals = [10 * START_WEIGHT * np.array(each) for each in priors.regimes]
    for case in cases:
        weights = solve(case.evidence, priors, case.polled).weights
        for axis, total in enumerate(totals):
            if weights.shape[axis] > 1:
                total += case.order_weight * np.moveaxis(weights, axis, 0).sum(axis=(1, 2, 3))
    # No fit has seen a count that makes no sense, and one must remain possible.
    chances = (np.maximum(shares_of(total), min(START.regimes.roughness)) for total in totals)
    return Regimes._make(tuple(map(rounded, each)) for each in chances)


def own_forecast(case: Case, priors: Priors) -> Uncalibrated:
    return uncalibrated(case.evidence, solve(case.evidence, priors, case.polled))


def fit_widths(cases: Sequence[Case], forecasts: Sequence[Uncalibrated]) -> Widths:
    """Maximise the likelihood of the results. Each kind of contest weighs the same."""
    in_kind = {
        kind: sum(case.weight for case in cases if case.evidence.kind == kind) for kind in KINDS
    }
    parts = []
    for case, own in zip(cases, forecasts, strict=True):
        candidates, components = len(case.result), len(own.shares.weights)
        weight = case.weight / in_kind[case.evidence.kind] * shares_of(np.sqrt(case.result))
        parts.append(
            (
                np.tile(own.shares.weights, candidates),
                (own.shares.means - case.result).T.ravel(),
                own.shares.scales.T.ravel(),
                np.full(candidates, components),
                own.conditions,
                weight * len(cases) / len(KINDS),
            )
        )
    mixing, errors, scales, sizes, conditions, weights = map(
        np.concatenate, zip(*parts, strict=True)
    )
    row, is_kept = np.repeat(np.arange(len(sizes)), sizes), mixing > 1e-3
    row, mixing, errors, scales = (each[is_kept] for each in (row, mixing, errors, scales))
    start = np.r_[
        [START.widths.log_factors[name] for name in CONDITIONS], np.log(START.widths.tails - 2)
    ]

    def deviance(guess: np.ndarray) -> float:
        tails, scale = 2 + np.exp(guess[-1]), scales * np.exp(conditions @ guess[:-1])[row] + 1e-9
        height = np.exp(gammaln((tails + 1) / 2) - gammaln(tails / 2)) / np.sqrt(tails)
        density = height / scale * (1 + (errors / scale) ** 2 / tails) ** (-(tails + 1) / 2)
        likelihood = np.log(np.bincount(row, mixing * density, len(sizes)) + 1e-300)
        return float(START_WEIGHT * np.sum((guess - start) ** 2) - weights @ likelihood)

    best = minimize(deviance, start, method="L-BFGS-B", options={"ftol": 1e-7}).x
    factors = dict(zip(CONDITIONS, map(rounded, best), strict=False))
    return Widths(factors, rounded(2 + np.exp(best[-1])))


def learn(cases: Sequence[Case], start: Priors) -> Priors:
    priors = fit_terms(cases, start)
    priors = replace(priors, regimes=fit_regimes(cases, priors))
    return replace(priors, widths=fit_widths(cases, [own_forecast(case, priors) for case in cases]))


def rounded(value: float) -> float:
    return float(f"{value:.3g}")
