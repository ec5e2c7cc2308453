"""One race followed through a night: read the states, estimate, then read what lies below."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta

import pandas as pd
from filelock import FileLock, Timeout

from apura.errors import ApuraError
from apura.live.archive import ACCEPTED, Archive
from apura.live.collector import Collector, Places
from apura.live.connection import CATALOGUE, Connection
from apura.live.countries import CountryFiles
from apura.live.estimator import Estimator
from apura.live.first_round import FirstRound
from apura.live.reader import Jobs, Reader
from apura.live.tables import LiveTables
from apura.night.contest import Contest
from apura.night.settings import Settings
from apura.night.status import Status
from apura.night.stored import load_first_round
from apura.races import Office, Race
from apura.sources.feed.client import Request
from apura.sources.feed.files import NATION, Unit, parse_places
from apura.warehouse.workspace import Workspace

SAVE_SECONDS, REHEARSAL_SAVE_SECONDS = 30, 5
# Smaller differences and queues are routine, and not worth a reader's attention.
NATION_TOLERANCE = 0.02
BACKLOG_FILES = 500
LAST_WAIT = timedelta(minutes=5)

Notices = dict[str, dict[str, int | str]]


@dataclass(frozen=True)
class WatchOptions:
    """`first_round` takes the place of the warehouse's."""

    settings: Settings
    states_only: bool = False
    countries: CountryFiles | None = None
    first_round: pd.DataFrame | None = None


@contextmanager
def watching(
    workspace: Workspace, connection: Connection, options: WatchOptions
) -> Iterator["Watcher"]:
    """Open the night's archive, resuming from whatever it holds."""
    folder, race = connection.folder(workspace), connection.race
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(folder / "watch.lock", timeout=0))
        except Timeout:
            raise ApuraError(f"Another `apura night watch` is already writing {folder}.") from None
        if options.first_round is None and race.area == NATION:
            options = replace(options, first_round=load_first_round(workspace, race.runoff.year))
        archive = stack.enter_context(closing(Archive(folder)))
        seconds = REHEARSAL_SAVE_SECONDS if connection.rehearsal else SAVE_SECONDS
        tables = LiveTables(connection.home(workspace), race.name, seconds)
        yield Watcher(connection, archive, stack.enter_context(closing(tables)), options)


