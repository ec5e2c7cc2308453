"""Screening every eligible place of an area."""

from collections import defaultdict
from itertools import pairwise

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.indicators import INDICATORS, leader_first, long_rows
from apura.audit.municipalities.elections import in_state
from apura.audit.places import roster as rosters
from apura.audit.places.concentration import concentration
from apura.audit.places.panel import KEY, NoPlacesError, screenable_years
from apura.audit.places.screening import (
    ACROSS,
    HISTORY_CLASSES,
    FittedPanel,
    PanelFitter,
    screen_places,
)
from apura.audit.places.settings import PlaceSettings
from apura.audit.screening import Scored, Screening
from apura.audit.screening.checks import (
    check_tables,
)
from apura.audit.screening.verdicts import precedent_rows, verdict_rows
from apura.progress import step
from apura.stats.deviations.model import MIN_UNITS
from apura.warehouse.scope import Scope, places_command
from apura.warehouse.workspace import Workspace

# Earlier elections are counted one by one only for places that anyone would ask about.
PRECEDENT_P_VALUE = 0.05


def analyse(workspace: Workspace, scope: Scope, settings: PlaceSettings) -> Tables:
    fitter = PanelFitter(workspace, scope.office)
    fits = _fit_elections(fitter, scope)
    roster, verdicts = (
        rosters.load_roster(workspace, scope),
        rosters.load_verdicts(workspace, scope),
    )
    controls = rosters.draw_controls(roster, settings)
    roster = roster.assign(untested_reason=roster["exclusion_reason"].astype(object))
    *earlier, now = fits
    with step(f"Screening {len(roster):,} polling places"):
        across = screen_places(now, earlier, scope.state, settings)
        found = {ACROSS: _tabulate(now, across, roster, verdicts, settings)}
        for name, classes in HISTORY_CLASSES.items():
            # One earlier election has scores enough, and each costs a fit.
            linked = [fitter.on_history(new, old, classes) for old, new in pairwise(fits[-3:])]
            latest, before = (linked or [None])[-1], [past for past in linked[:-1] if past]
            screening = screen_places(latest, before, scope.state, settings) if latest else None
            members = _following(roster, now, latest, classes)
            found[name] = _tabulate(latest, screening, members, verdicts, settings)
        parts = defaultdict(list)
        for name, tables in found.items():
            for table, rows in tables.items():
                parts[table].append(rows.assign(analysis=name))
        tables = {table: pd.concat(rows, ignore_index=True) for table, rows in parts.items()}
        in_area = in_state(now.panel.places, scope.state)
        reference = across.loaded_reference if across else None
        tables["place_concentration"] = concentration(
            fitter.against_state(now.panel).scored.take(in_area),
            reference.take(in_area) if reference else None,
            found[ACROSS]["place_tests"].query("is_flagged")[KEY],
            verdicts,
            settings.level,
        )
    tables["place_controls"] = controls
    return {name: rows.assign(area=scope.area) for name, rows in tables.items()}


def _fit_elections(fitter: PanelFitter, scope: Scope) -> list[FittedPanel]:
    """The scope's election, after every earlier one that has places."""
    years = screenable_years(fitter.workspace, scope.state)
    if scope.year not in years:
        advice = f"Load the section files with `{places_command(scope)}`."
        if years:
            advice = (
                f"They are loaded for {', '.join(map(str, years))}: try "
                f"`apura audit places --year {years[-1]} --state {scope.area}`."
            )
        raise NoPlacesError(
            f"No polling places of {scope.state or 'any state'} are loaded for both rounds of "
            f"{scope.year}, so none was screened. {advice}"
        )
    fits = fitter.across([y for y in screenable_years(fitter.workspace, None) if y <= scope.year])
    if not fits or fits[-1].panel.year != scope.year:
        raise NoPlacesError(
            f"Too few polling places of {scope.year} can be screened: the model needs "
            f"{MIN_UNITS}. marts.fct_place_coverage lists the exclusions."
        )
    return fits


def _following(
    roster: pd.DataFrame, now: FittedPanel, linked: FittedPanel | None, classes: str
) -> pd.DataFrame:
    """The roster, with each place's unit in an analysis of history, or why it has none."""
    panel = now.panel
    head = np.full(len(panel.places) + 1, -1)
    if linked and linked.series is not None:
        head[linked.series["row"]] = linked.series["series"]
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
    return members.assign(untested_reason=roster["untested_reason"].fillna(reason))


def _tabulate(
    fitted: FittedPanel | None,
    screening: Screening | None,
    members: pd.DataFrame,
    verdicts: pd.DataFrame,
    settings: PlaceSettings,
) -> Tables:
    """One analysis's rows of each table. `members` is its roster, with `untested_reason`."""
    tables, tested = {}, None
    if fitted and screening:
        family, precedents = screening.family, precedent_rows(screening)
        has_electorate = fitted.panel.places["has_electorate"][screening.members]
        tested = verdict_rows(screening).assign(
            base=family.size, base_kind=np.where(has_electorate, "electorate", "turnout")
        )
        is_unusual = screening.p_values < PRECEDENT_P_VALUE
        tables = {
            "place_predictions": _predictions(family),
            "place_precedents": precedents[is_unusual.repeat(len(precedents) // len(is_unusual))],
        }
    members = rosters.with_reasons(members, tested, is_fitted=fitted is not None)
    tests = rosters.complete_tests(tested, members, verdicts, settings)
    reference = screening and screening.reference
    summary = {
        "places": len(tests),
        "tested": tests["p_value"].count(),
        "flagged": tests["is_flagged"].sum(),
        "null_source": reference and str(reference.source),
    }
    return tables | {
        **check_tables("place", screening),
        "place_tests": tests,
        "place_coverage": rosters.coverage(members, tests, verdicts),
        "place_summaries": pd.DataFrame([summary]).astype({"null_source": "str"}),
    }


def _predictions(places: Scored) -> pd.DataFrame:
    first, expected = places.fit.units.first, places.fit.expected
    runoffs = {
        "observed": places.fit.units.second,
        "predicted": expected.mean,
        "low90": expected.low90,
        "high90": expected.high90,
    }
    changes = {
        name: 100 * leader_first(counts - first, first) / places.size[:, None]
        for name, counts in runoffs.items()
    }
    return long_rows(places.ids, "indicator", INDICATORS, **changes)
