"""Running any analysis: pin its inputs, compute, log the showing, and store the rows."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from apura.audit.analysis import Analysis, Input, Tables
from apura.audit.choices import Choices, record_choices
from apura.audit.protocol import Standing, disclose, planned_settings, record_showing
from apura.audit.protocol.changes import with_changes
from apura.audit.protocol.log import Log, overlap, subjects_tried
from apura.audit.protocol.standing import assess
from apura.audit.registry import ANALYSES
from apura.audit.stamping import stamped
from apura.races import Office
from apura.warehouse.code_version import code_version
from apura.warehouse.currency import recorded_changes
from apura.warehouse.database import connect
from apura.warehouse.freshness import catch_up
from apura.warehouse.pinning import pinned
from apura.warehouse.results import Run, input_hashes, save
from apura.warehouse.runs import StoredRun, find_input, stored_runs
from apura.warehouse.scope import Scope, loaded_years, resolve_scope, state_code
from apura.warehouse.slices import Slice
from apura.warehouse.workspace import Workspace

UNTESTED = Standing("exploratory", None, "untested", "it tests nothing")


def audit(
    analysis: Analysis,
    workspace: Workspace,
    year: int | None,
    state: str,
    office: Office,
    changes: Sequence[str] = (),
) -> tuple[Scope, Tables]:
    """Run an analysis as a user asks for it, with `changes` of settings as NAME=VALUE.

    The default year is the latest complete election that has the analysis's units loaded.
    """
    catch_up(workspace)
    scope = resolve_scope(workspace, year, state, office)
    if year is None and analysis.units:
        scope = replace(
            scope, year=max(loaded_years(workspace, scope, analysis.units) or [scope.year])
        )
    settings = choose_settings(analysis, workspace, scope, changes)
    return scope, run_analysis(analysis, workspace, scope, settings)


def choose_settings(
    analysis: Analysis, workspace: Workspace, scope: Scope, changes: Sequence[str] = ()
) -> Any:
    """The frozen protocol's settings, or else the defaults, with any NAME=VALUE changes."""
    planned = planned_settings(workspace, scope, analysis.plan) if analysis.plan else {}
    return with_changes(analysis.settings, changes, planned)


def run_analysis(analysis: Analysis, workspace: Workspace, scope: Scope, settings: Any) -> Tables:
    """Store and return the tables, by name."""
    catch_up(workspace)
    choices = record_choices(analysis, settings)
    wanted = [_slice(read, scope, choices.values) for read in analysis.inputs]
    with pinned(workspace, scope, wanted) as (view, reads):
        tables = resolve_name(analysis.compute)(view, scope, settings)
        standing = _disclose(analysis, view, scope, choices)
        hashes = input_hashes(view) | choices.hashes
    if analysis.subject:
        tried = len(subjects_tried(workspace, scope, analysis.name))
        tables = {name: rows.assign(comparisons_tried=tried) for name, rows in tables.items()}
    outputs = {output.table: output for output in analysis.outputs}
    unblinded = Log(workspace).unblinded(scope)
    stored = [
        stamped(outputs[name], rows, scope, choices.values, standing, unblinded)
        for name, rows in tables.items()
    ]
    run = Run(
        analysis.command,
        {**scope.arguments, **choices.values},
        choices.values.get("seed"),
        hashes,
        scope.office,
        choices.files,
        reads,
        choices.subject,
        choices.options,
        standing.label,
    )
    save(workspace, run, stored)
    return {table.name: table.rows for table in stored}


def repeat(workspace: Workspace, run: StoredRun, folders: Sequence[Path]) -> Tables:
    """Run again with a stored run's scope and settings. Its files are looked for in `folders`."""
    analysis, values = ANALYSES[run.command.removeprefix("audit ")], dict(run.settings)
    scope = resolve_scope(workspace, values.pop("year"), values.pop("state"), run.office)
    for name in analysis.files:
        if values.get(name):
            values[name] = str(find_input(run, values[name], folders))
    return run_analysis(analysis, workspace, scope, with_changes(analysis.settings, (), values))


def stored_tables(
    analysis: Analysis, workspace: Workspace, scope: Scope, settings: Any
) -> Tables | None:
    """The last run's tables, if running again would only repeat what `results` shows."""
    choices = record_choices(analysis, settings)
    overlapping = [
        run
        for run in stored_runs(workspace.home)
        if run.is_audit
        and run.question[:3] == (analysis.command, scope.office, scope.year)
        and run.subject == choices.subject
        and overlap(state_code(run.question[3]), scope.state)
    ]
    if not overlapping:
        return None
    last, log = overlapping[-1], Log(workspace)
    with connect(workspace) as connection:
        is_current = recorded_changes(connection).get(last.run_id, True) is None
    standing = UNTESTED
    if analysis.plan:
        fixed = _fixed(analysis, choices)
        standing = assess(workspace, log, scope, analysis.name, fixed, choices.subject)
    is_same = last.settings == {**scope.arguments, **choices.values} and (
        last.code_version,
        last.label,
    ) == (code_version(), standing.label)
    if not (is_current and is_same):
        return None
    import pandas as pd

    return {name: pd.read_parquet(last.table_path(name)) for name in last.tables}


def _slice(read: Input, scope: Scope, values: Mapping[str, Any]) -> Slice:
    equal = {column: values[setting] for column, setting in read.matching.items()}
    if not read.has_earlier_years:
        equal["election_year"] = scope.year
    if scope.state and not read.has_other_states:
        equal["state"] = scope.state
    return Slice(read.table, read.columns, scope.year, equal, read.on and f"audit {read.on}")


def _disclose(analysis: Analysis, workspace: Workspace, scope: Scope, choices: Choices) -> Standing:
    if not analysis.plan:
        record_showing(workspace, scope, analysis.name)
        return UNTESTED
    return disclose(workspace, scope, analysis.name, _fixed(analysis, choices), choices.subject)


def _fixed(analysis: Analysis, choices: Choices) -> dict[str, Any]:
    """The settings that a protocol has a say in."""
    planned = asdict(ANALYSES[analysis.plan or analysis.name].settings())
    return {name: choices.values[name] for name in planned if name not in analysis.subject}
