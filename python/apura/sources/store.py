"""Keeping originals, and deciding which version of each is current.

A file is staged first, then copied, then entered in the manifest. So a bad file is never
stored, and a fetch that is killed leaves nothing that a build would read.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from apura.errors import ApuraError
from apura.progress import say
from apura.races import Office
from apura.sources import (
    archives,
    datasets,
    ibge_api,
    manifest,
    members,
    set_aside,
    staging,
    tse_csv,
)
from apura.sources.files import DRAFT_SUFFIX, drafting, sha256_of
from apura.sources.manifest import Original
from apura.sources.names import Slot, area_of

_CUTTINGS = "cache/members"


@dataclass(frozen=True)
class Retrieval:
    """How a file was downloaded. `validator` is what tells, next time, whether it changed."""

    url: str
    etag: str | None
    validator: str | None
    is_member_only: bool = False


class Store:
    """The originals of one workspace. The caller holds the workspace's writing lock."""

    def __init__(self, home: Path, allow_older: bool = False) -> None:
        self.home = home
        self.allow_older = allow_older
        self.originals = manifest.load(home)
        self.added = 0
        self.unchanged = 0
        for pattern in ("originals/*/*/*", "staged/*/*", f".{manifest.FILE_NAME}.*"):
            for abandoned in home.glob(pattern + DRAFT_SUFFIX):
                abandoned.unlink()
        shutil.rmtree(home / _CUTTINGS, ignore_errors=True)

    def current(self, slot: Slot) -> Original | None:
        return next(
            (kept for kept in self.originals if kept.is_current and kept.slot == slot), None
        )

    def is_present(self, original: Original) -> bool:
        return (self.home / original.path).exists()

    def issues(self, original: Original) -> list[Original]:
        """A version and its reissues, which have the same rows."""
        return [original, *(o for o in self.originals if o.same_rows_as == original.sha256)]

    def add(self, path: Path, slot: Slot, retrieval: Retrieval | None = None) -> None:
        """Make `path` the current version of its slot, unless it is older or has the same rows.

        Of the versions with the same rows, the first stands for all. So the hash of a current
        original changes only when its rows do, and a reissue outdates nothing.
        """
        is_one_state = slot.part and area_of(path.name) == slot.part
        if slot.office is Office.GOVERNOR and not is_one_state:
            with self._cut(path, slot) as member:
                self._add(member, slot, retrieval, is_cut=True)
        else:
            self._add(path, slot, retrieval, is_cut=False)

    def _add(self, path: Path, slot: Slot, retrieval: Retrieval | None, is_cut: bool) -> None:
        sha256 = sha256_of(path)
        issue = self._find(sha256)
        if issue and issue.slot != slot and not _is_renamed(issue, slot):
            raise ApuraError(f"{path} is a copy of {issue.file_name} under another name.")
        issue = issue or self._with_same_content(path, slot, retrieval)
        if not (issue and self._standing_for(issue).is_current) and self._is_older(path, slot):
            return
        is_new = issue is None
        if issue is None:
            issue = self._keep(path, slot, sha256, retrieval)
            issue.is_member_only |= is_cut
            issue.same_rows_as = self._first_with_same_rows(issue)
            self.originals.append(issue)
        elif not self.is_present(issue):
            self._copy(path, issue)
            say(f"Restored the missing original {issue.file_name}.")
        original = self._standing_for(issue)
        if original.is_current and self.current(slot) in (None, original):
            self.unchanged += 1
            if not retrieval and not is_new:
                return
        else:
            if original is issue:
                original.file_name, original.same_rows_as = path.name, None
            original.part = slot.part
            self._make_current(original)
        if retrieval:
            original.validator = issue.validator = retrieval.validator
        manifest.save(self.home, self.originals)

    def withdraw(self, file_name: str) -> None:
        """Stop using a file's current version, and go back to the one that it replaced.

        A file that was set aside is forgotten instead, and any earlier version stays in use.
        """
        unused = set_aside.load(self.home)
        if any(file.file_name == file_name for file in unused):
            set_aside.save(self.home, [file for file in unused if file.file_name != file_name])
            say(f"{file_name} is no longer listed as set aside.")
            return
        current = {kept.file_name: kept for kept in self.originals if kept.is_current}
        if file_name not in current:
            raise ApuraError(
                f"No current original is named {file_name}. {self.home / manifest.FILE_NAME} "
                "lists them."
            )
        withdrawn = current[file_name]
        withdrawn.is_current = False
        say(f"Withdrew {file_name}; it stays in {withdrawn.path}.")
        earlier = self._find(withdrawn.replaces_sha256)
        # After a revert two versions have replaced each other; only the older is a step back.
        is_older = earlier and str(earlier.retrieved_at) < str(withdrawn.retrieved_at)
        if earlier and is_older and earlier.slot == withdrawn.slot:
            earlier.is_current = True
            say(f"The version retrieved on {earlier.retrieved_at:.10} is current again.")
        manifest.save(self.home, self.originals)

    def _find(self, sha256: str | None) -> Original | None:
        return next((kept for kept in self.originals if kept.sha256 == sha256), None)

    @contextmanager
    def _cut(self, path: Path, slot: Slot) -> Iterator[Path]:
        (self.home / _CUTTINGS).mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=self.home / _CUTTINGS) as folder:
            member = Path(folder, members.file_name(slot))
            members.cut(path, slot, member)
            try:
                yield member
            except ApuraError as error:
                raise type(error)(str(error).replace(str(member), str(path))) from None

    def _standing_for(self, issue: Original) -> Original:
        first = self._find(issue.same_rows_as)
        return first if first and self.is_present(first) else issue

    def _first_with_same_rows(self, new: Original) -> str | None:
        for kept in self.originals:
            is_candidate = kept.slot == new.slot and not kept.same_rows_as and self.is_present(kept)
            if is_candidate and staging.have_same_rows(self.home, kept, new):
                say(f"{new.file_name} has the same rows as {_version(kept)}, which stands for it.")
                return kept.sha256
        return None

    def _is_older(self, path: Path, slot: Slot) -> bool:
        """Whether TSE generated the file before one that it would replace. Says so if it did."""
        in_use = [o for o in self.originals if o.is_current and _supersedes(slot, o.slot)]
        newest = max((o.generated_at or "" for c in in_use for o in self.issues(c)), default="")
        if self.allow_older or not newest:
            return False
        generated_at = tse_csv.describe(path, slot).generated_at or newest
        if generated_at < newest:
            say(
                f"Left out {path.name}: TSE generated it at {generated_at}, and the copy in use "
                f"at {newest}. To go back to it, run `apura fetch` with --allow-older."
            )
        return generated_at < newest

    def _with_same_content(
        self, path: Path, slot: Slot, retrieval: Retrieval | None
    ) -> Original | None:
        """The current version, if it has the same members in another container."""
        current = self.current(slot)
        if not current or not current.member_sha256 or not self.is_present(current):
            return None
        if current.is_member_only and retrieval and not retrieval.is_member_only:
            return None
        return current if archives.content_sha256(path, slot) == current.member_sha256 else None

    def _keep(self, path: Path, slot: Slot, sha256: str, retrieval: Retrieval | None) -> Original:
        member_sha256 = staging.stage_file(self.home, path, slot, sha256)
        original = Original(
            slot.dataset,
            slot.year,
            slot.part,
            file_name=path.name,
            sha256=sha256,
            size_bytes=path.stat().st_size,
            path=f"originals/{slot.dataset}/{sha256[:12]}/{path.name}",
            licence="Supplied by the user",
            retrieved_at=(now := _now()),
            first_retrieved_at=now,
        )
        if slot.dataset in datasets.TSE_DATASETS:
            description = tse_csv.describe(path, slot)
            original.member, original.generated_at = description.member, description.generated_at
            original.member_sha256, original.licence = member_sha256, datasets.LICENCE
            original.url = datasets.TSE_DATASETS[slot.dataset].url(slot.year, state=slot.part)
        elif slot.dataset.startswith("ibge_"):
            original.url, original.licence = ibge_api.source_url(slot), ibge_api.LICENCE
        if retrieval:
            original.url, original.etag = retrieval.url, retrieval.etag
            original.is_downloaded, original.is_member_only = True, retrieval.is_member_only
        self._copy(path, original)
        return original

    def _copy(self, path: Path, original: Original) -> None:
        with drafting(self.home / original.path) as draft:
            if path.is_relative_to(self.home / "cache"):
                # A download or a cut member is apura's own, and nothing else writes to it.
                path.replace(draft)
                return
            shutil.copyfile(path, draft)
            if sha256_of(draft) != original.sha256:
                staging.staged_path(self.home, original.dataset, original.sha256).unlink(True)
                raise ApuraError(f"{path} changed while it was being read. Fetch again.")

    def _make_current(self, original: Original) -> None:
        original.is_current = False
        for earlier in self.originals:
            if earlier.is_current and _supersedes(original.slot, earlier.slot):
                earlier.is_current, original.replaces_sha256 = False, earlier.sha256
                say(f"{_version(original)} replaces {_version(earlier)}. Both are kept.")
        original.is_current, original.retrieved_at = True, _now()
        original.first_retrieved_at = original.first_retrieved_at or original.retrieved_at
        self.added += 1


def _now() -> str:
    return datetime.now(UTC).replace(tzinfo=None).isoformat(timespec="microseconds")


def _is_renamed(original: Original, slot: Slot) -> bool:
    """Only the names of TSE's files and IBGE's tables say something that their bytes do not."""
    if original.dataset != slot.dataset or slot.dataset in datasets.TSE_DATASETS:
        return False
    same_table = original.part.partition("_")[0] == slot.part.partition("_")[0]
    return slot.dataset != "ibge_aggregates" or same_table


def _supersedes(new: Slot, old: Slot) -> bool:
    """TSE's national file also takes the place of that year's files by state."""
    is_national = new.dataset in datasets.TSE_DATASETS and not new.part
    return new == old or (is_national and new == Slot(old.dataset, old.year))


def _version(original: Original) -> str:
    generated = f"generated {original.generated_at}, " if original.generated_at else ""
    return f"{original.file_name} ({generated}SHA-256 {original.sha256[:12]})"
