"""Which stored run speaks for each analysis of a scope. Nothing mixes runs or shows an old one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import duckdb

from apura.audit.analysis import Analysis
from apura.audit.registry import ANALYSES
from apura.warehouse.currency import Change, candidates, command_for, recorded_changes, renewal
from apura.warehouse.runs import StoredRun, stored_runs
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace


@dataclass(frozen=True)
class RunStatus:
    """Where an analysis's figures come from, or the command that would give them."""

    status: Literal["current", "missing", "changed_input", "changed_flags", "other_settings"]
    command: str
    run_id: str | None = None
    is_national: bool = False
    changed_file: str | None = None


def current_runs(
    connection: duckdb.DuckDBPyConnection, workspace: Workspace, scope: Scope
) -> dict[str, RunStatus]:
    """By analysis, in the warehouse as `connection` sees it."""
    changes = recorded_changes(connection)
    runs = {run.run_id: run for run in stored_runs(workspace.home) if run.run_id in changes}
    found: dict[str, RunStatus] = {}
    for analysis in ANALYSES.values():
        tested = found.get(analysis.plan or "")
        rivals = candidates(runs.values(), analysis.command, scope.office, scope.year, scope.area)
        planner = runs[tested.run_id] if tested and tested.run_id else None
        found[analysis.name] = _status(analysis, scope, rivals, changes, planner)
    return found


def _status(
    analysis: Analysis,
    scope: Scope,
    runs: Sequence[StoredRun],
    changes: Mapping[str, Change | None],
    planner: StoredRun | None,
) -> RunStatus:
    command = command_for(analysis.command, scope.office, scope.year, scope.area)
    for run in runs:
        if not changes[run.run_id] and not (planner and _has_other_settings(run, planner)):
            return RunStatus("current", command, run.run_id, run.question[3] != scope.area)
    if not runs:
        return RunStatus("missing", command)
    change = changes[runs[0].run_id]
    if not change:
        return RunStatus("other_settings", command)
    if change.command:
        return RunStatus("changed_flags", renewal(runs[0]))
    return RunStatus("changed_input", renewal(runs[0]), changed_file=change.file or change.table)


def _has_other_settings(run: StoredRun, planner: StoredRun) -> bool:
    """A validation of another model or correction says nothing of the test that is shown."""
    shared = (run.settings.keys() & planner.settings.keys()) - {"state", "seed"}
    return any(run.settings[name] != planner.settings[name] for name in shared)