class Watcher:
    def __init__(
        self, connection: Connection, archive: Archive, tables: LiveTables, options: WatchOptions
    ) -> None:
        self._connection, self._options, self._tables = connection, options, tables
        self._archive, self._now = archive, connection.client.clock.now
        self._reader = Reader(connection.client, archive)
        self._estimator = Estimator(archive, tables)
        self._collector: Collector | None = None
        self._first_round: FirstRound | None = None
        self._is_confirmed = bool(connection.catalogue and connection.race.held_on)
        if connection.catalogue:
            archive.add_response(connection.catalogue, self._now(), ACCEPTED)
        self._find_places(self._reader.restore)

    def update(self) -> None:
        """Read every state, and estimate again if anything is new."""
        if not self._is_confirmed:
            self._reader.read({CATALOGUE: self._take_catalogue})
        if self._collector is None:
            self._find_places(self._reader.read)
        if not (collector := self._collector) or not (first_round := self._first_round):
            return
        collector.read_states()
        readings, countries = collector.readings, self._options.countries
        if not readings.names:
            return
        if first_round.source is None:
            self._set_up(collector, first_round.open(readings.finalists))
        abroad = countries.changed_rows(readings.finalists) if countries else []
        is_forced = bool(abroad) or self._estimator.has_new_setup
        if inputs := readings.new_inputs(self._now(), is_forced):
            inputs = replace(inputs, abroad=abroad)
            self._archive.add_inputs(inputs)
            self._estimator.update(inputs)

    def read_details(self, deadline: float) -> None:
        """Read municipalities, zones and section lists until `time.monotonic()` passes
        `deadline`, so that a long pass never holds back the states."""
        collector, first_round = self._collector, self._first_round
        if not collector or not first_round or not collector.readings.names:
            return
        if first_round.source and not first_round.is_final:
            self._set_up(collector, first_round.refine(deadline))
        collector.read_details(deadline)

    @property
    def is_finished(self) -> bool:
        """Whether all is counted, and every municipality is read or has stopped arriving."""
        history = self._estimator.history
        if not self._collector or not history or history[-1].counted_pct < 100:
            return False
        return self._collector.is_complete or self._now() - history[-1].collected_at > LAST_WAIT

    def status(self) -> Status:
        race, collector = self._connection.race, self._collector
        faults = (
            {unit.state: collector.fault(unit) for unit in collector.states} if collector else {}
        )
        sources = {"feed": self._connection.client.url, **self._estimator.input_hashes}
        if self._first_round and self._first_round.source:
            sources["first_round"] = self._first_round.source
        return Status(
            night=race.name,
            estimates=tuple(self._estimator.history),
            names=dict(collector.readings.names) if collector else {},
            governor_of=None if race.area == NATION else race.area,
            is_rehearsal=self._connection.rehearsal is not None,
            checked_at=self._now(),
            faults={state: fault for state, fault in faults.items() if fault},
            notices=self._feed_notices() | self._progress_notices() | self._error_notices(),
            sources=sources,
        )

    def _take_catalogue(self, body: bytes) -> None:
        """An archived catalogue may be out of date, and so may one that lacks the runoff."""
        self._connection.confirm(body)
        self._is_confirmed = self._connection.race.held_on is not None

    def _find_places(self, attempt: Callable[[Jobs], object]) -> None:
        race = self._connection.race
        for round_ in filter(None, (race.runoff, race.first_round)):
            attempt({Request(round_.places_path(), "places"): self._take_places})
            if self._collector:
                self._collector.restore()
                return

    def _take_places(self, body: bytes) -> None:
        race, places = self._connection.race, parse_places(body)
        if race.area != NATION and race.area not in places:
            states = ", ".join(sorted(places))
            raise ApuraError(
                f"The feed has no runoff for governor of {race.area}, only in {states}."
            )
        wanted: Places = {
            state: {} if self._options.states_only else municipalities
            for state, municipalities in sorted(places.items())
            if race.area in (NATION, state)
        }
        self._collector = Collector(self._reader, race, wanted)
        stored = self._options.first_round
        self._first_round = FirstRound(self._reader, race.first_round, wanted, stored)

    def _set_up(self, collector: Collector, first_round: pd.DataFrame | None) -> None:
        if first_round is None:
            return
        first, second = collector.readings.finalists
        about = {
            "names": collector.readings.names,
            "feed": self._connection.client.url,
            "is_rehearsal": self._connection.rehearsal is not None,
        }
        day, area = self._connection.race.held_on or self._now().date(), self._connection.race.area
        race = Race(day.year, Office.PRESIDENT if area == NATION else Office.GOVERNOR, area)
        contest = Contest(race, day, (first, second), first_round)
        self._estimator.set_up(contest, self._options.settings, about)

    def _feed_notices(self) -> Notices:
        client, notices = self._connection.client, Notices()
        if client.refusal.until > self._now():
            notices["refused"] = {"time": f"{client.refusal.until:%H:%M:%S}"}
        elif client.outage.failures > 1:
            notices["outage"] = {}
        if self._collector and Unit(NATION) in (readings := self._collector.readings.held):
            nation, states = (
                sum(sum(readings[unit].count.votes.values()) for unit in units if unit in readings)
                for units in ([Unit(NATION)], self._collector.states)
            )
            if abs(nation - states) > NATION_TOLERANCE * max(nation, states):
                notices["nation_differs"] = {"nation": nation, "states": states}
        return notices

    def _progress_notices(self) -> Notices:
        if not self._collector or not self._first_round:
            return {"no_places": {}}
        if not self._collector.readings.names:
            return {"no_counts": {}}
        if not self._first_round.source:
            return {"no_first_round": {}} if self._first_round.was_sought else {}
        if not self._first_round.is_final:
            done, total = self._first_round.files_read
            return {"reading_first_round": {"done": done, "total": total}}
        files = self._collector.backlog
        return {"backlog": {"files": files}} if files >= BACKLOG_FILES else {}

    def _error_notices(self) -> Notices:
        countries = self._options.countries
        errors = {
            "model_failed": self._estimator.error,
            "not_saved": self._tables.error,
            "abroad_file": countries.error if countries else None,
        }
        return {code: {"cause": cause} for code, cause in errors.items() if cause}
