"""The calibrated model's terms for the order of counting. `priors` lists them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from apura.stats.nowcast.baseline import CITY, CountedPart, Sums, centred, locate, sum_by
from apura.stats.nowcast.forecast import ratio
from apura.stats.nowcast.paths import (
    SHAPES,
    Increments,
    Progress,
    cumulative_shapes,
    mean_shapes,
    section_size_shift,
    with_pending,
)
from apura.stats.nowcast.priors import MUNICIPAL_ORDER, STATE_SHAPES, Noise

# A state's order is a coefficient for each shape, and one for the size of the sections counted.
# Files of format 1 have one shape more than is fitted now.
ORDER_EFFECTS = SHAPES + 1
FITTED_EFFECTS = [*range(STATE_SHAPES), SHAPES]
# How many places at its state's pace are added to a municipality's, so that a hamlet's says little.
PACE_PLACES = 2
# The sum of squares at which a state's own tie and the nation's weigh alike.
TIE_SHRINKAGE = 0.1


@dataclass(frozen=True)
class Territory:
    """Where each municipality and state lies. A state with no finer rows is one municipality."""

    state: np.ndarray
    is_whole_state: np.ndarray
    region: np.ndarray
    is_abroad: np.ndarray

    @property
    def states(self) -> int:
        return len(self.region)


@dataclass(frozen=True)
class Count:
    """The count as it stands, and its baseline scaled to today's electorate.

    `listed` is the baseline of each municipality's listed sections. `remainders` is what each state
    has counted beyond its municipalities' rows.
    """

    state_votes: np.ndarray  # [S, K]
    baseline: Sums
    municipalities: Progress
    located: CountedPart
    listed: Sums
    remainders: Progress

    def listed_ahead(self, territory: Territory) -> Sums:
        """By state, the listed sections that the municipalities' rows do not hold yet."""
        beyond = 1 - ratio(self.located.sums.electorate, self.listed.electorate, 1)
        return (self.listed * np.where(beyond > 1e-9, beyond, 0)).by(
            territory.state, territory.states
        )

    def in_remainders(self, territory: Territory) -> CountedPart:
        pool = (self.baseline - self.located.sums).by(territory.state, territory.states)
        return locate(pool, self.listed_ahead(territory), self.remainders.counted)


def _ahead(count: Count, state: np.ndarray, reached: np.ndarray) -> np.ndarray:
    """How far each municipality's count is ahead of its state's, in normal quantiles."""
    total = count.baseline
    pace = np.clip(reached - centred(reached, total.electorate, state), 1e-3, 1 - 1e-3)
    smoothed = (reached * total.places + PACE_PLACES * pace) / (total.places + PACE_PLACES)
    return centred(ndtri(smoothed), total.valid, state)


def _tie(total: Sums, state: np.ndarray, reached: np.ndarray) -> np.ndarray:
    """The slope of being ahead on the baseline share, net of size, in each municipality's state.

    If reached = Phi(z + tie x), its covariance with x is tie phi(z) var(x).
    """
    weights = total.places / (total.places + 10) * (total.valid > 0)
    share, size = (centred(each, weights, state) for each in (total.share, np.log(total.places)))
    cross, square = (np.bincount(state, weights * size * each) for each in (share, size))
    share -= size * ratio(cross, square)[state]
    pace = ratio(np.bincount(state, weights * reached), np.bincount(state, weights))
    moves = np.bincount(state, weights * share * reached)
    spread = np.bincount(state, weights * share**2) * cumulative_shapes(pace)[:, 0]
    national = moves.sum() / (spread.sum() + TIE_SHRINKAGE / 10)
    return ((moves + TIE_SHRINKAGE * national) / (spread + TIE_SHRINKAGE))[state]


def _balanced(parts: Increments, columns: Sequence[np.ndarray]) -> np.ndarray:
    """Order only moves votes about within a unit, so each column sums to zero over its count."""
    rows, length = np.column_stack(columns), (parts.end - parts.start)[:, None]
    return rows - sum_by(parts.unit, rows * length, parts.unit.max() + 1)[parts.unit]


def municipal_order(
    count: Count, state: np.ndarray, steps: Increments, unnamed: np.ndarray, noise: Noise
) -> np.ndarray:
    """A row for each increment, and then for each municipality's pending part."""
    total, progress = count.baseline, count.municipalities
    parts = with_pending(steps, progress.latest)
    # Rank among sections, since one tiny place is not the extreme that its electorate suggests.
    shapes = mean_shapes(parts.section_end - parts.section_share, parts.section_end)
    unit, shape = parts.unit, shapes[:, 0]
    # An unread municipality is not at zero: it holds its part of the state's remainder.
    reached = progress.counted + (1 - progress.counted) * count.remainders.counted[state]
    ahead, tie = _ahead(count, state, reached)[unit], _tie(total, state, reached)[unit]
    own, city = (unnamed * total.spread)[unit], (total.electorate / (total.electorate + CITY))[unit]
    sections = np.where(progress.sections > 0, progress.sections, total.places)[unit]
    tied = tie * (own * total.spread[unit] + noise.place**2) * shape
    columns = {
        "trend": own * shape,
        "tails": own * shapes[:, 2],
        "residual_trend": noise.place * shape,
        "small_sections": own * section_size_shift(parts),
        # Places differ in size, so a draw of few of them leans to the small ones' vote.
        "few_sections": own / (parts.section_share * sections + 0.3),
        "tie": tied,
        "tie_in_cities": tied * city,
        "first_round_times": (unnamed * total.early_lean[:, 0])[unit] * shape,
    }
    # A municipality that is early may differ as a whole, so this term is not balanced.
    tied_ahead = ahead * tie * noise.municipality**2
    return np.column_stack(
        [tied_ahead, _balanced(parts, [columns[n] for n in MUNICIPAL_ORDER[1:]])]
    )


def state_order(
    pool: Sums, progress: Progress, steps: Increments, unnamed: np.ndarray, expected: np.ndarray
) -> np.ndarray:
    """Rows as in `municipal_order`. `expected` is [S, ORDER_EFFECTS], from other counts."""
    parts = with_pending(steps, progress.latest)
    unit, shapes = parts.unit, mean_shapes(parts.start, parts.end)
    effects = np.column_stack([shapes, section_size_shift(parts)])
    columns = [
        *(unnamed * pool.spread)[unit] * effects.T[FITTED_EFFECTS],
        (expected[unit] * effects).sum(axis=1),
        (unnamed * pool.early_lean[:, 1])[unit] * shapes[:, 0],
    ]
    return _balanced(parts, columns)
