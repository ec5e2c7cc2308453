"""A protocol file: finding it by its hash, and comparing a run with it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from apura.audit.choices import as_stored
from apura.audit.protocol.log import overlap, sha256
from apura.audit.registry import ANALYSES
from apura.warehouse.code_version import code_version
from apura.warehouse.currency import bears_on, is_of_places
from apura.warehouse.database import connect, has_relation
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

HASH_DIGITS_IN_NAME = 12

Document = dict[str, Any]
InputFile = dict[str, Any]
# A reason's code, and the same in words.
Fault = tuple[str, str]


def find_intact(workspace: Workspace, protocol_sha256: str) -> Path | None:
    """The protocol's file, unless it is gone or its bytes have changed."""
    named = workspace.protocols.glob(f"*-{protocol_sha256[:HASH_DIGITS_IN_NAME]}.json")
    return next((path for path in named if sha256(path.read_bytes()) == protocol_sha256), None)


def current_inputs(workspace: Workspace) -> list[InputFile]:
    if not has_relation(workspace, "marts.dim_source_files"):
        return []
    columns = ("file_name", "election_year", "sha256", "dataset")
    with connect(workspace) as connection:
        rows = connection.execute(
            f"select {', '.join(columns)} from marts.dim_source_files where is_current order by all"
        ).fetchall()
    return [dict(zip(columns, row, strict=True)) for row in rows]


def reads_places(analysis: str | None) -> bool:
    return analysis in ANALYSES and is_of_places(read.table for read in ANALYSES[analysis].inputs)


def hashes_for(inputs: list[InputFile], scope: Scope, analysis: str | None) -> set[tuple[str, str]]:
    """The files that can bear on an analysis: never a later election's or another office's."""
    return {
        (file["file_name"], file["sha256"])
        for file in inputs
        if (file["election_year"] or 0) <= scope.year
        and bears_on(file.get("dataset", ""), scope.office, reads_places(analysis))
    }


def departure(
    document: Document,
    scope: Scope,
    analysis: str,
    settings: Mapping[str, Any],
    subject: str | None,
    inputs: list[InputFile],
) -> Fault | None:
    """The first way in which a run differs from the plan, if there is one."""
    if subject and subject not in document.get("comparisons", []):
        return "not_planned", f"the protocol does not list the comparison {subject}"
    planned = document["settings"].get(ANALYSES[analysis].plan, {})
    for name, value in as_stored(dict(settings)).items():
        if name not in planned:
            return "settings_differ", f"the protocol does not fix this analysis's {name}"
        if value != planned[name]:
            return "settings_differ", f"{name} is {value}, and the protocol fixed {planned[name]}"
    if document["code_version"] != code_version():
        return "code_differs", f"the protocol fixed apura {document['code_version']}, not this code"
    # A plan frozen before the runoff was loaded cannot hold the hashes of that election's files.
    was_loaded = any(
        year == scope.year and overlap(state, scope.state)
        for year, state in document["loaded_runoffs"]
    )
    fixed = scope if was_loaded else replace(scope, year=scope.year - 1)
    changed = hashes_for(inputs, fixed, analysis) ^ hashes_for(document["inputs"], fixed, analysis)
    if changed:
        return "inputs_differ", f"{min(changed)[0]} is not an input that the protocol fixed"
    return None
