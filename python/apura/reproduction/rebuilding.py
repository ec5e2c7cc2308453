"""A fresh workspace that can be put in any state that a bundle's workspace went through."""

import shutil
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from apura.errors import ApuraError
from apura.sources import manifest, set_aside
from apura.sources.files import sha256_of
from apura.sources.folder import find_original
from apura.sources.manifest import Original
from apura.sources.store import Store
from apura.warehouse.build import build
from apura.warehouse.workspace import Workspace


class Rebuild:
    """The manifest is the bundle's own, so that the tables tell the same history of its files."""

    def __init__(self, workspace: Workspace, bundle: Path, folders: Sequence[Path]) -> None:
        self.workspace, self._folders = workspace, list(folders)
        self._originals = manifest.load(bundle)
        self.final = {kept.sha256 for kept in self._originals if kept.is_current}
        self._restored: dict[str, Original | None] = {}
        self._built: set[str] | None = None
        set_aside.save(workspace.home, set_aside.load(bundle))
        if lacking := self.lacking(self.final):
            raise ApuraError(
                f"The bundle needs {lacking.file_name} with SHA-256 {lacking.sha256}, and "
                f"{folders[-1]} has no such file. Give --source a folder that has it, or ask for a "
                "bundle written with --with-originals: TSE replaces its files without notice."
            )

    def lacking(self, hashes: Collection[str]) -> Original | None:
        """One of these originals that cannot be found."""
        wanted = (kept for kept in self._originals if kept.sha256 in hashes)
        return next((kept for kept in wanted if not self._restore(kept)), None)

    def build_from(self, hashes: Collection[str]) -> None:
        current = {kept.sha256 for kept in self._originals if kept.sha256 in hashes}
        if current and current != self._built:
            # A version that was never restored is history: the tables only name it.
            originals = [
                replace(restored, is_current=kept.sha256 in current)
                for kept in self._originals
                if (restored := self._restored.get(kept.sha256))
            ]
            manifest.save(self.workspace.home, originals)
            build(self.workspace, only_if_changed=True, lists_outdated=False)
            self._built = current

    def _restore(self, kept: Original) -> Original | None:
        if kept.sha256 not in self._restored:
            path = find_original(kept, self._folders)
            self._restored[kept.sha256] = self._copy(kept, path) if path else None
        return self._restored[kept.sha256]

    def _copy(self, kept: Original, path: Path) -> Original:
        if sha256_of(path) == kept.sha256:
            return self._place(kept, path)
        # The same members in another container are stored as a fetch would store them.
        with TemporaryDirectory(dir=self.workspace.home) as home:
            store = Store(Path(home))
            store.add(path, kept.slot)
            [found] = store.originals
            same = replace(kept, sha256=found.sha256, size_bytes=found.size_bytes)
            return self._place(same, Path(home, found.path), Path(found.path).name)

    def _place(self, kept: Original, path: Path, name: str | None = None) -> Original:
        # The bundle is a stranger's, so the paths in its manifest are not followed.
        folder = self.workspace.home / "originals" / "restored" / sha256_of(path)[:12]
        folder.mkdir(parents=True, exist_ok=True)
        copy = Path(shutil.copyfile(path, folder / (name or path.name)))
        return replace(kept, path=copy.relative_to(self.workspace.home).as_posix())
