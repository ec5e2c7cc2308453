"""The record of every stored original: one JSON line for each version."""

import json
from dataclasses import dataclass
from pathlib import Path

from apura.errors import ApuraError, OtherFormatError
from apura.progress import say
from apura.races import Office
from apura.sources.files import drafting, sha256_of
from apura.sources.names import Slot

# Format 2 adds `same_rows_as` and the datasets of governors and events; 1 reads as it is.
FORMAT_VERSION = 2
FILE_NAME = "manifest.jsonl"


@dataclass
class Original:
    """One stored version of a file. docs/data.md describes the fields."""

    dataset: str
    election_year: int | None
    part: str
    file_name: str
    sha256: str
    size_bytes: int
    path: str
    licence: str
    url: str | None = None
    member: str | None = None
    member_sha256: str | None = None
    generated_at: str | None = None
    retrieved_at: str | None = None
    first_retrieved_at: str | None = None
    is_downloaded: bool = False
    is_member_only: bool = False
    etag: str | None = None
    validator: str | None = None
    is_current: bool = False
    replaces_sha256: str | None = None
    same_rows_as: str | None = None
    format_version: int = FORMAT_VERSION

    @property
    def slot(self) -> Slot:
        return Slot(self.dataset, self.election_year, self.part)

    @property
    def office(self) -> Office | None:
        """Whose results it holds; None for a file that serves every office."""
        return self.slot.office


def load(home: Path) -> list[Original]:
    path = home / FILE_NAME
    lines = path.read_bytes().splitlines() if path.exists() else []
    return [_parse(path, number, line) for number, line in enumerate(lines, 1) if line.strip()]


def _parse(path: Path, number: int, line: bytes) -> Original:
    try:
        record = json.loads(line)
        if record["format_version"] not in range(1, FORMAT_VERSION + 1):
            raise OtherFormatError(path, record["format_version"], FORMAT_VERSION)
        return Original(**record | {"format_version": FORMAT_VERSION})
    except (ValueError, TypeError, KeyError) as error:
        raise ApuraError(
            f"{path} is damaged at line {number} ({error}). Restore it from a backup, or delete "
            "that line and fetch its file again."
        ) from None


def save(home: Path, originals: list[Original]) -> None:
    lines = "".join(json.dumps(vars(original)) + "\n" for original in originals)
    with drafting(home / FILE_NAME) as draft:
        draft.write_text(lines, encoding="utf-8", newline="\n")


def check(home: Path, original: Original) -> None:
    """Check an original against its hash. Only a current one is reason to stop."""
    path = home / original.path
    if not path.exists():
        fault, fix = "is missing", "run"
    elif sha256_of(path) != original.sha256:
        fault, fix = "has changed: its SHA-256 hash is not the manifest's", "delete it and run"
    else:
        return
    if original.is_current:
        raise ApuraError(
            f"The original {path} {fault}. Restore it from a backup, or {fix} `apura fetch` "
            "again, with --source if it came from a folder."
        )
    say(f"The replaced original {path} {fault}. No table depends on it.")


def verify(home: Path) -> None:
    for original in load(home):
        check(home, original)
