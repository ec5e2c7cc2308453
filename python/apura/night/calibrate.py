"""Learning each state's order of counting, and the reference model's B, from finished nights."""

from collections.abc import Sequence

import numpy as np

from apura.errors import ApuraError
from apura.night.calibration import Calibration, CalibrationNight, StateOrder, in_force
from apura.night.contest import Night
from apura.night.models import Inputs, partial_counts
from apura.night.settings import Settings
from apura.night.tally import COUNTED, TOTAL
from apura.night.tracker import Tracker
from apura.stats.nowcast.forecast import shares_of
from apura.stats.nowcast.kalman import fit_b

FINISHED_FROM = 0.99
# The percentages counted between which a night is scored, and learned from.
HEADLINE_RANGE = (1, 95)


def require_finished(name: str, counted: float) -> None:
    if counted < FINISHED_FROM:
        raise ApuraError(
            f"The night {name} ends with {counted:.1%} of the electorate counted, so its result is "
            f"not known. Use a night that reaches {FINISHED_FROM:.0%}."
        )


def counted_pct(tracker: Tracker) -> float:
    row = tracker.totals.states.sum(axis=0)
    return 100 * row[COUNTED] / row[TOTAL]


def fit_night(night: Night, settings: Settings) -> CalibrationNight:
    """The night's own order, with no pull towards that of earlier nights."""
    contest = night.contest
    fits = in_force(settings.calibration, contest.held_on).fits
    tracker = Tracker.of_states(contest, Calibration(nights=[], fits=fits))
    inputs, partials = Inputs(tracker, None, settings.reference(contest.race.office)), []
    for snapshot in night.snapshots():
        tracker.add(snapshot)
        if contest.is_runoff and HEADLINE_RANGE[0] <= counted_pct(tracker) <= HEADLINE_RANGE[1]:
            partials.append(partial_counts(inputs))
    require_finished(night.name, counted_pct(tracker) / 100)
    sides, effects = tracker.order()
    at = [tracker.contest.candidates.index(number) for number in sides]
    final = shares_of(tracker.totals.count.state_votes[:, at], 0.5)[:, 0]
    first_round = tracker.layout.states.sums.two_way_share if contest.is_runoff else final
    _, by_share_counted = tracker.order(tracker.priors.without("state_small_sections"))
    states = {
        name: StateOrder(
            first_round_pct=round(100 * first_round[at], 1),
            order_pp=np.round(100 * effects[at], 3).tolist(),
            other_round_pp=np.round(100 * by_share_counted[at], 3).tolist(),
        )
        for at, name in enumerate(tracker.layout.state_names)
    }
    b = round(fit_b(partials, final, inputs.reference), 2) if partials else None
    return CalibrationNight(
        name=night.name,
        runoff_date=contest.held_on,
        states=states,
        round=contest.round,
        sides=sides,
        b=b,
    )


def calibrate(nights: Sequence[Night], settings: Settings | None = None) -> Calibration:
    """Two folders of one race and date are one count, so only the first is used."""
    distinct = {(night.contest.held_on, night.contest.race): night for night in reversed(nights)}
    fitted = [fit_night(distinct[key], settings or Settings()) for key in sorted(distinct)]
    return Calibration(nights=fitted)
