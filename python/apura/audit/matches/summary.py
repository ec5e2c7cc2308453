"""The matching tables as people read them."""

from collections.abc import Iterator, Mapping, Sequence

import pandas as pd

from apura.audit.matches.design import POOLS
from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace


def with_names(workspace: Workspace, rows: pd.DataFrame) -> pd.DataFrame:
    """Put names where TSE's codes were, and drop what every row repeats."""
    names = query(workspace, "from marts.dim_municipalities").set_index("municipality_id_tse")
    roles = {"municipality_id_tse": "municipality_name", "match_id_tse": "match_name"}
    named = {code: rows[code].map(names["municipality_name"]) for code in roles if code in rows}
    rest = (
        rows.assign(**named)
        .rename(columns=roles)
        .drop(columns=["election_year", "race_id", "family", "area", "method"])
    )
    first = [column for column in ("pool", "focus") if column in rest]
    return rest[[*first, *rest.columns.drop(first)]]


def only(
    tables: Mapping[str, pd.DataFrame], method: str, named: Sequence[int]
) -> dict[str, pd.DataFrame]:
    """One method's rows and, if any municipalities are named, only theirs."""
    tables = {name: rows[rows["method"] == method] for name, rows in tables.items()}
    return {
        name: rows[rows["municipality_id_tse"].isin(named)]
        if named and "municipality_id_tse" in rows
        else rows
        for name, rows in tables.items()
    }


def summarise(tables: Mapping[str, pd.DataFrame]) -> Iterator[str]:
    for pool in POOLS:
        own = {name: rows[rows["pool"] == pool] for name, rows in tables.items()}
        matched = own["municipality_matches"]["municipality_id_tse"].nunique()
        if not matched and own["unmatched_municipalities"].empty:
            continue
        line = f"{matched:,} matched, {len(own['unmatched_municipalities']):,} with no match"
        if len(recurs := own["match_recurrence"]["is_recurring"]):
            line += f"; the pattern recurs for {recurs.sum()} of {len(recurs)} flagged and matched"
        yield f"{pool.replace('_', ' ').capitalize()}: {line}."
    yield "Similarity describes; it does not show a cause. --show prints the other tables."
