"""Deciding which of a race's files to ask for next."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import chain

from apura.live.reader import Jobs, Reader
from apura.live.readings import Readings
from apura.races import NATION
from apura.sources.feed.catalogue import FeedRace, Round
from apura.sources.feed.client import Request
from apura.sources.feed.files import (
    CountProgress,
    Unit,
    parse_counts,
    parse_progress,
    parse_sections,
)

# The zones of each municipality of each state.
Places = Mapping[str, Mapping[int, Sequence[int]]]

# TSE's cache keeps a file for about a minute, so asking much sooner brings nothing.
REREAD_AFTER = timedelta(seconds=30)
CACHED_FOR = timedelta(seconds=90)
SECTIONS_AFTER = timedelta(seconds=60)
# When a state's progress file stops, its unfinished municipalities are read in turn.
BLIND_AFTER = timedelta(minutes=3)


def counts_request(round_: Round, unit: Unit) -> Request:
    level = "zone" if unit.zone is not None else "municipality" if unit.municipality else "state"
    return Request(round_.counts_path(unit), f"{round_.election} {level}")


def zone_files(round_: Round, places: Places) -> dict[Unit, list[Unit]]:
    """Each municipality, with the zones worth a request: a lone zone only repeats it."""
    return {
        Unit(state, code): [Unit(state, code, zone) for zone in zones]
        if len(zones) > 1 and round_.is_unified
        else []
        for state, municipalities in places.items()
        for code, zones in municipalities.items()
    }


class Collector:
    """Reads the states, and below them only what the progress files show to have changed."""

    def __init__(
        self, reader: Reader, listed: FeedRace, places: Places, readings: Readings
    ) -> None:
        self.reader, self.round, self.places = reader, listed.current, places
        self.readings = readings
        self.states = [Unit(state) for state in places]
        self._tops = [*self.states, Unit(NATION)] if listed.race.office.is_national else self.states
        self._zones = zone_files(self.round, places)
        units = [*self._tops, *self._zones, *chain(*self._zones.values())]
        self._requests = {unit: counts_request(self.round, unit) for unit in units}
        self._with_sections = self.round.is_unified and bool(self.round.poll)
        self._detailed = [state for state in places if places[state]]
        self._listed: dict[str, dict[Unit, CountProgress]] = {state: {} for state in places}
        self._listed_at: dict[str, datetime] = {}
        self._asked_at: dict[Request, datetime] = {}
        self._totalled_at: dict[Unit, str] = {}
        self._outdated: dict[Unit, datetime] = {}
        self._mismatches: dict[str, tuple[Mapping[int, int], datetime | None]] = {}
        self.backlog, self.has_tried_all = 0, False
        self._now = reader.client.clock.now

    def restore(self) -> None:
        self.reader.restore(self._count_jobs(self._requests))
        self.reader.restore(self._progress_jobs(self._detailed))
        self.reader.restore(self._section_jobs(self._detailed))

    def read_states(self) -> None:
        self._read(self._count_jobs(self._tops))

    def read_details(self, deadline: float) -> None:
        """Read below the states until `deadline`; what is left stays due for the next call."""
        open_states = [state for state in self._detailed if not self._is_read_out(state)]
        self._read(self._longest_waiting(self._progress_jobs(open_states)), deadline)
        behind = [state for state in self._detailed if self._lacks_sections(state)]
        self._read(self._longest_waiting(self._section_jobs(behind), SECTIONS_AFTER), deadline)
        for state in self._detailed:
            self._look_for_retotal(state)
        due = self._count_jobs(self._due())
        self.backlog = len(due) - self._read(due, deadline)
        self.has_tried_all = time.monotonic() < deadline and not self.reader.client.paused_until

    @property
    def is_complete(self) -> bool:
        return all(map(self.readings.is_complete, self._zones)) and all(
            map(self._adds_up, self._detailed)
        )

    @property
    def unread(self) -> list[Unit]:
        """The municipalities whose own file has never been read."""
        held = self.readings.held
        return [unit for unit in self._zones if unit not in held or not held[unit].generated_at]

    def fault(self, unit: Unit) -> str | None:
        return self.reader.faults.get(self._requests[unit].path)

    def _due(self) -> list[Unit]:
        """Municipalities and zones to read, those with the most unread electors a request first.

        A file that arrives behind its progress row stays due, however long its cache takes.
        """
        ranked = [entry for state in self._detailed for entry in self._due_in(state)]
        return [unit for _, unit in sorted(ranked, key=lambda entry: -entry[0])]

    def _due_in(self, state: str) -> Iterator[tuple[float, Unit]]:
        now, counted = self._now(), self.readings.counted
        is_blind = self._is_blind(state)
        for code in self.places[state]:
            zones = self._zones[unit := Unit(state, code)]
            held, listed = counted(unit), self._listed[state].get(unit)
            target = max(held.electorate_counted, listed.electorate_counted if listed else 0)
            gap = target - held.electorate_counted
            zone_gap = target - sum(counted(zone).electorate_counted for zone in zones)
            waited = now - self._asked_at.get(self._requests[unit], datetime.min)
            if listed and held != listed and waited >= REREAD_AFTER:
                yield gap / (1 + len(zones)), unit
            elif is_blind and not self.readings.is_complete(unit) and waited >= BLIND_AFTER:
                yield -1 / waited.total_seconds(), unit
            for part in (unit, *zones) if self._outdated else ():
                if self._is_outdated(part):
                    yield 0, part
            for zone in zones if zone_gap else ():
                if not self.readings.is_complete(zone) and self._has_waited(self._requests[zone]):
                    yield max(zone_gap, 0) / (1 + len(zones)), zone

    def _is_blind(self, state: str) -> bool:
        listed = sum(progress.electorate_counted for progress in self._listed[state].values())
        if listed >= self.readings.counted(Unit(state)).electorate_counted:
            self._listed_at[state] = self._now()
        return self._now() - self._listed_at.get(state, datetime.min) >= BLIND_AFTER

    def _is_read_out(self, state: str) -> bool:
        listed = self._listed[state]
        return (
            self.readings.is_complete(Unit(state))
            and bool(listed)
            and all(progress.is_complete for progress in listed.values())
            and self._adds_up(state)
        )

    def _adds_up(self, state: str) -> bool:
        """False if the state and its municipalities have counted the same electors, but not the
        same votes. TSE has then totalled one of them again."""
        held, whole = self.readings.held, self.readings.held.get(Unit(state))
        parts = [
            held[unit].count for code in self.places[state] if (unit := Unit(state, code)) in held
        ]
        counted = sum(part.progress.electorate_counted for part in parts)
        if not whole or counted != whole.count.progress.electorate_counted:
            return True
        votes: Counter[int] = Counter()
        for part in parts:
            votes.update(part.votes)
        return votes == Counter(whole.count.votes)

    def _look_for_retotal(self, state: str) -> None:
        """If the progress file does not say which municipality it was, read each one once more."""
        if self._adds_up(state):
            self._mismatches.pop(state, None)
            return
        votes, now = self.readings.held[Unit(state)].count.votes, self._now()
        known, since = self._mismatches.get(state, (None, None))
        if known != votes:
            self._mismatches[state] = votes, now
        elif since and now - since >= BLIND_AFTER:
            self._mismatches[state] = votes, None
            for code in self.places[state]:
                self._outdate(Unit(state, code), now)

    def _outdate(self, municipality: Unit, until: datetime) -> None:
        self._outdated |= dict.fromkeys((municipality, *self._zones[municipality]), until)

    def _is_outdated(self, unit: Unit) -> bool:
        """Whether its last request was too early to be sure of getting the new total."""
        request = self._requests[unit]
        asked_at = self._asked_at.get(request, datetime.min)
        return asked_at < self._outdated.get(unit, datetime.min) and self._has_waited(request)

    def _lacks_sections(self, state: str) -> bool:
        listed = sum(progress.sections_counted for progress in self._listed[state].values())
        counted = max(listed, self.readings.counted(Unit(state)).sections_counted)
        return len(self.readings.sections[state]) < counted

    def _has_waited(self, request: Request, pause: timedelta = REREAD_AFTER) -> bool:
        return self._now() - self._asked_at.get(request, datetime.min) >= pause

    def _longest_waiting(self, jobs: Jobs, pause: timedelta = timedelta()) -> Jobs:
        order = sorted(jobs, key=lambda request: self._asked_at.get(request, datetime.min))
        return {request: jobs[request] for request in order if self._has_waited(request, pause)}

    def _read(self, jobs: Jobs, deadline: float = math.inf) -> int:
        asked = self.reader.read(jobs, deadline)
        self._asked_at |= dict.fromkeys(asked, self._now())
        return len(asked)

    def _count_jobs(self, units: Iterable[Unit]) -> Jobs:
        return {self._requests[unit]: partial(self._take_counts, unit) for unit in units}

    def _progress_jobs(self, states: Iterable[str]) -> Jobs:
        return _state_jobs(states, self.round.progress_path, "progress", self._take_progress)

    def _section_jobs(self, states: Iterable[str]) -> Jobs:
        wanted = states if self._with_sections else ()
        return _state_jobs(wanted, self.round.sections_path, "sections", self._take_sections)

    def _take_counts(self, unit: Unit, body: bytes) -> None:
        file = parse_counts(body, self.round.election, self.round.office, unit)
        self.readings.take(unit, file, self._now())

    def _take_progress(self, state: str, body: bytes) -> None:
        listed = self._listed[state]
        for unit, (progress, at) in parse_progress(body, self.round.election, state).items():
            known = listed.get(unit)
            if progress == known and at != self._totalled_at[unit]:
                self._outdate(unit, self._now() + CACHED_FOR)
            self._totalled_at[unit] = at
            is_behind = known and progress.sections_counted < known.sections_counted
            if unit in self._zones and progress != known and not is_behind:
                listed[unit], self._listed_at[state] = progress, self._now()
                self.readings.take_zero(unit, progress)

    def _take_sections(self, state: str, body: bytes) -> None:
        self.readings.take_sections(state, parse_sections(body, state))


def _state_jobs(
    states: Iterable[str], path: Callable[[str], str], kind: str, take: Callable[[str, bytes], None]
) -> Jobs:
    return {Request(path(state), kind): partial(take, state) for state in states}
