"""The baseline as sums that add up over any set of sections, and where a count lies in them."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from apura.stats.nowcast.forecast import ratio
from apura.stats.nowcast.paths import cumulative_shapes
from apura.stats.nowcast.priors import FEATURES, Noise

# The electorates at which a municipality stops being small, and is half a city.
SMALL, CITY = 5_000, 100_000
# Places differ in size, so they vary as much as fewer places of this size would.
ELECTORS_PER_PLACE = 2500

# Columns of the sums. From SHARE on, each is weighted by valid votes.
ELECTORATE, VALID = 0, 1
LEADERS, PREVIOUS_RUNOFF = slice(2, 4), slice(4, 6)
SHARE, SHARE_SQUARED = 6, 7
EARLY_LEAN, FEATURE_COLUMNS = slice(8, 10), slice(10, None)


def sum_by(group: np.ndarray, values: np.ndarray, groups: int) -> np.ndarray:
    rows = len(group)
    return csr_array((np.ones(rows), group, np.arange(rows + 1)), (rows, groups)).T @ values


def centred(values: np.ndarray, weights: np.ndarray, group: np.ndarray) -> np.ndarray:
    """Each value minus the weighted mean of its group."""
    return values - ratio(np.bincount(group, weights * values), np.bincount(group, weights))[group]


@dataclass(frozen=True)
class BaselineRows:
    """The finest rows of a baseline. `municipality` numbers a whole state as one municipality.

    The `leaders` are a runoff's finalists, or else the first two of the previous election.
    `earliness` is a normal score of how soon a section was counted, and zero where unknown.
    """

    electorate: np.ndarray
    valid: np.ndarray
    leaders: np.ndarray  # [n, 2]
    others: np.ndarray  # [n, candidates], possibly none
    previous_runoff: np.ndarray  # [n, 2], zero when unknown
    earliness: np.ndarray  # [n, 2], in its municipality and in its state
    municipality: np.ndarray
    is_state: np.ndarray
    is_section: np.ndarray


@dataclass(frozen=True)
class Sums:
    """Sums of baseline rows, one row per group."""

    values: np.ndarray

    def __getitem__(self, groups: np.ndarray) -> "Sums":
        return Sums(self.values[groups])

    def __sub__(self, part: "Sums") -> "Sums":
        rest = self.values - part.values
        # Rounding must not leave a sliver whose means are noise.
        rest[rest[:, ELECTORATE] < 1e-3] = 0
        return Sums(rest)

    def __mul__(self, factors: np.ndarray) -> "Sums":
        return Sums(self.values * factors[:, None])

    def by(self, group: np.ndarray, groups: int) -> "Sums":
        return Sums(sum_by(group, self.values, groups))

    @property
    def electorate(self) -> np.ndarray:
        return self.values[:, ELECTORATE]

    @property
    def places(self) -> np.ndarray:
        return 1 + self.electorate / ELECTORS_PER_PLACE

    @property
    def valid(self) -> np.ndarray:
        return self.values[:, VALID]

    @property
    def leaders(self) -> np.ndarray:
        return self.values[:, LEADERS]

    @property
    def two_way_share(self) -> np.ndarray:
        return ratio(self.leaders[:, 0], self.leaders.sum(axis=1), 0.5)

    @property
    def previous_runoff(self) -> np.ndarray:
        return self.values[:, PREVIOUS_RUNOFF]

    @cached_property
    def _means(self) -> np.ndarray:
        return self.values * ratio(np.ones(1), self.valid)[:, None]

    @property
    def share(self) -> np.ndarray:
        """The first leader's share of a runoff, before any transfer is learned."""
        return self._means[:, SHARE]

    @property
    def early_lean(self) -> np.ndarray:
        """[n, 2] covariance of the share with earliness, in municipalities and in states."""
        return self._means[:, EARLY_LEAN]

    @property
    def features(self) -> np.ndarray:
        return self._means[:, FEATURE_COLUMNS]

    @cached_property
    def spread(self) -> np.ndarray:
        """The standard deviation of the share across polling places."""
        return np.sqrt(np.maximum(self._means[:, SHARE_SQUARED] - self.share**2, 0))


