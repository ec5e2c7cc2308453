"""From units' margins to a table with intervals, bounds and its sensitivity to the prior."""

from dataclasses import dataclass, replace

import numpy as np

from apura.stats.transitions.model import FittedRates, RatePrior, fit, unit_rates
from apura.stats.transitions.priors import diffuse_prior, find_pairs, loyalty_prior
from apura.stats.transitions.tables import Array, accounting_bounds, rake, with_entries_and_exits

# Only curvature tells context from transfers, and where true tables are known it overstates γ.
CONTEXT_PRIOR_SD, CONTEXT_DISCOUNT, MAX_CONTEXT = 0.6, 0.7, 0.6
EXTRA_CONTEXT = 0.2
# Past this many units, errors come from the model's form, and more units must not add certainty.
EFFECTIVE_UNITS = 150
# The intervals mix the posteriors under all the priors, in these proportions.
PRIOR_WEIGHTS = {"loyalty": 0.65, "diffuse": 0.1, "no_context": 0.15, "more_context": 0.1}
# Error in each cell's log-odds that no number of units removes, since margins cannot show it.
DISCREPANCY_SD = 0.2
# Counting noise is negligible by this size, and larger units would only ill-condition the fit.
LARGEST_FITTED_SIZE = 50_000
UNITS_PER_BLOCK = 5000
MIN_UNITS = 10


@dataclass(frozen=True)
class TransitionSettings:
    draws: int = 2000
    # More units barely move the rates, so a sample fits them. Every unit's margins still count.
    max_fitted_units: int = 1500
    # A cell is identified when its interval and the priors' estimates span no more than this share
    # of it, so that it is known to about a tenth, and no more than this many votes.
    identified_span: float = 0.2
    identified_votes: float = np.inf
    seed: int = 0


@dataclass(frozen=True)
class Transitions:
    """Tables of (R + 1, C + 1) electors: the last row is net entries, the last column net exits."""

    votes: Array
    low90: Array
    high90: Array
    bound_low: Array
    bound_high: Array
    prior_low: Array
    prior_high: Array
    is_identified: Array


def estimate_transitions(
    before: Array, after: Array, settings: TransitionSettings, finalists: Array | None = None
) -> Transitions:
    """Estimate the flows between `before` (units, R) and `after` (units, C), summed over units.

    For a runoff, `finalists` (R, C) is 1 where the row and the column are the same candidate.
    """
    shape = before.shape[1], after.shape[1]
    finalists = np.pad(np.zeros(shape) if finalists is None else finalists, (0, 1))
    random = np.random.default_rng(settings.seed)
    before, after = with_entries_and_exits(before, after)
    low, high = accounting_bounds(before, after)
    # Exits leave every row alike, so the model is of those who stay, and of options with votes.
    rows, columns = before.any(axis=0), np.append(after[:, :-1].any(axis=0), True)
    cells = np.ix_(rows, columns)
    before, after = before[before.any(axis=1)][:, rows], after[before.any(axis=1)][:, columns]
    stayers = _stayers(before, after, settings.max_fitted_units, random)
    fits = _fit_priors(*stayers, finalists[cells][:, :-1])
    tables = np.zeros((len(fits), *low.shape))
    draws = {}
    for table, (name, fitted) in zip(tables, fits.items(), strict=True):
        table[cells] = _sum_of_unit_tables(before, after, fitted)
        draws[name] = np.zeros((round(PRIOR_WEIGHTS[name] * settings.draws), *low.shape))
        draws[name][:, cells[0], cells[1]] = _draw_tables(
            table[cells], fitted, len(draws[name]), random
        )
    tables = tables.clip(low, high)
    interval = np.quantile(np.concatenate(list(draws.values())), [0.05, 0.95], axis=0)
    votes, reach = tables[0], np.concatenate([tables, interval]).clip(low, high)
    # A few units say nothing of the rates, so only arithmetic can then pin a cell down.
    span = np.ptp(reach, axis=0) if len(before) >= MIN_UNITS else high - low
    allowed = np.minimum(settings.identified_span * votes, settings.identified_votes)
    return Transitions(
        votes=votes,
        low90=np.floor(interval[0].clip(low, votes)),
        high90=np.ceil(interval[1].clip(votes, high)),
        bound_low=low,
        bound_high=high,
        prior_low=tables.min(axis=0),
        prior_high=tables.max(axis=0),
        is_identified=span <= allowed,
    )


