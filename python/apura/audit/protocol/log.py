"""The append-only log. Each line holds the hash of the line before, so an edit shows.

Order in the log, never the clock, says what came first.
"""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from typing import Any

from filelock import FileLock

from apura.errors import ApuraError
from apura.races import Office
from apura.sources.files import drafting
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

FORMAT_VERSION = 2

# Facts about how apura was made: these real outcomes were in view when its defaults were chosen.
DEVELOPMENT_SCOPES = (
    *(Scope(year, None, office) for office in Office for year in (2010, 2014, 2018, 2022)),
    Scope(2026, "RJ"),
)
UNBLINDED_MUNICIPALITIES = {3300209: "Araruama", 3304201: "Resende", 3306305: "Volta Redonda"}


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def overlap(first_state: str | None, second_state: str | None) -> bool:
    """A state overlaps itself and Brazil."""
    return first_state is None or second_state in (None, first_state)


@dataclass(frozen=True)
class Entry:
    """A null year or state is any. Format 1 lacks the fields from `office` to `note`.

    `event` is `seen` (in development), `frozen`, `shown`, or one of the user's own statements:
    `declared` (an area was seen before any plan), `unblinded` (a municipality was) or `picked`.
    """

    event: str
    election_year: int | None
    state: str | None
    analysis: str | None = None
    label: str | None = None
    protocol_sha256: str | None = None
    inputs_sha256: str | None = None
    office: str = Office.PRESIDENT
    subject: str | None = None
    municipality_id_ibge: int | None = None
    note: str | None = None
    at: str = field(default_factory=now)
    previous_sha256: str | None = None
    format_version: int = FORMAT_VERSION

    @classmethod
    def of(cls, event: str, scope: Scope, *values: Any, **named: Any) -> "Entry":
        return cls(event, scope.year, scope.state, *values, **named | {"office": scope.office})

    def concerns(self, scope: Scope) -> bool:
        is_same_race = (self.election_year, self.office) == (scope.year, scope.office)
        return is_same_race and overlap(self.state, scope.state)

    def reveals(self, scope: Scope) -> bool:
        """An election's results come with each municipality's earlier ones."""
        is_covered = self.election_year is not None and scope.year <= self.election_year
        is_shown = self.event == "shown" and self.office == scope.office
        return is_shown and is_covered and overlap(self.state, scope.state)


class Log:
    """The entries so far. `damage` says where the chain of hashes breaks, if it does."""

    def __init__(self, workspace: Workspace) -> None:
        self.path = workspace.protocols / "log.jsonl"
        self.lines = self.path.read_bytes().splitlines() if self.path.exists() else []
        self.entries: list[Entry] = []
        self.damage: str | None = None
        for index in range(len(self.lines)):
            self._read(index)
        if not self.lines:
            for scope in DEVELOPMENT_SCOPES:
                self.append(Entry.of("seen", scope, "development", "exploratory"))

    def unblinded(self, scope: Scope) -> dict[int, str]:
        """The municipalities that the user declared, by IBGE's code."""
        return {
            entry.municipality_id_ibge: entry.subject or ""
            for entry in self.entries
            if entry.event == "unblinded" and entry.concerns(scope) and entry.municipality_id_ibge
        }

    def _read(self, index: int) -> None:
        try:
            record = json.loads(self.lines[index])
            if record["format_version"] > FORMAT_VERSION:
                raise ApuraError(f"{self.path} was written by a later apura. Upgrade to read it.")
            self.entries.append(Entry(**record))
            is_intact = self.entries[-1].previous_sha256 == self._hash_before(index)
        except (ValueError, TypeError, KeyError):
            is_intact = False
        if not is_intact and not self.damage:
            self.damage = f"{self.path.name} was altered at or before line {index + 1}"

    def _hash_before(self, index: int) -> str | None:
        return sha256(self.lines[index - 1]) if index else None

    def append(self, entry: Entry) -> None:
        self.entries.append(replace(entry, previous_sha256=self._hash_before(len(self.lines))))
        self.lines.append(json.dumps(asdict(self.entries[-1])).encode())


@contextmanager
def appending(workspace: Workspace) -> Iterator[Log]:
    """Yield the log and store what the block appends. Its lock is its own: no build delays it."""
    workspace.protocols.mkdir(parents=True, exist_ok=True)
    with FileLock(workspace.protocols / "log.lock"):
        log = Log(workspace)
        yield log
        with drafting(log.path) as draft:
            draft.write_bytes(b"".join(line + b"\n" for line in log.lines))


def record_showing(workspace: Workspace, scope: Scope, analysis: str) -> None:
    """Log outcomes that are shown with no test of them. Once is enough, so repeats add nothing."""
    entry = Entry.of("shown", scope, analysis, "exploratory")
    if not any(e.analysis == analysis and _same_scope(e, entry) for e in Log(workspace).entries):
        with appending(workspace) as log:
            log.append(entry)


def _same_scope(first: Entry, second: Entry) -> bool:
    names = ("election_year", "state", "office")
    return all(getattr(first, name) == getattr(second, name) for name in names)


def subjects_tried(workspace: Workspace, scope: Scope, analysis: str) -> set[str]:
    """The distinct subjects, such as groups, that were examined in or around a scope's runoff."""
    return {
        f"{entry.state or 'all'}: {entry.subject}"
        for entry in Log(workspace).entries
        if entry.concerns(scope) and entry.analysis == analysis
    }


def sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
