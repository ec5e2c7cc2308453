"""Bringing each of TSE's and IBGE's files up to date in the store."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

import httpx
from pydantic import BaseModel, RootModel

from apura.errors import ApuraError
from apura.progress import say
from apura.sources import datasets, http, ibge_api
from apura.sources.ibge_json import parse_reply
from apura.sources.names import Slot, recognise
from apura.sources.staging import NoRowsError
from apura.sources.store import Retrieval, Store

Task = tuple[str, Callable[[], None]]


class _Period(BaseModel):
    id: int
    modificacao: str | None = None


class Downloader:
    def __init__(self, store: Store, client: httpx.Client, keep_archives: bool) -> None:
        self.store = store
        self.client = client
        self.keep_archives = keep_archives
        self.tse_url = os.environ.get("APURA_TSE_URL") or datasets.CDN
        self.ibge_url = (os.environ.get("APURA_IBGE_URL") or ibge_api.API).rstrip("/")

    def tse_tasks(self, years: Sequence[int], places: bool) -> Iterator[Task]:
        for dataset in datasets.TSE_DATASETS.values():
            if dataset.name == dataset.stem and (places or not dataset.is_by_section):
                for year in years if dataset.is_yearly else (None,):
                    url = dataset.url(year, self.tse_url)
                    name = url.rpartition("/")[2]
                    yield name, partial(self._tse_zip, url, name, Slot(dataset.name, year))

    def ibge_tasks(self) -> Iterator[Task]:
        name = "ibge_malha_municipal.geojson"
        yield name, partial(self._ibge_file, ibge_api.BOUNDARIES_PATH, name)
        for aggregate in ibge_api.AGGREGATES:
            yield f"IBGE's table {aggregate.table}", partial(self._ibge_table, aggregate)

    def _tse_zip(self, url: str, name: str, slot: Slot) -> None:
        with self._landing(url, name) as target:
            known = self._known(slot)
            download = http.ZipDownload(self.client, url, slot, target, known, self.keep_archives)
            self._keep(target, slot, download.run())

    def _ibge_table(self, aggregate: ibge_api.Aggregate) -> None:
        """The audit can do without a covariate, so a table that IBGE fails to serve is left out."""
        try:
            for period in self._periods(aggregate):
                for name, path in aggregate.requests(period.id).items():
                    self._ibge_file(path, name, period.modificacao)
        except http.ServerError as error:
            say(f"Going on without updating IBGE's table {aggregate.table}: {error}")

    def _periods(self, aggregate: ibge_api.Aggregate) -> list[_Period]:
        url, periods = f"{self.ibge_url}/{aggregate.periods_path}", []
        with self._landing(url, f"periods_{aggregate.table}.json") as target:
            http.download(self.client, url, target)
            periods = parse_reply(url, target.read_bytes(), RootModel[list[_Period]]).root
        return [period for period in periods if period.id >= ibge_api.FIRST_PERIOD]

    def _ibge_file(self, path: str, name: str, modified_on: str | None = None) -> None:
        """IBGE's list of periods dates each one, which spares a request for an unchanged table."""
        url, slot = f"{self.ibge_url}/{path}", recognise(name)
        assert slot
        known, dated = self._known(slot), f"{modified_on} {path}"
        with self._landing(url, name) as target:
            if modified_on in (None, ibge_api.UNKNOWN_DATE):
                retrieval = http.download(self.client, url, target, known)
            elif dated != known and (whole := http.download(self.client, url, target)):
                retrieval = replace(whole, validator=dated)
            else:
                retrieval = None
            self._keep(target, slot, retrieval)

    def _known(self, slot: Slot) -> str | None:
        """The validator of the stored version, unless it must be downloaded again anyway."""
        current = self.store.current(slot)
        if not current or not self.store.is_present(current):
            return None
        return None if self.keep_archives and current.is_member_only else current.validator

    def _keep(self, target: Path, slot: Slot, retrieval: Retrieval | None) -> None:
        if retrieval:
            self.store.add(target, slot, retrieval)
        else:
            self.store.unchanged += 1

    @contextmanager
    def _landing(self, url: str, name: str) -> Iterator[Path]:
        """Where a download arrives. Messages name its URL; only unfinished bytes outlive it."""
        folder = self.store.home / "cache" / "downloads" / Path(name).stem
        folder.mkdir(parents=True, exist_ok=True)
        target = folder / name
        try:
            yield target
        except (http.NotPublishedError, NoRowsError):
            say(f"Not published: {url}")
        except ApuraError as error:
            raise type(error)(str(error).replace(str(target), url)) from None
        finally:
            if target.exists() or not any(folder.iterdir()):
                shutil.rmtree(folder)
