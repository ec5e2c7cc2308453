"""Writing the analysis plan to a dated file that is named by its hash."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from apura.audit.protocol.changes import with_changes
from apura.audit.protocol.document import HASH_DIGITS_IN_NAME, Document, current_inputs
from apura.audit.protocol.log import (
    FORMAT_VERSION,
    UNBLINDED_MUNICIPALITIES,
    Entry,
    Log,
    appending,
    now,
    sha256,
)
from apura.audit.protocol.raw_access import loaded_runoffs
from apura.audit.registry import ANALYSES
from apura.errors import ApuraError
from apura.sources.files import drafting
from apura.warehouse.calendar import require_election_year
from apura.warehouse.database import has_relation, query
from apura.warehouse.results import code_version
from apura.warehouse.workspace import Workspace

PLANNED = {name: record.settings for name, record in ANALYSES.items() if record.plan == name}
FAMILIES = {
    "primary": "One two-sided joint test for each municipality of the area.",
    "components": "One test for each municipality and indicator, corrected apart.",
    "states": "One joint test for each state, corrected apart.",
    "places": "One test for each eligible polling place, whatever its municipality's result.",
    "untested": "Matches describe and transitions estimate. Neither tests a hypothesis.",
}
RETENTION_RULES = (
    "The first round's composition and every group in feature_groups stay in the model.",
    "No predictor is added or dropped for its effect on the audited runoff.",
    "Unless retrospective is set, a covariate enters only if published before the first round.",
    "An unknown value follows missing_rule, and is never read as zero.",
    "Matching drops a trait that is constant, mostly unknown, or a function of earlier ones.",
)


def freeze(
    workspace: Workspace,
    year: int | None = None,
    state: str | None = None,
    changes: Sequence[str] = (),
) -> tuple[Path, str]:
    """Store a protocol, and return its file and hash. Without a year or state it plans for any.

    `changes` are departures from the default settings, as `level=0.01` or `matches.caliper=1`.
    """
    if not has_relation(workspace, "marts.fct_data_quality"):
        raise ApuraError(
            f"A protocol fixes the inputs and their quality report, and {workspace.home} has "
            "neither. Run `apura fetch` and `apura build` first: they show no outcome."
        )
    if year is not None:
        require_election_year(year)
    area = _area(workspace, state)
    plan = {"election_year": year, "area": area, "settings": _settings(changes)}
    with workspace.writing(), appending(workspace) as log:
        if log.damage:
            raise ApuraError(f"In {workspace.protocols}, {log.damage}. Restore it from a copy.")
        document = _document(workspace, log, plan)
        content = json.dumps(document, indent=1, ensure_ascii=False).encode() + b"\n"
        digest, stamp = sha256(content), document["frozen_at"].replace(":", "")
        path = workspace.protocols / f"{stamp}-{digest[:HASH_DIGITS_IN_NAME]}.json"
        with drafting(path) as draft:
            draft.write_bytes(content)
        log.append(Entry("frozen", year, area, protocol_sha256=digest, at=document["frozen_at"]))
    return path, digest


def _area(workspace: Workspace, state: str | None) -> str | None:
    if state is None:
        return None
    states = query(workspace, "select state from marts.dim_states where not is_special_area")
    spellings = {area.lower(): area for area in ["all", *states["state"]]}
    if state.strip().lower() not in spellings:
        raise ApuraError(f"There is no state {state!r}. Use its two letters, or all.")
    return spellings[state.strip().lower()]


def _settings(changes: Sequence[str]) -> dict[str, dict[str, Any]]:
    by_analysis: dict[str, list[str]] = {analysis: [] for analysis in PLANNED}
    for change in changes:
        analysis, _, rest = change.partition(".")
        if analysis in PLANNED:
            by_analysis[analysis].append(rest)
        else:
            by_analysis["municipalities"].append(change)
    return {name: asdict(with_changes(kind, by_analysis[name])) for name, kind in PLANNED.items()}


def _document(workspace: Workspace, log: Log, plan: Document) -> Document:
    quality = query(workspace, "from marts.fct_data_quality order by all")
    examined = {(e.election_year, e.state or "all") for e in log.entries if e.event != "frozen"}
    return {
        "format_version": FORMAT_VERSION,
        "frozen_at": now(),
        "code_version": code_version(),
        "is_invented_data": workspace.is_demo,
        "families": FAMILIES,
        **plan,
        "variable_retention_rules": RETENTION_RULES,
        "already_examined": sorted(examined),
        "unblinded_municipalities": UNBLINDED_MUNICIPALITIES,
        "log_sha256": sha256(log.lines[-1]),
        "loaded_runoffs": [[scope.year, scope.state] for scope in loaded_runoffs(workspace)],
        "inputs": current_inputs(workspace),
        "data_quality": json.loads(quality.to_json(orient="records")),
    }
