"""Margins: one row per unit, with its earlier counts in `from_*` and its later ones in `to_*`."""

from pathlib import Path

import pandas as pd

from apura.errors import ApuraError
from apura.sources.user_tables import Column, Kind, read_table
from apura.warehouse.database import has_relation, query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

MAX_OPTIONS = 30
MAX_COUNT = 10**10
# Margins say next to nothing about a candidate with less than this share of the first round.
POOLED_BELOW_SHARE = 0.01

IN_SCOPE = "election_year = $year and state = coalesce($state, state)"
UNITS = {
    "place": f"""
        select *, concat_ws('-', municipality_id_tse, zone, place_number) as unit
        from marts.fct_place_changes
        where {IN_SCOPE} and exclusion_reason is null and municipality_id_ibge is not null""",
    "municipality": f"""
        select *, municipality_id_tse as unit
        from marts.fct_municipality_changes where {IN_SCOPE} and not is_special_area""",
}
VOTES = {
    "place": f"""
        select concat_ws('-', municipality_id_tse, unit_zone, unit_place_number) as unit,
            candidate_number, votes
        from marts.fct_place_votes join marts.fct_place_units
            using (election_year, round, state, municipality_id_tse, zone, place_number)
        where {IN_SCOPE} and round = 1""",
    "municipality": f"""
        select municipality_id_tse as unit, candidate_number, votes
        from marts.fct_municipality_votes where {IN_SCOPE} and round = 1""",
}


def read_margins(path: Path) -> pd.DataFrame:
    sides = ("from_", "to_")
    wanted = [
        Column(f"{side}*", Kind.INTEGER, minimum=0, maximum=MAX_COUNT, is_summed=True)
        for side in sides
    ]
    margins = read_table(path, wanted)
    for side in sides:
        options = margins.filter(regex=f"^{side}")
        if options.shape[1] > MAX_OPTIONS:
            raise ApuraError(
                f"{path} has {options.shape[1]} {side}* columns, and the limit is {MAX_OPTIONS}. "
                "Add the small options together in one column."
            )
        # A total beside its parts would count every elector twice.
        is_total = options.mul(2).eq(options.sum(axis=1), axis=0).all() & options.any()
        if options.shape[1] > 2 and len(options) > 1 and is_total.any():
            raise ApuraError(
                f"In {path}, {is_total.idxmax()} is the sum of the other {side}* columns. "
                "Remove or rename it, so that each elector is counted once."
            )
    if not (
        margins.filter(regex="^from_").any(axis=1) & margins.filter(regex="^to_").any(axis=1)
    ).any():
        raise ApuraError(f"{path} has no row with votes in both its from_* and its to_* columns.")
    return margins


def best_level(workspace: Workspace, scope: Scope) -> str:
    """Places, where every municipality of the area has some with both rounds."""
    if not has_relation(workspace, "marts.fct_place_changes"):
        return "municipality"
    lacking = query(
        workspace,
        f"""select municipality_id_tse from ({UNITS["municipality"]})
        except select municipality_id_tse from ({UNITS["place"]})""",
        {"year": scope.year, "state": scope.state},
    )
    return "place" if lacking.empty else "municipality"


def load_margins(workspace: Workspace, scope: Scope, level: str) -> pd.DataFrame:
    """Without an electorate for every unit there are no abstention columns."""
    parameters = {"year": scope.year, "state": scope.state}
    units = query(workspace, f"{UNITS[level]} order by unit", parameters).set_index("unit")
    if units.empty:
        raise ApuraError(
            f"No {level} has both rounds of {scope.year} in {scope.state or 'Brazil'}. "
            "Load section files with `apura run --places`, or use --level municipality."
        )
    votes = query(workspace, VOTES[level], parameters)
    first = votes.groupby(["unit", "candidate_number"])["votes"].sum().unstack(fill_value=0)
    first = first.reindex(units.index, fill_value=0)
    finalists = query(
        workspace,
        "select finalist_a_number, finalist_b_number from marts.dim_elections "
        "where election_year = ?",
        [scope.year],
    ).iloc[0]
    totals = first.sum().sort_values(ascending=False)
    large = totals.index[totals >= POOLED_BELOW_SHARE * totals.sum()]
    named = list(dict.fromkeys([*finalists, *large]))
    margins = first.reindex(columns=named, fill_value=0).add_prefix("from_")
    margins["from_other"] = first.sum(axis=1) - margins.sum(axis=1)
    counts = {"blank": "blank_votes", "null": "null_votes", "abstention": "abstentions"}
    columns = {f"from_{option}": f"{count}_round1" for option, count in counts.items()}
    columns |= {
        f"to_{n}": f"finalist_{side}_votes_round2" for side, n in zip("ab", finalists, strict=True)
    }
    columns |= {f"to_{option}": f"{count}_round2" for option, count in counts.items()}
    margins = margins.assign(**{option: units[column] for option, column in columns.items()})
    if margins[["from_abstention", "to_abstention"]].isna().any(axis=None):
        return margins.drop(columns=["from_abstention", "to_abstention"])
    return margins
