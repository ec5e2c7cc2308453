"""The five audited changes between rounds, and the tables that hold one row for each."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

CATEGORIES = ("finalist_a_votes", "finalist_b_votes", "abstentions", "blank_votes", "null_votes")
INDICATORS = (
    "leader_gain",
    "trailer_gain",
    "abstentions_change",
    "blank_votes_change",
    "null_votes_change",
)
# The model's coordinates, in order.
SPLITS = ("finalist_shift", "abstentions", "blank_votes", "null_votes")
MUNICIPALITY = ["election_year", "state", "municipality_id_tse", "municipality_id_ibge"]
# Ballot numbers mean nothing from one race to another, so the eliminated are known by their rank.
ELIMINATED = """
    select race_id, candidate_number,
        row_number() over (partition by race_id order by sum(votes) desc, candidate_number) as rank
    from {votes} inner join marts.dim_elections using (race_id)
    where round = 1 and candidate_number not in (finalist_a_number, finalist_b_number)
    group by race_id, candidate_number"""
# From one vote in a hundred, they are as large as the changes that a reader is shown.
RULED_OUT = """
    from {marts}.fct_state_rounds semi join {marts}.fct_state_changes using (race_id, state)
    select state, technical_null_votes as votes
    where {where} and round = 1 and technical_null_votes >= turnout / 100 order by state"""


def empty(types: Mapping[str, str]) -> pd.DataFrame:
    return pd.DataFrame(columns=list(types)).astype(types)


def leader_first(values: np.ndarray, first: np.ndarray) -> np.ndarray:
    """Reorder columns from CATEGORIES to INDICATORS, by who led each unit's `first` round."""
    swapped = values[:, [1, 0, *range(2, values.shape[1])]]
    return np.where(first[:, :1] >= first[:, 1:2], values, swapped)


def long_rows(ids: pd.DataFrame, column: str, names: Sequence[Any], **values: Any) -> pd.DataFrame:
    """A row for each unit of `ids` and each name, from arrays of shape (units, names)."""
    rows = ids.iloc[np.repeat(np.arange(len(ids)), len(names))].reset_index(drop=True)
    flat = {name: np.ravel(array) for name, array in values.items()}
    return rows.assign(**{column: np.tile(names, len(ids))}, **flat)


def accuracy(predictions: pd.DataFrame) -> pd.DataFrame:
    """Each prediction's absolute error and whether its interval held; NaN where there is none."""
    is_covered = predictions["observed"].between(predictions["low90"], predictions["high90"])
    return predictions.assign(
        mean_absolute_error=(predictions["observed"] - predictions["predicted"]).abs(),
        coverage90=is_covered.astype(float).where(predictions["low90"].notna()),
    )


def summarise_accuracy(predictions: pd.DataFrame, by: Sequence[str]) -> pd.DataFrame:
    """Error and coverage by the columns in `by`, for each indicator and for `all` of them."""
    scored = accuracy(predictions)
    both = pd.concat([scored, scored.assign(indicator="all")])
    summary = both.groupby([*by, "indicator"], sort=False, as_index=False).agg(
        municipalities=("municipality_id_tse", "nunique"),
        mean_absolute_error=("mean_absolute_error", "mean"),
        coverage90=("coverage90", "mean"),
    )
    return summary.sort_values(list(by), kind="stable", ignore_index=True)
