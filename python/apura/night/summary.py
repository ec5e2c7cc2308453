"""A model's forecast as an estimate: points, ballot numbers, calls and warnings."""

from datetime import datetime
from math import isnan
from typing import Any

import numpy as np
import pandas as pd

from apura.night.contest import Contest
from apura.night.estimate import CandidateEstimate, Estimate, Notice, StateEstimate
from apura.night.models import Inputs
from apura.night.tally import COUNTED, TOTAL, VOTES, level_name, share_counted
from apura.night.tracker import Tracker
from apura.stats.nowcast import outcomes
from apura.stats.nowcast.forecast import Forecast, ratio, shares_of

# The bounds of the 90% and the 95% interval.
QUANTILES = np.array([0.05, 0.95, 0.025, 0.975])
# Swing and order term count as confounded while they are this correlated and the 90% interval is
# wider than a standard deviation of half a point would make it.
CONFOUNDED_CORRELATION = -0.5
CONFOUNDED_WIDTH_PP = 1.645


def summarise_forecast(
    forecast: Forecast, model: str, moment: datetime, contest: Contest, inputs: Inputs
) -> Estimate:
    """The tracker's candidates go by number, and the estimate's as `contest` has them."""
    tracker, totals = inputs.tracker, inputs.tracker.totals
    order = [tracker.contest.candidates.index(number) for number in contest.candidates]
    row, pending = totals.states.sum(axis=0), _pending_votes(tracker)
    left = pending if forecast.state_votes_left is None else forecast.state_votes_left
    candidates = _candidates(forecast, tracker, order)
    first, second = candidates[:2]
    votes = row[VOTES].sum() + left.sum()

    def margin(share_pct: float | None) -> int | None:
        """Only in a runoff does one candidate's share fix the margin."""
        is_known = share_pct is not None and contest.is_runoff
        return round((2 * (share_pct or 0) / 100 - 1) * votes) if is_known else None

    def of_first(values: np.ndarray | None) -> float | None:
        return None if values is None else _pct(values[order[0]])

    width = (first.high90_pct or 0) - (first.low90_pct or 0)
    flags = {
        "no_prior": inputs.polled is None and forecast.state_reach90 is not None,
        "order_not_identified": forecast.correlation < CONFOUNDED_CORRELATION
        and width > CONFOUNDED_WIDTH_PP,
    }
    return Estimate(
        collected_at=moment,
        counted_pct=float(100 * row[COUNTED] / row[TOTAL]),
        share_pct=first.share_pct,
        low90_pct=first.low90_pct,
        high90_pct=first.high90_pct,
        low95_pct=first.low95_pct,
        high95_pct=first.high95_pct,
        win_probability=first.outright_probability,
        **_calls(forecast, tracker, (1 + inputs.reference.margin) * pending.sum()),
        margin_votes=margin(first.share_pct),
        margin_low90_votes=margin(first.low90_pct),
        margin_high90_votes=margin(first.high90_pct),
        raw_share_pct=first.raw_share_pct,
        first_votes=first.votes,
        second_votes=second.votes,
        votes_left=round(left.sum()),
        swing_pp=of_first(forecast.swing),
        order_term_pp=of_first(forecast.order_term),
        swing_order_correlation=_known(forecast.correlation),
        level=level_name(totals.level.sum(axis=0)),
        model=model,
        first_number=first.candidate_number,
        second_number=second.candidate_number,
        warnings=(*(Notice(code) for code, is_on in flags.items() if is_on), *totals.notices),
        states=_states(forecast, moment, tracker, order, left),
        candidates=candidates,
        race_id=contest.race.race_id,
        round=contest.round,
        valid_votes=int(row[VOTES].sum()),
        is_complete=bool(row[COUNTED] >= row[TOTAL]),
    )


