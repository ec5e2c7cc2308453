"""One race followed through a night: read the states, estimate, then read what lies below."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

import pandas as pd
from filelock import FileLock, Timeout

from apura.errors import ApuraError
from apura.live import notices
from apura.live.archive import ACCEPTED, Archive
from apura.live.connection import CATALOGUE, Connection
from apura.live.countries import CountryFiles
from apura.live.estimator import Estimator
from apura.live.follower import Follower
from apura.live.reader import Reader
from apura.live.readings import Readings
from apura.live.setup import Setup
from apura.live.tables import LiveTables
from apura.night.contest import Contest
from apura.night.prior import check_prior
from apura.night.settings import Settings
from apura.night.status import Status
from apura.night.stored import load_baseline
from apura.night.totals import first_round_pct
from apura.sources.feed.catalogue import FeedRace
from apura.sources.feed.files import Unit
from apura.sources.feed.signatures import Keyring, PublicKey
from apura.warehouse.workspace import Workspace

SAVE_SECONDS, REHEARSAL_SAVE_SECONDS = 30, 5
POLLS_CLOSE = time(17)
# How long a finished count waits for municipalities whose files have stopped arriving.
LAST_WAIT = timedelta(minutes=30)
# A count in doubt is confirmed by being given again, even if nothing else has changed.
IN_DOUBT = {"count_contradicted", "count_old", "count_revised", "call_withheld"}
REPEAT_AFTER = timedelta(minutes=1)


@dataclass(frozen=True)
class WatchOptions:
    """`baseline` takes the place of the warehouse's. `compared` names models to run as well."""

    settings: Settings
    states_only: bool = False
    countries: CountryFiles | None = None
    baseline: pd.DataFrame | None = None
    compared: Sequence[str] = ()
    keys: Sequence[PublicKey] = ()


@contextmanager
def watching(
    workspace: Workspace, connection: Connection, options: WatchOptions
) -> Iterator["Watcher"]:
    """Open the night's archive, resuming from whatever it holds."""
    folder, listed = connection.folder(workspace), connection.listing.race
    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(folder / "watch.lock", timeout=0))
        except Timeout:
            raise ApuraError(f"Another `apura night watch` is already writing {folder}.") from None
        archive = stack.enter_context(closing(Archive(folder, is_adding=True)))
        seconds = REHEARSAL_SAVE_SECONDS if connection.rehearsal else SAVE_SECONDS
        tables = stack.enter_context(
            closing(LiveTables(connection.home(workspace), listed.name, seconds))
        )
        yield Watcher(workspace, connection, archive, tables, options)


