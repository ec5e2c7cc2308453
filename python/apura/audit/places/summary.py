"""A screening's results, for the terminal."""

import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.places.panel import KEY
from apura.audit.places.run import ACROSS
from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace

REASONS = {
    "too_little_history": "too few places of earlier elections are loaded to calibrate a test",
    "too_few_places": "too few places have a link",
}


def with_names(workspace: Workspace, rows: pd.DataFrame) -> pd.DataFrame:
    """The rows with their municipality's and place's names in front, where they have the ids."""
    if "place_number" in rows:
        places = query(
            workspace,
            f"""select election_year, {", ".join(KEY)}, place_name
            from marts.dim_places where round = 1""",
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


def summarise(tables: Tables) -> list[str]:
    tests = tables["place_tests"]
    lines = [_describe(name, rows) for name, rows in tests.groupby("analysis")]
    across = tests[tests["analysis"] == ACROSS]
    is_by_turnout = (across["base_kind"] == "turnout").any()
    base = "first-round voters" if is_by_turnout else "electors"
    if is_by_turnout:
        lines.append(
            "The section files lack the electorate, so figures are per 100 first-round voters, "
            "and a change in abstentions is minus the change in turnout."
        )
    if (tested := across[across["p_value"].notna()]).size:
        typical = tested["detectable_shift_per_100"].fillna(float("inf")).median()
        lines.append(
            f"At the median place, a shift between the finalists is flagged from {typical:.0f} "
            f"votes per 100 {base}; smaller ones go unseen."
            if typical < float("inf")
            else "At most places, no shift between the finalists could be large enough to flag."
        )
    lines.append(
        f"These results are {tests['label'].iloc[0]}. A flag is not evidence of fraud, and the "
        "absence of flags does not certify an election."
    )
    return lines


def _describe(analysis: str, tests: pd.DataFrame) -> str:
    if tests["p_value"].isna().all():
        reason = next(
            (REASONS[name] for name in REASONS if name in tests["untested_reason"].array), None
        )
        return f"{analysis}: no p-values, because {reason or 'no place has a comparable history'}."
    selective = tests["is_flagged_selectively"].sum()
    return (
        f"{analysis}: {tests['is_flagged'].sum():,} flagged of {tests['p_value'].count():,} tested"
        f", {tests['p_value'].isna().sum():,} not tested"
        + (f"; {selective:,} stand out within flagged municipalities." if selective else ".")
    )
