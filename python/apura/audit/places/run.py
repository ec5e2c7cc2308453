"""Screening every eligible place of an area, and storing the tables."""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.places import roster as rosters
from apura.audit.places.concentration import concentration
from apura.audit.places.panel import (
    IDS,
    KEY,
    NoPlacesError,
    Panel,
    find_series,
    load_panel,
    screenable_years,
    with_history,
)
from apura.audit.places.screening import Screening, fit_panel, screen, tabulate
from apura.audit.places.settings import PlaceSettings
from apura.progress import step, track
from apura.stats.deviations.calibration import Reference, calibrate
from apura.stats.deviations.model import MIN_UNITS, Fit
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

ACROSS = "across_places"
HISTORY_CLASSES = {"history": "AB", "history_class_a": "A"}


@dataclass(frozen=True)
class Past:
    """What earlier elections give: the reference for scores, and the last one's fit."""

    reference: Reference | None
    last: tuple[Panel, Fit] | None


@dataclass(frozen=True)
class PlaceScreening:
    """`members` is the roster, with each place's unit in this analysis and `untested_reason`."""

    screening: Screening | None
    members: pd.DataFrame


def analyse(workspace: Workspace, scope: Scope, settings: PlaceSettings) -> Tables:
    panel = _require_panel(workspace, scope)
    roster = rosters.load_roster(workspace, scope)
    controls = rosters.draw_controls(roster, settings)
    past = _fit_past(workspace, scope.year, settings)
    with step(f"Screening {len(roster):,} polling places"):
        tables = _screen(workspace, scope, panel, roster, past, settings)
    tables["place_controls"] = controls
    return {name: rows.assign(area=scope.area) for name, rows in tables.items()}


def _require_panel(workspace: Workspace, scope: Scope) -> Panel:
    years = screenable_years(workspace, scope.state)
    if scope.year not in years:
        advice = "Load the section files with `apura run --places`."
        if years:
            advice = (
                f"They are loaded for {', '.join(map(str, years))}: try "
                f"`apura audit places --year {years[-1]} --state {scope.area}`."
            )
        raise NoPlacesError(
            f"No polling places of {scope.state or 'Brazil'} are loaded for both rounds of "
            f"{scope.year}, so none was screened. {advice}"
        )
    panel = load_panel(workspace, scope.year)
    if len(panel.places) < MIN_UNITS:
        raise NoPlacesError(
            f"Only {len(panel.places)} polling places of {scope.year} can be screened, and the "
            f"model needs {MIN_UNITS}. marts.fct_place_coverage lists the exclusions."
        )
    return panel


def _fit_past(workspace: Workspace, year: int, settings: PlaceSettings) -> Past:
    scores, last = [], None
    earlier = [loaded for loaded in screenable_years(workspace, None) if loaded < year]
    for loaded in track(earlier, "Fitting earlier elections"):
        panel = load_panel(workspace, loaded)
        if len(panel.places) >= MIN_UNITS:
            last = panel, fit_panel(workspace, ACROSS, panel)
            scores.append(last[1].scores())
    is_enough = sum(map(len, scores)) >= settings.min_calibration_scores
    return Past(calibrate(np.vstack(scores)) if is_enough else None, last)


def _screen(
    workspace: Workspace,
    scope: Scope,
    panel: Panel,
    roster: pd.DataFrame,
    past: Past,
    settings: PlaceSettings,
) -> Tables:
    across = screen(workspace, ACROSS, panel, scope.state)
    roster = roster.assign(untested_reason=roster["exclusion_reason"].astype(object))
    analyses = {ACROSS: PlaceScreening(across, roster)}
    for name, classes in HISTORY_CLASSES.items():
        analyses[name] = _against_history(workspace, scope, panel, roster, past, classes)
    verdicts = rosters.load_verdicts(workspace, scope)
    parts = defaultdict(list)
    for name, analysis in analyses.items():
        found = _tabulate(analysis, past.reference, verdicts, settings)
        for table, rows in found.items():
            parts[table].append(rows.assign(analysis=name))
    tables = {table: pd.concat(rows, ignore_index=True) for table, rows in parts.items()}
    tests = across.places[KEY].merge(parts["place_tests"][0], how="left", on=KEY)
    without_intercepts = replace(panel, units=replace(panel.units, field=None))
    tables["place_concentration"] = concentration(
        screen(workspace, "against_state", without_intercepts, scope.state),
        past.reference,
        tests["is_flagged"].to_numpy(),
        verdicts,
        settings.level,
    )
    return tables


def _against_history(
    workspace: Workspace, scope: Scope, panel: Panel, roster: pd.DataFrame, past: Past, classes: str
) -> PlaceScreening:
    head, screening = np.full(len(panel.places) + 1, -1), None
    if past.last:
        series = find_series(workspace, panel, past.last[0], classes)
        head[series["row"]] = series["series"]
        if series["series"].nunique() >= MIN_UNITS:
            linked = with_history(panel, past.last[1], series)
            screening = screen(workspace, f"history-{classes}", linked, scope.state)
    # An ineligible place is at row -1, the spare last cell.
    rows = head[panel.rows_of(roster, "unit_")]
    members = roster.copy()
    for column in KEY[1:]:
        followed = panel.places[column].to_numpy()[rows]
        members[f"unit_{column}"] = np.where(rows < 0, roster[f"unit_{column}"], followed)
    unlinked = np.select(
        [roster["link_class"] == "C", ~roster["link_class"].isin(list(classes))],
        ["no_link", "not_class_a"],
        "no_comparable_history",
    )
    reason = pd.Series(unlinked, dtype=object).where(rows < 0)
    members["untested_reason"] = roster["untested_reason"].fillna(reason)
    return PlaceScreening(screening if screening and len(screening.places) else None, members)


def _tabulate(
    analysis: PlaceScreening,
    reference: Reference | None,
    verdicts: pd.DataFrame,
    settings: PlaceSettings,
) -> Tables:
    members = analysis.members
    reason: str | None = "too_few_places"
    if analysis.screening is None:
        tables = {"place_tests": members[IDS].iloc[:0].assign(base=0)}
    else:
        tables = tabulate(analysis.screening, reference, settings)
        reason = None if reference else "too_little_history"
    if reason:
        members = members.fillna({"untested_reason": reason})
    tests = rosters.complete_tests(tables["place_tests"], members, verdicts, settings)
    coverage = rosters.coverage(members, tests, verdicts)
    return tables | {"place_tests": tests, "place_coverage": coverage}
