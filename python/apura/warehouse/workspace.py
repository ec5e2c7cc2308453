"""The folder that holds a user's originals, warehouse, results and reports."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from apura.errors import ApuraError
from apura.progress import say

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

FORMAT_VERSION = 1


class WorkspaceBusyError(ApuraError):
    """Another command is writing, and the caller chose not to wait."""


def project_dir() -> Path:
    """The dbt project: inside the package when installed from a wheel, else the checkout."""
    package = Path(__file__).resolve().parents[1]
    packaged = package / "project"
    return packaged if packaged.is_dir() else package.parents[1]


@dataclass(frozen=True)
class Workspace:
    home: Path

    def __post_init__(self) -> None:
        object.__setattr__(self, "home", self.home.expanduser().resolve())
        marker = self.home / "format_version"
        stored = marker.read_text(encoding="utf-8").strip() if marker.exists() else ""
        if stored and stored != str(FORMAT_VERSION):
            raise ApuraError(
                f"{marker} says this workspace has format {stored}, and this apura reads format "
                f"{FORMAT_VERSION}. Upgrade apura to open it."
            )

    @classmethod
    def from_environment(cls) -> "Workspace":
        return cls(Path(os.environ.get("APURA_HOME") or "data"))

    @property
    def database(self) -> Path:
        return self.home / "apura.duckdb"

    @property
    def results(self) -> Path:
        return self.home / "results"

    @property
    def run_inputs(self) -> Path:
        return self.home / "run_inputs"

    @property
    def nights(self) -> Path:
        return self.home / "nights"

    @property
    def protocols(self) -> Path:
        return self.home / "protocols"

    @property
    def reports(self) -> Path:
        return self.home / "reports"

    @property
    def cache(self) -> Path:
        """Files that can be deleted at any time without losing anything."""
        return self.home / "cache"

    @property
    def is_demo(self) -> bool:
        """Whether the data is invented, which every page must then say."""
        return (self.home / "INVENTED_DATA").exists()

    @contextmanager
    def writing(self, wait: bool = True) -> Iterator[None]:
        """Hold the one writer's lock. It nests, and the system frees it if the process dies."""
        self.home.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.home / "writer.lock", is_singleton=True)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            if not wait:
                raise WorkspaceBusyError(f"Another command is writing to {self.home}.") from None
            say(f"Waiting for another command that is writing to {self.home}")
            lock.acquire()
        try:
            marker = self.home / "format_version"
            if not marker.exists() or not marker.stat().st_size:
                marker.write_text(f"{FORMAT_VERSION}\n", encoding="utf-8")
            yield
        finally:
            lock.release()


@dataclass(frozen=True)
class PinnedWorkspace(Workspace):
    """A workspace whose every query goes to the views on one open `connection`."""

    connection: "DuckDBPyConnection"
