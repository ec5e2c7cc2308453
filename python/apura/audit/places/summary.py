"""A screening's results, for the terminal."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.places.panel import KEY
from apura.audit.places.roster import RENAMED
from apura.audit.places.screening import ACROSS
from apura.audit.screening import wording
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

REASONS = {
    "too_little_history": "too few places are loaded to calibrate a test",
    "too_few_places": "too few places have a link",
    "only_place": "no municipality has two places to compare",
}


def with_names(workspace: Workspace, scope: Scope, rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with their municipality's and place's names in front, where they have the ids."""
    if "place_number" in rows:
        places = query(
            workspace,
            f"""select election_year, {", ".join(KEY)}, place_name
            from {scope.marts}.dim_places where round = 1""",
        )
        rows = rows.merge(places, how="left", on=["election_year", *KEY])
    if "municipality_id_tse" in rows:
        municipalities = query(
            workspace,
            "select state, municipality_id_tse, municipality_name from marts.dim_municipalities",
        )
        rows = rows.merge(municipalities, how="left", on=["state", "municipality_id_tse"])
    names = [name for name in ("municipality_name", "place_name") if name in rows]
    return rows[[*names, *rows.columns.drop(names)]]


def coverage_by_verdict(coverage: pd.DataFrame) -> pd.DataFrame:
    """Flagged and unflagged municipalities apart: their places must be examined alike."""
    verdict = coverage["is_municipality_flagged"].map({True: "flagged", False: "unflagged"})
    groups = coverage.assign(verdict=verdict.fillna("untested"), municipalities=1)
    counts = ["municipalities", *coverage.filter(like="places").columns]
    return groups.groupby(["analysis", "verdict"], as_index=False)[counts].sum()


def described(workspace: Workspace, scope: Scope, tests: pd.DataFrame) -> pd.DataFrame:
    """The most unusual places or ballot boxes, with names, and deviation and verdict in words."""
    tests = with_names(workspace, scope, wording.flags_and_next(tests))
    tests = tests.rename(columns={new: old for old, new in RENAMED.items()})
    texts = wording.deviation_texts(tests, wording.candidate_names(workspace, scope))
    verdict = np.where(tests["is_flagged"], "flagged", "not flagged")
    return tests.assign(**{wording.DEVIATION: texts}, verdict=verdict)


def most_unusual(workspace: Workspace, scope: Scope, tables: Tables) -> pd.DataFrame:
    """The places flagged across places, and then the next most unusual."""
    tests = described(workspace, scope, _across(tables["place_tests"]))
    facts = ["base", wording.DEVIATION, "p_value", "q_value", "verdict"]
    return tests[["municipality_name", "place_name", *KEY[1:], *facts]]


def answer(workspace: Workspace, scope: Scope, tables: Tables) -> Iterator[str]:
    tests = tables["place_tests"]
    area = wording.area_name(scope, tests["state"].unique())
    yield f"Polling places of {area}, {scope.year} ({tests['label'].iloc[0]}):"
    for summary in tables["place_summaries"].itertuples():
        yield _describe(summary, tests[tests["analysis"] == summary.analysis])
    yield from wording.wide_spreads(_across(tables["place_spreads"]), "places")
    is_by_turnout = (tests["base_kind"] == "turnout").any()
    if is_by_turnout:
        yield (
            "The section files lack the electorate, so figures are per 100 first-round voters, "
            "and a change in abstentions is minus the change in turnout."
        )
    if len(power := _across(tables["place_power"])):
        base = "first-round voters" if is_by_turnout else "electors"
        yield from wording.detectable_sizes(power, "place", base)
    yield wording.CAUTION


def _across(rows: pd.DataFrame) -> pd.DataFrame:
    return rows[rows["analysis"] == ACROSS]


def _describe(summary: Any, tests: pd.DataFrame) -> str:
    if not summary.tested:
        reason = next(
            (REASONS[name] for name in REASONS if name in tests["untested_reason"].array),
            "no place has a comparable history",
        )
        return f"{summary.analysis}: no p-values, because {reason}."
    selective, untested = tests["is_flagged_selectively"].sum(), summary.places - summary.tested
    return (
        f"{summary.analysis}: {summary.flagged:,} flagged of {summary.tested:,} tested against "
        f"{wording.NULL_SOURCES[summary.null_source]}; {untested:,} not tested"
        + (f"; {selective:,} stand out within flagged municipalities." if selective else ".")
    )