def baseline_sums(rows: BaselineRows, noise: Noise) -> Sums:
    """Every feature but `swing` averages zero, so that `swing` is the change in the whole race."""
    others = 1 - ratio(rows.leaders.sum(axis=1), rows.valid, 1)
    lean = ratio(rows.leaders[:, 0], rows.leaders.sum(axis=1), 0.5) - 0.5
    # Other candidates' voters start halfway between an even split and their neighbours'.
    share = 0.5 + lean * (1 - others / 2)
    evenness = 4 * share * (1 - share)
    log_size = np.log1p(rows.electorate)
    size = np.bincount(rows.municipality, rows.electorate)[rows.municipality] * ~rows.is_state
    strongest = rows.others[:, np.argsort(-rows.others.sum(axis=0), kind="stable")[:3]]
    strongest = np.pad(ratio(strongest, rows.valid[:, None]), [(0, 0), (0, 3 - strongest.shape[1])])
    named = {
        "swing": np.zeros_like(share),
        "lean": lean,
        "others": others,
        "others_by_lean": others * lean,
        **dict(zip(("third", "fourth", "fifth"), strongest.T, strict=True)),
        "municipality_size": np.log1p(size / SMALL),
        "city": size / (size + CITY),
        "section_size": centred(log_size, rows.valid, rows.municipality) * rows.is_section,
        "absent": 1 - ratio(rows.valid, rows.electorate, 1),
    }
    features = np.column_stack([named[name] for name in FEATURES])
    features -= np.average(features, axis=0, weights=rows.valid)
    features[:, FEATURES.index("swing")] = 1
    within = np.where(rows.is_state, noise.state_spread, noise.spread_within(rows.electorate))
    square = share**2 + within**2 * evenness * ~rows.is_section
    weighted = np.column_stack([share, square, share[:, None] * rows.earliness, features])
    counts = [rows.electorate, rows.valid, rows.leaders, rows.previous_runoff]
    return Sums(np.column_stack([*counts, weighted * rows.valid[:, None]]))


@dataclass(frozen=True)
class CountedPart:
    """The baseline of the counted part of each group.

    `exposure` is the bias, in votes, if the sections that cannot be named came in order of share.
    """

    sums: Sums
    exposure: np.ndarray


def locate(total: Sums, listed: Sums, counted: np.ndarray) -> CountedPart:
    """Fill the listed sections first, then the rest, up to the share `counted` of the electorate.

    So a list that lags or runs ahead is used in part, and one that names nothing or everything
    is the same as no list.
    """
    in_list = np.clip(ratio(listed.electorate, total.electorate), 0, 1)
    # Electorates drift between rounds, so a list this close is the count itself.
    is_exact = np.abs(counted - in_list) <= 0.02 * np.minimum(in_list, 1 - in_list)
    counted = np.where(is_exact, in_list, counted)
    of_list = np.clip(ratio(counted, in_list), 0, 1)
    of_rest = np.clip(ratio(counted - in_list, 1 - in_list), 0, 1)
    explained = (of_list - of_rest) * cumulative_shapes(in_list)[:, 0]
    exposure = total.valid * total.spread * (cumulative_shapes(counted)[:, 0] - explained)
    return CountedPart(
        Sums((listed * of_list).values + ((total - listed) * of_rest).values), exposure
    )


def unnamed_part(total: Sums, located: CountedPart, counted: np.ndarray) -> np.ndarray:
    """The order's bias that the baseline leaves: all without a list, none with a sound one."""
    whole = total.valid * total.spread * cumulative_shapes(counted)[:, 0]
    return np.clip(ratio(located.exposure, whole, 1), 0, 1)
