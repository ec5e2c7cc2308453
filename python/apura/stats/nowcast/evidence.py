"""A count reduced to what the calibrated model needs: municipalities first, then remainders.

A row is the design, each candidate's share less what the baseline expects, and the growth in
valid votes. Shapes: S states, K candidates, k terms, R alternatives for the roughness of paths.
"""

from dataclasses import dataclass

import numpy as np

from apura.stats.nowcast import design
from apura.stats.nowcast.baseline import Sums, sum_by, unnamed_part
from apura.stats.nowcast.design import Count, Territory
from apura.stats.nowcast.forecast import ratio, shares_of
from apura.stats.nowcast.paths import (
    Filtered,
    Increments,
    UnitNoise,
    filter_paths,
    increments_of,
)
from apura.stats.nowcast.priors import FEATURES, ROUGHNESS, STATE_ORDER, TERMS, Noise, Priors
from apura.stats.nowcast.tree import TreePrior, solve_tree

DESIGN = len(TERMS)
MUNICIPAL_COLUMNS = slice(len(FEATURES), DESIGN - len(STATE_ORDER))
STATE_COLUMNS = slice(MUNICIPAL_COLUMNS.stop, DESIGN)
# How far a municipality's correlation of arrival with the vote strays from that of its state.
TREND_SD = 0.25
# Places arrive in clumps, which roughens a count's path by this part of their spread.
MUNICIPAL_CLUMPS, STATE_CLUMPS = 0.08, 0.065
# Voters abroad are many electorates, counted continent by continent.
ABROAD_FACTOR = 3.0
LARGEST_GROWTH = 0.3
# Municipalities' errors are Student-t. The night's scale of noise starts from this many rows at 1.
TAILS, SCALE_ROWS, OUTLIER_SQUARE = 5, 60, 12
# The share of a state's electorate by which its total and its municipalities are out of step.
LEVEL_MISMATCH = 0.01


@dataclass(frozen=True)
class ExpectedOrder:
    """Each state's order effects, as other counts show them, in shares of one side's vote.

    `sides` is each candidate's part in that side's gain, or None if the baseline's first leader
    stands for that side.
    """

    effects: np.ndarray  # [S, ORDER_EFFECTS]
    sides: np.ndarray | None = None


@dataclass(frozen=True)
class Expectation:
    """Before any regression, shares are `intercept` + `slope` * the baseline's share.

    `loadings` is [TERMS, K]: each candidate's part in the bias that a term predicts.
    `turnout` is the valid votes so far, for each one of the baseline.
    """

    intercept: np.ndarray
    slope: np.ndarray
    loadings: np.ndarray
    turnout: float
    counted_share: np.ndarray

    def shares(self, baseline: Sums) -> np.ndarray:
        return self.intercept + self.slope * baseline.share[:, None]

    @property
    def evenness(self) -> np.ndarray:
        """Each candidate's variance, against that of one who has half of the votes."""
        return np.maximum(4 * self.counted_share * (1 - self.counted_share), 1e-3)


@dataclass(frozen=True)
class Evidence:
    """Only the terms that are `used` have columns. `pending` is as in `paths.Filtered`."""

    kind: str
    territory: Territory
    expectation: Expectation
    state_votes: np.ndarray  # [S, K]
    baseline: Sums  # by state
    left: Sums  # by state
    used: np.ndarray  # [TERMS]
    gram: np.ndarray  # [R, S, k + K + 1, k + K + 1]
    log_determinant: np.ndarray  # [R]
    pending: np.ndarray  # [R, S, k + K + 1]
    pending_variance: np.ndarray  # [R, S]
    order_votes: np.ndarray  # [S, k], the design of the order's bias in the votes counted
    conditions: dict[str, float]


def tree_prior(table: np.ndarray, territory: Territory, expectation: Expectation) -> TreePrior:
    """The prior of every term. A race in one state has its transfers at the top level alone."""
    nation, region, state = table[:, None, 1:].T ** 2
    is_local = (np.arange(DESIGN) >= len(FEATURES)) | (territory.states > 1)
    if not expectation.slope.any():
        # The previous election says nothing of how large each candidate is.
        nation[:, FEATURES.index("swing")] = 1
    mean = np.pad(table[:, :1] * expectation.loadings, [(0, 0), (0, 1)])
    return TreePrior(
        mean, nation, region * is_local, state * is_local * _oddness(territory)[:, None]
    )


def narrowed(prior: TreePrior, used: np.ndarray) -> TreePrior:
    levels = (prior.nation, prior.region, prior.state)
    return TreePrior(prior.mean[used], *(level[..., used] for level in levels))


def _oddness(territory: Territory) -> np.ndarray:
    return np.where(territory.is_abroad, ABROAD_FACTOR**2, 1.0)


