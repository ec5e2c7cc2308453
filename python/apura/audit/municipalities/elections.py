"""Reading the marts into one set of arrays for each election."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from duckdb import DuckDBPyConnection

from apura.audit.indicators import CATEGORIES, ELIMINATED, MUNICIPALITY
from apura.warehouse.database import connect
from apura.warehouse.workspace import Workspace

MAYORAL_BALLOT = "mayoral_ballot"
CHANGES = """
    select changes.*, finalist_a_number, finalist_b_number
    from marts.fct_municipality_changes as changes inner join marts.dim_elections using (race_id)
    where changes.election_year <= ? and not is_special_area
    order by changes.election_year, state, municipality_id_tse"""
OTHERS = f"""
    select municipality_id_tse as id, rank as name, votes as value
    from marts.fct_municipality_votes
    inner join ({ELIMINATED.format(votes="marts.fct_municipality_votes")})
        using (race_id, candidate_number)
    where election_year = ? and round = 1 and municipality_id_tse is not null"""
EVENTS = """
    select municipality_id_ibge as id, name, value from marts.fct_events where election_year = ?"""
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
    The governors' runoffs of one year are one election, in which each state has its own finalists.
    `events` has a column for each known event, which is zero where there was none.
    """

    year: int
    rows: pd.DataFrame
    others: np.ndarray
    covariates: pd.DataFrame
    events: pd.DataFrame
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
    def finalists(self) -> np.ndarray:
        return self.rows[["finalist_a_number", "finalist_b_number"]].to_numpy(int)

    @property
    def has_mayoral_ballot(self) -> np.ndarray:
        return self.events.filter([MAYORAL_BALLOT]).any(axis=1).to_numpy()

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

    def by_ibge_id(sql: str, *parameters: object) -> pd.DataFrame:
        found = wide(sql, *parameters).reindex(kept["municipality_id_ibge"].fillna(-1))
        return found.set_axis(kept.index).dropna(axis=1, how="all")

    controls = connection.execute(CONTROLS, [year]).df().set_index("municipality_id_tse")
    return Election(
        year,
        kept,
        wide(OTHERS).reindex(kept.index).fillna(0).to_numpy(),
        by_ibge_id(COVARIATES, retrospective),
        by_ibge_id(EVENTS).fillna(0),
        controls.reindex(kept.index).astype(float),
        rows[~has_votes],
    )
