"""The calibrated model: counted votes as they are, plus a regression for the pending ones.

Each candidate's share, and the growth in valid votes, is regressed on the baseline and on terms for
the order of counting, with coefficients that vary by nation, region and state. Given the scales of
its priors the model is linear and Gaussian, and is solved exactly. Nights differ in those scales,
so it is solved for a few of each and averaged by their evidence, which gives every prior long
tails. docs/nowcast.md has the reasoning and the scores.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.special import softmax, stdtrit

from apura.stats.nowcast.design import FITTED_EFFECTS
from apura.stats.nowcast.evidence import (
    DESIGN,
    LARGEST_GROWTH,
    STATE_COLUMNS,
    Evidence,
    ExpectedOrder,
    narrowed,
    tree_prior,
)
from apura.stats.nowcast.forecast import Forecast, Shares, ratio, shares_of
from apura.stats.nowcast.priors import (
    CONDITIONS,
    FEATURES,
    ORDER_SCALES,
    POLL_SD,
    SWING_SCALES,
    SWING_WEIGHTS,
    TERMS,
    Priors,
    Widths,
)
from apura.stats.nowcast.tree import TreePosterior, TreePrior, solve_tree

SWING = FEATURES.index("swing")


@dataclass(frozen=True)
class SolvedRegimes:
    """Leading axes: the roughness, and the scales of local order, national order and swing."""

    posterior: TreePosterior
    log_weights: np.ndarray
    design: np.ndarray  # [..., S, k], in votes
    votes_left: np.ndarray  # [S]
    pending: np.ndarray  # [..., S, K], each candidate's votes
    own_variance: np.ndarray  # [..., S]

    @property
    def weights(self) -> np.ndarray:
        return softmax(self.log_weights)

    def average(self, values: np.ndarray) -> np.ndarray:
        axes = self.log_weights.ndim
        shape = self.log_weights.shape + values.shape[axes:]
        return np.tensordot(self.weights, np.broadcast_to(values, shape), axes)


def _prior(evidence: Evidence, priors: Priors, polled: np.ndarray | None) -> TreePrior:
    prior = tree_prior(priors.table(evidence.kind), evidence.territory, evidence.expectation)
    if polled is not None:
        expected = evidence.expectation.shares(evidence.baseline)
        prior.mean[SWING, :-1] = polled - np.average(expected, 0, evidence.baseline.valid)
        prior.nation[:, SWING] = POLL_SD[evidence.kind] ** 2
    order = np.where(np.arange(DESIGN) >= len(FEATURES), np.square(ORDER_SCALES)[:, None], 1)
    swing = np.where(np.arange(DESIGN) == SWING, np.square(SWING_SCALES)[:, None], 1)
    local, national = order[:, None, None, None], order[:, None, None] * swing[:, None]
    scaled = TreePrior(
        prior.mean, prior.nation * national, prior.region * local, prior.state * local
    )
    return narrowed(scaled, evidence.used)


def solve(evidence: Evidence, priors: Priors, polled: np.ndarray | None) -> SolvedRegimes:
    """`polled` has each candidate's expected share, or is None to start from the baseline."""
    expectation, terms = evidence.expectation, evidence.used.sum()
    gram, rows, variance, log_determinant = (
        each[:, None, None, None]
        for each in (
            evidence.gram,
            evidence.pending,
            evidence.pending_variance,
            evidence.log_determinant,
        )
    )
    posterior = solve_tree(gram, evidence.territory.region, _prior(evidence, priors, polled))
    # Candidates' shares repeat one another, so together they count as one response.
    misfit = posterior.misfit[..., :-1] @ (expectation.counted_share / expectation.evenness)
    roughness, local, national = priors.regimes
    chances = np.ix_(roughness[: len(gram)], local, national, SWING_WEIGHTS)
    log_weights = sum(map(np.log, chances), np.zeros(()))
    log_weights = log_weights - (misfit + posterior.log_determinant + log_determinant) / 2
    predicted = (rows[..., None, :terms] @ posterior.mean)[..., 0, :] - rows[..., terms:]
    growth = np.tensordot(softmax(log_weights), predicted[..., -1], log_weights.ndim)
    left = evidence.left.valid * expectation.turnout
    left *= 1 + np.clip(growth, -LARGEST_GROWTH, LARGEST_GROWTH)
    share = shares_of(np.maximum(expectation.shares(evidence.left) + predicted[..., :-1], 0), 0)
    design = rows[..., :terms] * left[:, None]
    return SolvedRegimes(
        posterior, log_weights, design, left, share * left[:, None], variance * left**2
    )


@dataclass(frozen=True)
class Uncalibrated:
    """The model's own mixture for the final shares, and what its calibration depends on."""

    shares: Shares
    order_term: np.ndarray  # [K]
    correlation: float
    conditions: np.ndarray  # [K, CONDITIONS]


