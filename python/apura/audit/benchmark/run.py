"""`apura audit benchmark`, from the marts to its predictions."""

import pandas as pd

from apura.audit.analysis import NoSettings, Tables
from apura.audit.indicators import INDICATORS, MUNICIPALITY
from apura.stats.deviations.history import median_benchmark
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

OBSERVED = """
    select indicators.*, changes.electorate_round1
    from marts.fct_municipality_indicators as indicators
    inner join marts.fct_municipality_changes as changes
        using (election_year, state, municipality_id_tse)
    where election_year <= $year and ($state is null or state = $state)
    order by election_year, state, municipality_id_tse, list_position($indicators, indicator)"""


def analyse(workspace: Workspace, scope: Scope, _: NoSettings) -> Tables:
    return {"municipality_predictions": benchmark_predictions(workspace, scope)}


def benchmark_predictions(workspace: Workspace, scope: Scope) -> pd.DataFrame:
    """A municipality with no earlier election keeps its rows, with no prediction."""
    parameters = {"year": scope.year, "state": scope.state, "indicators": list(INDICATORS)}
    observed = query(workspace, OBSERVED, parameters).astype({"municipality_id_ibge": "Int64"})
    is_audited = observed["election_year"] == scope.year
    rows, key = observed[is_audited].reset_index(drop=True), ["municipality_id_tse", "indicator"]
    history = (
        observed[~is_audited]
        .pivot(index=key, columns="election_year", values="observed")
        .reindex(pd.MultiIndex.from_frame(rows[key]))
    )
    group = rows.groupby(["state", "indicator"]).ngroup().to_numpy()
    median, half_width = median_benchmark(history.to_numpy(float), group)
    return rows[MUNICIPALITY].assign(
        model="benchmark",
        indicator=rows["indicator"],
        observed=rows["observed"],
        predicted=median,
        low90=median - half_width,
        high90=median + half_width,
        observed_votes=rows["votes"].astype("int64"),
        predicted_votes=median * rows["electorate_round1"] / 100,
    )
