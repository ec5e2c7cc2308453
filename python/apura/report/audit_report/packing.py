"""Turning query results into the compact columns that the page's scripts read."""

import base64
import gzip
import json
import re
from collections.abc import Mapping
from typing import Any

import duckdb
import numpy as np

from apura.warehouse.database import identifier

Row = dict[str, Any]
Columns = dict[str, list[Any]]
Tables = dict[str, Columns]

DECIMALS = 4
# Columns whose names end so would round to zero, and keep significant digits instead.
PROBABILITIES = ("p_value", "q_value", "probability")
NAMES = (
    *("municipality_name", "match_name", "candidate_name", "finalist_a_name", "finalist_b_name"),
    *("from_name", "to_name"),
)


def read_tables(
    connection: duckdb.DuckDBPyConnection, queries: Mapping[str, str], values: Mapping[str, Any]
) -> Tables:
    """Run each query for which `values` has every parameter and every result table exists.

    An analysis leaves out the tables that it has no use for, such as power with no test.
    """
    stored = _stored_results(connection)
    tables = {}
    for name, sql in queries.items():
        needed = set(re.findall(r"\$(\w+)", sql))
        if needed <= values.keys() and set(re.findall(r"(?:history|results)\.\w+", sql)) <= stored:
            tables[name] = _read(connection, sql, {key: values[key] for key in needed})
    return tables


def _stored_results(connection: duckdb.DuckDBPyConnection) -> set[str]:
    found = connection.execute(
        """select table_schema || '.' || table_name from information_schema.tables
        where table_catalog = current_database()"""
    )
    return {name for (name,) in found.fetchall()}


def rows(columns: Columns) -> list[Row]:
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def pack_by_state(tables: Tables, states: list[str]) -> dict[str, str]:
    """Each state's rows as gzipped JSON in base64. The tables must be sorted by state."""
    starts = {name: np.array(columns["state"], dtype=str) for name, columns in tables.items()}
    packs = {}
    for state in states:
        pack = {}
        for name, columns in tables.items():
            span = slice(
                starts[name].searchsorted(state), starts[name].searchsorted(state, "right")
            )
            pack[name] = {key: values[span] for key, values in columns.items() if key != "state"}
        text = json.dumps(pack, ensure_ascii=False, separators=(",", ":"))
        packs[state] = base64.b64encode(gzip.compress(text.encode(), 4, mtime=0)).decode()
    return packs


def _read(connection: duckdb.DuckDBPyConnection, sql: str, values: Mapping[str, Any]) -> Columns:
    described = connection.execute(f"describe {sql}", values).fetchall()
    shortened = ", ".join(_shorten(name, kind) for name, kind, *_ in described)
    arrays = connection.execute(f"select {shortened} from ({sql})", values).fetchnumpy()
    columns = {name: array.tolist() for name, array in arrays.items()}
    return columns | {
        name: list(map(_as_in_prose, columns[name])) for name in NAMES if name in columns
    }


def _as_in_prose(name: str | None) -> str | None:
    """TSE writes names in capitals, or with a capital on every word."""
    if not name:
        return name
    titled = name.title() if name.isupper() else name
    # Initials, as in "ACM Neto", have no vowel after their first letter.
    titled = re.sub(r"\b[A-Z][b-df-hj-np-tv-xz]{2}\b", lambda word: word[0].upper(), titled)
    return re.sub(r" (D[aeo]s?|E)(?= )", lambda particle: particle[0].lower(), titled)


def _shorten(name: str, kind: str) -> str:
    column = identifier(name)
    if kind not in ("DOUBLE", "FLOAT"):
        return column
    rounded = (
        f"printf('%.3g', {column})::double"
        if name.endswith(PROBABILITIES)
        else f"round({column}::double, {DECIMALS})"
    )
    return f"if(isfinite({column}), {rounded}, null) as {column}"
