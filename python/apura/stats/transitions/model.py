"""The hierarchical model of transition rates, fitted by Fisher scoring.

An elector of unit i who first chose r next chooses c with probability

    p_irc = softmax_c(θ_rc + γ z_ic + u_ic + v_irc)

θ holds the district's log-odds. z_ic is how much more than usual the unit's first-round
composition favours c, in logs, so γ says how far electors follow their neighbours: ignoring it is
the ecological fallacy. u and v are the unit's own random effects. Summed over electors, a unit's
later counts are nearly normal (Brown and Payne, 1986); Student's t keeps odd units from ruling.
"""

from dataclasses import dataclass

import numpy as np

from apura.stats.transitions.tables import Array

# Standard deviations of u and v. Their common multiple is fitted.
SHARED_EFFECT_SD = 0.3
ROW_EFFECT_SD = 0.2
EFFECT_SCALE_RANGE = (0.001, 50.0)
TAIL_DEGREES = 20
# A small unit's composition is read as if it had this many more electors, typical of the district.
CONTEXT_POOLING = 15
# Keeps a unit's covariance invertible, although its counts have a fixed sum.
VARIANCE_FLOOR = 0.3
# The weight of the prior's stated spread, in cells, when the data ask for a wider one.
SPREAD_WEIGHT = 5
MAX_STEPS = 25
MAX_STEP = 1.5
CONVERGED_STEP = 0.02


@dataclass(frozen=True)
class RatePrior:
    """Normal on θ, with `mean` (R, C) and `covariance` (RC, RC), and on γ."""

    mean: Array
    covariance: Array
    context: float
    context_sd: float = 1e-4
    likelihood_weight: float = 1.0


@dataclass(frozen=True)
class FittedRates:
    """The posterior's mode, and the covariance of θ in Laplace's approximation."""

    log_odds: Array
    context: float
    covariance: Array


def softmax(log_odds: Array) -> Array:
    odds = np.exp(log_odds - log_odds.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def unit_rates(before: Array, log_odds: Array, context: float) -> Array:
    """p_irc without the random effects, shaped (units, R, C)."""
    leaning = _centred(np.log(_composition(before) @ softmax(log_odds)), before)
    return softmax(log_odds + context * leaning[:, None, :])


def fit(before: Array, after: Array, prior: RatePrior, start: Array | None = None) -> FittedRates:
    """Fit margins `before` (units, R) and `after` (units, C), whose sums agree in each unit."""
    centre = np.append(prior.mean, prior.context)
    parameters = np.append(prior.mean if start is None else start, prior.context)
    stated = np.linalg.inv(prior.covariance)
    precision = np.pad(stated, (0, 1))
    precision[-1, -1] = prior.context_sd**-2
    effect_scale = 1.0
    for number in range(MAX_STEPS):
        log_odds = parameters[:-1].reshape(prior.mean.shape)
        score, information, misfit = _score(before, after, log_odds, parameters[-1], effect_scale)
        covariance = np.linalg.inv(prior.likelihood_weight * information + precision)
        step = covariance @ (prior.likelihood_weight * score - precision @ (parameters - centre))
        parameters = parameters + step / max(1, np.abs(step).max() / MAX_STEP)
        if np.abs(step).max() < CONVERGED_STEP and number > 3:
            break
        effect_scale = float(np.clip(effect_scale * misfit**2, *EFFECT_SCALE_RANGE))
        # MacKay's update widens the prior when the cells that the data determine contradict it.
        distance = (parameters - centre)[:-1]
        determined = distance.size - (covariance * precision)[:-1, :-1].sum()
        spread = (SPREAD_WEIGHT + distance @ stated @ distance) / (SPREAD_WEIGHT + determined)
        precision[:-1, :-1] = stated / max(1, spread)
    return FittedRates(
        parameters[:-1].reshape(prior.mean.shape), parameters[-1], covariance[:-1, :-1]
    )


def expected_counts(before: Array, log_odds: Array, context: float) -> tuple[Array, Array, Array]:
    """Each unit's expected counts (units, C), their slopes in θ and γ (units, RC + 1, C), and
    each row's multinomial covariance (units, R, C, C), which is also its slope in its log-odds."""
    units, columns = len(before), log_odds.shape[1]
    rates = unit_rates(before, log_odds, context)
    by_row = before[:, :, None, None] * _softmax_slopes(rates)
    composition, district = _composition(before), softmax(log_odds)
    favoured = composition @ district
    leaning = _centred(np.log(favoured), before)[:, None, :]
    leaning_slopes = _centred(
        composition[:, :, None, None] * _softmax_slopes(district) / favoured[:, None, None, :],
        before,
    ).reshape(units, -1, columns)
    slopes = np.concatenate([context * leaning_slopes, leaning], axis=1) @ by_row.sum(axis=1)
    slopes[:, :-1] += by_row.reshape(units, -1, columns)
    return np.einsum("nr,nrc->nc", before, rates), slopes, by_row


def _score(
    before: Array, after: Array, log_odds: Array, context: float, effect_scale: float
) -> tuple[Array, Array, float]:
    """The likelihood's gradient and information, and the residuals' variance over the model's."""
    expected, slopes, by_row = expected_counts(before, log_odds, context)
    units, columns = after.shape
    counting, stacked = by_row.sum(axis=1), by_row.reshape(units, -1, columns)
    effects = SHARED_EFFECT_SD**2 * counting @ counting + ROW_EFFECT_SD**2 * stacked.mT @ stacked
    inverse = np.linalg.inv(counting + effect_scale * effects + VARIANCE_FLOOR * np.eye(columns))
    residuals = after - expected
    distances = np.einsum("nc,ncd,nd->n", residuals, inverse, residuals)
    weights = (TAIL_DEGREES + columns - 1) / (TAIL_DEGREES + distances)
    weighted = slopes @ (inverse * weights[:, None, None])
    return (
        np.einsum("nac,nc->a", weighted, residuals),
        np.tensordot(weighted, slopes, ([0, 2], [0, 2])),
        (weights * distances).mean() / max(columns - 1, 1),
    )


def _softmax_slopes(rates: Array) -> Array:
    return rates[..., :, None] * (np.eye(rates.shape[-1]) - rates[..., None, :])


def _composition(before: Array) -> Array:
    pooled = before + CONTEXT_POOLING * before.sum(axis=0) / before.sum()
    return pooled / pooled.sum(axis=1, keepdims=True)


def _centred(values: Array, before: Array) -> Array:
    return values - np.tensordot(before.sum(axis=1) / before.sum(), values, 1)
