"""Storing and staging the official files, from TSE and IBGE or from a folder."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from apura.errors import ApuraError
from apura.progress import say
from apura.sources import folder, staging
from apura.sources.datasets import TSE_DATASETS
from apura.sources.files import drafting
from apura.sources.names import Slot
from apura.sources.store import Store

Failures = dict[str, ApuraError]


def fetch(
    home: Path,
    source: Path | None,
    years: Sequence[int],
    places: bool = False,
    keep_archives: bool = False,
) -> None:
    """Take every recognised file in `source`, or without one download `years`.

    One bad file does not stop the others: they are stored, and then its error is raised. The
    caller holds the workspace's writing lock.
    """
    store = Store(home)
    if source:
        source = source.expanduser()
        found = folder.scan(source, places)
        _keep_invented_apart(store, source, found)
        failures = _take_folder(store, found)
    else:
        _refuse_if_invented(home, "a download")
        failures = _download(store, years, places, keep_archives)
    with _noting(failures, "the stored originals"):
        staging.stage(home)
    say(f"Files stored: {store.added} new, {store.unchanged} unchanged.")
    if failures:
        first, *others = failures
        also = f" These failed too: {', '.join(others)}." if others else ""
        kept = " The other files are stored." if store.added or store.unchanged else ""
        raise ApuraError(f"{failures[first]}{also}{kept}")


@contextmanager
def _noting(failures: Failures, name: str) -> Iterator[None]:
    """Note a file's own fault and go on. A fault of the disk stops the fetch."""
    try:
        yield
    except ApuraError as error:
        failures[name] = error
    except OSError as error:
        raise ApuraError(
            f"Could not store {name}: {error}. Everything stored before it is whole; free some "
            "space or check the permissions, and fetch again."
        ) from None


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


def _take_folder(store: Store, found: dict[Slot, list[Path]]) -> Failures:
    failures: Failures = {}
    taken: dict[str, list[Path]] = {}
    for slot, paths in found.items():
        if slot.dataset in TSE_DATASETS and slot.part and _has_national_file(store, found, slot):
            continue
        with _noting(failures, paths[0].name):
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
    return failures


def _has_national_file(store: Store, found: dict[Slot, list[Path]], slot: Slot) -> bool:
    """A state's rows are in the national file too, and must not be counted twice."""
    national = Slot(slot.dataset, slot.year)
    if national in found:
        return True
    if stored := store.current(national):
        say(f"Left out {found[slot][0].name}: {stored.file_name} already has every state.")
    return bool(stored)


def _download(store: Store, years: Sequence[int], places: bool, keep_archives: bool) -> Failures:
    from apura.sources import http
    from apura.sources.downloads import Downloader

    failures: Failures = {}
    with http.new_client() as client:
        downloader = Downloader(store, client, keep_archives)
        for tasks in (downloader.tse_tasks(years, places), downloader.ibge_tasks()):
            for name, task in tasks:
                with _noting(failures, name):
                    task()
                if isinstance(failures.get(name), http.UnreachableError):
                    break
    results = [store.current(Slot("detalhe_votacao_munzona", year)) for year in years]
    if not failures and not any(results):
        asked = ", ".join(map(str, years))
        raise ApuraError(f"{downloader.tse_url} has no results for {asked}. Check the year.")
    return failures
