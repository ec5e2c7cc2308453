"""The models behind `--model`, each a function from the standing count to a forecast."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd

from apura.errors import ApuraError
from apura.night.abroad import FIRST_ROUND_COLUMNS, RUNOFF_COLUMNS
from apura.night.contest import PREVIOUS_RUNOFF_COLUMNS
from apura.night.layout import Layout
from apura.night.tally import VOTES, Standing, share_counted
from apura.stats.nowcast import kalman
from apura.stats.nowcast.baseline import Sums, locate
from apura.stats.nowcast.calibrated import calibrated_forecast
from apura.stats.nowcast.forecast import Forecast, blend, ratio
from apura.stats.nowcast.peers import growth_forecast, swing_forecast
from apura.stats.nowcast.priors import GOVERNOR_POLL_SD, Geography

VARIANTS = {
    "original": kalman.Variant(),
    "small-counts": kalman.Variant(discounts_small_counts=True),
    "order-term": kalman.Variant(discounts_small_counts=True, order_sd=0.03),
}
BOOTSTRAP_SEED = 0
TOWNS_SUFFICE_FROM = 0.8


@dataclass(frozen=True)
class Inputs:
    layout: Layout
    geography: Geography
    standing: Standing
    countries: pd.DataFrame | None


class ModelUnavailableError(ApuraError):
    """The night lacks something that this model needs."""


def first_round_shares(layout: Layout) -> np.ndarray:
    finalists = layout.states.sums.finalists
    return ratio(finalists[:, 0], finalists.sum(axis=1), 0.5)


def _swing_abroad(inputs: Inputs) -> tuple[float, float]:
    """The swing rule, by country or by city, whichever covers more of the vote abroad."""
    towns = inputs.layout.towns
    is_city = inputs.layout.is_abroad[towns.parent]
    runoff = inputs.standing.count.towns.votes[is_city]
    rules = [kalman.swing_abroad(towns.sums.finalists[is_city], runoff)]
    if (countries := inputs.countries) is not None:
        votes = (
            countries[names].to_numpy(float) for names in (FIRST_ROUND_COLUMNS, RUNOFF_COLUMNS)
        )
        rules.append(kalman.swing_abroad(*votes))
    return max(rules, key=lambda rule: rule[1])


def _kalman(inputs: Inputs, variant: kalman.Variant) -> Forecast:
    layout, rows = inputs.layout, inputs.standing.reported
    baseline, counted = first_round_shares(layout), share_counted(rows)
    share = ratio(rows[:, VOTES][:, 0], rows[:, VOTES].sum(axis=1), np.nan)
    by_rule = layout.is_abroad & (counted < kalman.ABROAD_TRUSTED_FROM)
    swing, covered = _swing_abroad(inputs)
    partials = kalman.Partials(
        np.where(by_rule, baseline + swing, share),
        np.where(by_rule, covered, counted),
        np.where(by_rule, 0, 1 - counted),
    )
    if len(layout.states) == 1:
        variant = replace(variant, swing_sd=GOVERNOR_POLL_SD, unit_sd=0)
    valid, prior = layout.states.sums.valid, inputs.geography.prior
    return kalman.kalman_forecast(baseline, valid, layout.is_abroad, partials, prior, variant)


def _known_shares(inputs: Inputs) -> np.ndarray | float:
    """A count by country stands in for the votes abroad while it covers more than TSE's."""
    if inputs.countries is None:
        return np.nan
    layout, (swing, covered) = inputs.layout, _swing_abroad(inputs)
    counted = share_counted(inputs.standing.states)
    by_rule = layout.is_abroad & (counted < min(covered, kalman.ABROAD_TRUSTED_FROM))
    return np.where(by_rule, first_round_shares(layout) + swing, np.nan)


def _calibrated(inputs: Inputs) -> Forecast:
    standing, known = inputs.standing, _known_shares(inputs)
    count = standing.count
    forecast = calibrated_forecast(inputs.geography, count, known)
    # Towns' rows cut a state's path short, so while they hold little it gets a forecast of its own.
    in_towns = count.towns.votes.sum()
    if count.listed_share < 0.5 and 0 < in_towns < TOWNS_SUFFICE_FROM * count.state_votes.sum():
        return blend(
            forecast, calibrated_forecast(inputs.geography, standing.count_by_state, known)
        )
    return forecast


def _raw(inputs: Inputs) -> Forecast:
    votes = inputs.standing.states[:, VOTES]
    share = float(ratio(votes[:, 0].sum(), votes.sum(), np.nan))
    return Forecast(share, state_share=ratio(votes[:, 0], votes.sum(axis=1), np.nan))


def _counted_remainders(inputs: Inputs) -> Sums:
    count, towns = inputs.standing.count, inputs.layout.towns
    pool = (towns.sums - count.located.sums).by(towns.parent, len(inputs.layout.states))
    return locate(pool, count.listed_ahead, count.remainders.counted).sums


def _growth(inputs: Inputs) -> Forecast:
    count = inputs.standing.count
    counted = np.vstack([count.located.sums.finalists, _counted_remainders(inputs).finalists])
    total = inputs.layout.states.sums.finalists
    return growth_forecast(total.sum(axis=0), counted.sum(axis=0), count.state_votes.sum(axis=0))


def _swing(inputs: Inputs) -> Forecast:
    towns, count = inputs.layout.towns, inputs.standing.count
    if not towns.sums.previous_runoff.any():
        raise ModelUnavailableError(
            "The swing baseline needs the previous runoff. Add the columns "
            f"{' and '.join(PREVIOUS_RUNOFF_COLUMNS)} to first_round.csv, or choose another model."
        )
    runoff, rng = count.towns.votes, np.random.default_rng(BOOTSTRAP_SEED)
    region = inputs.layout.region
    return swing_forecast(towns.sums, count.located.sums, runoff, towns.parent, region, rng)


MODELS: dict[str, Callable[[Inputs], Forecast]] = {
    "calibrated": _calibrated,
    **{name: partial(_kalman, variant=variant) for name, variant in VARIANTS.items()},
    "raw": _raw,
    "growth": _growth,
    "swing": _swing,
}
