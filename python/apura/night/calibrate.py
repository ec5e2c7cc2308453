"""Fitting order effects by region and state to finished nights."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from apura.errors import ApuraError
from apura.night.calibration import Calibration, CalibrationNight, StateOrder
from apura.night.contest import Night
from apura.night.forecaster import geography_of
from apura.night.layout import lay_out
from apura.night.models import first_round_shares
from apura.night.tally import COUNTED, TOTAL, Tally
from apura.sources.files import drafting
from apura.stats.nowcast.calibrated import fitted_order
from apura.stats.nowcast.priors import Order

FINISHED_FROM = 0.99


def require_finished(name: str, counted: float) -> None:
    if counted < FINISHED_FROM:
        raise ApuraError(
            f"The night {name} ends with {counted:.1%} of the electorate counted, so its result is "
            f"not known. Use a night that reaches {FINISHED_FROM:.0%}."
        )


def fit_night(night: Night) -> CalibrationNight:
    layout = lay_out(night.contest)
    tally = Tally(layout, night.contest.vote_columns)
    for snapshot in night.snapshots():
        tally.add(snapshot)
        standing = tally.standing()
    rows = standing.states
    require_finished(night.name, rows[:, COUNTED].sum() / rows[:, TOTAL].sum())
    geography = geography_of(layout, Order.unknown(len(layout.states)), None)
    order = fitted_order(geography, standing.count_by_state)
    effects = np.round(100 * order.effects, 3)
    shares = np.round(100 * first_round_shares(layout), 1)
    states = {
        name: StateOrder(first_round_pct=share, order_pp=effect)
        for name, share, effect in zip(layout.state_names, shares, effects.tolist(), strict=True)
    }
    return CalibrationNight(
        name=night.name,
        runoff_date=night.contest.held_on,
        common_order=order.common.round(3).tolist(),
        states=states,
    )


def calibrate(nights: Sequence[Night]) -> Calibration:
    """Two folders of one date are one count, so only the first is used."""
    by_date = {night.contest.held_on: night for night in reversed(nights)}
    return Calibration(nights=[fit_night(by_date[day]) for day in sorted(by_date)])


def write_calibration(calibration: Calibration, path: Path) -> None:
    with drafting(path) as draft:
        draft.write_text(calibration.to_json(), encoding="utf-8")
