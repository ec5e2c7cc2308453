"""The record of files that a fetch could not take, so that the tables and reports can name them."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from apura.errors import ApuraError
from apura.sources.files import drafting
from apura.sources.names import Slot

FILE_NAME = "set_aside.jsonl"


@dataclass(frozen=True)
class SetAside:
    """`location` is the path or address that failed. With an earlier version, that stays in use."""

    dataset: str
    election_year: int | None
    part: str
    file_name: str
    location: str
    cause: Literal["unreadable", "not_downloaded"]
    reason: str
    has_earlier_version: bool

    @property
    def slot(self) -> Slot:
        return Slot(self.dataset, self.election_year, self.part)


def load(home: Path) -> list[SetAside]:
    path = home / FILE_NAME
    lines = path.read_bytes().splitlines() if path.exists() else []
    try:
        return [SetAside(**json.loads(line)) for line in lines if line.strip()]
    except (ValueError, TypeError) as error:
        raise ApuraError(f"{path} is damaged ({error}). Delete it and fetch again.") from None


def save(home: Path, files: list[SetAside]) -> None:
    lines = "".join(json.dumps(asdict(file)) + "\n" for file in files)
    with drafting(home / FILE_NAME) as draft:
        draft.write_text(lines, encoding="utf-8", newline="\n")
