"""Choosing the files to take from a folder, which may hold several copies of one."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from apura.errors import ApuraError
from apura.progress import say
from apura.races import Office
from apura.sources import archives, manifest, tse_csv
from apura.sources.datasets import STATES, TSE_DATASETS
from apura.sources.files import sha256_of
from apura.sources.names import NATIONAL_AREAS, Slot, area_of, recognise
from apura.sources.selection import TURNOUT, Selection
from apura.sources.staging import USER_DATASET_NAMES

# The demo leaves this file among its invented ones, and pages show a banner where it is.
INVENTED_MARKER = "INVENTED_DATA"
_OTHER_WORKBOOKS = (".xls", ".xlsm", ".ods")
_DATA_SUFFIXES = (".zip", ".csv", ".json", ".geojson", ".xlsx", ".gz", *_OTHER_WORKBOOKS)
_WORKSPACE_FOLDERS = ("originals", "staged", "cache", "reports", "results", "nights")


def scan(source: Path, selection: Selection) -> dict[Slot, list[Path]]:
    """The recognised files under `source`, grouped with their copies."""
    if not source.exists():
        raise ApuraError(f"{source} does not exist. Give --source a folder of official files.")
    found: dict[Slot, list[Path]] = {}
    left_out: dict[str, list[str]] = {}
    for path in _walk(source):
        slot = recognise(path.name)
        if reason := _reason_to_leave(path, slot, selection):
            left_out.setdefault(reason, []).append(path.name)
        elif slot:
            for held in _slots_in(path, slot, selection):
                found.setdefault(held, []).append(path)
    _prefer_states(found)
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


def _reason_to_leave(path: Path, slot: Slot | None, selection: Selection) -> str | None:
    if path.suffix.lower() in _OTHER_WORKBOOKS:
        return "a workbook is read only if it is saved as .xlsx"
    if slot is None:
        return "not a name that apura recognises"
    if slot.is_of_mayors and (slot.dataset != TURNOUT or area_of(path.name) == "br"):
        return f"of a year of municipal elections, only the states' {TURNOUT} is read"
    if slot.office is Office.GOVERNOR and not selection.has_governors:
        return "a state's results hold its governors, which are taken with --office governor"
    if slot.dataset in TSE_DATASETS and not selection.places and _is_by_section(slot):
        return "section files are taken with --places"
    if slot.office is Office.GOVERNOR and not _is_selected(slot, selection):
        return "not of a state that was asked for"
    return None


def _is_by_section(slot: Slot) -> bool:
    return TSE_DATASETS[slot.dataset].is_by_section


def _is_selected(slot: Slot, selection: Selection) -> bool:
    """Results by zone are small, and one state's race is judged against those of all states."""
    is_limited = selection.state and _is_by_section(slot)
    return slot.part in ("", *([selection.state] if is_limited else STATES))


def _slots_in(path: Path, slot: Slot, selection: Selection) -> list[Slot]:
    """A national file of results may hold the governors as well as the President."""
    if slot.office is not Office.PRESIDENT or not selection.has_governors:
        return [slot]
    if path.suffix.lower() != ".zip":
        return [slot, slot.of_governors()] if area_of(path.name) == "brasil" else [slot]
    try:
        with archives.open_zip(path) as archive:
            by_area = archives.members_by_area(path, archive, slot)
    except ApuraError:
        # Taking it will fail in the same way, and be reported for each office.
        return [slot] if area_of(path.name) == "br" else [slot, slot.of_governors()]
    governors = archives.governors_slots(by_area, slot)
    has_president = not governors or by_area.keys() & NATIONAL_AREAS
    selected = [held for held in governors if _is_selected(held, selection)]
    return [slot, *selected] if has_president else selected


def _prefer_states(found: dict[Slot, list[Path]]) -> None:
    """Unzipped, the governors are in each state's file and again in `_BRASIL`."""
    for slot in [slot for slot in found if slot.office is Office.GOVERNOR]:
        if slot.part:
            found.pop(slot.of_governors(), None)


def find_original(original: manifest.Original, folders: list[Path]) -> Path | None:
    """A file with the same bytes, or with the same members in a zip cut or packed another way."""
    slot = original.slot
    for path in (path for folder in folders for path in folder.rglob("*") if path.is_file()):
        if path.name in (original.file_name, Path(original.path).name):
            if sha256_of(path) == original.sha256:
                return path
        elif not _may_hold(path, slot):
            continue
        with suppress(ApuraError):
            hashed = original.member_sha256
            if hashed and archives.content_sha256(path, slot) == hashed:
                return path
    return None


def _may_hold(path: Path, slot: Slot) -> bool:
    named = recognise(path.name)
    if named and named.office is Office.PRESIDENT and slot.office is Office.GOVERNOR:
        named = named.of_governors(slot.part)
    return named == slot


def choose_copy(slot: Slot, paths: list[Path]) -> Path:
    """The copy that TSE generated last. Copies that differ and have no such order are an error."""
    if len(paths) == 1:
        return paths[0]
    if slot.dataset in USER_DATASET_NAMES:
        from apura.sources.user_files import USER_DATASETS

        return _any_if_equal({path: USER_DATASETS[slot.dataset].rows(path) for path in paths})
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


def _any_if_equal(contents: dict[Path, object]) -> Path:
    first, *others = contents
    for other in others:
        if contents[other] != contents[first]:
            raise ApuraError(
                f"{first} and {other} are different copies of one file, and nothing in them says "
                "which is newer. Remove one from the folder."
            )
    return first
