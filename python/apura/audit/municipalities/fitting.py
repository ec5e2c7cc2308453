"""Fitting the count model to each election in turn, each building on those before it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from apura.audit.municipalities.elections import Election
from apura.audit.municipalities.geography import Geography
from apura.audit.municipalities.predictors import predictors
from apura.audit.screening import Scored, Screening, screen
from apura.audit.screening.cache import cached_fit
from apura.audit.settings import AuditSettings, Model, SpecialRule
from apura.races import Office
from apura.stats.deviations import model
from apura.stats.deviations.model import Fit, Units
from apura.warehouse.workspace import Workspace

Fitter = Callable[[Election, Units, AuditSettings], Fit]


@dataclass(frozen=True)
class Fitted:
    election: Election
    fit: Fit
    earlier: tuple["Fitted", ...]

    @cached_property
    def scored(self) -> Scored:
        election = self.election
        facts = election.electorate, election.finalists, election.has_mayoral_ballot
        return Scored(election.ids, self.fit, *facts)

    def screen(self, members: np.ndarray, settings: AuditSettings) -> Screening:
        return screen(self.scored, members, [past.scored for past in self.earlier], settings)


def fit_afresh(_: Election, units: Units, settings: AuditSettings) -> Fit:
    return model.fit(units, settings)


def fit_elections(
    elections: Sequence[Election],
    geography: Geography,
    settings: AuditSettings,
    fitter: Fitter = fit_afresh,
    earlier: Sequence[Fitted] = (),
) -> dict[int, Fitted]:
    """The fits by year. An election with too few units to learn from has none."""
    fitted = {past.election.year: past for past in earlier}
    for election in elections:
        trains, before = _trains(election, settings), tuple(fitted.values())
        if trains.sum() >= model.MIN_UNITS:
            field = None
            if settings.model == Model.SPATIAL:
                field = geography.field(election, settings)
            history = [(past.election, past.fit) for past in before]
            units = replace(predictors(election, history, settings), field=field, trains=trains)
            fitted[election.year] = Fitted(election, fitter(election, units, settings), before)
    return fitted


def refit(
    fitted: Fitted, geography: Geography, settings: AuditSettings, fitter: Fitter = fit_afresh
) -> Fitted | None:
    """One election under other settings, on the same history."""
    fits = fit_elections([fitted.election], geography, settings, fitter, fitted.earlier)
    return fits.get(fitted.election.year)


def cached_in(workspace: Workspace, office: Office) -> Fitter:
    """Keeps each election's last fit, so that history is not fitted again for every state."""
    return lambda election, units, settings: cached_fit(
        workspace, f"{office}-{settings.model}-{election.year}", units, settings
    )


def _trains(election: Election, settings: AuditSettings) -> np.ndarray:
    trains = np.ones(len(election.rows), bool)
    if settings.transit_rule == SpecialRule.NO_TRAINING:
        transit = election.controls[["transit_electorate_pct", "transit_change_pct"]]
        trains &= ~(transit > 0).any(axis=1).to_numpy()
    if settings.special_sections_rule == SpecialRule.NO_TRAINING:
        special = election.rows[["special_categories_round1", "special_categories_round2"]]
        trains &= ~(special > 0).any(axis=1).to_numpy()
    return trains