def _expectation(count: Count, states: Sums, order: ExpectedOrder) -> Expectation:
    votes, candidates = count.state_votes.sum(axis=0), count.state_votes.shape[1]
    # One vote each keeps the shares defined before the count begins.
    share = (votes + 1) / (votes + 1).sum()
    if candidates == 2:
        intercept, slope = np.array([0.0, 1]), np.array([1.0, -1])
        lean = slope
    else:
        intercept, slope = share, np.zeros(candidates)
        x = np.r_[count.located.sums.share, states.share]
        y = np.vstack([count.municipalities.votes, count.remainders.votes])
        weights = shares_of(np.sqrt(y.sum(axis=1)), 0)
        x -= weights @ x
        lean = (weights * x) @ shares_of(y, 0) / (weights @ x**2 + 0.02**2)
    loadings = np.tile(lean, (DESIGN, 1))
    if order.sides is not None:
        loadings[TERMS.index("earlier_nights")] = order.sides
    located = count.located.sums.valid.sum()
    expected = located + count.remainders.counted @ states.valid * (
        1 - located / states.valid.sum()
    )
    turnout = float(np.clip(ratio(votes.sum(), expected, 1), 0.5, 2))
    return Expectation(intercept, slope, loadings, turnout, share)


def _rows(baseline: Sums, candidates: int) -> np.ndarray:
    return np.pad(baseline.features, [(0, 0), (0, DESIGN - len(FEATURES) + candidates + 1)])


def _observed_rows(
    steps: Increments, counted: np.ndarray, baseline: Sums, expectation: Expectation
) -> np.ndarray:
    own = baseline[steps.unit]
    rows = _rows(own, steps.votes.shape[1])
    expected_votes = (
        expectation.turnout * own.valid * (steps.end - steps.start) / counted[steps.unit]
    )
    rows[:, DESIGN:-1] = shares_of(steps.votes) - expectation.shares(own)
    growth = steps.votes.sum(axis=1) / expected_votes - 1
    rows[:, -1] = np.clip(growth, -LARGEST_GROWTH, LARGEST_GROWTH)
    return rows


def _gram(rows: np.ndarray, group: np.ndarray, groups: int) -> np.ndarray:
    order = np.argsort(group, kind="stable")
    blocks = np.split(rows[order], np.searchsorted(group[order], np.arange(1, groups)))
    return np.stack([block.T @ block for block in blocks])


def _municipal_noise(
    territory: Territory, total: Sums, unnamed: np.ndarray, noise: Noise
) -> UnitNoise:
    odd, place = _oddness(territory)[territory.state], noise.place**2
    # A whole state's own deviation is already among its coefficients.
    level = noise.municipality**2 * ~territory.is_whole_state
    return UnitNoise(
        # The last term is the sampling noise of one voter in twelve changing sides.
        level=odd * (level + place / total.places + 0.02 / (1 + total.valid)),
        trend=odd * ((unnamed * total.spread) ** 2 + place) * TREND_SD**2,
        rough=odd * (unnamed * total.spread**2 + place) * (1 / total.places + MUNICIPAL_CLUMPS**2),
    )


