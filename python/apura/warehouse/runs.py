"""A run on disk: a folder under `results/` with `run.json` and a Parquet file for each table.

It is never changed. A user's own files that it read are kept in `run_inputs/`, by their hash.
"""

import glob
import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from apura.errors import ApuraError, OtherFormatError
from apura.races import Office
from apura.sources.files import drafting, flush_to_disk, sha256_of
from apura.warehouse.code_version import code_version
from apura.warehouse.slices import Slice
from apura.warehouse.workspace import Workspace

if TYPE_CHECKING:
    import pandas as pd

FORMAT_VERSION = 2


class MissingInputError(ApuraError):
    """A file that a run read is not at hand."""


@dataclass(frozen=True)
class ResultTable:
    """Rows for `results.<name>`. They hide all earlier rows with the same `key` values.

    The key need not be unique: `("election_year", "state")` replaces a state's rows together.
    Earlier rows with the column values in `replaces` are hidden too, even if `rows` is empty.
    """

    name: str
    key: Sequence[str]
    rows: "pd.DataFrame"
    replaces: Mapping[str, int | str] = field(default_factory=dict)


@dataclass(frozen=True)
class Run:
    """What it takes to repeat a run.

    `inputs` maps each file's name to its SHA-256, and copies are kept of `files`, those of them
    that are not originals. `reads` is the part of the warehouse that it saw. Runs on different
    `subject`s, such as two groups, do not replace each other. `options` repeat it when typed.
    """

    command: str
    settings: Mapping[str, Any] = field(default_factory=dict)
    seed: int | None = None
    inputs: Mapping[str, str] = field(default_factory=dict)
    office: Office = Office.PRESIDENT
    files: Sequence[Path] = ()
    reads: Sequence[Slice] = ()
    subject: str | None = None
    options: str = ""
    label: str | None = None


@dataclass(frozen=True)
class StoredRun:
    """A `run.json` of any format. Format 1 has only the fields that lack a default."""

    folder: Path
    format_version: int
    run_id: str
    created_at: str
    command: str
    settings: dict[str, Any]
    seed: int | None
    code_version: str
    input_hashes: dict[str, str]
    tables: dict[str, list[str]]
    replaces: dict[str, dict[str, Any]] = field(default_factory=dict)
    office: Office = Office.PRESIDENT
    reads: tuple[Slice, ...] = ()
    subject: str | None = None
    options: str = ""
    label: str | None = None

    @property
    def is_audit(self) -> bool:
        """Whether it analysed an election in the warehouse, and so can become outdated."""
        return self.command.startswith("audit ") and {"year", "state"} <= self.settings.keys()

    @property
    def question(self) -> tuple[str, Office, int, str, str | None]:
        """A later audit of the same question replaces this one."""
        year, area = self.settings["year"], self.settings["state"]
        return self.command, self.office, year, area, self.subject

    def table_path(self, name: str) -> Path:
        return self.folder / f"{name}.parquet"


def read_run(path: Path) -> StoredRun:
    try:
        record = json.loads(path.read_bytes())
        if record["format_version"] > FORMAT_VERSION:
            raise OtherFormatError(path, record["format_version"], FORMAT_VERSION)
        record["office"] = Office(record.get("office", Office.PRESIDENT))
        record["reads"] = tuple(Slice(**read) for read in record.get("reads", ()))
        return StoredRun(path.parent, **record)
    except (ValueError, TypeError, KeyError) as error:
        raise ApuraError(
            f"{path} is damaged ({error}). Restore it from a backup, or move its folder out of "
            "the workspace."
        ) from None


def stored_runs(home: Path) -> list[StoredRun]:
    """Oldest first."""
    return [read_run(path) for path in sorted(home.glob("results/*/run.json"))]


def find_input(run: StoredRun, name: str, folders: Sequence[Path]) -> Path:
    """A file with the name and hash of one that the run read."""
    sha256 = run.input_hashes[name]
    named = (path for folder in folders for path in folder.rglob(glob.escape(Path(name).name)))
    for path in named:
        if path.is_file() and sha256_of(path) == sha256:
            return path
    raise MissingInputError(f"it read {name} with SHA-256 {sha256}, which is not in {folders[-1]}")


def store(workspace: Workspace, run: Run, tables: Sequence[ResultTable]) -> str:
    created_at = datetime.now(UTC)
    run_id = f"{created_at:%Y%m%dT%H%M%S%f}-{uuid4().hex[:6]}"
    record = {
        "format_version": FORMAT_VERSION,
        "run_id": run_id,
        "created_at": created_at.replace(tzinfo=None).isoformat(),
        "command": run.command,
        "office": run.office,
        "settings": dict(run.settings),
        "subject": run.subject,
        "options": run.options,
        "label": run.label,
        "seed": run.seed,
        "code_version": code_version(),
        "input_hashes": dict(run.inputs),
        "reads": [asdict(read) for read in run.reads],
        "tables": {table.name: list(table.key) for table in tables},
        "replaces": {table.name: dict(table.replaces) for table in tables if table.replaces},
    }
    draft = workspace.results / ".drafts" / run_id
    draft.mkdir(parents=True)
    try:
        for file in run.files:
            _keep(workspace, file)
        for table in tables:
            table.rows.to_parquet(draft / f"{table.name}.parquet", index=False)
        (draft / "run.json").write_text(json.dumps(record, indent=1, default=str), encoding="utf-8")
        for path in draft.iterdir():
            flush_to_disk(path)
        draft.rename(workspace.results / run_id)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return run_id


def _keep(workspace: Workspace, file: Path) -> None:
    kept = workspace.run_inputs / sha256_of(file)[:16] / file.name
    if not kept.exists():
        with drafting(kept) as draft:
            shutil.copyfile(file, draft)