def _stayers(
    before: Array, after: Array, most: int, random: np.random.Generator
) -> tuple[Array, Array]:
    """Margins without exits, for at most `most` units that include each option's largest."""
    after = after[:, :-1]
    before = before * (after.sum(axis=1) / before.sum(axis=1))[:, None]
    drawn = random.permutation(np.flatnonzero(after.any(axis=1)))[:most]
    units = np.union1d(drawn, np.append(before.argmax(axis=0), after.argmax(axis=0)))
    units = units[after[units].any(axis=1)]
    scale = np.minimum(1, LARGEST_FITTED_SIZE / after[units].sum(axis=1, keepdims=True))
    return scale * before[units] + 1e-9, scale * after[units] + 1e-9


def _fit_priors(before: Array, after: Array, finalists: Array) -> dict[str, FittedRates]:
    """Fit the default prior, which comes first, and the alternatives."""

    def fit_with(prior: RatePrior, context: float, start: FittedRates) -> FittedRates:
        # The more of the pattern is context, the less the margins say about the rates.
        weight = (1 - min(context, MAX_CONTEXT)) * min(1, EFFECTIVE_UNITS / len(before))
        fixed = replace(prior, context=context, likelihood_weight=weight)
        return fit(before, after, fixed, start.log_odds)

    diffuse = diffuse_prior(before, after)
    first = fit(before, after, replace(diffuse, context_sd=CONTEXT_PRIOR_SD))
    context = float(np.clip(CONTEXT_DISCOUNT * first.context, 0, MAX_CONTEXT))
    open_fit = fit_with(diffuse, context, first)
    table = np.einsum("nr,nrc->rc", before, unit_rates(before, open_fit.log_odds, context))
    loyalty = loyalty_prior(before, after, find_pairs(table), finalists)
    default = fit_with(loyalty, context, open_fit)
    return {
        "loyalty": default,
        "diffuse": open_fit,
        "no_context": fit_with(diffuse, 0, open_fit),
        "more_context": fit_with(loyalty, context + EXTRA_CONTEXT, default),
    }


def _sum_of_unit_tables(before: Array, after: Array, fitted: FittedRates) -> Array:
    """Each unit's table is its expected one, raked to the margins that it really had."""
    rates = unit_rates(before, fitted.log_odds, fitted.context)
    total = np.zeros((before.shape[1], after.shape[1]))
    for start in range(0, len(before), UNITS_PER_BLOCK):
        block = slice(start, start + UNITS_PER_BLOCK)
        seeds = np.pad(rates[block] + 1e-9, ((0, 0), (0, 0), (0, 1)), constant_values=1)
        total += rake(seeds, before[block], after[block]).sum(axis=0)
    return rake(total[None], before.sum(axis=0)[None], after.sum(axis=0)[None])[0]


def _draw_tables(
    table: Array, fitted: FittedRates, count: int, random: np.random.Generator
) -> Array:
    shape = fitted.log_odds.shape
    shifts = random.standard_normal((count, fitted.log_odds.size))
    shifts = (shifts @ np.linalg.cholesky(fitted.covariance).T).reshape(count, *shape)
    # Nothing in the model says which rows the exits came from.
    shifts = np.concatenate([shifts, random.standard_normal((count, shape[0], 1))], axis=2)
    shifts += random.normal(0, DISCREPANCY_SD, shifts.shape)
    drawn = rake(table * np.exp(shifts), table.sum(axis=1)[None], table.sum(axis=0)[None])
    return random.poisson(drawn).astype(float)