def uncalibrated(evidence: Evidence, solution: SolvedRegimes) -> Uncalibrated:
    counted, left = evidence.state_votes.sum(axis=0), solution.votes_left.sum()
    votes, evenness = counted.sum() + left, evidence.expectation.evenness
    sums = np.stack(np.broadcast_arrays(solution.design, evidence.order_votes), axis=-1)
    cov = solution.posterior.covariance_of_sums(sums)
    variance = np.maximum(cov[..., 0, 0], 0) + solution.own_variance.sum(axis=-1)
    bias = (evidence.order_votes[..., None] * solution.posterior.mean[..., :-1]).sum(axis=(-3, -2))
    shares = Shares(
        solution.weights.ravel(),
        ratio(counted + solution.pending.sum(axis=-2), votes, np.nan).reshape(-1, len(counted)),
        ratio(np.sqrt(variance.reshape(-1, 1) * evenness), votes),
        bounds=(ratio(counted, votes), ratio(counted + left, votes, 1)),
    )
    cov = solution.average(cov)
    spread = np.sqrt(max(solution.average(variance) * cov[1, 1], 0))
    order_term = ratio(solution.average(bias), counted.sum())
    departures = shares.means - shares.weights @ shares.means
    sd = np.sqrt(shares.weights @ (shares.scales**2 + departures**2))
    named = {
        **evidence.conditions,
        "evenness": np.log(evenness),
        "bias_removed": np.log1p(ratio(np.abs(order_term), sd)),
    }
    conditions = np.column_stack(
        np.broadcast_arrays(*(named.get(each, 0.0) for each in CONDITIONS))
    )
    return Uncalibrated(shares, order_term, float(ratio(cov[0, 1], spread, np.nan)), conditions)


def width_factors(conditions: np.ndarray, widths: Widths) -> np.ndarray:
    return np.exp(conditions @ [widths.log_factors[name] for name in CONDITIONS])


def calibrated_shares(own: Uncalibrated, widths: Widths) -> Shares:
    scales = own.shares.scales * width_factors(own.conditions, widths)
    return replace(own.shares, scales=scales, tails=widths.tails)


def calibrated_forecast(
    evidence: Evidence,
    priors: Priors,
    polled: np.ndarray | None,
    known_shares: np.ndarray | None = None,
) -> Forecast:
    """`known_shares` is [S, K]: a state's final shares where another source gives them, or NaN."""
    solution = solve(evidence, priors, polled)
    votes = (evidence.state_votes.sum(axis=1) + solution.votes_left)[:, None]
    if known_shares is not None:
        known = known_shares * votes - evidence.state_votes
        solution = replace(solution, pending=np.where(np.isnan(known), solution.pending, known))
    own = uncalibrated(evidence, solution)
    shares, pending = calibrated_shares(own, priors.widths), solution.average(solution.pending)
    share = ratio((evidence.state_votes + pending).sum(axis=0), votes.sum(), np.nan)
    is_unaided = np.equal(SWING_SCALES, max(SWING_SCALES))
    unaided = softmax(np.where(is_unaided, solution.log_weights, -np.inf)).ravel()
    within = solution.posterior.variance_by_state(solution.design) + solution.own_variance
    variance = within[..., None] * evidence.expectation.evenness + (solution.pending - pending) ** 2
    reach = stdtrit(priors.widths.tails, 0.95) * width_factors(own.conditions, priors.widths)
    before = shares_of(evidence.baseline.leaders.sum(axis=0))
    return Forecast(
        share=share,
        shares=shares,
        unaided=replace(shares, weights=unaided),
        state_share=ratio(evidence.state_votes + pending, votes, np.nan),
        state_reach90=reach * ratio(np.sqrt(np.maximum(solution.average(variance), 0)), votes),
        state_votes_left=solution.votes_left,
        swing=share - before if len(share) == 2 else None,
        order_term=own.order_term,
        correlation=own.correlation,
    )


def fitted_order(evidence: Evidence, priors: Priors, expected: ExpectedOrder) -> np.ndarray:
    """[S, ORDER_EFFECTS, K]: how the order has moved each share, in a count by state."""
    solution = solve(evidence, priors, None)
    coefficients = np.zeros((evidence.territory.states, DESIGN, evidence.state_votes.shape[1]))
    coefficients[:, evidence.used] = solution.average(solution.posterior.mean[..., :-1])
    effects = expected.effects[..., None] * coefficients[:, [TERMS.index("earlier_nights")]]
    own = coefficients[:, STATE_COLUMNS][:, : len(FITTED_EFFECTS)]
    effects[:, FITTED_EFFECTS] += own * evidence.baseline.spread[:, None, None]
    return effects
