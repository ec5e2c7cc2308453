"""The models behind `--model`, each a function from the count as it stands to a forecast."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from apura.errors import ApuraError
from apura.night.abroad import FIRST_ROUND_COLUMNS, RUNOFF_COLUMNS
from apura.night.contest import PREVIOUS_RUNOFF_COLUMNS, Contest
from apura.night.tally import VOTES, share_counted
from apura.night.tracker import Tracker
from apura.stats.nowcast import kalman
from apura.stats.nowcast.calibrated import calibrated_forecast
from apura.stats.nowcast.forecast import Forecast, both_sides, shares_of
from apura.stats.nowcast.kalman import ReferenceSettings
from apura.stats.nowcast.peers import growth_forecast, swing_forecast

# The reference model's three versions differ in the parts that they switch off.
VARIANTS = {
    "original": {"small_count": 0.0, "b": 0.0},
    "small-counts": {"b": 0.0},
    "order-term": {},
}
BOOTSTRAP_SEED = 0


@dataclass(frozen=True)
class Inputs:
    """`polled` has the expected shares, in the order of the tracker's votes."""

    tracker: Tracker
    polled: np.ndarray | None
    reference: ReferenceSettings
    countries: pd.DataFrame | None = None


class ModelUnavailableError(ApuraError):
    """The night lacks something that this model needs."""


def why_unavailable(model: str, contest: Contest) -> str | None:
    if not contest.is_runoff and model in (*VARIANTS, "growth"):
        return f"The model {model} follows runoffs only. For a first round, use calibrated."
    has_previous = contest.baseline.reindex(columns=PREVIOUS_RUNOFF_COLUMNS).any(axis=None)
    if contest.is_runoff and model == "swing" and not has_previous:
        return (
            "The swing baseline needs the previous runoff. Add the columns "
            f"{' and '.join(PREVIOUS_RUNOFF_COLUMNS)} to first_round.csv, or choose another model."
        )
    return None


def _swing_abroad(inputs: Inputs) -> tuple[float, float]:
    """The swing rule, by country or by city, whichever covers more of the vote abroad."""
    layout, count = inputs.tracker.layout, inputs.tracker.totals.count
    is_city = layout.territory.is_abroad[layout.territory.state]
    before = layout.municipalities.sums.leaders[is_city]
    rules = [kalman.swing_abroad(before, count.municipalities.votes[is_city])]
    if (countries := inputs.countries) is not None:
        names = FIRST_ROUND_COLUMNS, RUNOFF_COLUMNS
        rules.append(kalman.swing_abroad(*(countries[each].to_numpy(float) for each in names)))
    return max(rules, key=lambda rule: rule[1])


def partial_counts(inputs: Inputs) -> kalman.Partials:
    layout, rows = inputs.tracker.layout, inputs.tracker.totals.reported
    counted, (swing, covered) = share_counted(rows), _swing_abroad(inputs)
    by_rule = layout.territory.is_abroad & (counted < inputs.reference.abroad)
    return kalman.Partials(
        np.where(
            by_rule, layout.states.sums.two_way_share + swing, shares_of(rows[:, VOTES])[:, 0]
        ),
        np.where(by_rule, covered, counted),
        np.where(by_rule, 0, 1 - counted),
    )


def _kalman(inputs: Inputs, switched_off: dict[str, float]) -> Forecast:
    layout = inputs.tracker.layout
    return kalman.kalman_forecast(
        layout.states.sums.two_way_share,
        layout.states.sums.valid,
        layout.territory.is_abroad,
        partial_counts(inputs),
        None if inputs.polled is None else inputs.polled[0],
        replace(inputs.reference, **switched_off),
    )


def _known_shares(inputs: Inputs) -> np.ndarray | None:
    """A count by country stands in for the votes abroad while it covers more than TSE's."""
    if inputs.countries is None:
        return None
    layout, (swing, covered) = inputs.tracker.layout, _swing_abroad(inputs)
    counted = share_counted(inputs.tracker.totals.states)
    by_rule = layout.territory.is_abroad & (counted < min(covered, inputs.reference.abroad))
    return both_sides(np.where(by_rule, layout.states.sums.two_way_share + swing, np.nan))


def _calibrated(inputs: Inputs) -> Forecast:
    tracker = inputs.tracker
    return calibrated_forecast(
        tracker.evidence(), tracker.priors, inputs.polled, _known_shares(inputs)
    )


def _raw(inputs: Inputs) -> Forecast:
    votes = inputs.tracker.totals.count.state_votes
    return Forecast(shares_of(votes.sum(axis=0)), state_share=shares_of(votes))


def _growth(inputs: Inputs) -> Forecast:
    count, territory = inputs.tracker.totals.count, inputs.tracker.layout.territory
    counted = np.vstack([count.located.sums.leaders, count.in_remainders(territory).sums.leaders])
    total = count.baseline.leaders.sum(axis=0)
    return growth_forecast(total, counted.sum(axis=0), count.state_votes.sum(axis=0))


def _swing(inputs: Inputs) -> Forecast:
    count, territory = inputs.tracker.totals.count, inputs.tracker.layout.territory
    votes, rng = count.municipalities.votes, np.random.default_rng(BOOTSTRAP_SEED)
    return swing_forecast(
        count.baseline, count.located.sums, votes, territory.state, territory.region, rng
    )


MODELS: dict[str, Callable[[Inputs], Forecast]] = {
    "calibrated": _calibrated,
    **{name: partial(_kalman, switched_off=off) for name, off in VARIANTS.items()},
    "raw": _raw,
    "growth": _growth,
    "swing": _swing,
}
