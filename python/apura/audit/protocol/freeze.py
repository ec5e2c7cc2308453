"""Writing the analysis plan to a dated file that is named by its hash."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from apura.audit.choices import record_choices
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
from apura.audit.registry import ANALYSES, find_analysis
from apura.errors import ApuraError
from apura.races import Office
from apura.sources.files import drafting
from apura.warehouse.calendar import require_election_year
from apura.warehouse.code_version import code_version
from apura.warehouse.database import has_relation, query
from apura.warehouse.freshness import catch_up
from apura.warehouse.workspace import Workspace

PLANNED = {name: record.settings for name, record in ANALYSES.items() if record.plan == name}
SEEING = ("seen", "declared", "shown")
QUESTIONS = (
    "How far did each finalist's vote move from the first round to the runoff?",
    "How large are those moves beside the votes of the candidates who were eliminated?",
    "What part of the change in valid votes do the electorate, abstentions, blanks and nulls give?",
    "Do a unit's changes fit its own past, and those of municipalities like it?",
    "Is a deviation spread across a municipality, or held in a few polling places?",
    "Do similar municipalities show the same pattern, in their own state and in others?",
)
FAMILIES = {
    "primary": "One two-sided joint test for each municipality of the area.",
    "components": "One test for each municipality and indicator, corrected apart.",
    "states": "One joint test for each state, corrected apart.",
    "places": "One test for each eligible polling place, whatever its municipality's result.",
    "sections": "One test for each eligible ballot box.",
    "comparisons": "One test for each listed group and indicator, with the number tried beside it.",
    "untested": "Matches describe and transitions estimate. Neither tests a hypothesis.",
}
RETENTION_RULES = (
    "The first round's composition and every group in feature_groups stay in the model.",
    "No predictor is added or dropped for its effect on the audited runoff.",
    "Unless retrospective is set, a covariate enters only if published by runoff day.",
    "An unknown value follows missing_rule, and is never read as zero.",
    "Matching drops a trait that is constant, mostly unknown, or a function of earlier ones.",
)


def freeze(
    workspace: Workspace,
    year: int | None = None,
    state: str | None = None,
    changes: Sequence[str] = (),
    office: Office = Office.PRESIDENT,
    *,
    questions: Sequence[str] = (),
    notes: str = "",
    comparisons: Sequence[str] = (),
) -> tuple[Path, str]:
    """Store a protocol, and return its file and hash. Without a year or state it plans for any.

    `changes` are departures from the default settings, as `level=0.01` or `matches.caliper=1`.
    `comparisons` are groups, each as its file or as `event=NAME`.
    """
    if not has_relation(workspace, "marts.fct_data_quality"):
        raise ApuraError(
            f"A protocol fixes the inputs and their quality report, and {workspace.home} has "
            "neither. Run `apura fetch` and `apura build` first: they show no outcome."
        )
    if year is not None:
        require_election_year(year)
    catch_up(workspace)
    area = state and checked_area(workspace, state)
    plan = {
        "office": office,
        "election_year": year,
        "area": area,
        "own_questions": [question.strip() for question in questions if question.strip()],
        "notes": notes.strip() or None,
        "settings": _settings(changes),
        "comparisons": list(dict.fromkeys(map(_subject, comparisons))),
    }
    with workspace.writing(), appending(workspace) as log:
        if log.damage:
            raise ApuraError(f"In {workspace.protocols}, {log.damage}. Restore it from a copy.")
        document = _document(workspace, log, plan)
        content = json.dumps(document, indent=1, ensure_ascii=False).encode() + b"\n"
        digest, stamp = sha256(content), document["frozen_at"].replace(":", "")
        path = workspace.protocols / f"{stamp}-{digest[:HASH_DIGITS_IN_NAME]}.json"
        with drafting(path) as draft:
            draft.write_bytes(content)
        at = document["frozen_at"]
        log.append(Entry("frozen", year, area, protocol_sha256=digest, office=office, at=at))
    return path, digest


def read_notes(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeError:
        raise ApuraError(f"{path} is not UTF-8 text. Save it as plain text in UTF-8.") from None


def _subject(comparison: str) -> str | None:
    analysis = find_analysis("compare")
    is_named = comparison.partition("=")[0].strip().replace("-", "_") in analysis.subject
    change = comparison if is_named else f"{analysis.files[0]}={comparison}"
    return record_choices(analysis, with_changes(analysis.settings, [change])).subject


def checked_area(workspace: Workspace, state: str) -> str:
    """A state's two capitals, or `all`."""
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
    office = plan["office"]
    quality = query(workspace, f"from {office.schema('marts')}.fct_data_quality order by all")
    entries = [entry for entry in log.entries if entry.office == office]
    examined = {(e.election_year, e.state or "all") for e in entries if e.event in SEEING}
    unblinded = {e.municipality_id_ibge: e.subject for e in entries if e.event == "unblinded"}
    return {
        "format_version": FORMAT_VERSION,
        "frozen_at": now(),
        "code_version": code_version(),
        "is_invented_data": workspace.is_demo,
        "research_questions": QUESTIONS,
        "families": FAMILIES,
        **plan,
        "variable_retention_rules": RETENTION_RULES,
        "already_examined": sorted(examined),
        "unblinded_municipalities": UNBLINDED_MUNICIPALITIES | unblinded,
        "declarations": [asdict(entry) for entry in entries if entry.note],
        "log_sha256": sha256(log.lines[-1]),
        "loaded_runoffs": [
            [scope.year, scope.state] for scope in loaded_runoffs(workspace, office)
        ],
        "inputs": current_inputs(workspace),
        "data_quality": json.loads(quality.to_json(orient="records")),
    }
