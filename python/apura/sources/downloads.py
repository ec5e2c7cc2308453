"""Bringing each of TSE's and IBGE's files up to date in the store."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import httpx
import pyarrow.parquet as pq
from pydantic import BaseModel, RootModel

from apura.errors import ApuraError
from apura.progress import say
from apura.races import TERM_YEARS, Office
from apura.sources import archives, datasets, http, ibge_api, members, staging
from apura.sources.datasets import STATES, TSE_DATASETS
from apura.sources.faults import Faults, NotDownloadedError
from apura.sources.ibge_json import parse_reply
from apura.sources.names import Slot, recognise
from apura.sources.selection import TURNOUT, Selection
from apura.sources.store import Retrieval, Store


class _Period(BaseModel):
    id: int
    modificacao: str | None = None


@dataclass(frozen=True)
class _Task:
    """If `run` fails, each of `slots` is missing for want of the file `name`."""

    slots: list[Slot]
    name: str
    url: str
    run: Callable[[], None]


def download(store: Store, faults: Faults, selection: Selection, keep_archives: bool) -> None:
    with http.new_client() as client:
        tse = _TseDownloader(store, faults, client, selection, keep_archives)
        for tasks in (tse.tasks(), _IbgeDownloader(store, faults, client).tasks()):
            _run(tasks, faults)
    if not faults.errors and not any(store.current(Slot(TURNOUT, y)) for y in selection.years):
        asked = ", ".join(map(str, selection.years))
        raise ApuraError(f"{tse.base} has no results for {asked}. Check the year.")


def _run(tasks: Iterator[_Task], faults: Faults) -> None:
    """Once a server has stopped answering, its other files are not waited for."""
    is_silent = False
    for task in tasks:
        with faults.noting(task.slots, task.name, task.url):
            if is_silent:
                raise NotDownloadedError(f"{task.url} was not tried: its server did not answer.")
            task.run()
        is_silent |= isinstance(faults.errors.get(task.slots[0]), http.UnreachableError)


@dataclass
class _Downloader:
    store: Store
    faults: Faults
    client: httpx.Client

    def _known(self, slot: Slot, whole: bool = False) -> str | None:
        """The validator of the stored version, unless it must be downloaded again anyway."""
        current = self.store.current(slot)
        if not current or not self.store.is_present(current):
            return None
        has_whole = any(
            not issue.is_member_only and issue.validator == current.validator
            for issue in self.store.issues(current)
        )
        return current.validator if has_whole or not whole else None

    @contextmanager
    def _landing(self, url: str, name: str) -> Iterator[Path]:
        """A folder for a download. Only the bytes of an unfinished one outlive it."""
        folder = self.store.home / "cache" / "downloads" / Path(name).stem
        folder.mkdir(parents=True, exist_ok=True)
        can_resume = False
        try:
            yield folder
        except (http.NotPublishedError, staging.NoRowsError):
            say(f"Not published: {url}")
        except (NotDownloadedError, KeyboardInterrupt):
            can_resume = any(folder.glob("*.partial"))
            raise
        finally:
            if not can_resume:
                shutil.rmtree(folder)

    def _keep(self, target: Path, slot: Slot, retrieval: Retrieval) -> None:
        try:
            self.store.add(target, slot, retrieval)
        except ApuraError as error:
            raise type(error)(str(error).replace(str(target), retrieval.url)) from None
        finally:
            target.unlink(missing_ok=True)


@dataclass
class _TseDownloader(_Downloader):
    selection: Selection
    keep_archives: bool

    @property
    def base(self) -> str:
        return os.environ.get("APURA_TSE_URL") or datasets.CDN

    def tasks(self) -> Iterator[_Task]:
        years = self.selection.years
        for dataset in TSE_DATASETS.values():
            is_wanted = self.selection.places or not dataset.is_by_section
            if dataset.office is Office.GOVERNOR or not is_wanted:
                continue
            for year in years if dataset.is_yearly else (None,):
                slot = Slot(dataset.name, year)
                governors = [slot.of_governors(state) for state in self._states(slot)]
                if dataset.has_zip_by_area:
                    yield from (self._task([alone]) for alone in (slot, *governors))
                else:
                    yield self._task([slot, *governors])
        # A mayor's supplementary election is filed under the last year of municipal elections.
        yield from (self._task([Slot(TURNOUT, year - TERM_YEARS // 2)]) for year in years)

    def _states(self, slot: Slot) -> Sequence[str]:
        """A state's race is judged against every state's earlier ones, by municipality."""
        selection = self.selection
        if not selection.has_governors or not slot.office or not slot.year:
            return []
        if TSE_DATASETS[slot.dataset].is_by_section:
            return [selection.state] if selection.state else self._states_with_runoff(slot.year)
        is_earlier = slot.year < (selection.audited_year or max(selection.years))
        return [selection.state] if selection.state and not is_earlier else STATES

    def _states_with_runoff(self, year: int) -> list[str]:
        turnout = Slot(TURNOUT, year).of_governors()
        states = {
            str(row["sg_uf"]).lower()
            for kept in self.store.originals
            if kept.is_current and Slot(kept.dataset, kept.election_year) == turnout
            for row in pq.ParquetFile(staging.staged(self.store.home, kept))
            .read(["sg_uf", "nr_turno"])
            .to_pylist()
            if row["nr_turno"] == 2
        }
        return [state for state in STATES if state in states]

    def _task(self, slots: list[Slot]) -> _Task:
        first, *governors = slots
        url = TSE_DATASETS[first.dataset].url(first.year, self.base, first.part)
        name = url.rpartition("/")[2]
        missing = [first, first.of_governors()] if governors else [first]
        return _Task(missing, name, url, partial(self._zip, url, name, slots))

    def _is_kept_whole(self, slot: Slot) -> bool:
        return self.keep_archives and slot.office is not Office.GOVERNOR

    def _zip(self, url: str, name: str, slots: list[Slot]) -> None:
        known = {slot: self._known(slot, self._is_kept_whole(slot)) for slot in slots}
        shared = known[slots[0]] if len(set(known.values())) == 1 else None
        with self._landing(url, name) as folder:
            whole = self._is_kept_whole(slots[0])
            archive = http.ZipDownload(self.client, url, folder / "whole.zip", shared, whole)
            if not archive.run(partial(self._take, folder / name, slots, set())):
                self.store.unchanged += len(slots)
                self.faults.forget(slots)

    def _take(self, path: Path, slots: list[Slot], done: set[Slot], remote: http.RemoteZip) -> None:
        """Take the members of `slots` that the zip has, but those `done` in an earlier attempt."""
        first, *governors = slots
        if governors:
            held = archives.governors_slots(remote.members_by_area(first), first)
            governors = [slot for slot in held if slot in governors or not slot.part]
            # States kept all together stay so, or their rows would be counted twice.
            if self.store.current(first.of_governors()):
                governors = [first.of_governors()]
        for slot in (slot for slot in (first, *governors) if slot not in done):
            is_governors, whole = slot.office is Office.GOVERNOR, self._is_kept_whole(slot)
            target = path.with_name(members.file_name(slot)) if is_governors else path
            known = self._known(slot, whole)
            if known and known == remote.retrieval.validator:
                self.store.unchanged += 1
                self.faults.forget([slot])
            else:
                retrieval = remote.save(slot, target, whole)
                with self.faults.noting([slot], path.name, retrieval.url):
                    self._keep_unless_empty(target, slot, retrieval)
            done.add(slot)

    def _keep_unless_empty(self, target: Path, slot: Slot, retrieval: Retrieval) -> None:
        try:
            self._keep(target, slot, retrieval)
        except staging.NoRowsError:
            say(f"Not published yet: {target.name} has no rows.")


class _IbgeDownloader(_Downloader):
    @property
    def base(self) -> str:
        return (os.environ.get("APURA_IBGE_URL") or ibge_api.API).rstrip("/")

    def tasks(self) -> Iterator[_Task]:
        name, path = "ibge_malha_municipal.geojson", ibge_api.BOUNDARIES_PATH
        run = partial(self._file, path, name)
        yield _Task([Slot("ibge_boundaries")], name, f"{self.base}/{path}", run)
        for aggregate in ibge_api.AGGREGATES:
            slot = Slot("ibge_aggregates", part=str(aggregate.table))
            name, url = f"ibge_agregado_{slot.part}.json", f"{self.base}/{aggregate.periods_path}"
            yield _Task([slot], name, url, partial(self._table, aggregate, slot, name, url))

    def _table(self, aggregate: ibge_api.Aggregate, slot: Slot, name: str, url: str) -> None:
        """IBGE often fails to serve a table, so that fails no command."""
        try:
            for period in self._periods(url, f"periods_{aggregate.table}.json"):
                for part_name, path in aggregate.requests(period.id).items():
                    self._file(path, part_name, period.modificacao)
        except http.ServerError as error:
            say(f"Going on without updating IBGE's table {aggregate.table}: {error}")
            self.faults.record(slot, name, url, error)

    def _periods(self, url: str, name: str) -> list[_Period]:
        periods = []
        with self._landing(url, name) as folder:
            http.download(self.client, url, folder / name)
            periods = parse_reply(url, (folder / name).read_bytes(), RootModel[list[_Period]]).root
        return [period for period in periods if period.id >= ibge_api.FIRST_PERIOD]

    def _file(self, path: str, name: str, modified_on: str | None = None) -> None:
        """IBGE's list of periods dates each one, which spares a request for an unchanged table."""
        url, slot = f"{self.base}/{path}", recognise(name)
        assert slot
        known, dated = self._known(slot), f"{modified_on} {path}"
        with self._landing(url, name) as folder:
            target = folder / name
            if modified_on in (None, ibge_api.UNKNOWN_DATE):
                retrieval = http.download(self.client, url, target, known)
            elif dated != known and (whole := http.download(self.client, url, target)):
                retrieval = replace(whole, validator=dated)
            else:
                retrieval = None
            if retrieval:
                self._keep(target, slot, retrieval)
            else:
                self.store.unchanged += 1
