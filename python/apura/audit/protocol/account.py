"""What the protocol and its log say about one scope, for a reader of its results."""

import json
from dataclasses import dataclass

from apura.audit.protocol.document import find_intact
from apura.audit.protocol.log import UNBLINDED_MUNICIPALITIES, Entry, Log, overlap
from apura.audit.protocol.standing import governing_protocol
from apura.races import Office
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace


@dataclass(frozen=True)
class Account:
    """`questions` are the user's own; `unblinded` maps IBGE's codes to names."""

    protocol_sha256: str | None
    questions: list[str]
    notes: str | None
    planned_comparisons: list[str]
    seen_elsewhere: list[Entry]
    unblinded: dict[int, str]
    picks: list[Entry]


def account_of(workspace: Workspace, scope: Scope) -> Account:
    log = Log(workspace)
    protocol = governing_protocol(log, scope)
    path = find_intact(workspace, protocol) if protocol else None
    document = json.loads(path.read_bytes()) if path else {}
    entries = [entry for entry in log.entries if entry.concerns(scope)]
    prompted = scope.office is Office.PRESIDENT and overlap("RJ", scope.state)
    return Account(
        protocol,
        document.get("own_questions", []),
        document.get("notes"),
        document.get("comparisons", []),
        [entry for entry in entries if entry.analysis == "elsewhere"],
        (UNBLINDED_MUNICIPALITIES if prompted and not workspace.is_demo else {})
        | log.unblinded(scope),
        [entry for entry in entries if entry.event == "picked"],
    )
