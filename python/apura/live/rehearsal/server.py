"""Answering requests for a night's files, with the faults that real nights have had."""

import json
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus

from apura.live.connection import REHEARSAL_KEY
from apura.live.rehearsal import documents
from apura.live.rehearsal.feed import NightFeed
from apura.live.serving import Reply, serving
from apura.sources.feed.catalogue import CATALOGUE_PATH
from apura.sources.feed.clock import RehearsalClock
from apura.sources.feed.files import NATION, Unit

ROOT = "/oficial"
NOT_FOUND = Reply(
    b'<?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchKey</Code></Error>',
    "application/xml",
    HTTPStatus.NOT_FOUND,
)

# When each fault starts, as a share of the time that it takes to count 95%, and its minutes.
FAULTS = {
    "simulation": (0.05, 4),
    "frozen_state": (0.15, 25),
    "frozen_nation": (0.10, 45),
    "stale": (0.25, 30),
    "cut_off": (0.35, 30),
    "backward": (0.50, 3),
    "outage": (0.60, 4),
    "refusal": (0.75, 1),
}
# These hit one file in a few, and other files the next minute.
ONE_FILE_FAULTS = {"stale", "cut_off"}
ONE_IN = 5
LAG = timedelta(minutes=10)
LEAD_IN = timedelta(minutes=1)


@dataclass
class RehearsalServer:
    feed: NightFeed
    clock: RehearsalClock
    has_faults: bool = True

    def __post_init__(self) -> None:
        moments = self.feed.night.counts["collected_at"].drop_duplicates().sort_values()
        busy_time = next(filter(self._is_mostly_counted, moments), self.feed.end) - self.feed.start
        self.starts = {
            fault: self.feed.start + share * busy_time for fault, (share, _) in FAULTS.items()
        }
        self.frozen_state = self.feed.states[len(self.feed.states) // 2]

    def _is_mostly_counted(self, moment: datetime) -> bool:
        found = self.feed.count_at(Unit(NATION), moment)
        progress = found and found[1].progress
        return bool(progress and progress.electorate_counted >= 0.95 * progress.electorate_total)

    def respond(self, address: str) -> Reply:
        path, now = address.removeprefix(f"{ROOT}/"), self.clock.now()
        faults = {
            fault
            for fault, start in self.starts.items()
            if self.has_faults and start <= now < start + timedelta(minutes=FAULTS[fault][1])
        }
        if "outage" in faults:
            return Reply(b"<html>Unavailable</html>", "text/html", HTTPStatus.SERVICE_UNAVAILABLE)
        if "refusal" in faults:
            return Reply(status=HTTPStatus.TOO_MANY_REQUESTS, headers={"Retry-After": "60"})
        if path == CATALOGUE_PATH:
            return self._catalogue()
        is_hit = zlib.crc32(f"{path} {now:%H:%M}".encode()) % ONE_IN == 0
        faults = faults if is_hit else faults - ONE_FILE_FAULTS
        body = self.feed.body(path, self._moment_served(path, now, faults))
        if body is None:
            return NOT_FOUND
        unit = self.feed.units.get(path)
        if unit and unit.state == self.feed.states[0] and faults & {"simulation", "backward"}:
            body = self._falsified(unit, now, "simulation" in faults) or body
        return Reply(body[: len(body) // 2] if "cut_off" in faults else body)

    def _moment_served(self, path: str, now: datetime, faults: set[str]) -> datetime:
        for fault, state in ("frozen_state", self.frozen_state), ("frozen_nation", NATION):
            if fault in faults and f"/{state.lower()}/" in path:
                return self.starts[fault]
        return min(now - LAG if "stale" in faults else now, self.feed.end)

    def _falsified(self, unit: Unit, now: datetime, is_simulation: bool) -> bytes | None:
        """A newly stamped file: a simulation with everything counted, or an earlier count."""
        found = self.feed.count_at(unit, self.feed.end if is_simulation else now - 3 * LAG)
        if not found:
            return None
        document = documents.counts(self.feed.race.runoff, unit, found[1], self.feed.names, now)
        return json.dumps(document | {"f": "s" if is_simulation else "o"}).encode()

    def _catalogue(self) -> Reply:
        feed, clock = self.feed, self.clock
        document = documents.catalogue(
            feed.race, feed.night.contest.held_on, feed.first_held_at.date()
        )
        marker = {"start": clock.start.isoformat(), "epoch": clock.epoch, "speed": clock.speed}
        return Reply(json.dumps(document | {REHEARSAL_KEY: marker}).encode())


@contextmanager
def rehearsing(feed: NightFeed, speed: float, has_faults: bool, port: int = 0) -> Iterator[str]:
    """Serve a night from just before its first count, and yield the address to watch."""
    clock = RehearsalClock(feed.start - LEAD_IN, time.time(), speed)
    with serving(RehearsalServer(feed, clock, has_faults).respond, port) as address:
        yield address + ROOT
