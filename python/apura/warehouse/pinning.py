"""Giving an analysis one unchanging view of the warehouse, with only what it says it reads."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from apura.warehouse.currency import Judge, recorded_changes
from apura.warehouse.database import connect, identifier
from apura.warehouse.runs import stored_runs
from apura.warehouse.scope import Scope
from apura.warehouse.slices import Slice, digest_of, open_slice
from apura.warehouse.workspace import PinnedWorkspace, Workspace


@contextmanager
def pinned(
    workspace: Workspace, scope: Scope, wanted: Sequence[Slice]
) -> Iterator[tuple[PinnedWorkspace, list[Slice]]]:
    """Yield a workspace whose tables are the `wanted` slices, and those slices with digests.

    `marts` and `results` there are the scope's office's. The file stays open, so a build that
    replaces it meanwhile changes nothing that the analysis sees or records.
    """
    with connect(workspace) as connection:
        changes = recorded_changes(connection)
        runs = [run for run in stored_runs(workspace.home) if run.run_id in changes]
        judge = Judge(connection, runs, changes)
        views = {("marts", "dim_source_files"): "from apura.marts.dim_source_files"}
        reads = []
        for read in wanted:
            run_id = None
            if read.command:
                upstream = judge.chosen(read.command, scope.office, scope.year, scope.area)
                run_id = upstream.run_id if upstream else None
            rows = open_slice(connection, read, scope.office, run_id)
            columns = read.columns if rows is None else rows.columns
            reads.append(replace(read, columns=columns, digest=digest_of(rows)))
            if rows is not None:
                views["results" if read.command else "marts", read.table] = rows.sql_query()
        for (layer, table), sql in views.items():
            for schema in {layer, scope.office.schema(layer)}:
                connection.execute(f"""
                    create schema if not exists memory.{schema};
                    create view memory.{schema}.{identifier(table)} as {sql}""")
        yield PinnedWorkspace(workspace.home, connection), reads
