"""Municipalities that the user names, each beside its matches. This tests nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import pandas as pd

from apura.audit.protocol import record_showing
from apura.warehouse.database import connect
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

LINE = ["named_municipality", "pool"]
FIGURES = {
    "side_by_side": """
        select race_id, municipality_id_tse, measures.* exclude (
            race_id, election_year, state, municipality_id_tse, municipality_id_ibge
        ),
            case quantity
                when 'finalist_a_votes' then finalist_a_name
                when 'finalist_b_votes' then finalist_b_name
            end as candidate_name
        from marts.fct_municipality_measures as measures
        join marts.dim_elections using (race_id, election_year)""",
    "waterfall": """
        select race_id, municipality_id_tse, step, term, votes, votes_per_1000_electors
        from marts.fct_municipality_waterfall""",
}
# For a terminal: what names a row, and each cell's count with its rate.
CELLS = {
    "side_by_side": ("quantity", "count_change", "contribution_pct"),
    "waterfall": ("term", "votes", "votes_per_1000_electors"),
}
CAPTIONS = {
    "side_by_side": "Change from round 1 to the runoff (and per 100 first-round electors)",
    "waterfall": "Parts of the finalists' joint gain (and per 1,000 first-round electors)",
}


def beside_matches(
    workspace: Workspace, scope: Scope, pairs: pd.DataFrame, named: Sequence[int]
) -> dict[str, pd.DataFrame]:
    """The `side_by_side` and `waterfall` rows of each named municipality and its matches.

    In each pool, rank 0 is the named one itself. The pool `named` has the named ones together.
    """
    own = pairs[pairs["municipality_id_tse"].isin(named)]
    matches = own[["municipality_id_tse", "pool", "match_rank", "distance", "match_id_tse"]]
    together = pd.DataFrame({"municipality_id_tse": named, "pool": "named"})
    heads = pd.concat([together, own[["municipality_id_tse", "pool"]].drop_duplicates()])
    heads = heads.assign(match_rank=0, match_id_tse=heads["municipality_id_tse"])
    with connect(workspace, scope.office) as connection:
        connection.register("members", pd.concat([heads, matches]))
        tables = {
            name: connection.execute(
                f"""select named.municipality_name as named_municipality, pool, match_rank,
                    distance, member.state, member.municipality_name, member.municipality_id_ibge,
                    figures.* exclude (municipality_id_tse)
                from members
                join marts.dim_municipalities as named using (municipality_id_tse)
                join marts.dim_municipalities as member on match_id_tse = member.municipality_id_tse
                join ({sql} where election_year = ?) as figures
                    on match_id_tse = figures.municipality_id_tse
                order by pool != 'named', named_municipality, pool desc, match_rank, #9""",
                [scope.year],
            ).df()
            for name, sql in FIGURES.items()
        }
    for state in sorted(set(tables["waterfall"]["state"])) if scope.state else ():
        record_showing(workspace, replace(scope, state=state), "matches")
    return tables


def as_columns(name: str, rows: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    """For each pool, a title and a table with a column for each municipality."""
    label, count, rate = CELLS[name]
    rows = rows.dropna(subset=count)
    if "candidate_name" in rows:
        rows = rows.sort_values("candidate_name", key=pd.isna, kind="stable")
        rows[label] = rows["candidate_name"].fillna(rows[label])
    rows = rows.assign(
        cell=[f"{n:+,.0f} ({r:+.1f})" for n, r in zip(rows[count], rows[rate], strict=True)],
        column=rows["municipality_name"] + " (" + rows["state"] + ")",
        named_municipality=rows["named_municipality"].mask(rows["pool"] == "named", ""),
    )
    for (named, pool), block in rows.groupby(LINE, sort=False):
        table = block.pivot_table("cell", label, "column", aggfunc="first", sort=False)
        if name == "waterfall":
            totals = block.groupby("column")[[count, rate]].sum()
            table.loc["finalists_gain"] = {
                column: f"{n:+,.0f} ({r:+.1f})" for column, n, r in totals.itertuples()
            }
        title = f"{named} and its matches, {pool.replace('_', ' ')}" if named else "As named"
        yield f"{title}. {CAPTIONS[name]}:", table.reset_index()
