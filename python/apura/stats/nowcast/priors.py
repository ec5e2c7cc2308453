"""The calibrated model's terms, and the settings that `apura night fit` learns for them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np


class Term(NamedTuple):
    """A coefficient's prior: its mean, and its standard deviation at each level."""

    mean: float
    nation: float
    region: float
    state: float


@dataclass(frozen=True)
class Noise:
    """Standard deviations of a share, in an even race.

    The spreads are those of the baseline across the polling places of a state, and of a
    municipality of 10,000 electors, with its rise for each factor of e in size.
    `municipality` and `place` are what the regression on the baseline leaves unexplained.
    """

    state_spread: float
    spread: float
    spread_by_size: float
    municipality: float
    place: float

    def spread_within(self, electorate: np.ndarray) -> np.ndarray:
        return np.maximum(self.spread + self.spread_by_size * np.log(electorate / 10_000 + 0.01), 0)


@dataclass(frozen=True)
class Widths:
    """The one step that calibrates the intervals, which are Student-t with `tails` degrees.

    Their scale is the model's times exp(`log_factors` . conditions); see `CONDITIONS`.
    """

    log_factors: Mapping[str, float]
    tails: float


class Regimes(NamedTuple):
    """The probability of each `ROUGHNESS`, and of each scale of local and of national order."""

    roughness: tuple[float, float, float, float]
    local: tuple[float, float, float]
    national: tuple[float, float, float]


@dataclass(frozen=True)
class Priors:
    """`transfers` and `noise` are by kind of contest, such as `governor-runoff`."""

    transfers: Mapping[str, Mapping[str, Term]]
    noise: Mapping[str, Noise]
    order: Mapping[str, Term]
    regimes: Regimes
    widths: Widths

    def table(self, kind: str) -> np.ndarray:
        """[TERMS, 4] rows of `Term`."""
        terms = {**self.transfers[kind], **self.order}
        return np.array([terms[name] for name in TERMS])

    def without(self, term: str) -> "Priors":
        def dropped(terms: Mapping[str, Term]) -> dict[str, Term]:
            return {
                name: Term(0, 0, 0, 0) if name == term else each for name, each in terms.items()
            }

        transfers = {kind: dropped(terms) for kind, terms in self.transfers.items()}
        return replace(self, transfers=transfers, order=dropped(self.order))

    @property
    def is_usable(self) -> bool:
        try:
            sds = [self.table(kind)[:, 1:].min() for kind in KINDS]
            sds += [min(self.noise[kind].place, self.noise[kind].municipality) for kind in KINDS]
        except KeyError:
            return False
        has_widths = set(CONDITIONS) <= set(self.widths.log_factors) and self.widths.tails > 2
        return has_widths and min(sds) >= 0 and min(map(min, self.regimes)) > 0


# Where a fit starts, and all that a night before the first fit has: each term's standard
# deviation for the nation, as a round figure. A region's and a state's are this part of it.
LOCAL_PART = 0.35
_TRANSFERS = {
    "swing": 0.04,
    "lean": 0.06,
    "others": 0.25,
    "others_by_lean": 0.3,
    "third": 0.3,
    "fourth": 0.3,
    "fifth": 0.3,
    "municipality_size": 0.004,
    "city": 0.015,
    "section_size": 0.005,
    "absent": 0.06,
}
# Order terms are in units of the spread that they act on, so most are correlations.
_MUNICIPAL_ORDER = {
    "tied_ahead": 2.0,
    "trend": 0.2,
    "tails": 0.04,
    "residual_trend": 0.15,
    "small_sections": 0.6,
    "few_sections": 0.4,
    "tie": 0.5,
    "tie_in_cities": 0.6,
    "first_round_times": 0.3,
}
STATE_SHAPES = 3
_STATE_ORDER = {
    **{f"state_shape_{shape}": 0.3 / 2**shape for shape in range(STATE_SHAPES)},
    "state_small_sections": 0.7,
    "earlier_nights": 0.3,
    "state_first_round_times": 0.3,
}
# These terms predict a bias, which comes true in part. Any other term's sign is arbitrary.
_MEANS = {
    "tied_ahead": 1.0,
    "tie": 0.5,
    "first_round_times": 0.6,
    "earlier_nights": 0.75,
    "state_first_round_times": 0.6,
}
# How many times the President's runoff each kind of contest strays from its baseline.
_UNCERTAINTY = {
    "president-runoff": 1,
    "governor-runoff": 2.5,
    "president-first-round": 3,
    "governor-first-round": 6,
}
# A few final polls are too few to fit. The President's missed by up to 3 points, and the governor's
# figure is the reference model's. First rounds are harder to poll.
POLL_SD = dict(zip(_UNCERTAINTY, (0.025, 0.04, 0.035, 0.06), strict=True))

# Nights differ, so the model is solved at several multiples of its standard deviations. The last
# roughness is that of a count that makes no sense, and the last swing that of a wrong prior.
ROUGHNESS = (0.5, 1.2, 3, 15)
ORDER_SCALES = (0.35, 1.1, 3.5)
SWING_SCALES, SWING_WEIGHTS = (0.8, 1.6, 10), (0.78, 0.2, 0.02)

FEATURES, MUNICIPAL_ORDER, STATE_ORDER = map(tuple, (_TRANSFERS, _MUNICIPAL_ORDER, _STATE_ORDER))
TERMS = (*FEATURES, *MUNICIPAL_ORDER, *STATE_ORDER)
HAS_MEAN = np.isin(TERMS, list(_MEANS))
KINDS = tuple(_UNCERTAINTY)
# The kind of contest; the parts of the count that are known by municipality and by a section list;
# the log of 4 p (1 - p) for a share p; and log(1 + the bias removed, in standard deviations).
CONDITIONS = (*KINDS, "by_municipality", "listed", "evenness", "bias_removed")


def _starting_terms(sds: Mapping[str, float], times: float = 1) -> dict[str, Term]:
    return {
        name: Term(
            _MEANS.get(name, 0.0), *(times * sd * part for part in (1, LOCAL_PART, LOCAL_PART))
        )
        for name, sd in sds.items()
    }


def _starting_transfers(kind: str) -> dict[str, Term]:
    terms = _starting_terms(_TRANSFERS, _UNCERTAINTY[kind] ** 0.7)
    if kind.endswith("first-round"):
        # No candidate is assumed to inherit either leader's vote.
        terms["lean"] = terms["lean"]._replace(nation=0.7)
    return terms


START = Priors(
    {kind: _starting_transfers(kind) for kind in KINDS},
    {
        kind: Noise(0.135, 0.07, 0.006, 0.015 * by, 0.025 * by**0.5)
        for kind, by in _UNCERTAINTY.items()
    },
    _starting_terms(_MUNICIPAL_ORDER | _STATE_ORDER),
    Regimes((0.33, 0.33, 0.33, 0.01), (0.45, 0.45, 0.1), (0.45, 0.45, 0.1)),
    Widths(dict.fromkeys(CONDITIONS, 0.0) | {"evenness": 0.3, "bias_removed": 0.3}, 5),
)
