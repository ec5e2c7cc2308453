"""`apura audit municipalities`, from the marts to the stored results."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.checks import POWER, empty, false_alarm_rows, power_rows
from apura.audit.indicators import CATEGORIES, MUNICIPALITY, accuracy
from apura.audit.municipalities import testing
from apura.audit.municipalities.elections import Election, in_state, load_elections
from apura.audit.municipalities.fitting import Fitted, cached_in, fit_elections
from apura.audit.municipalities.forecast import forecast_predictions
from apura.audit.municipalities.geography import Geography, load_geography
from apura.audit.municipalities.predictions import estimate_rows, model_predictions
from apura.audit.municipalities.states import state_tests
from apura.audit.settings import AuditSettings, Model
from apura.progress import step
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

CALIBRATION = {
    "size_class": "str",
    "threshold": "float64",
    "municipalities": "int64",
    "share_below": "float64",
    "checked_year": "int64",
}


@dataclass(frozen=True)
class Audit:
    """An election and those before it, fitted. `family` is None with too few units for a model."""

    scope: Scope
    settings: AuditSettings
    elections: list[Election]
    geography: Geography
    fits: dict[Model, dict[int, Fitted]]
    family: testing.Family | None


def prepare(workspace: Workspace, scope: Scope, settings: AuditSettings | None) -> Audit:
    settings = settings or AuditSettings()
    with step(f"Fitting the models up to {scope.year}"):
        elections = load_elections(workspace, scope.year, settings.retrospective)
        geography, fitter = load_geography(workspace), cached_in(workspace)
        fits = {
            model: fit_elections(elections, geography, replace(settings, model=model), fitter)
            for model in Model
        }
    fitted = fits[settings.model].get(scope.year)
    members = elections[-1].within(scope.state)
    family = testing.Family(fitted, members, settings) if fitted and members.any() else None
    return Audit(scope, settings, elections, geography, fits, family)


def analyse(workspace: Workspace, scope: Scope, settings: AuditSettings) -> Tables:
    """Fit on every loaded state, and test the scope's municipalities."""
    audit = prepare(workspace, scope, settings)
    with step("Testing, and measuring false alarms and power"):
        tables = {
            "municipality_predictions": _predictions(audit),
            "municipality_tests": _tests(audit),
            "state_tests": state_tests(audit.elections, audit.geography, settings, scope.state),
            **_model_tables(audit),
        }
    tables["audit_summaries"] = _summary(audit, tables)
    tables = {
        name: rows[in_state(rows, scope.state)] if "state" in rows else rows
        for name, rows in tables.items()
    }
    if audit.family:
        tables["municipality_scores"] = _held_out_scores(audit.family)
    return tables


def _held_out_scores(family: testing.Family) -> pd.DataFrame:
    """Every loaded municipality's deviation in each runoff count, in standard deviations."""
    scores = dict(zip(CATEGORIES, family.fitted.fit.count_scores().T, strict=True))
    return family.fitted.election.ids.assign(**scores)


def _predictions(audit: Audit) -> pd.DataFrame:
    rows = [forecast_predictions(audit.elections)]
    for model, fits in audit.fits.items():
        if fitted := fits.get(audit.scope.year):
            rows.append(model_predictions(fitted.election, model, fitted.fit))
    return pd.concat(rows)


def _tests(audit: Audit) -> pd.DataFrame:
    election, family = audit.elections[-1], audit.family
    everyone = pd.concat([election.rows, election.without_votes])
    ids = everyone[MUNICIPALITY].assign(
        family=audit.scope.area,
        model=str(audit.settings.model),
        electorate=everyone["electorate_round1"].astype("int64"),
    )
    with_votes, without_votes = ids.iloc[: len(election.rows)], ids.iloc[len(election.rows) :]
    if family is None:
        tests = testing.untested(with_votes, "too_few_municipalities").assign(is_priority=False)
    else:
        tests = testing.joint_tests(family, with_votes)
        tests["is_priority"] = tests["is_flagged"] & testing.is_large(family)
    no_votes = testing.untested(without_votes, "no_votes").assign(is_priority=False)
    tests = pd.concat([tests, no_votes]).join(_gaps(audit)).astype({"neighbours": "Int64"})
    return tests[in_state(tests, audit.scope.state)].sort_values(["state", "municipality_id_tse"])


def _gaps(audit: Audit) -> pd.DataFrame:
    """Each municipality's number of neighbours, and what the model lacked for it."""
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
    names = np.array(list(gaps))
    note = [",".join(names[found]) or None for found in np.column_stack(list(gaps.values()))]
    found = {"neighbours": neighbours, "note": pd.array(note, dtype="str")}
    return pd.DataFrame(found, index=election.rows.index)


def _model_tables(audit: Audit) -> Tables:
    family = audit.family
    tables = {"audit_power": empty(POWER), "audit_calibration": empty(CALIBRATION)}
    if family is None:
        return tables
    fitted = family.fitted
    tables |= {
        "municipality_estimates": estimate_rows(fitted.election, audit.settings.model, fitted.fit),
        "municipality_component_tests": testing.component_tests(family).assign(
            family=audit.scope.area
        ),
    }
    if family.reference:
        tables["audit_power"] = power_rows(
            fitted.fit,
            family.reference,
            family.critical,
            fitted.election.electorate,
            family.members,
        )
        tables["audit_calibration"] = pd.concat(
            false_alarm_rows(
                reference.p_values(checked.fit.scores()),
                checked.election.electorate,
                "municipalities",
            ).assign(checked_year=checked.election.year)
            for checked in (*fitted.earlier, fitted)
            if (reference := checked.reference(audit.settings))
        )
    return tables


def _summary(audit: Audit, tables: Tables) -> pd.DataFrame:
    settings, tests = audit.settings, tables["municipality_tests"]
    earlier = audit.family.fitted.earlier if audit.family else ()
    rows = tables["municipality_predictions"]
    scored = accuracy(rows[in_state(rows, audit.scope.state) & (rows["model"] == settings.model)])
    summary = {
        "model": str(settings.model),
        "correction": str(settings.correction),
        "level": settings.level,
        "priority_per_1000_electors": settings.priority_per_1000_electors,
        "municipalities": len(tests),
        "tested": tests["p_value"].count(),
        "flagged": tests["is_flagged"].sum(),
        "priorities": tests["is_priority"].sum(),
        "untested_reason": None if tests["p_value"].count() else tests["untested_reason"].max(),
        "fitted_municipalities": len(audit.elections[-1].rows) if audit.family else 0,
        "calibration_years": ",".join(str(past.election.year) for past in earlier),
        "calibration_scores": audit.family.fitted.calibration_scores if audit.family else 0,
        "median_detectable_shift_per_100_electors": (
            tests["detectable_shift_per_100_electors"].dropna().median()
        ),
        "mean_absolute_error": scored["mean_absolute_error"].mean(),
        "coverage90": scored["coverage90"].mean(),
        "is_retrospective": settings.retrospective,
    }
    return pd.DataFrame([summary]).astype({"untested_reason": "str"})
