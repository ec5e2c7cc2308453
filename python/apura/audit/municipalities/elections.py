"""Reading the marts into one set of arrays for each election."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from duckdb import DuckDBPyConnection

from apura.audit.indicators import CATEGORIES, MUNICIPALITY
from apura.warehouse.database import connect
from apura.warehouse.workspace import Workspace

CHANGES = """
    from marts.fct_municipality_changes
    where election_year <= ? and not is_special_area
    order by election_year, state, municipality_id_tse"""
OTHERS = """
    select municipality_id_tse as id, candidate_number as name, votes as value
    from marts.fct_municipality_votes inner join marts.dim_elections using (election_year)
    where election_year = ? and round = 1 and municipality_id_tse is not null
        and candidate_number not in (finalist_a_number, finalist_b_number)"""
COVARIATES = """
    select municipality_id_ibge as id, name, value from marts.fct_election_covariates
    where election_year = ? and is_retrospective = ?"""
CONTROLS = """
    select * exclude (race_id, election_year, state, municipality_id_ibge)
    from marts.fct_municipality_controls where election_year = ?"""


@dataclass(frozen=True)
class Election:
    """Every frame and array has one row for each unit that has valid votes in both rounds.

    `rows` is `fct_municipality_changes`, sorted by state, and `without_votes` the rest of it.
    """

    year: int
    rows: pd.DataFrame
    others: np.ndarray
    covariates: pd.DataFrame
    controls: pd.DataFrame
    without_votes: pd.DataFrame

    @cached_property
    def first(self) -> np.ndarray:
        return self.rows[[f"{name}_round1" for name in CATEGORIES]].to_numpy(float)

    @cached_property
    def second(self) -> np.ndarray:
        return self.rows[[f"{name}_round2" for name in CATEGORIES]].to_numpy(float)

    @cached_property
    def electorate(self) -> np.ndarray:
        return self.rows["electorate_round1"].to_numpy(float)

    @cached_property
    def state_number(self) -> np.ndarray:
        return pd.factorize(self.rows["state"])[0]

    @property
    def ids(self) -> pd.DataFrame:
        return self.rows[MUNICIPALITY]

    def within(self, state: str | None) -> np.ndarray:
        return in_state(self.rows, state)

    def rows_in(self, earlier: "Election") -> np.ndarray:
        """Each unit's row in another election, or -1."""
        return earlier.rows.index.get_indexer(self.rows.index)


def in_state(rows: pd.DataFrame, state: str | None) -> np.ndarray:
    return (rows["state"] == state).to_numpy() if state else np.ones(len(rows), bool)


def load_elections(workspace: Workspace, year: int, retrospective: bool) -> list[Election]:
    """Every complete election up to `year`, oldest first, in all the states that are loaded."""
    with connect(workspace) as connection:
        changes = connection.execute(CHANGES, [year]).df()
        changes = changes.astype({"municipality_id_ibge": "Int64"})
        changes.index = pd.Index(changes["municipality_id_tse"].to_numpy())
        return [
            _election(connection, rows, retrospective)
            for _, rows in changes.groupby("election_year")
        ]


def _election(connection: DuckDBPyConnection, rows: pd.DataFrame, retrospective: bool) -> Election:
    year = int(rows["election_year"].iloc[0])
    has_votes = (rows["valid_votes_round1"] > 0) & (rows["valid_votes_round2"] > 0)
    kept = rows[has_votes]

    def wide(sql: str, *parameters: object) -> pd.DataFrame:
        long = connection.execute(sql, [year, *parameters]).df()
        return long.pivot(index="id", columns="name", values="value").astype(float)

    covariates = wide(COVARIATES, retrospective).reindex(kept["municipality_id_ibge"].fillna(-1))
    controls = connection.execute(CONTROLS, [year]).df().set_index("municipality_id_tse")
    return Election(
        year,
        kept,
        wide(OTHERS).reindex(kept.index).fillna(0).to_numpy(),
        covariates.set_axis(kept.index).dropna(axis=1, how="all"),
        controls.reindex(kept.index).astype(float),
        rows[~has_votes],
    )
