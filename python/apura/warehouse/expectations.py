"""Checking ranges and distributions with the Great Expectations suites in `expectations/`.

A suite is a query and a list of expectations, applied to each office's year on its own.
One of severity `critical` describes what cannot happen, and stops the build; a `warning` is
listed.
"""

import logging
import os
from collections.abc import Iterator
from functools import cache
from typing import Any

import duckdb
import pandas as pd
import yaml

from apura.errors import ApuraError
from apura.races import Office
from apura.warehouse.workspace import project_dir

GROUPS = ["office", "election_year"]
COLUMN_TYPES = {
    "office": "string",
    "suite": "string",
    "election_year": "int64",
    "expectation": "string",
    "column_name": "string",
    "description": "string",
    "severity": "string",
    "is_success": "bool",
    "checked_rows": "int64",
    "unexpected_rows": "Int64",
    "observed_value": "float64",
    "example": "string",
}


def load_suites() -> dict[str, Any]:
    paths = sorted((project_dir() / "expectations").glob("*.yml"))
    return {path.stem: yaml.safe_load(path.read_text(encoding="utf-8")) for path in paths}


def check_expectations(connection: duckdb.DuckDBPyConnection) -> None:
    """Write `expectations` in each office's results, or raise if a critical one fails."""
    rows = [
        {"office": office, "suite": name, "election_year": year, **outcome}
        for name, suite in load_suites().items()
        for (office, year), frame in connection.execute(suite["query"]).df().groupby(GROUPS)
        for outcome in validate(suite, frame)
    ]
    outcomes = pd.DataFrame(rows, columns=list(COLUMN_TYPES)).astype(COLUMN_TYPES)
    broken = outcomes[~outcomes["is_success"] & (outcomes["severity"] == "critical")]
    if not broken.empty:
        first = broken.iloc[0]
        raise ApuraError(
            f"The build stopped and the warehouse is unchanged. {first['description']} "
            f"Rows that break this: {first['unexpected_rows']}, such as {first['example']}."
        )
    connection.register("outcomes", outcomes)
    for office in Office:
        schema = office.schema("results")
        connection.execute(f"""
            create schema if not exists {schema};
            create or replace table {schema}.expectations as
            select * exclude (office) from outcomes where office = '{office}'""")


@cache
def _batch_definition() -> Any:
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx
    from great_expectations.data_context.types.base import ProgressBarsConfig

    # This logger sets its own level, and announces a folder for pages that apura never writes.
    logging.getLogger(ProgressBarsConfig.__module__).setLevel(logging.WARNING)
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("marts").add_dataframe_asset("rows")
    return asset.add_batch_definition_whole_dataframe("all")


def validate(suite: dict[str, Any], frame: pd.DataFrame) -> Iterator[dict[str, Any]]:
    """One outcome for each of the suite's expectations that has values to check."""
    batch = _batch_definition().get_batch({"dataframe": frame})
    from great_expectations import ExpectationSuite

    entries = [
        entry for entry in suite["expectations"] if frame[entry["kwargs"]["column"]].notna().any()
    ]
    checked = batch.validate(ExpectationSuite("suite", expectations=entries))
    for outcome in checked.results:
        config, found = outcome.expectation_config, outcome.result
        assert config is not None
        unexpected = found.get("partial_unexpected_index_list")
        yield {
            "expectation": config.type,
            "column_name": config.kwargs["column"],
            "description": config.description,
            "severity": config.severity.value,
            "is_success": outcome.success,
            "checked_rows": len(frame),
            "unexpected_rows": found.get("unexpected_count"),
            "observed_value": found.get("observed_value"),
            "example": frame.at[unexpected[0], "label"] if unexpected else None,
        }
