"""From counts that have been screened to each model's estimate."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from apura.night.abroad import FIRST_ROUND_COLUMNS, RUNOFF_COLUMNS
from apura.night.calibration import in_force
from apura.night.contest import Contest, PriorPct, Snapshot
from apura.night.estimate import Estimate
from apura.night.models import MODELS, Inputs, ModelUnavailableError, why_unavailable
from apura.night.settings import Settings
from apura.night.summary import summarise_forecast
from apura.night.tracker import Tracker
from apura.stats.nowcast.forecast import shares_of


def polled_shares(contest: Contest, prior_pct: PriorPct) -> np.ndarray | None:
    """By ballot number. Those whom the polls leave out split what the others leave."""
    if not (named := contest.prior_by_number(prior_pct)):
        return None
    shares = [named.get(number, np.nan) / 100 for number in sorted(contest.candidates)]
    polled = np.array(shares if contest.is_runoff else [*shares, np.nan])
    rest = max(1 - np.nansum(polled), 0) / max(np.isnan(polled).sum(), 1)
    return shares_of(np.nan_to_num(polled, nan=rest))


class Forecaster:
    def __init__(self, contest: Contest, settings: Settings) -> None:
        self._contest = contest
        self._inputs = Inputs(
            Tracker(contest, in_force(settings.calibration, contest.held_on)),
            polled_shares(contest, settings.prior_pct),
            settings.reference(contest.race.office),
        )
        self._checked: set[str] = set()

    def update(self, snapshot: Snapshot, models: Sequence[str]) -> list[Estimate]:
        for model in set(models) - self._checked:
            if reason := why_unavailable(model, self._contest):
                raise ModelUnavailableError(reason)
            self._checked.add(model)
        self._inputs.tracker.add(snapshot)
        if snapshot.abroad is not None:
            self._add_countries(snapshot.abroad)
        moment, inputs = snapshot.collected_at, self._inputs
        return [
            summarise_forecast(MODELS[model](inputs), model, moment, self._contest, inputs)
            for model in models
        ]

    def _add_countries(self, rows: pd.DataFrame) -> None:
        if self._contest.candidates != self._inputs.tracker.contest.candidates:
            sides = [*FIRST_ROUND_COLUMNS, *RUNOFF_COLUMNS]
            swapped = [*FIRST_ROUND_COLUMNS[::-1], *RUNOFF_COLUMNS[::-1]]
            rows = rows.rename(columns=dict(zip(sides, swapped, strict=True)))
        rows = pd.concat([self._inputs.countries, rows]).drop_duplicates("country", keep="last")
        self._inputs = replace(self._inputs, countries=rows)
