"""`apura audit municipalities`, from the marts to its tables."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.indicators import CATEGORIES, MUNICIPALITY, accuracy
from apura.audit.municipalities.components import component_rows
from apura.audit.municipalities.elections import Election, in_state, load_elections
from apura.audit.municipalities.fitting import Fitted, cached_in, fit_elections
from apura.audit.municipalities.forecast import forecast_predictions
from apura.audit.municipalities.geography import Geography, load_geography
from apura.audit.municipalities.impact import impact_rows
from apura.audit.municipalities.predictions import estimate_rows, model_predictions
from apura.audit.municipalities.predictors import use_rows
from apura.audit.municipalities.states import state_tests
from apura.audit.screening import Screening
from apura.audit.screening.checks import (
    check_tables,
)
from apura.audit.screening.verdicts import deviations, precedent_rows, untested_rows, verdict_rows
from apura.audit.settings import AuditSettings, Model
from apura.progress import step
from apura.stats.deviations.model import MIN_UNITS
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace


@dataclass(frozen=True)
class Audit:
    """An election and those before it, fitted. Too few units for a model leave no `screening`."""

    scope: Scope
    settings: AuditSettings
    elections: list[Election]
    geography: Geography
    fits: dict[Model, dict[int, Fitted]]
    screening: Screening | None

    @property
    def fitted(self) -> Fitted:
        return self.fits[self.settings.model][self.scope.year]


def prepare(workspace: Workspace, scope: Scope, settings: AuditSettings) -> Audit:
    with step(f"Fitting the models up to {scope.year}"):
        elections = load_elections(workspace, scope.year, settings.retrospective)
        geography, fitter = load_geography(workspace), cached_in(workspace, scope.office)
        fits = {
            model: fit_elections(elections, geography, replace(settings, model=model), fitter)
            for model in Model
        }
    fitted, election = fits[settings.model].get(scope.year), elections[-1]
    # Other races say little of how this one's finalists shared the eliminated candidates' votes.
    in_race = election.rows.groupby("race_id")["state"].transform("size").to_numpy()
    members = election.within(scope.state) & (in_race >= MIN_UNITS)
    screening = fitted.screen(members, settings) if fitted and members.any() else None
    return Audit(scope, settings, elections, geography, fits, screening)


def analyse(workspace: Workspace, scope: Scope, settings: AuditSettings) -> Tables:
    """Fit on every loaded state, and test the scope's municipalities."""
    audit = prepare(workspace, scope, settings)
    election = audit.elections[-1]
    with step("Testing, and measuring calibration and power"):
        tests = _tests(audit)
        tables = {
            "municipality_predictions": _predictions(audit),
            "municipality_tests": tests,
            "audit_covariates": use_rows(workspace, election, settings),
            "audit_impact": impact_rows(workspace, election, tests),
            **_model_tables(audit),
            **check_tables("audit", audit.screening),
        }
        # Each governor's race is one state, which leaves no other to compare it with.
        if scope.office.is_national:
            tables["state_tests"] = state_tests(audit.elections, audit.geography, settings)
    tables = {
        name: rows[in_state(rows, scope.state)] if "state" in rows else rows
        for name, rows in tables.items()
    }
    tables["audit_summaries"] = _summary(workspace, audit, tables)
    if audit.screening:
        scores = dict(zip(CATEGORIES, audit.fitted.fit.count_scores().T, strict=True))
        tables["municipality_scores"] = election.ids.assign(**scores)
    return tables


def _predictions(audit: Audit) -> pd.DataFrame:
    rows = [forecast_predictions(audit.elections)]
    for model, fits in audit.fits.items():
        if fitted := fits.get(audit.scope.year):
            rows.append(model_predictions(fitted.election, model, fitted.fit))
    return pd.concat(rows)


def _tests(audit: Audit) -> pd.DataFrame:
    election, screening, settings = audit.elections[-1], audit.screening, audit.settings
    is_tested = screening.members if screening else np.zeros(len(election.rows), bool)
    parts = [
        untested_rows(election.ids[~is_tested], "too_few_municipalities").assign(is_priority=False),
        untested_rows(election.without_votes[MUNICIPALITY], "no_votes").assign(is_priority=False),
    ]
    if screening:
        largest = np.abs(deviations(screening.family)["deviation_per_1000_electors"]).max(axis=1)
        is_priority = screening.is_flagged & (largest >= settings.priority_per_1000_electors)
        parts.insert(0, verdict_rows(screening).assign(is_priority=is_priority))
    electorate = pd.concat([election.rows, election.without_votes])["electorate_round1"]
    tests = pd.concat(parts).join(_context(audit))
    tests = tests.assign(model=str(settings.model), electorate=electorate.astype("int64"))
    tests = tests.astype({"neighbours": "Int64", "has_mayoral_ballot": "boolean"})
    return tests[in_state(tests, audit.scope.state)].sort_values(["state", "municipality_id_tse"])


