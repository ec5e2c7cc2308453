"""Running any analysis: pin its inputs, compute, log the showing, and store the rows."""

import json
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from apura.audit.analysis import Analysis, Input, Output, Tables
from apura.audit.protocol import Standing, disclose, planned_settings, record_showing
from apura.audit.protocol.changes import with_changes
from apura.audit.protocol.document import as_stored
from apura.audit.protocol.log import subjects_tried
from apura.errors import ApuraError
from apura.races import Office, Race
from apura.sources.files import sha256_of
from apura.warehouse.freshness import catch_up
from apura.warehouse.pinning import pinned
from apura.warehouse.results import ResultTable, Run, input_hashes, save
from apura.warehouse.runs import StoredRun, find_input
from apura.warehouse.scope import Scope, loaded_years, resolve_scope
from apura.warehouse.slices import Slice
from apura.warehouse.workspace import Workspace

if TYPE_CHECKING:
    import pandas as pd

UNTESTED = Standing("exploratory", None, "untested", "it tests nothing")


def choose_scope(
    analysis: Analysis, workspace: Workspace, year: int | None, state: str, office: Office
) -> Scope:
    """The default year is the latest complete election that has the analysis's `units`."""
    catch_up(workspace)
    scope = resolve_scope(workspace, year, state, office)
    if (
        year is None
        and analysis.units
        and (years := loaded_years(workspace, scope, analysis.units))
    ):
        return replace(scope, year=years[-1])
    return scope


def choose_settings(
    analysis: Analysis, workspace: Workspace, scope: Scope, changes: Sequence[str] = ()
) -> Any:
    """The frozen protocol's settings, or else the defaults, with any NAME=VALUE changes."""
    planned = planned_settings(workspace, scope, analysis.plan) if analysis.plan else {}
    return with_changes(analysis.settings, changes, planned)


def run_analysis(analysis: Analysis, workspace: Workspace, scope: Scope, settings: Any) -> Tables:
    """Store and return the tables, by name."""
    catch_up(workspace)
    values, files = recorded_settings(analysis, settings)
    hashes = {path.name: sha256_of(path) for path in files}
    subject = subject_of(analysis, values, hashes)
    wanted = [_slice(read, scope, values) for read in analysis.inputs]
    with pinned(workspace, scope, wanted) as (view, reads):
        tables = resolve_name(analysis.compute)(view, scope, settings)
        standing = _disclose(analysis, view, scope, values, subject)
        hashes = input_hashes(view) | hashes
    if analysis.subject:
        tried = len(subjects_tried(workspace, scope, analysis.name))
        tables = {name: rows.assign(comparisons_tried=tried) for name, rows in tables.items()}
    outputs = {output.table: output for output in analysis.outputs}
    stored = [_table(outputs[name], rows, scope, values, standing) for name, rows in tables.items()]
    run = Run(
        analysis.command,
        {**scope.arguments, **values},
        values.get("seed"),
        hashes,
        scope.office,
        files,
        reads,
        subject,
        _options(analysis, settings),
        standing.label,
    )
    save(workspace, run, stored)
    return {table.name: table.rows for table in stored}


def repeat(
    analysis: Analysis, workspace: Workspace, run: StoredRun, folders: Sequence[Path]
) -> Tables:
    """Run again with a stored run's scope and settings. Its files are looked for in `folders`."""
    values = dict(run.settings)
    scope = resolve_scope(workspace, values.pop("year"), values.pop("state"), run.office)
    for name in analysis.files:
        if values.get(name):
            values[name] = str(find_input(run, values[name], folders))
    return run_analysis(analysis, workspace, scope, with_changes(analysis.settings, (), values))


def recorded_settings(analysis: Analysis, settings: Any) -> tuple[dict[str, Any], list[Path]]:
    """The settings as JSON holds them, with each file by its name alone, and those files."""
    values = as_stored(asdict(settings))
    paths = {name: Path(values[name]).expanduser() for name in analysis.files if values[name]}
    for path in paths.values():
        if not path.is_file():
            raise ApuraError(f"There is no file {path}.")
    return values | {name: path.name for name, path in paths.items()}, list(paths.values())


def subject_of(
    analysis: Analysis, values: Mapping[str, Any], hashes: Mapping[str, str]
) -> str | None:
    """What is examined, in words. A file counts by its content as well as its name."""
    parts = [
        f"{name}={_typed(values[name])}"
        + (f" ({hashes[values[name]][:12]})" if name in analysis.files else "")
        for name in analysis.subject
        if values[name]
    ]
    return "; ".join(parts) or None


def _slice(read: Input, scope: Scope, values: Mapping[str, Any]) -> Slice:
    equal = {column: values[setting] for column, setting in read.matching.items()}
    if not read.has_earlier_years:
        equal["election_year"] = scope.year
    if scope.state and not read.has_other_states:
        equal["state"] = scope.state
    return Slice(read.table, read.columns, scope.year, equal, read.on and f"audit {read.on}")


def _disclose(
    analysis: Analysis,
    workspace: Workspace,
    scope: Scope,
    values: Mapping[str, Any],
    subject: str | None,
) -> Standing:
    if not analysis.plan:
        record_showing(workspace, scope, analysis.name)
        return UNTESTED
    from apura.audit.registry import ANALYSES

    planner = ANALYSES.get(analysis.plan, analysis)
    planned = asdict(planner.settings()).keys() - set(analysis.subject)
    fixed = {name: value for name, value in values.items() if name in planned}
    return disclose(workspace, scope, analysis.name, fixed, subject)


def _table(
    output: Output,
    rows: "pd.DataFrame",
    scope: Scope,
    values: Mapping[str, Any],
    standing: Standing,
) -> ResultTable:
    """Every row says its election, race, family, level, correction and label."""
    said: dict[str, Any] = {"election_year": scope.year, "family": scope.area}
    if "area" in output.key:
        said["area"] = scope.area
    said |= {"race_id": _race_ids(rows, scope), "label": standing.label}
    if "correction" in values:
        said |= {name: values[name] for name in ("level", "correction")}
    if output.table.endswith("_summaries"):
        said["label_reason"] = standing.reason
    if output.table.endswith(("_summaries", "_tests")):
        said["protocol_sha256"] = standing.protocol_sha256
    said = {name: value for name, value in said.items() if name not in rows}
    texts = said.keys() - {"election_year", "level"}
    rows = rows.assign(**said).astype(dict.fromkeys(texts, "str")).reset_index(drop=True)
    rows = rows[["election_year", *rows.columns.drop("election_year")]]
    whole: dict[tuple[str, ...], dict[str, int | str]] = {
        ("state",): {"state": scope.state} if scope.state else {},
        ("family",): {"family": scope.area},
        ("area",): {"area": scope.area},
    }
    replaces = {"election_year": scope.year} | whole[output.key] if output.key in whole else {}
    return ResultTable(output.table, ("election_year", *output.key), rows, replaces)


def _race_ids(rows: "pd.DataFrame", scope: Scope) -> Any:
    if "state" not in rows or scope.office.is_national:
        return scope.race and scope.race.race_id
    states = rows["state"].dropna().unique()
    return rows["state"].map({s: Race(scope.year, scope.office, s).race_id for s in states})


def _options(analysis: Analysis, settings: Any) -> str:
    defaults, values = as_stored(asdict(analysis.settings())), as_stored(asdict(settings))
    changed = (
        f"{name}={_typed(value)}" for name, value in values.items() if value != defaults[name]
    )
    return " ".join(f"--set {shlex.quote(change)}" for change in changed)


def _typed(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    return value if isinstance(value, str) else json.dumps(value)
