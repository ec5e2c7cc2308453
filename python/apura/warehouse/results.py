"""Storing the results of a run, and showing the current ones in the warehouse.

The warehouse holds only copies, so it can be deleted and rebuilt without losing any.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import duckdb

from apura.errors import ApuraError
from apura.progress import say
from apura.warehouse import history
from apura.warehouse.code_version import code_version
from apura.warehouse.currency import Change, Judge, recorded_changes, renewal
from apura.warehouse.database import connect, replacing
from apura.warehouse.runs import ResultTable, Run, StoredRun, store, stored_runs
from apura.warehouse.workspace import Workspace, WorkspaceBusyError

__all__ = [
    "ResultTable",
    "Run",
    "code_version",
    "input_hashes",
    "latest_audits",
    "outdated_runs",
    "publish",
    "save",
    "say_outdated",
]

RENEWALS_LISTED = 8


def input_hashes(workspace: Workspace) -> dict[str, str]:
    """The originals that the warehouse was last built from."""
    if not workspace.database.exists():
        return {}
    with connect(workspace) as connection, suppress(duckdb.CatalogException):
        files = "from marts.dim_source_files select file_name, sha256 where is_current order by all"
        return dict(connection.execute(files).fetchall())
    return {}


def save(workspace: Workspace, run: Run, tables: Sequence[ResultTable], wait: bool = True) -> str:
    """Store a run, show it in the warehouse and return its id.

    Without `wait`, a run stored while another command is writing appears at the next write.
    """
    try:
        run_id = store(workspace, run, tables)
    except OSError as error:
        raise ApuraError(
            f"Could not store the results of `{run.command}` in {workspace.results}: {error}. "
            "Earlier results are whole; free some space or check the permissions, and run it again."
        ) from error
    with suppress(WorkspaceBusyError), replacing(workspace, wait) as copy:
        publish(workspace, copy, marts_changed=False)
    return run_id


def publish(workspace: Workspace, database: Path, marts_changed: bool = True) -> None:
    """Copy into `database` every stored run that it lacks, and show only the current ones."""
    runs = stored_runs(workspace.home)
    with duckdb.connect(database) as connection:
        history.prepare(connection, runs)
        loaded, before = history.loaded_run_ids(connection), recorded_changes(connection)
        added = [run for run in runs if run.run_id not in loaded]
        for run in added:
            history.load(connection, run)
        marts_changed = marts_changed or not history.is_judged(connection)
        judge = Judge(connection, runs, None if marts_changed else before)
        changes = {run.run_id: judge.change(run) for run in runs}
        turned = [
            run
            for run in runs
            if run.run_id in before and bool(before[run.run_id]) != bool(changes[run.run_id])
        ]
        # Which rows a run hid is not kept, so a table with a turned run is shown from the start.
        redone = {(run.office, name) for run in turned for name in run.tables}
        for office, name in redone:
            history.hide_all(connection, office, name)
        for run in runs:
            if not changes[run.run_id]:
                is_new = run.run_id not in loaded
                shown = [name for name in run.tables if is_new or (run.office, name) in redone]
                history.show(connection, run, shown)
        if turned or any(run.is_audit for run in added):
            history.hide_partial_summaries(connection, runs)
        history.record_verdicts(connection, _with_new_verdict(runs, before, changes), changes)
        if marts_changed:
            history.record_judged_files(connection)


def _with_new_verdict(
    runs: Sequence[StoredRun], before: Mapping[str, Change | None], now: Mapping[str, Change | None]
) -> list[StoredRun]:
    audits = (run for run in runs if run.is_audit)
    return [run for run in audits if before.get(run.run_id, Change()) != now[run.run_id]]


def latest_audits(workspace: Workspace) -> list[StoredRun]:
    """The last run of each question, oldest first."""
    latest = {run.question: run for run in stored_runs(workspace.home) if run.is_audit}
    return sorted(latest.values(), key=lambda run: run.run_id)


def outdated_runs(workspace: Workspace) -> list[tuple[StoredRun, Change]]:
    """The outdated runs that no later one has renewed, oldest first."""
    with connect(workspace) as connection:
        changes = recorded_changes(connection)
    runs = latest_audits(workspace)
    return [(run, change) for run in runs if (change := changes.get(run.run_id))]


def say_outdated(workspace: Workspace) -> None:
    outdated = outdated_runs(workspace)
    if not outdated:
        return
    say(
        "These results are outdated. They have left results.* and stay in history.*. Renew them "
        "all with `apura audit renew`, or one at a time:"
    )
    for run, change in outdated[:RENEWALS_LISTED]:
        say(f"  {renewal(run)}  # {change}")
    if len(outdated) > RENEWALS_LISTED:
        say(f"  and {len(outdated) - RENEWALS_LISTED} more: see renew_with in results.runs")
