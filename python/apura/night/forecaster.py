"""The one path from counts to an estimate, for a live night and a replay alike."""

from collections.abc import Sequence
from datetime import datetime
from math import isnan

import numpy as np
import pandas as pd

from apura.night.calibration import expected_order
from apura.night.contest import Contest, Snapshot
from apura.night.estimate import (
    PROJECTION_PROBABILITY,
    CandidateEstimate,
    Estimate,
    Notice,
    StateEstimate,
)
from apura.night.layout import TOWNS, Layout, lay_out
from apura.night.models import MODELS, Inputs, first_round_shares
from apura.night.settings import Settings
from apura.night.tally import COUNTED, TOTAL, VOTES, Standing, Tally, level_name, share_counted
from apura.stats.nowcast import kalman
from apura.stats.nowcast.forecast import Forecast, ratio
from apura.stats.nowcast.priors import Geography, Order

# Swing and order term count as confounded while they are this correlated and the result this vague.
CONFOUNDED_CORRELATION = -0.5
CONFOUNDED_SD = 0.005


def geography_of(layout: Layout, past_order: Order, prior_pct: float | None) -> Geography:
    towns = layout.towns
    prior = None if prior_pct is None else prior_pct / 100
    is_whole_state = towns.keys.to_numpy() % TOWNS == 0
    return Geography(
        towns.sums, towns.parent, is_whole_state, layout.region, layout.is_abroad, past_order, prior
    )


class Forecaster:
    """Takes a night's snapshots in order. It holds nothing that a snapshot has not shown."""

    def __init__(self, contest: Contest, settings: Settings) -> None:
        self.contest, self.settings = contest, settings
        prior_pct = contest.prior_by_number(settings.prior_pct).get(contest.candidates[0])
        self._layout = lay_out(contest)
        past_order = expected_order(settings.calibration, contest.held_on, self._layout)
        self._geography = geography_of(self._layout, past_order, prior_pct)
        self._tally = Tally(self._layout, contest.vote_columns)
        self._countries: pd.DataFrame | None = None

    def update(self, snapshot: Snapshot, models: Sequence[str]) -> list[Estimate]:
        self._tally.add(snapshot)
        if snapshot.abroad is not None:
            rows = pd.concat([self._countries, snapshot.abroad])
            self._countries = rows.drop_duplicates("country", keep="last")
        standing = self._tally.standing()
        inputs = Inputs(self._layout, self._geography, standing, self._countries)
        return [
            self._estimate(snapshot.collected_at, model, standing, MODELS[model](inputs))
            for model in models
        ]

    def _estimate(
        self, moment: datetime, model: str, standing: Standing, forecast: Forecast
    ) -> Estimate:
        counted, valid = share_counted(standing.states), self._layout.states.sums.valid
        electorate, electors_counted, first, second = standing.states.sum(axis=0)[:4]
        left = forecast.state_votes_left
        left = (1 - counted) * valid if left is None else left
        votes, lead = first + second + left.sum(), first - second
        low90, high90, low95, high95 = (
            float(np.clip(forecast.share + side * forecast.reach(coverage) * forecast.sd, 0, 1))
            for coverage in (0.9, 0.95)
            for side in (-1, 1)
        )
        probability = forecast.win_probability
        is_projected = max(probability, 1 - probability) >= PROJECTION_PROBABILITY
        is_decided = kalman.is_decided(lead, counted, valid)
        finalists = self.contest.candidates
        raw = float(ratio(first, first + second, np.nan))
        shares = np.array([raw, forecast.share, low90, high90, low95, high95])
        candidates = tuple(
            CandidateEstimate(number, int(has), *map(_pct, each), _known(chance), None)
            for number, has, each, chance in (
                (finalists[0], first, shares, probability),
                (finalists[1], second, 1 - shares[[0, 1, 3, 2, 5, 4]], 1 - probability),
            )
        )
        return Estimate(
            collected_at=moment,
            counted_pct=float(100 * electors_counted / electorate),
            share_pct=_pct(forecast.share),
            low90_pct=_pct(low90),
            high90_pct=_pct(high90),
            low95_pct=_pct(low95),
            high95_pct=_pct(high95),
            win_probability=_known(probability),
            is_projected=is_projected,
            is_decided=is_decided,
            is_decided_absolute=kalman.is_decided_absolute(lead, electorate, first + second),
            projected_winner=finalists[int(probability < 0.5)] if is_projected else None,
            decided_winner=finalists[int(lead < 0)] if is_decided else None,
            margin_votes=_margin(forecast.share, votes),
            margin_low90_votes=_margin(low90, votes),
            margin_high90_votes=_margin(high90, votes),
            raw_share_pct=_pct(float(ratio(first, first + second, np.nan))),
            first_votes=int(first),
            second_votes=int(second),
            votes_left=round(left.sum()),
            swing_pp=_pct(forecast.swing),
            order_term_pp=_pct(forecast.order_term),
            swing_order_correlation=_known(forecast.correlation),
            level=level_name(standing.level.sum(axis=0)),
            model=model,
            first_number=finalists[0],
            second_number=finalists[1],
            warnings=self._warnings(standing, forecast),
            states=self._states(moment, standing, forecast, left),
            candidates=candidates,
            race_id=self.contest.race.race_id,
            valid_votes=int(first + second),
            is_complete=bool(electors_counted >= electorate),
        )

    def _warnings(self, standing: Standing, forecast: Forecast) -> tuple[Notice, ...]:
        is_confounded = forecast.correlation < CONFOUNDED_CORRELATION
        flags = {
            "no_prior": self.settings.prior_pct is None and forecast.state_sd is not None,
            "order_not_identified": is_confounded and forecast.sd > CONFOUNDED_SD,
        }
        return (*(Notice(code) for code, is_on in flags.items() if is_on), *standing.notices)

    def _states(
        self, moment: datetime, standing: Standing, forecast: Forecast, left: np.ndarray
    ) -> tuple[StateEstimate, ...]:
        rows, unknown = standing.states, np.full(len(left), np.nan)
        share = unknown if forecast.state_share is None else forecast.state_share
        reach = unknown if forecast.state_sd is None else forecast.state_sd * forecast.reach(0.9)
        raw = ratio(rows[:, VOTES][:, 0], rows[:, VOTES].sum(axis=1), np.nan)
        shares = np.column_stack(
            [raw, first_round_shares(self._layout), share, share - reach, share + reach]
        )
        ages = (moment - pd.DatetimeIndex(standing.updated_at)).total_seconds()
        columns = (
            self._layout.state_names,
            ratio(100 * rows[:, COUNTED], rows[:, TOTAL], 100).tolist(),
            *rows[:, VOTES].astype(int).T.tolist(),
            *([_pct(each) for each in column] for column in np.clip(shares, 0, 1).T.tolist()),
            np.rint(left).astype(int).tolist(),
            [level_name(known) for known in standing.level],
            [None if isnan(age) else round(age) for age in ages.tolist()],
        )
        return tuple(map(StateEstimate, *columns))


def _known(value: float) -> float | None:
    return None if isnan(value) else float(value)


def _pct(share: float) -> float | None:
    return _known(100 * share)


def _margin(share: float, votes: float) -> int | None:
    return None if isnan(share) else round((2 * share - 1) * votes)
