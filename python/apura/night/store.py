"""Estimates as rows of `results.night_estimates` and `results.night_state_estimates`."""

from collections.abc import Sequence
from dataclasses import fields

import pandas as pd

from apura.night.estimate import Estimate, StateEstimate
from apura.warehouse.results import ResultTable

_DTYPES: dict[object, str] = {
    int: "int64",
    int | None: "Int64",
    float: "float64",
    float | None: "float64",
    bool: "bool",
}
_NESTED = ["states", "candidates", "projected_finalists", "decided_finalists"]


def _typed(rows: list[dict], record: type) -> pd.DataFrame:
    """Types come from the record, so that a column with no value yet still has the right one."""
    dtypes = {field.name: _DTYPES[field.type] for field in fields(record) if field.type in _DTYPES}
    return pd.DataFrame(rows).astype(dtypes)


def national_frame(estimates: Sequence[Estimate]) -> pd.DataFrame:
    rows = [vars(each) | {"warnings": "; ".join(map(str, each.warnings))} for each in estimates]
    return _typed(rows, Estimate).drop(columns=_NESTED)


def state_frame(estimates: Sequence[Estimate]) -> pd.DataFrame:
    rows = [
        {"collected_at": each.collected_at, **vars(state), "model": each.model}
        for each in estimates
        for state in each.states
    ]
    return _typed(rows, StateEstimate).drop(columns=["votes", "shares_pct"])


def result_tables(night: str, estimates: Sequence[Estimate]) -> list[ResultTable]:
    """Tables for `results.save`. They hide the earlier runs of this night and model."""
    key = ("night", "model")
    return [
        ResultTable("night_estimates", key, national_frame(estimates).assign(night=night)),
        ResultTable("night_state_estimates", key, state_frame(estimates).assign(night=night)),
    ]
