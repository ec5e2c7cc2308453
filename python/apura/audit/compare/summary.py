"""A comparison in sentences. None of them names a cause."""

from collections.abc import Iterator

import pandas as pd

from apura.audit.analysis import Tables
from apura.audit.screening.wording import COUNTS
from apura.progress import printable
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

SINGULARS = {"section": "ballot box", "municipality": "municipality"}
PLURALS = {"section": "ballot boxes", "municipality": "municipalities"}
REASONS = {
    "too_few_others": "too few other units are left to learn from",
    "nothing_alike": "no unit outside the group is like any unit in it",
    "whole_municipalities": (
        "levels can be compared only inside a municipality, and too few have boxes on both sides"
    ),
    "picked_by_vote": "the group was already apart in its first-round vote, so no box is like it",
    "several_races": "each state has its own finalists; give --state",
}
SHARES = {"runoff_share": "Runoff share", "share_change": "Change in the share"}


def answer(workspace: Workspace, scope: Scope, tables: Tables) -> Iterator[str]:
    rows = tables["group_comparisons"].sort_values("compared_year", ascending=False, kind="stable")
    return map(printable, "\n".join([_heading(rows), *_findings(rows)]).splitlines())


def _heading(rows: pd.DataFrame) -> str:
    first = rows.iloc[0]
    area = "that are loaded" if first["area"] == "all" else f"of {first['area']}"
    units = (SINGULARS if first["group_units"] == 1 else PLURALS)[first["unit_level"]]
    text = (
        f"{first['group_name']}, {first['election_year']}: {first['group_units']:,} "
        f"{units} against the other {first['other_units']:,} {area}."
    )
    if first["group_kind"] == "file" and (lost := first["listed_units"] - first["group_units"]):
        text += f" Another {lost:,} are listed, but lack two comparable rounds."
    return text


def _findings(rows: pd.DataFrame) -> Iterator[str]:
    # Given the first round, the share's level only repeats the effect on its change.
    rows = rows[(rows["indicator"] != "runoff_share") | (rows["compared_on"] != "first_round")]
    now = rows[~rows["is_placebo"]]
    for _, row in now.iterrows():
        yield _describe(row)
    if (now["base_kind"] == "turnout").any():
        yield "The section files lack the electorate, so rates are per 100 first-round voters."
    yield _placebos(rows[rows["is_placebo"] & rows["p_value"].notna()])
    yield (
        f"Groups compared for this election so far: {now['comparisons_tried'].max()}. With no "
        "difference at all, one row in twenty has p below 0.05."
    )
    yield (
        f"These results are {now['label'].iloc[0]}. An effect is an association and not a cause: "
        "whatever else sets the group apart is in it too."
    )


def _describe(row: pd.Series) -> str:
    name = row["indicator"]
    if pd.isna(row["raw_difference"]):
        return f"There is no {name}, because {REASONS[row['no_effect_reason']]}."
    if name in COUNTS:
        base = "voters" if row["base_kind"] == "turnout" else "electors"
        subject, unit, votes = f"Change in {COUNTS[name]}", f"per 100 {base}", COUNTS[name]
    else:
        candidate = f"{row['finalist_a_name']} ({row['finalist_a_number']})"
        subject, unit = f"{SHARES[name]} of {candidate}", "points"
        votes = "votes in that candidate's lead"
    raw = f"{subject}: {row['raw_difference']:+.2f} {unit} raw."
    if pd.isna(row["effect"]):
        return f"{raw} No effect is given, because {REASONS[row['no_effect_reason']]}."
    is_part = row["comparable_units"] < row["group_units"]
    among = f", in the {row['comparable_units']:,} that have a like" if is_part else ""
    if row["compared_on"] != "first_round":
        among += f", against boxes of the same {row['compared_on']} however they voted in round 1"
    margin = row["margin_votes"]
    against = "" if pd.isna(margin) else f", against a margin of {abs(margin):,}"
    # Municipalities count equally in the effect, and by their size in the votes.
    in_votes = "That is" if row["unit_level"] == "section" else "A second estimate, by size, gives"
    return (
        f"{raw} Like for like, {row['effect']:+.2f} (90% interval {row['low90']:+.2f} to "
        f"{row['high90']:+.2f}){among}.\n"
        f"  {in_votes} {_round(row['low90_votes'])} to "
        f"{_round(row['high90_votes'])} {votes}{against}. An effect of "
        f"{row['detectable_effect']:.2f} would be found four times in five."
    )


def _round(votes: float) -> str:
    return f"{float(f'{votes:.2g}'):+,.0f}"


def _placebos(tested: pd.DataFrame) -> str:
    if tested.empty:
        return "There is no placebo, since no earlier election is loaded with a like group."
    small = tested[tested["p_value"] < 0.05]
    levels = " or ".join(PLURALS[level] for level in tested["unit_level"].unique())
    years = ", ".join(map(str, tested["compared_year"].unique()))
    text = (
        f"As a placebo, the same {levels} in {years} have p below 0.05 in {len(small)} of "
        f"{len(tested)} comparisons"
    )
    if small.empty:
        return f"{text}."
    named = ", ".join(f"{row.indicator} in {row.compared_year}" for row in small.itertuples())
    return f"{text} ({named}). A difference that was there before is not this election's own."
