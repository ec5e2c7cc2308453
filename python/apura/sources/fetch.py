"""Storing and staging the official files, from TSE and IBGE or from a folder."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from apura.errors import ApuraError
from apura.progress import say
from apura.races import Office
from apura.sources import folder, staging
from apura.sources.datasets import TSE_DATASETS
from apura.sources.faults import Faults, disk_error
from apura.sources.files import drafting
from apura.sources.names import Slot, area_of
from apura.sources.selection import TURNOUT, Selection
from apura.sources.store import Store


def fetch(
    home: Path,
    source: Path | None,
    years: Sequence[int],
    places: bool = False,
    keep_archives: bool = False,
    *,
    office: Office = Office.PRESIDENT,
    state: str | None = None,
    audited_year: int | None = None,
    go_on: bool = False,
    allow_older: bool = False,
) -> None:
    """Take every recognised file in `source`, or without one download `years`.

    One bad file does not stop the others: they are stored, it is recorded as set aside, and then
    its error is raised. With `go_on` the error is only said, unless the audit of `audited_year`
    (by default the latest) needs that file. The caller holds the workspace's writing lock.
    """
    area = (state or "").strip().lower()
    selection = Selection(years, places, office, "" if area == "all" else area, audited_year)
    store = Store(home, allow_older)
    faults = Faults(store)
    if source:
        source = source.expanduser().absolute()
        found = folder.scan(source, selection)
        _keep_invented_apart(store, source, found)
        faults.forget_removed(source)
        _take_folder(store, faults, found)
    else:
        _refuse_if_invented(home, "a download")
        from apura.sources.downloads import download

        download(store, faults, selection, keep_archives)
    try:
        staging.stage(home)
        # A server that gave nothing has not left a gap in what the user has.
        if source or store.added or store.unchanged:
            faults.save()
    except OSError as error:
        raise disk_error("the staged files", error) from None
    say(f"Files stored: {store.added} new, {store.unchanged} unchanged.")
    _settle(store, faults, selection, go_on)


def _settle(store: Store, faults: Faults, selection: Selection, go_on: bool) -> None:
    """Raise the faults that must stop the command, and say the others."""
    slots = [*(kept.slot for kept in store.originals if kept.is_current), *faults.errors]
    years = [slot.year or 0 for slot in slots if slot.office is selection.office]
    essential = [s for s in faults.errors if selection.is_essential(s, max(years, default=0))]
    if essential or (faults.errors and not go_on):
        raise faults.error(essential or list(faults.errors))
    named = {faults.files[slot].file_name: slot for slot in faults.errors}
    for name, slot in named.items():
        how = "with the earlier version of" if faults.files[slot].has_earlier_version else "without"
        say(f"Going on {how} {name}: {faults.errors[slot]}")
    if selection.has_governors and not years:
        raise ApuraError(
            f"No file holds governors' results. They are the states' members of {TURNOUT}_YEAR.zip "
            "and votacao_candidato_munzona_YEAR.zip."
        )


def _keep_invented_apart(store: Store, source: Path, found: dict[Slot, list[Path]]) -> None:
    """Invented and official files never share a workspace. Users' own files go with either."""
    marker = (source if source.is_dir() else source.parent) / folder.INVENTED_MARKER
    if marker.exists():
        _mark_as_invented(store, source, marker)
        return
    for slot, paths in found.items():
        if slot.dataset not in staging.USER_DATASET_NAMES:
            _refuse_if_invented(store.home, str(paths[0]))


def _refuse_if_invented(home: Path, incoming: str) -> None:
    if (home / folder.INVENTED_MARKER).exists():
        raise ApuraError(
            f"{home} holds invented data, and {incoming} would mix official figures into it. "
            "Nothing was stored. Unset APURA_HOME, or set it to another folder."
        )


def _mark_as_invented(store: Store, source: Path, marker: Path) -> None:
    if (store.home / marker.name).exists():
        return
    if store.originals:
        raise ApuraError(
            f"The files in {source} are invented, and {store.home} holds real ones. Set APURA_HOME "
            "to another folder."
        )
    with drafting(store.home / marker.name) as draft:
        draft.write_bytes(marker.read_bytes())


def _take_folder(store: Store, faults: Faults, found: dict[Slot, list[Path]]) -> None:
    taken: dict[str, list[Path]] = {}
    for slot, paths in _as_stored(store, found).items():
        if slot.dataset in TSE_DATASETS and slot.part and _has_national_file(store, found, slot):
            continue
        # TSE publishes a state's file even where it has no election for governor to put in it.
        passed_over = (staging.NoRowsError,) if slot.office is Office.GOVERNOR else ()
        with faults.noting([slot], paths[0].name, str(paths[0])), suppress(*passed_over):
            path = folder.choose_copy(slot, paths)
            siblings = taken.setdefault(slot.dataset, [])
            if siblings and slot.dataset in staging.USER_DATASET_NAMES:
                from apura.sources.user_files import USER_DATASETS

                USER_DATASETS[slot.dataset].read_together([*siblings, path])
            store.add(path, slot)
            siblings.append(path)
    for kept in store.originals:
        is_left_over = kept.is_current and kept.slot not in found and kept.dataset in taken
        if is_left_over and kept.dataset in ("covariates", "events"):
            say(f"{kept.file_name}, from an earlier fetch, stays in use unless you --withdraw it.")


def _as_stored(store: Store, found: dict[Slot, list[Path]]) -> dict[Slot, list[Path]]:
    """Governors that were stored all together are updated all together, from a national zip."""
    regrouped = {}
    for slot, paths in found.items():
        is_together = slot.office is Office.GOVERNOR and store.current(slot.of_governors())
        national = [path for path in paths if is_together and not area_of(path.name)]
        regrouped[slot.of_governors() if national else slot] = national or paths
    return regrouped


def _has_national_file(store: Store, found: dict[Slot, list[Path]], slot: Slot) -> bool:
    """A state's rows are in the national file too, and must not be counted twice."""
    national = Slot(slot.dataset, slot.year)
    if national in found:
        return True
    if stored := store.current(national):
        say(f"Left out {found[slot][0].name}: {stored.file_name} already has every state.")
    return bool(stored)
