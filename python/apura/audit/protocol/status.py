"""The log as people read it."""

from typing import Any

from apura.audit.protocol.document import find_intact
from apura.audit.protocol.log import UNBLINDED_MUNICIPALITIES, Entry, Log
from apura.audit.protocol.raw_access import loaded_runoffs
from apura.audit.protocol.standing import assess, describe
from apura.races import Office
from apura.warehouse.scope import Scope, state_code
from apura.warehouse.workspace import Workspace

COLUMNS = (
    *("at", "event", "election_year", "area", "analysis", "label", "protocol_sha256", "note"),
    "subject",
)


def log_rows(workspace: Workspace, log: Log, office: Office) -> list[tuple[Any, ...]]:
    return [
        (
            *(entry.at, entry.event, entry.election_year),
            entry.state or (None if entry.event == "frozen" else "all"),
            *(entry.analysis, entry.label, entry.protocol_sha256, _note(workspace, entry)),
            entry.subject,
        )
        for entry in log.entries
        if entry.office == office
    ]


def prospects(workspace: Workspace, log: Log, office: Office) -> list[str]:
    """How an audit of each loaded or planned runoff would be labelled, if run as planned."""
    scopes, lines = loaded_runoffs(workspace, office), []
    latest = [scope.year for scope in scopes[-1:]]
    for entry in log.entries:
        if (entry.event, entry.office) == ("frozen", office) and (
            entry.election_year or entry.state
        ):
            years = [entry.election_year] if entry.election_year else latest
            scopes += [Scope(year, state_code(entry.state or "all"), office) for year in years]
    for scope in dict.fromkeys(scopes):
        standing = assess(workspace, log, scope, "municipalities", {})
        if standing.reason != "development":
            lines.append(f"{describe(scope)} would be {standing.label}: {standing.detail}.")
    return lines or ["Every runoff that is loaded shaped apura's defaults, so all are exploratory."]


def _note(workspace: Workspace, entry: Entry) -> str | None:
    if entry.event == "frozen":
        path = find_intact(workspace, entry.protocol_sha256 or "")
        return path.name if path else "the file is missing or altered"
    if entry.event != "seen":
        return entry.note
    unblinded = "; unblinded: " + ", ".join(UNBLINDED_MUNICIPALITIES.values())
    real = "the real election, not the demo's" if workspace.is_demo else "shaped apura's defaults"
    return real + (unblinded if entry.state else "")
