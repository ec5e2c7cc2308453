"""Estimates as rows of `results.night_estimates`, and of its tables by state and by candidate."""

from collections.abc import Sequence
from dataclasses import fields

import pandas as pd

from apura.night.estimate import CandidateEstimate, Estimate, StateEstimate
from apura.warehouse.results import ResultTable

_DTYPES: dict[object, str] = {
    int: "int64",
    int | None: "Int64",
    float: "float64",
    float | None: "float64",
    bool: "bool",
}
_NESTED = ["states", "candidates"]
_PAIRS = ["projected_finalists", "decided_finalists"]
# What a candidate's row repeats from the estimate for the whole race.
_SHARED = [
    *("is_projected", "is_decided", "projected_winner", "decided_winner", *_PAIRS),
    *("valid_votes", "level", "model", "warnings"),
]


def _typed(rows: list[dict], record: type) -> pd.DataFrame:
    """Types come from the record, so that a column with no value yet still has the right one."""
    dtypes = {field.name: _DTYPES[field.type] for field in fields(record) if field.type in _DTYPES}
    return pd.DataFrame(rows, columns=None if rows else list(dtypes)).astype(dtypes)


def national_frame(estimates: Sequence[Estimate]) -> pd.DataFrame:
    rows = [vars(each) | {"warnings": "; ".join(map(str, each.warnings))} for each in estimates]
    frame = _typed(rows, Estimate).drop(columns=_NESTED)
    pairs = {name: [row[name] and "{} {}".format(*row[name]) for row in rows] for name in _PAIRS}
    return frame.assign(**pairs).astype(dict.fromkeys([*_PAIRS, "race_id"], "string"))


def candidate_frame(estimates: Sequence[Estimate]) -> pd.DataFrame:
    """A row for each update and candidate. A format 1 archive's estimates have none."""
    rows = [vars(candidate) for each in estimates for candidate in each.candidates]
    own = _typed(rows, CandidateEstimate)
    whole = national_frame(estimates)
    whole = whole.loc[whole.index.repeat([len(each.candidates) for each in estimates])]
    whole = whole.reset_index(drop=True)
    return pd.concat([whole[["collected_at", "counted_pct"]], own, whole[_SHARED]], axis=1)


def state_frame(estimates: Sequence[Estimate]) -> pd.DataFrame:
    rows = [
        {"collected_at": each.collected_at, **vars(state), "model": each.model}
        for each in estimates
        for state in each.states
    ]
    return _typed(rows, StateEstimate).drop(columns=["votes", "shares_pct"])


def state_candidate_frame(estimates: Sequence[Estimate]) -> pd.DataFrame:
    rows = [
        (each.collected_at, state.state, state.counted_pct, candidate.candidate_number, *figures)
        for each in estimates
        for state in each.states
        for candidate, *figures in zip(each.candidates, state.votes, state.shares_pct, strict=True)
    ]
    columns = ["collected_at", "state", "counted_pct", "candidate_number", "votes", "share_pct"]
    return pd.DataFrame(rows, columns=columns)


def result_tables(night: str, estimates: Sequence[Estimate]) -> list[ResultTable]:
    """Tables for `results.save`. They hide the earlier runs of this night and model."""
    key = ("night", "model")
    frames = {
        "night_estimates": national_frame(estimates),
        "night_state_estimates": state_frame(estimates),
        "night_candidate_estimates": candidate_frame(estimates),
    }
    return [ResultTable(name, key, rows.assign(night=night)) for name, rows in frames.items()]
