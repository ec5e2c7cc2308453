"""The one rule for "current": a run is outdated only when something that it read has changed.

That is judged on rows, not files. A later election, another office or a reissue in another order
changes none of the rows that a run read, and undoing a change makes the run current again.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import duckdb

from apura.races import Office
from apura.warehouse.runs import StoredRun
from apura.warehouse.slices import Slice, digest_of, open_slice

# A run of format 1 recorded its files and not its rows, so it is judged by what each one reads.
PLACE_COMMANDS = ("audit places", "audit transitions")
BUILT_ON_FLAGS = ("audit matches", "audit places")
VOTES_ONLY_COMMANDS = ("audit benchmark", *PLACE_COMMANDS)
CONTEXT_DATASETS = ("covariates", "events", "ibge_aggregates", "ibge_boundaries")
FLAGS_COMMAND = "audit municipalities"


@dataclass(frozen=True)
class Change:
    """What outdated a run: a `table`, with a `file` that may be why, or an upstream `command`."""

    table: str | None = None
    file: str | None = None
    command: str | None = None

    def __str__(self) -> str:
        if self.command:
            return f"the results of `apura {self.command}` changed"
        return f"{self.file or self.table} changed"


def is_of_places(tables: Iterable[str]) -> bool:
    return any("place" in table or "section" in table for table in tables)


def bears_on(dataset: str, office: Office, reads_places: bool) -> bool:
    """Whether a dataset's files can reach the tables of an office's analysis."""
    from apura.sources.datasets import TSE_DATASETS

    if office is not Office.GOVERNOR and dataset.startswith(Office.GOVERNOR):
        return False
    is_by_section = dataset in TSE_DATASETS and TSE_DATASETS[dataset].is_by_section
    return reads_places or not (is_by_section or dataset == "link_decisions")


def candidates(
    runs: Iterable[StoredRun], command: str, office: Office, year: int, area: str
) -> list[StoredRun]:
    """The runs that can speak for an area, best first: its own, then Brazil's, latest first."""
    wanted = [(command, office, year, family) for family in (area, "all")]
    found = [run for run in runs if run.is_audit and run.question[:4] in wanted]
    return sorted(found, key=lambda run: (run.question[3] == area, run.run_id), reverse=True)


class Judge:
    """Judges runs against the warehouse behind `connection`, hashing each slice once.

    With `known`, the earlier verdicts on runs' marts, only the runs built on others are redone.
    """

    def __init__(
        self,
        connection: duckdb.DuckDBPyConnection,
        runs: Sequence[StoredRun],
        known: Mapping[str, Change | None] | None = None,
    ) -> None:
        self._connection, self._runs, self._known = connection, runs, known or {}
        self._changes: dict[str, Change | None] = {}
        self._digests: dict[str, str | None] = {}

    def change(self, run: StoredRun) -> Change | None:
        """What has outdated the run, or None while it is current."""
        if run.is_audit and run.run_id not in self._changes:
            self._changes[run.run_id] = self._in_marts(run) or self._upstream(run)
        return self._changes.get(run.run_id)

    def chosen(self, command: str, office: Office, year: int, area: str) -> StoredRun | None:
        """The current run that speaks for an area."""
        runs = candidates(self._runs, command, office, year, area)
        return next((run for run in runs if not self.change(run)), None)

    def _in_marts(self, run: StoredRun) -> Change | None:
        if run.run_id in self._known:
            known = self._known[run.run_id]
            return None if known and known.command else known
        if run.format_version == 1:
            file = self._changed_file(run)
            return Change(file=file) if file else None
        for read in run.reads:
            if not read.command and self._digest(read, run.office, None) != read.digest:
                return Change(f"{run.office.schema('marts')}.{read.table}", self._changed_file(run))
        return None

    def _upstream(self, run: StoredRun) -> Change | None:
        if run.format_version == 1 and run.command in BUILT_ON_FLAGS:
            flags = self.chosen(FLAGS_COMMAND, *run.question[1:4])
            return Change(command=FLAGS_COMMAND) if flags and flags.run_id > run.run_id else None
        for read in run.reads:
            if read.command:
                upstream = self.chosen(read.command, *run.question[1:4])
                if self._digest(read, run.office, upstream and upstream.run_id) != read.digest:
                    return Change(command=read.command)
        return None

    def _digest(self, read: Slice, office: Office, run_id: Any) -> str | None:
        key = repr((replace(read, digest=None), office, run_id))
        if key not in self._digests:
            self._digests[key] = digest_of(open_slice(self._connection, read, office, run_id))
        return self._digests[key]

    def _changed_file(self, run: StoredRun) -> str | None:
        """The latest file that can bear on the run and was added, replaced or withdrawn since."""
        reads_places = run.command in PLACE_COMMANDS or is_of_places(r.table for r in run.reads)
        seen = set(run.input_hashes.values())
        for name, sha256, dataset, year, is_current in self._files:
            if (
                is_current != (sha256 in seen)
                and (year or 0) <= run.settings["year"]
                and not (run.command in VOTES_ONLY_COMMANDS and dataset in CONTEXT_DATASETS)
                and bears_on(dataset, run.office, reads_places)
            ):
                return name
        return None

    @cached_property
    def _files(self) -> list[tuple[str, str, str, int | None, bool]]:
        try:
            return self._connection.execute(
                """select file_name, sha256, dataset, election_year, is_current
                from apura.marts.dim_source_files order by retrieved_at desc, file_name"""
            ).fetchall()
        except duckdb.CatalogException:
            return []


def recorded_changes(connection: duckdb.DuckDBPyConnection) -> dict[str, Change | None]:
    """The verdict on every audit run, as it was when the warehouse was last written."""
    try:
        rows = connection.execute("from apura.history.run_verdicts").fetchall()
    except duckdb.CatalogException:
        return {}
    return {run_id: Change(*cause) if any(cause) else None for run_id, *cause in rows}


def renewal(run: StoredRun) -> str:
    """The command that repeats an audit."""
    return " ".join(filter(None, [command_for(*run.question[:4]), run.options]))


def command_for(command: str, office: Office, year: int, area: str) -> str:
    of_office = "" if office is Office.PRESIDENT else f" --office {office}"
    return f"apura {command}{of_office} --year {year} --state {area}"
