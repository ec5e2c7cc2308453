"""Two published methods, as baselines for scoring."""

import numpy as np
from scipy.special import expit

from apura.stats.nowcast.baseline import Sums, sum_by
from apura.stats.nowcast.forecast import Forecast, Shares, ratio, shares_of

SHRINKAGE_MUNICIPALITIES = 30
RESAMPLES = 40


def growth_forecast(total: np.ndarray, counted: np.ndarray, runoff: np.ndarray) -> Forecast:
    """Izbicki: each finalist's first-round vote, times its growth in the counted sections."""
    return Forecast(shares_of(total * ratio(runoff, counted)))


def _log_odds(votes: np.ndarray) -> np.ndarray:
    return np.log((votes + 0.5) / (votes.sum(axis=1, keepdims=True) - votes + 0.5))


def swing_forecast(
    total: Sums,
    counted: Sums,
    votes: np.ndarray,
    state: np.ndarray,
    region: np.ndarray,
    rng: np.random.Generator,
) -> Forecast:
    """Mahlmeister: the previous election plus a regressed swing, with a bootstrap.

    A municipality's log-odds for each candidate are regressed on its baseline and log size for the
    nation, its region and its state, each shrunk to its parent by n / (n + 30). The baseline is the
    previous runoff, or for a first round the two leaders of the previous one.
    """
    left, candidates = total - counted, votes.shape[1]
    before, to_come = (
        each.previous_runoff if candidates == 2 else each.leaders for each in (counted, left)
    )
    is_seen = (votes.sum(axis=1) > 0) & (before.sum(axis=1) > 0)
    if not is_seen.any():
        return Forecast(np.full(candidates, np.nan))
    size = np.log1p(total.electorate) - np.log1p(total.electorate).mean()
    seen, pending = (
        np.column_stack([np.ones_like(size), _log_odds(each)[:, 0], size])
        for each in (before, to_come)
    )
    carried = np.array([1, -1]) if candidates == 2 else np.zeros(candidates)
    rows = np.column_stack([seen, _log_odds(votes) - seen[:, [1]] * carried])[is_seen]
    products = (rows[:, :3, None] * rows[:, None, :]).reshape(len(rows), -1)
    votes_left = left.valid * votes.sum() / counted.valid.sum()
    shares = []
    for weights in [np.ones(len(rows)), *rng.exponential(size=(RESAMPLES, len(rows)))]:
        by_state = sum_by(state[is_seen], weights[:, None] * products, len(region))
        fits = _shrunk_fits(by_state.reshape(len(region), 3, -1), region)[state]
        odds = np.einsum("nj,njk->nk", pending, fits) + pending[:, [1]] * carried
        shares.append(shares_of(votes.sum(axis=0) + votes_left @ shares_of(expit(odds), 0)))
    band = Shares(np.ones(1), shares[0][None], np.std(shares[1:], axis=0, ddof=1)[None])
    return Forecast(shares[0], band, band)


def _shrunk_fits(by_state: np.ndarray, region: np.ndarray) -> np.ndarray:
    """Coefficients by state, from [S, 3, 3 + K] cross products of the design with itself and y."""
    fit = np.zeros_like(by_state[..., 3:])
    for group in (np.zeros_like(region), region, np.arange(len(region))):
        sums = np.tensordot(group[:, None] == group, by_state, 1)
        # A light ridge towards the parent keeps a fit on one or two municipalities defined.
        step = np.linalg.solve(
            sums[..., :3] + 0.01 * np.eye(3), sums[..., 3:] - sums[..., :3] @ fit
        )
        seen = sums[:, :1, :1]
        fit = fit + step * (seen / (seen + SHRINKAGE_MUNICIPALITIES) if fit.any() else 1)
    return fit
