"""Choosing the files to take from a folder, which may hold several copies of one."""

import os
from collections.abc import Iterator
from pathlib import Path

from apura.errors import ApuraError
from apura.progress import say
from apura.sources import archives, manifest, tse_csv
from apura.sources.datasets import TSE_DATASETS
from apura.sources.files import sha256_of
from apura.sources.names import Slot, area_of, recognise

# The demo leaves this file among its invented ones, and pages show a banner where it is.
INVENTED_MARKER = "INVENTED_DATA"
_DATA_SUFFIXES = (".zip", ".csv", ".json", ".geojson", ".xlsx", ".gz")
_WORKSPACE_FOLDERS = ("originals", "staged", "cache", "reports", "results", "nights")


def scan(source: Path, places: bool) -> dict[Slot, list[Path]]:
    """The recognised files under `source`, grouped with their copies."""
    if not source.exists():
        raise ApuraError(f"{source} does not exist. Give --source a folder of official files.")
    found: dict[Slot, list[Path]] = {}
    left_out: dict[str, list[str]] = {}
    for path in _walk(source):
        slot = recognise(path.name)
        if reason := _reason_to_leave(slot, places):
            left_out.setdefault(reason, []).append(path.name)
        elif slot:
            found.setdefault(slot, []).append(path)
    for reason, names in left_out.items():
        more = f" and {len(names) - 3} more" if len(names) > 3 else ""
        say(f"Left out {', '.join(names[:3])}{more}: {reason}.")
    if not found:
        raise ApuraError(
            f"{source} has no file for apura to take. Keep the official names, such as "
            "detalhe_votacao_munzona_YEAR.zip, and start the names of your own with covariates "
            "or events."
        )
    return dict(sorted(found.items()))


def _walk(source: Path) -> Iterator[Path]:
    """Look in subfolders, where unzipping puts files, but not in a workspace or the demo's."""
    if source.is_file():
        yield source
    for parent, folders, files in os.walk(source):
        own = _WORKSPACE_FOLDERS if manifest.FILE_NAME in files else ()
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith((".", "__"))
            and name not in own
            and not Path(parent, name, manifest.FILE_NAME).exists()
            and not Path(parent, name, INVENTED_MARKER).exists()
        )
        for name in sorted(files):
            if name.lower().endswith(_DATA_SUFFIXES) and not name.startswith((".", "~")):
                yield Path(parent, name)


def _reason_to_leave(slot: Slot | None, places: bool) -> str | None:
    if slot is None:
        return "not a name that apura recognises"
    dataset = TSE_DATASETS.get(slot.dataset)
    if dataset and dataset.office and slot.part:
        return "a state's results hold no votes for President, which are in the _BR file"
    if dataset and dataset.is_by_section and not places:
        return "section files are taken with --places"
    return None


def choose_copy(slot: Slot, paths: list[Path]) -> Path:
    """The copy that TSE generated last. Copies that differ and have no such order are an error."""
    if len(paths) == 1:
        return paths[0]
    if slot.dataset not in TSE_DATASETS:
        return _any_if_equal({path: sha256_of(path) for path in paths})
    described = {path: tse_csv.describe(path, slot) for path in paths}
    newest = max(found.generated_at or "" for found in described.values())
    paths = [path for path in paths if (described[path].generated_at or "") == newest]
    for path in described.keys() - paths:
        say(f"Left out {path}: {paths[0].name} was generated later.")
    # A zip comes before its unzipped members, and `_BR` before `_BRASIL`, which repeats it.
    paths.sort(key=lambda path: (path.suffix.lower() != ".zip", area_of(path.name) == "brasil"))
    areas = {path: area_of(Path(described[path].member).name) for path in paths}
    paths = [path for path in paths if areas[path] == areas[paths[0]]]
    if len(paths) == 1:
        return paths[0]
    return _any_if_equal({path: archives.content_sha256(path, slot) for path in paths})


def _any_if_equal(hashes: dict[Path, str]) -> Path:
    first, *others = hashes
    for other in others:
        if hashes[other] != hashes[first]:
            raise ApuraError(
                f"{first} and {other} are different copies of one file, and nothing in them says "
                "which is newer. Remove one from the folder."
            )
    return first
