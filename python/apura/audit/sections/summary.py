"""A ballot-box screening's results, for the terminal."""

from collections.abc import Iterator

import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.places.summary import described, with_names
from apura.audit.screening import NullSource, wording
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

NAMES = ["state", "municipality_name", "zone", "section"]
REASONS = {
    "transit": "for voters in transit",
    "special_area": "abroad",
    "not_in_both_rounds": "used in one round only",
    "uncounted": "not installed, or counted apart",
    "unreconciled": "with votes that do not add up to their turnout",
    "prison": "in prisons",
    "aggregation_changed": "aggregated differently in each round",
    "electorate_changed": "whose electorate changed by over a tenth",
    "too_few_voters": "with under ten valid votes",
    "no_building": "in no known building",
    "too_little_history": "with too few boxes elsewhere to learn from",
}


def answer(workspace: Workspace, scope: Scope, tables: Tables) -> Iterator[str]:
    tests, summary = tables["section_tests"], tables["section_summaries"].iloc[0]
    tested = tests[tests["p_value"].notna()]
    states = tests.loc[~tests["state"].isin(["ZZ", "VT"]), "state"].unique()
    yield (
        f"Ballot boxes of {wording.area_name(scope, states)}, {scope.year} ({summary['label']}): "
        f"{summary['flagged']:,} flagged of {len(tested):,} tested."
    )
    if len(untested := tests["untested_reason"].value_counts()):
        counts = "; ".join(f"{count:,} {REASONS[str(why)]}" for why, count in untested.items())
        yield f"Not tested: {counts}. `apura audit sections --show exclusions` lists them."
    if len(tested):
        source = summary["null_source"]
        yield f"Each box is read against {wording.NULL_SOURCES[source]}." + (
            " A change made in most boxes would go unseen."
            * (source != NullSource.EARLIER_ELECTIONS)
        )
        yield from _limits(tested)
    yield wording.CAUTION


def most_unusual(workspace: Workspace, scope: Scope, tests: pd.DataFrame) -> pd.DataFrame:
    """The flagged boxes, and then the next most unusual."""
    tests = described(workspace, scope, tests)
    facts = [
        "base",
        "neighbours",
        wording.DEVIATION,
        "p_value",
        "q_value",
        "verdict",
        "known_event",
    ]
    return tests[[*NAMES, *facts]]


def exclusions(workspace: Workspace, scope: Scope, tests: pd.DataFrame) -> pd.DataFrame:
    rows = with_names(workspace, scope, tests.dropna(subset="untested_reason"))
    return rows[[*NAMES, "municipality_id_tse", "place_name", "base", "untested_reason"]]


def _limits(tested: pd.DataFrame) -> list[str]:
    typical = tested["detectable_shift_votes"].astype(float).fillna(float("inf")).median()
    lines = [
        f"In the median box, {typical:.0f} votes moved between the finalists would be flagged. "
        "Smaller moves go unseen, and so does one that a building's boxes share."
        if typical < float("inf")
        else "In most boxes, no move between the finalists could be large enough to flag."
    ]
    if alone := (tested["neighbours"] == 0).sum():
        lines.append(
            f"{alone:,} boxes are alone in their building and were compared with their "
            "municipality, so whatever happened at the building counts as theirs."
        )
    if (tested["base_kind"] == "turnout").any():
        lines.append(
            "The section files lack the electorate, so a change in abstentions is minus the "
            "change in turnout."
        )
    return lines
