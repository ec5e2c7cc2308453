"""Whether a result is confirmatory, and why."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, Literal

from apura.audit.protocol.document import (
    Fault,
    InputFile,
    current_inputs,
    departure,
    find_intact,
    hashes_for,
    reads_places,
)
from apura.audit.protocol.log import DEVELOPMENT_SCOPES, Entry, Log, appending, overlap, sha256
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace


@dataclass(frozen=True)
class Standing:
    """`reason` is a stable code, and `detail` says it in a sentence.

    `protocol_sha256` is the protocol that governs the outcome, whether or not it was kept.
    """

    label: Literal["confirmatory", "exploratory"]
    protocol_sha256: str | None
    reason: str
    detail: str


def disclose(
    workspace: Workspace,
    scope: Scope,
    analysis: str,
    settings: Mapping[str, Any],
    subject: str | None = None,
) -> Standing:
    """Log that an outcome is about to be shown, and say how it may be labelled."""
    with appending(workspace) as log:
        standing = assess(workspace, log, scope, analysis, settings, subject)
        inputs = _inputs_sha256(current_inputs(workspace), scope, analysis)
        shown = analysis, standing.label, standing.protocol_sha256, inputs
        log.append(Entry.of("shown", scope, *shown, subject=subject))
    return standing


def assess(
    workspace: Workspace,
    log: Log,
    scope: Scope,
    analysis: str,
    settings: Mapping[str, Any],
    subject: str | None = None,
) -> Standing:
    """The label that a result would get now. Nothing is logged."""
    # The demo's elections are invented, so having seen the real ones says nothing about them.
    for seen in () if workspace.is_demo else DEVELOPMENT_SCOPES:
        if (seen.year, seen.office) == (scope.year, scope.office) and overlap(
            seen.state, scope.state
        ):
            detail = f"{describe(seen)} shaped apura's defaults"
            return Standing("exploratory", None, "development", detail)
    if log.damage:
        return Standing("exploratory", None, "log_altered", log.damage)
    for entry in log.entries:
        if entry.event == "declared" and entry.concerns(scope):
            seen = replace(scope, state=entry.state)
            detail = f"{describe(seen)} was declared as seen elsewhere ({entry.note})"
            return Standing("exploratory", None, "seen_elsewhere", detail)
    protocol = governing_protocol(log, scope)
    if not protocol:
        return Standing("exploratory", None, *_why_ungoverned(log, scope))
    path = find_intact(workspace, protocol)
    if not path:
        detail = "the protocol's file is missing or no longer has its hash"
        return Standing("exploratory", protocol, "protocol_altered", detail)
    document = json.loads(path.read_bytes())
    inputs = current_inputs(workspace)
    fault = departure(document, scope, analysis, settings, subject, inputs)
    if fault := fault or _second_attempt(log, scope, protocol, analysis, inputs):
        return Standing("exploratory", protocol, *fault)
    detail = f"it follows {path.name}, frozen before apura showed this outcome"
    return Standing("confirmatory", protocol, "follows_protocol", detail)


def planned_settings(workspace: Workspace, scope: Scope, analysis: str) -> dict[str, Any]:
    """The settings that the governing protocol fixed for an analysis; empty without one."""
    protocol = governing_protocol(Log(workspace), scope)
    path = find_intact(workspace, protocol) if protocol else None
    return json.loads(path.read_bytes())["settings"].get(analysis, {}) if path else {}


def describe(scope: Scope) -> str:
    if scope.office.is_national:
        return f"{scope.state or 'Brazil'} {scope.year}"
    return f"{scope.state or 'all states'} {scope.year} ({scope.office})"


def governing_protocol(log: Log, scope: Scope) -> str | None:
    """The last one frozen before the first showing, so that nobody can pick among several."""
    while_blind = takewhile(lambda entry: not entry.reveals(scope), log.entries)
    frozen = [entry.protocol_sha256 for entry in while_blind if plans(entry, scope)]
    return frozen[-1] if frozen else None


def plans(entry: Entry, scope: Scope, overlapping: bool = False) -> bool:
    """Whether the entry froze a plan for the scope or, if asked, for any area that overlaps it."""
    is_named = entry.state in (None, scope.area)
    if overlapping:
        is_named |= entry.state == "all" or scope.state is None
    is_its_race = entry.office == scope.office and entry.election_year in (None, scope.year)
    return entry.event == "frozen" and is_its_race and is_named


def _why_ungoverned(log: Log, scope: Scope) -> Fault:
    first = next((entry for entry in log.entries if entry.reveals(scope)), None)
    if first and any(plans(entry, scope) for entry in log.entries):
        when = f"{first.analysis}, {first.at}"
        return "shown_before", f"{describe(scope)} was shown ({when}) before the freeze"
    return "no_protocol", f"no protocol was frozen for {describe(scope)}"


def _second_attempt(
    log: Log, scope: Scope, protocol: str, analysis: str, inputs: list[InputFile]
) -> Fault | None:
    """The first audit fixes what the plan left open: the family, and files still to come."""
    for entry in log.entries:
        if not entry.reveals(scope) or entry.election_year != scope.year:
            continue
        was_confirmatory = entry.label == "confirmatory"
        if entry.state != scope.state and (was_confirmatory or entry.protocol_sha256 == protocol):
            family = describe(replace(scope, state=entry.state))
            return "other_family", f"the first audit made {family} the family"
        is_binding = was_confirmatory and reads_places(entry.analysis) <= reads_places(analysis)
        if is_binding and entry.inputs_sha256 != _inputs_sha256(inputs, scope, entry.analysis):
            return "inputs_differ", f"the files changed after the confirmatory run of {entry.at}"
    return None


def _inputs_sha256(inputs: list[InputFile], scope: Scope, analysis: str | None) -> str:
    return sha256(json.dumps(sorted(hashes_for(inputs, scope, analysis))).encode())