def _context(audit: Audit) -> pd.DataFrame:
    """Each municipality's known events and number of neighbours, and what the model lacked."""
    *earlier, election = audit.elections
    edges = audit.geography.edges(election, audit.settings)
    neighbours = np.bincount(edges.ravel(), minlength=len(election.rows))
    has_boundary = np.isfinite(audit.geography.positions(election)[:, 0])
    gaps = {
        "no_history": sum((election.rows_in(past) >= 0 for past in earlier), 0 * neighbours) == 0,
        "no_boundary": ~has_boundary,
        "no_neighbours": has_boundary & (neighbours == 0),
        "missing_covariates": election.covariates.isna().any(axis=1).to_numpy(),
    }
    found = {
        "known_event": _names_that_hold(election.events != 0),
        "has_mayoral_ballot": election.has_mayoral_ballot,
        "neighbours": neighbours,
        "note": _names_that_hold(pd.DataFrame(gaps)),
    }
    return pd.DataFrame(found, index=election.rows.index)


def _names_that_hold(marks: pd.DataFrame) -> pd.api.extensions.ExtensionArray:
    names = marks.columns.to_numpy()
    return pd.array([",".join(names[row]) or None for row in marks.to_numpy(bool)], dtype="str")


def _model_tables(audit: Audit) -> Tables:
    screening = audit.screening
    if screening is None:
        return {}
    fitted = audit.fitted
    return {
        "municipality_estimates": estimate_rows(fitted.election, audit.settings.model, fitted.fit),
        "municipality_component_tests": component_rows(screening),
        "municipality_precedents": precedent_rows(screening),
    }


def _summary(workspace: Workspace, audit: Audit, tables: Tables) -> pd.DataFrame:
    settings, screening, tests = audit.settings, audit.screening, tables["municipality_tests"]
    reference, earlier = (screening.reference, screening.earlier) if screening else (None, ())
    rows = tables["municipality_predictions"]
    scored = accuracy(rows[rows["model"] == settings.model])
    expected = query(
        workspace,
        """select state, municipalities_expected
        from marts.fct_election_coverage inner join marts.dim_elections using (race_id)
        where dim_elections.election_year = ? and state = coalesce(?, state) and is_complete""",
        [audit.scope.year, audit.scope.state],
    )
    is_loaded = expected["state"].isin(tests["state"])
    summary = {
        "model": str(settings.model),
        "priority_per_1000_electors": settings.priority_per_1000_electors,
        "states": ",".join(tests["state"].unique()),
        "missing_states": (~is_loaded).sum(),
        "expected_municipalities": max(
            expected.loc[is_loaded, "municipalities_expected"].sum(), len(tests)
        ),
        "municipalities": len(tests),
        "tested": tests["p_value"].count(),
        "flagged": tests["is_flagged"].sum(),
        "flagged_with_event": (tests["is_flagged"] & tests["known_event"].notna()).sum(),
        "priorities": tests["is_priority"].sum(),
        "untested_reason": None if tests["p_value"].count() else tests["untested_reason"].max(),
        "is_spread_wide": tables["audit_spreads"]["is_wide"].any(),
        "fitted_municipalities": len(audit.elections[-1].rows) if screening else 0,
        "null_source": reference and str(reference.source),
        "calibration_years": ",".join(str(past.year) for past in earlier),
        "calibration_scores": sum((~past.has_event).sum() for past in earlier),
        "median_detectable_shift_per_100_electors": (
            tests["detectable_shift_per_100_electors"].dropna().median()
        ),
        "mean_absolute_error": scored["mean_absolute_error"].mean(),
        "coverage90": scored["coverage90"].mean(),
        "is_retrospective": settings.retrospective,
    }
    texts = dict.fromkeys(["untested_reason", "null_source"], "str")
    return pd.DataFrame([summary]).astype(texts | {"expected_municipalities": "int64"})