def _noise_scales(
    territory: Territory,
    expectation: Expectation,
    prior: TreePrior,
    steps: Increments,
    rows: np.ndarray,
    has_path: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """By municipality, the night's own scale of noise, and a weight that discounts outliers."""
    state, units = territory.state[steps.unit], len(has_path)
    mean = solve_tree(_gram(rows, state, territory.states), territory.region, prior).mean
    residuals = rows[:, DESIGN:-1].copy()
    for each in np.unique(state):
        residuals[state == each] -= rows[state == each, :DESIGN] @ mean[each, :, :-1]
    square = residuals**2 @ (expectation.counted_share / expectation.evenness)
    squares, n = np.bincount(steps.unit, square, units), np.bincount(steps.unit, minlength=units)
    kind = has_path.astype(int)
    capped = np.bincount(kind, np.minimum(squares, OUTLIER_SQUARE * n), 2)
    scale = ((SCALE_ROWS + capped) / (SCALE_ROWS + np.bincount(kind, n, 2)))[kind]
    return scale, (TAILS + n) / (TAILS + squares / scale)


@dataclass(frozen=True)
class _Pool:
    """By state, all that the municipalities' rows leave pending, and what they say."""

    gram: np.ndarray
    sums: Sums
    rows: np.ndarray
    variance: np.ndarray
    order_votes: np.ndarray


def _read_municipalities(
    territory: Territory, count: Count, expectation: Expectation, prior: TreePrior, noise: Noise
) -> _Pool:
    state, states, total = territory.state, territory.states, count.baseline
    part, progress = count.located.sums, count.municipalities
    left, unnamed = total - part, unnamed_part(total, count.located, progress.counted)
    is_usable = part.valid > 0
    # A path's earlier increments have a known baseline only when all of them share the whole's.
    has_path = is_usable & (progress.counted < 1) & (unnamed > 0.999)
    steps = increments_of(progress.latest * is_usable[:, None], progress.paths, has_path)
    rows = _observed_rows(steps, progress.counted, part, expectation)
    pending = _rows(left, len(expectation.slope))
    if len(rows):
        order = design.municipal_order(count, state, steps, unnamed, noise)
        rows[:, MUNICIPAL_COLUMNS], pending[:, MUNICIPAL_COLUMNS] = np.split(order, [len(rows)])
    unit_noise = _municipal_noise(territory, total, unnamed, noise)
    filtered = filter_paths(steps, rows, progress.counted, pending, unit_noise)
    scale = weight = np.ones(len(state))
    if len(rows):
        scale, weight = _noise_scales(territory, expectation, prior, steps, filtered.rows, has_path)
    sums = left.by(state, states)
    portion = ratio(left.valid, sums.valid[state])
    order_votes = -sum_by(state, left.valid[:, None] * pending[:, :DESIGN], states)
    order_votes[:, : len(FEATURES)] = 0
    return _Pool(
        _gram(filtered.rows * np.sqrt(weight / scale)[steps.unit, None], state[steps.unit], states),
        sums,
        sum_by(state, portion[:, None] * filtered.pending, states),
        np.bincount(state, portion**2 * filtered.pending_variance * scale, states),
        order_votes,
    )


def _read_remainders(
    territory: Territory,
    count: Count,
    pool: _Pool,
    expectation: Expectation,
    effects: np.ndarray,
    noise: Noise,
) -> tuple[Sums, np.ndarray, np.ndarray, list[Filtered]]:
    """What is left, the design of the order's bias, each row's state, and the rows by roughness."""
    state, states, progress = territory.state, territory.states, count.remainders
    ahead, located = count.listed_ahead(territory), count.in_remainders(territory)
    left, unnamed = pool.sums - located.sums, unnamed_part(pool.sums, located, progress.counted)
    is_usable, whole = located.sums.valid > 0, np.bincount(state, count.baseline.electorate)
    in_pool = ratio(pool.sums.electorate, whole)
    has_path = is_usable & (in_pool > 0.999) & (ahead.electorate == 0)
    steps = increments_of(progress.latest * is_usable[:, None], progress.paths, has_path)
    # The municipalities' rows have already moved the pool away from its baseline.
    moved = pool.rows - _rows(pool.sums, len(expectation.slope))
    rows = _observed_rows(steps, progress.counted, located.sums, expectation) + moved[steps.unit]
    pending = _rows(left, len(expectation.slope)) + moved
    # Other counts describe a whole state's order, so they fade as finer rows explain it.
    expected = effects * (unnamed * in_pool**2)[:, None]
    order = design.state_order(pool.sums, progress, steps, unnamed, expected)
    rows[:, STATE_COLUMNS], pending[:, STATE_COLUMNS] = np.split(order, [len(rows)])
    order_votes = pool.order_votes.copy()
    order_votes[:, STATE_COLUMNS] = -left.valid[:, None] * pending[:, STATE_COLUMNS]
    spread = _oddness(territory) * (unnamed * pool.sums.spread**2 + noise.place**2)
    # A remainder is a difference of rows read at different moments, so a small one is mostly error.
    mismatch = LEVEL_MISMATCH * pool.sums.spread * ratio(1 - in_pool, in_pool)
    filtered = []
    for roughness in ROUGHNESS if has_path.any() else [2]:
        rough = spread * (1 / pool.sums.places + STATE_CLUMPS**2) * roughness**2 + ratio(
            mismatch**2, progress.counted
        )
        unit_noise = UnitNoise(pool.variance + 1e-10, np.zeros(states), rough + 1e-10)
        filtered.append(filter_paths(steps, rows, progress.counted, pending, unit_noise))
    return left, order_votes, steps.unit, filtered


def _conditions(count: Count) -> dict[str, float]:
    electors, votes = count.located.sums.electorate, count.municipalities.votes.sum()
    return {
        "by_municipality": min(1, float(ratio(votes, count.state_votes.sum()))),
        "listed": float(ratio(np.minimum(count.listed.electorate, electors).sum(), electors.sum())),
    }


def gather(
    kind: str, territory: Territory, count: Count, order: ExpectedOrder, priors: Priors
) -> Evidence:
    states, noise = count.baseline.by(territory.state, territory.states), priors.noise[kind]
    expectation = _expectation(count, states, order)
    prior = tree_prior(priors.table(kind), territory, expectation)
    pool = _read_municipalities(territory, count, expectation, prior, noise)
    left, order_votes, state, filtered = _read_remainders(
        territory, count, pool, expectation, order.effects, noise
    )
    gram = np.stack([pool.gram + _gram(each.rows, state, territory.states) for each in filtered])
    pending = np.stack([each.pending for each in filtered])
    # A night at one level leaves out the terms of the other.
    used = np.einsum("skk->k", gram[0])[:DESIGN] + np.abs(pending[0, :, :DESIGN]).sum(axis=0) > 1e-9
    used[FEATURES.index("swing")] = True
    columns = np.r_[np.flatnonzero(used), DESIGN : pending.shape[-1]]
    return Evidence(
        kind,
        territory,
        expectation,
        count.state_votes,
        states,
        left,
        used,
        gram[..., columns[:, None], columns],
        np.array([each.log_variance.sum() for each in filtered]),
        pending[..., columns],
        np.stack([each.pending_variance for each in filtered]),
        order_votes[:, used],
        {kind: 1.0, **_conditions(count)},
    )