def _pending_votes(tracker: Tracker) -> np.ndarray:
    """By state, the baseline's valid votes of the electors still to be counted."""
    rows, valid = tracker.totals.states, tracker.layout.states.sums.valid
    pending = (1 - share_counted(rows)) * valid
    if tracker.contest.is_runoff:
        return pending
    # The previous election may have had fewer electors, or fewer valid votes for each.
    rate = ratio(rows[:, VOTES].sum(), rows[:, COUNTED].sum())
    return np.maximum(pending, rate * (rows[:, TOTAL] - rows[:, COUNTED]))


def _candidates(
    forecast: Forecast, tracker: Tracker, order: list[int]
) -> tuple[CandidateEstimate, ...]:
    votes, shares = tracker.totals.count.state_votes.sum(axis=0), forecast.shares
    bounds, chances = (
        np.full((len(QUANTILES), len(votes)), np.nan),
        np.full((2, len(votes)), np.nan),
    )
    if shares is not None and np.isfinite(forecast.share).all():
        bounds, chances[0] = shares.quantiles(QUANTILES), shares.outright
        if not tracker.contest.is_runoff:
            chances[1, :-1] = outcomes.runoff_pairs(shares, len(order)).sum(axis=1).round(9)
    figures = np.vstack([shares_of(votes), forecast.share, bounds])
    return tuple(
        CandidateEstimate(
            tracker.contest.candidates[at],
            int(votes[at]),
            *map(_pct, figures[:, at]),
            *map(_known, chances[:, at]),
        )
        for at in order
    )


def _calls(forecast: Forecast, tracker: Tracker, pending: float) -> dict[str, Any]:
    """A prior never calls a race: the counts must project the same outcome without it."""
    row, numbers = tracker.totals.states.sum(axis=0), tracker.contest.candidates
    votes, projected = row[VOTES], outcomes.NONE
    if forecast.shares and forecast.unaided and votes.any() and np.isfinite(forecast.share).all():
        projected = outcomes.projected(forecast.shares)
        if projected and outcomes.projected(forecast.unaided) != projected:
            projected = outcomes.NONE
    calls: dict[str, Any] = {
        "is_decided_absolute": bool(outcomes.decided(votes, row[TOTAL] - votes.sum()))
    }
    for name, outcome in (("projected", projected), ("decided", outcomes.decided(votes, pending))):
        called = tuple(numbers[at] for at in outcome)
        calls[f"is_{name}"] = bool(called)
        calls[f"{name}_winner"] = called[0] if len(called) == 1 else None
        calls[f"{name}_finalists"] = called if len(called) == 2 else None
    return calls


def _states(
    forecast: Forecast, moment: datetime, tracker: Tracker, order: list[int], left: np.ndarray
) -> tuple[StateEstimate, ...]:
    totals, first = tracker.totals, order[0]
    rows, votes = totals.states, totals.states[:, VOTES]
    unknown = np.full(votes.shape, np.nan)
    share = unknown if forecast.state_share is None else forecast.state_share
    reach = unknown if forecast.state_reach90 is None else forecast.state_reach90
    before = shares_of(tracker.layout.states.sums.leaders, 0.5) if len(order) == 2 else unknown
    figures = (shares_of(votes), before, share, share - reach, share + reach)
    ages = (moment - pd.DatetimeIndex(totals.updated_at)).total_seconds()
    columns = (
        tracker.layout.state_names,
        ratio(100 * rows[:, COUNTED], rows[:, TOTAL], 100).tolist(),
        *votes[:, order[:2]].astype(int).T.tolist(),
        *(map(_pct, each[:, first].clip(0, 1).tolist()) for each in figures),
        np.rint(left).astype(int).tolist(),
        map(level_name, totals.level),
        [None if isnan(age) else round(age) for age in ages.tolist()],
        map(tuple, votes[:, order].astype(int).tolist()),
        (tuple(map(_pct, each)) for each in share[:, order].clip(0, 1).tolist()),
    )
    return tuple(map(StateEstimate, *columns))


def _known(value: float) -> float | None:
    return None if isnan(value) else float(value)


def _pct(share: float) -> float | None:
    return _known(100 * share)
