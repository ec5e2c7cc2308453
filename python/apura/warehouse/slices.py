"""The part of a table that a run read, and a digest that tells whether it has changed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import duckdb

from apura.races import Office
from apura.warehouse.database import identifier, literal

# These say where, when and by which run a row came, and no figure depends on them.
PROVENANCE = ("sha256", "linked_on", "run_id", "is_latest")


@dataclass(frozen=True)
class Slice:
    """Some `columns` of a mart, or of the results of the `command` that a run builds on.

    The rows are those up to `last_year` that have the values in `equal`. No columns means all
    of them. `digest` is None where the table was not there.
    """

    table: str
    columns: Sequence[str] = ()
    last_year: int | None = None
    equal: Mapping[str, Any] = field(default_factory=dict)
    command: str | None = None
    digest: str | None = None

    def relation(self, office: Office) -> str:
        schema = office.schema("history" if self.command else "marts")
        return f"apura.{schema}.{identifier(self.table)}"

    def select(self, office: Office, present: Sequence[str], run_id: str | None) -> str:
        """The query. A condition on a column that the table lacks does not apply to it."""
        equal = {**self.equal, "run_id": run_id} if self.command else self.equal
        conditions = [
            f"{identifier(column)} = {literal(value)}"
            for column, value in equal.items()
            if column in present
        ]
        if self.last_year and "election_year" in present:
            conditions.append(f"election_year <= {self.last_year:d}")
        columns = [column for column in self.columns or present if column in present]
        return (
            f"select {', '.join(map(identifier, columns))} from {self.relation(office)} "
            f"where {' and '.join(conditions) or 'true'}"
        )


def open_slice(
    connection: duckdb.DuckDBPyConnection, read: Slice, office: Office, run_id: str | None = None
) -> duckdb.DuckDBPyRelation | None:
    """The slice's rows as they are now, or None if its table or its upstream run is missing."""
    if read.command and not run_id:
        return None
    try:
        present = connection.sql(f"from {read.relation(office)}").columns
    except duckdb.CatalogException:
        return None
    return connection.sql(read.select(office, present, run_id))


def digest_of(rows: duckdb.DuckDBPyRelation | None) -> str | None:
    """The number of rows and the sum of their hashes, which ignores their order."""
    if rows is None:
        return None
    [(count, total)] = rows.aggregate(f"count(*), sum(hash({cells(rows)}))").fetchall()
    return f"{count} rows, {total or 0:x}"


def cells(rows: duckdb.DuckDBPyRelation) -> str:
    """The columns to hash. Fractions count to single precision: their last digits vary."""
    return ", ".join(
        identifier(column) + ("::float" if kind.id == "double" else "")
        for column, kind in zip(rows.columns, rows.types, strict=True)
        if not column.endswith(PROVENANCE)
    )