class Watcher:
    def __init__(
        self,
        workspace: Workspace,
        connection: Connection,
        archive: Archive,
        tables: LiveTables,
        options: WatchOptions,
    ) -> None:
        self._connection, self._options, self._tables = connection, options, tables
        self._archive, self._now = archive, connection.client.clock.now
        listing = connection.listing
        self._reader = Reader(connection.client, archive, Keyring([*options.keys, *listing.keys]))
        self._estimator = Estimator(archive, tables)
        self._is_confirmed = bool(connection.catalogue and listing.race.held_on)
        if connection.catalogue:
            archive.add_response(connection.catalogue, self._now(), ACCEPTED)

        def stored(listed: FeedRace, with_sections: bool) -> pd.DataFrame | None:
            return load_baseline(workspace, listed.race, listed.round == 2, with_sections)

        # Archived rows list votes by candidate, so a resumed night keeps the candidates it had.
        last = self._estimator.last_setup
        readings = Readings(listing.race.round, last.names if last else {})
        beside = Readings(listing.race.round, last.president_names if last else {})
        for inputs in archive.inputs():
            readings.note_given(inputs)
        baseline = stored(listing.race, True) if options.baseline is None else options.baseline
        self._race = Follower(self._reader, listing.race, readings, baseline, options.states_only)
        self._president: Follower | None = None
        if other := listing.president:
            self._president = Follower(self._reader, other, beside, stored(other, False), True)
        self._in_force: tuple[Contest | None, Contest | None] = None, None
        self._prior_error: str | None = None
        self._first_round_pct: tuple[float, ...] = ()
        self._started_at = self._now()

    def update(self) -> None:
        """Read every state, and estimate again if anything is new."""
        if not self._is_confirmed:
            self._reader.read({CATALOGUE: self._take_catalogue})
        readings, countries, president = (
            self._race.readings,
            self._options.countries,
            self._president,
        )
        self._race.read_states()
        if not readings.names:
            return
        if president:
            president.read_states()
        self._set_up()
        is_runoff = len(readings.candidates) == 2
        abroad = countries.changed_rows(readings.candidates) if countries and is_runoff else []
        repeated = self._units_in_doubt()
        is_forced = bool(abroad or repeated) or self._estimator.has_new_setup
        if inputs := readings.new_inputs(self._now(), is_forced, repeated):
            beside = president.readings.state_rows() if president else []
            inputs = replace(inputs, abroad=abroad, president=beside)
            self._archive.add_inputs(inputs)
            self._estimator.update(inputs)

    def read_details(self, deadline: float) -> None:
        """Read municipalities, zones and section lists until `time.monotonic()` passes
        `deadline`, so that a long pass never holds back the states."""
        self._race.read_details(deadline)

    @property
    def unread(self) -> list[Unit]:
        """The municipalities that have counted votes, or may have, and were never read."""
        return self._race.collector.unread if self._race.collector else []

    @property
    def is_finished(self) -> bool:
        """Whether all is counted and read, or has been waited for as long as is any use."""
        history, collector = self._estimator.history, self._race.collector
        if not collector or not history or history[-1].counted_pct < 100:
            return False
        if collector.is_complete and not IN_DOUBT & {each.code for each in history[-1].warnings}:
            return True
        waited = self._now() - max(self._race.readings.moved_at, self._started_at)
        return collector.has_tried_all and waited > LAST_WAIT

    def status(self) -> Status:
        race, client, estimator = self._race, self._connection.client, self._estimator
        states = race.collector.states if race.collector else []
        faults = {unit.state: race.collector and race.collector.fault(unit) for unit in states}
        sources = {"feed": client.url, **estimator.input_hashes}
        if race.baseline and race.baseline.source:
            sources["first_round" if race.listed.round == 2 else "previous"] = race.baseline.source
        countries = self._options.countries
        errors = {
            "model_failed": estimator.error,
            "prior_unused": self._prior_error,
            "not_saved": self._tables.error,
            "abroad_file": countries.error if countries else None,
        }
        return Status(
            night=race.listed.name,
            race=race.listed.race,
            estimates=tuple(estimator.history),
            names={number: name for number, name in race.readings.names.items() if name},
            round=race.listed.round,
            first_round_pct=self._first_round_pct,
            compared=estimator.compared,
            is_rehearsal=self._connection.rehearsal is not None,
            now=self._now(),
            checked_at=client.asked_at,
            polls_close_at=datetime.combine(race.held_on, POLLS_CLOSE),
            official=race.readings.official_call(Unit(race.listed.race.area)),
            signatures=Counter(map(str, self._reader.signatures.values())),
            faults={state: fault for state, fault in faults.items() if fault},
            notices=notices.about_feed(self._reader, race)
            | {code: {"cause": cause} for code, cause in errors.items() if cause}
            | notices.about_progress(race),
            sources=sources,
        )

    def _take_catalogue(self, body: bytes) -> None:
        """An archived catalogue may be out of date, and so may one that lacks the runoff."""
        self._connection.confirm(body)
        self._is_confirmed = self._race.listed.held_on is not None

    def _units_in_doubt(self) -> list[Unit]:
        history = self._estimator.history
        if not history or self._now() - history[-1].collected_at < REPEAT_AFTER:
            return []
        rows = (row for each in history[-1].warnings if each.code in IN_DOUBT for row in each.rows)
        ids = (row.split()[0].split("/") for row in rows)
        return [Unit(state, *map(int, codes)) for state, *codes in ids]

    def _set_up(self) -> None:
        """Start the model again if either race has a new baseline."""
        contest, beside = self._race.contest, self._president.contest if self._president else None
        if not contest or (contest is self._in_force[0] and beside is self._in_force[1]):
            return
        self._in_force, settings = (contest, beside), self._options.settings
        self._first_round_pct = first_round_pct(contest) if self._race.listed.round == 2 else ()
        try:
            check_prior(contest, settings.prior_pct)
        except ApuraError as error:
            # The candidates may be known only hours after the start, when a stop would lose counts.
            self._prior_error, settings = str(error), replace(settings, prior_pct=None)
        setup = Setup(
            replace(contest, president=beside),
            settings,
            self._race.readings.names,
            self._president.readings.names if self._president else {},
            self._connection.client.url,
            self._connection.rehearsal is not None,
        )
        self._estimator.set_up(setup, self._options.compared)
