"""The warehouse's copies of the stored runs.

`history.<table>` has every run's rows, `results.<table>` the latest current ones for each key, and
`results.runs` the settings, seed, code version and input hashes. Each office has its own schemas.
"""

import glob
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress

import duckdb

from apura.races import Office, Race
from apura.warehouse.currency import Change, renewal
from apura.warehouse.database import identifier, literal
from apura.warehouse.runs import StoredRun

Connection = duckdb.DuckDBPyConnection
# A table with this ending counts its run's rows, so it shows only while they all do.
SUMMARIES = "_summaries"
# This one adds up the run's flags, so it follows the same rule.
IMPACT = "_impact"
BUILT_FILES = "select sha256 from apura.marts.dim_source_files where is_current order by all"


def prepare(connection: Connection, runs: Sequence[StoredRun]) -> None:
    """Make the schemas. Copies that an earlier release made are dropped, to be loaded again."""
    is_earlier = not connection.execute(
        "from duckdb_tables() where schema_name = 'history' and table_name = 'run_verdicts'"
    ).fetchall()
    if is_earlier:
        connection.execute("drop table if exists results.runs")
        for name in {name for run in runs for name in run.tables}:
            connection.execute(f"drop table if exists history.{identifier(name)}")
    for office in Office:
        connection.execute(f"""
            create schema if not exists {office.schema("history")};
            create schema if not exists {office.schema("results")};
            create table if not exists {office.schema("results")}.runs (
                run_id varchar, created_at timestamp, command varchar, settings json,
                seed bigint, code_version varchar, input_hashes json,
                is_current boolean, outdated_because varchar, renew_with varchar
            )""")
    connection.execute("""
        create table if not exists history.run_verdicts (
            run_id varchar, changed_table varchar, changed_file varchar, changed_command varchar
        )""")


def loaded_run_ids(connection: Connection) -> set[str]:
    every = (f"select run_id from apura.{office.schema('results')}.runs" for office in Office)
    return {run_id for (run_id,) in connection.execute(" union all ".join(every)).fetchall()}


def load(connection: Connection, run: StoredRun) -> None:
    """Copy a run's rows into the history, where `show` finds them."""
    settings, inputs = json.dumps(run.settings), json.dumps(run.input_hashes)
    connection.execute(
        f"""insert into {run.office.schema("results")}.runs
        values (?, ?, ?, ?, ?, ?, ?, true, null, null)""",
        [run.run_id, run.created_at, run.command, settings, run.seed, run.code_version, inputs],
    )
    for name in run.tables:
        history = _history(run.office, name)
        connection.execute(
            """create or replace temp table incoming as
            select *, ? as run_id, false as is_latest
            from read_parquet(?, hive_partitioning = false)""",
            [run.run_id, glob.escape(str(run.table_path(name)))],
        )
        if run.format_version == 1 and run.is_audit:
            _describe_rows(connection, run)
        _make_room(connection, history)
        connection.execute(f"""
            insert into {history} by name from incoming;
            create or replace view {run.office.schema("results")}.{identifier(name)} as
            select * exclude (is_latest) from {history} where is_latest""")


def show(connection: Connection, run: StoredRun, tables: Sequence[str]) -> None:
    """Put a run's rows in the place of those that they replace."""
    for name in tables:
        history, run_id = _history(run.office, name), literal(run.run_id)
        hide = f"update {history} as earlier set is_latest = false where is_latest"
        same_key = "".join(
            f" and earlier.{column} is not distinct from later.{column}"
            for column in map(identifier, run.tables[name])
        )
        connection.execute(
            f"{hide} and exists (from {history} as later where later.run_id = {run_id}{same_key})"
        )
        if replaces := run.replaces.get(name):
            same_values = "".join(f" and {identifier(column)} = ?" for column in replaces)
            connection.execute(hide + same_values, list(replaces.values()))
        connection.execute(f"update {history} set is_latest = true where run_id = {run_id}")


def hide_all(connection: Connection, office: Office, name: str) -> None:
    connection.execute(f"update {_history(office, name)} set is_latest = false where is_latest")


def hide_partial_summaries(connection: Connection, runs: Sequence[StoredRun]) -> None:
    """A summary leaves when a later run, as of one state, replaces some of the rows it counts."""
    pairs = {
        (run.office, summary, counted)
        for run in runs
        for summary in run.tables
        if summary.endswith((SUMMARIES, IMPACT))
        for counted in run.tables
    }
    for office, summary, counted in pairs:
        connection.execute(f"""
            update {_history(office, summary)} set is_latest = false
            where run_id in (select run_id from {_history(office, counted)} where not is_latest)""")


def record_verdicts(
    connection: Connection, runs: Sequence[StoredRun], changes: Mapping[str, Change | None]
) -> None:
    for run in runs:
        change = changes[run.run_id]
        cause = change or Change()
        connection.execute("delete from history.run_verdicts where run_id = ?", [run.run_id])
        connection.execute(
            "insert into history.run_verdicts values (?, ?, ?, ?)",
            [run.run_id, cause.table, cause.file, cause.command],
        )
        connection.execute(
            f"""update {run.office.schema("results")}.runs
            set is_current = ?, outdated_because = ?, renew_with = ? where run_id = ?""",
            [not change, change and str(change), change and renewal(run), run.run_id],
        )


def is_judged(connection: Connection) -> bool:
    """False after a plain `dbt build` of other files, which does not judge the runs again."""
    try:
        judged = connection.execute("from apura.history.judged_files order by all").fetchall()
        return judged == connection.execute(BUILT_FILES).fetchall()
    except duckdb.CatalogException:
        return False


def record_judged_files(connection: Connection) -> None:
    with suppress(duckdb.CatalogException):
        connection.execute(f"create or replace table history.judged_files as {BUILT_FILES}")


def _history(office: Office, name: str) -> str:
    return f"{office.schema('history')}.{identifier(name)}"


def _describe_rows(connection: Connection, run: StoredRun) -> None:
    """Format 1 left to `run.json` what every row now says."""
    described = {"race_id": Race(run.settings["year"]).race_id, "family": run.settings["state"]}
    if "correction" in run.settings:
        described |= {name: run.settings[name] for name in ("level", "correction")}
    for column in described.keys() - connection.table("incoming").columns:
        kind = "double" if column == "level" else "varchar"
        connection.execute(
            f"alter table incoming add {column} {kind} default {literal(described[column])}"
        )


def _make_room(connection: Connection, history: str) -> None:
    """A later run may add a column, or fill one that was all null and so had no real type."""
    connection.execute(f"create table if not exists {history} as from incoming limit 0")
    stored = {row[0]: row[1] for row in connection.execute(f"describe {history}").fetchall()}
    joined = connection.execute(f"describe from {history} union all by name from incoming")
    for column, kind, *_ in joined.fetchall():
        if column not in stored:
            connection.execute(f"alter table {history} add {identifier(column)} {kind}")
        elif stored[column] != kind:
            connection.execute(f"alter table {history} alter {identifier(column)} type {kind}")
