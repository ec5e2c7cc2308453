"""Going on after a file's own fault, and keeping account of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from apura.errors import ApuraError
from apura.sources import set_aside
from apura.sources.names import Slot
from apura.sources.set_aside import SetAside
from apura.sources.staging import USER_DATASET_NAMES
from apura.sources.store import Store


class NotDownloadedError(ApuraError):
    """The fault is the server's or the network's, not the file's."""


class Faults:
    """`errors` are this fetch's. `files` also has the earlier ones that nothing has mended."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.errors: dict[Slot, ApuraError] = {}
        self._recorded = set_aside.load(store.home)
        self.files = {file.slot: file for file in self._recorded}

    @contextmanager
    def noting(self, slots: list[Slot], name: str, location: str) -> Iterator[None]:
        """A fault of the disk is not the file's, and stops the fetch."""
        self.forget(slots)
        try:
            yield
        except ApuraError as error:
            for slot in slots:
                self.errors[slot] = error
                self.record(slot, name, location, error)
        except OSError as error:
            raise disk_error(name, error) from None

    def record(self, slot: Slot, name: str, location: str, error: ApuraError) -> None:
        self.files[slot] = SetAside(
            slot.dataset,
            slot.year,
            slot.part,
            name,
            location,
            cause="not_downloaded" if isinstance(error, NotDownloadedError) else "unreadable",
            # Reports quote it, and must not show where their author keeps files.
            reason=str(error).replace(f"{Path(location).parent}{os.sep}", ""),
            has_earlier_version=self._has_version(slot),
        )

    def _has_version(self, slot: Slot) -> bool:
        """A zip that fails stands for all its states, and an IBGE table for all its years."""
        if slot.dataset in USER_DATASET_NAMES:
            return self.store.current(slot) is not None
        return any(
            kept.is_current
            and (kept.dataset, kept.election_year) == (slot.dataset, slot.year)
            and slot.part in ("", kept.part, kept.part.partition("_")[0])
            for kept in self.store.originals
        )

    def forget(self, slots: list[Slot]) -> None:
        """A state's file shows that the zip that held it is readable too."""
        for slot in slots:
            self.files.pop(slot, None)
            if slot.office and (archive := Slot(slot.dataset, slot.year)) not in self.errors:
                self.files.pop(archive, None)

    def forget_removed(self, source: Path) -> None:
        """A bad file that has left the folder is no longer one that the user means to give."""
        for slot, file in list(self.files.items()):
            path = Path(file.location)
            if path.is_relative_to(source) and not path.exists():
                del self.files[slot]

    def save(self) -> None:
        files = sorted(self.files.values(), key=lambda file: (file.file_name, file.dataset))
        if files != self._recorded:
            set_aside.save(self.store.home, files)

    def error(self, slots: list[Slot]) -> ApuraError:
        """The first of these faults in full, and the names of the others."""
        _, *others = dict.fromkeys(self.files[slot].file_name for slot in [*slots, *self.errors])
        more = f" and {len(others) - 5} more" if len(others) > 5 else ""
        also = f" These failed too: {', '.join(others[:5])}{more}." if others else ""
        kept = " The other files are stored." if self.store.added or self.store.unchanged else ""
        return ApuraError(f"{self.errors[slots[0]]}{also}{kept}")


def disk_error(name: str, error: OSError) -> ApuraError:
    return ApuraError(
        f"Could not store {name}: {error}. Everything stored before it is whole; free some "
        "space or check the permissions, and fetch again."
    )
