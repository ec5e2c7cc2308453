"""Answering requests for a night's files, with the faults that real nights have had."""

import json
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from http import HTTPStatus

import jwt
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from jwt.algorithms import OKPAlgorithm

from apura.live.connection import REHEARSAL_KEY
from apura.live.rehearsal import documents
from apura.live.rehearsal.feed import NightFeed
from apura.live.serving import Reply, serving
from apura.races import NATION
from apura.sources.feed.catalogue import CATALOGUE_PATH
from apura.sources.feed.clock import RehearsalClock
from apura.sources.feed.files import Unit, UnitCount
from apura.sources.feed.signatures import ALGORITHM

ROOT = "/oficial"
NOT_FOUND = Reply(
    b'<?xml version="1.0" encoding="UTF-8"?><Error><Code>NoSuchKey</Code></Error>',
    "application/xml",
    HTTPStatus.NOT_FOUND,
)
KEY_ID = "rehearsal"

# When each fault starts, as a share of the time that it takes to count 95%, and its minutes.
FAULTS = {
    "late_start": (0, 30),
    "simulation": (0.05, 4),
    "frozen_nation": (0.10, 45),
    "frozen_state": (0.15, 25),
    "unsigned": (0.20, 6),
    "stale": (0.25, 30),
    "forged": (0.30, 4),
    "cut_off": (0.35, 30),
    "web_page": (0.40, 3),
    "dropped_digit": (0.45, 6),
    "backward": (0.50, 3),
    "swapped": (0.55, 3),
    "outage": (0.60, 4),
    "sub_judice": (0.66, 6),
    "refusal": (0.75, 1),
    "missing_state": (0.85, 4),
}
# These hit one file in a few, and other files the next minute.
ONE_FILE_FAULTS = {"stale", "cut_off"}
# These change what the first state's own file says.
COUNT_FAULTS = ("simulation", "backward", "dropped_digit", "swapped", "sub_judice")
ONE_IN = 5
LAG = timedelta(minutes=10)
LEAD_IN = timedelta(minutes=1)

Respond = Callable[[str], Reply]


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
        states = self.feed.states
        self.frozen_state = states[len(states) // 2]
        self._silent = {"frozen_state": self.frozen_state, "frozen_nation": NATION}
        self._silent["late_start"] = states[len(states) // 3]
        self._key = Ed25519PrivateKey.generate()

    def _is_mostly_counted(self, moment: datetime) -> bool:
        found = self.feed.count_at(Unit(NATION), moment)
        progress = found and found[1].progress
        return bool(progress and progress.electorate_counted >= 0.95 * progress.electorate_total)

    def _faults(self) -> set[str]:
        now = self.clock.now()
        return {
            fault
            for fault, start in self.starts.items()
            if self.has_faults and start <= now < start + timedelta(minutes=FAULTS[fault][1])
        }

    def with_signatures(self, respond: Respond) -> Respond:
        """Give each JSON file that `respond` serves its signed twin."""

        def answer(address: str) -> Reply:
            if not address.endswith(".jws"):
                return respond(address)
            faults, address = self._faults(), address.removesuffix(".jws") + ".json"
            is_hit = f"/{self.feed.states[0].lower()}/" in address
            reply = NOT_FOUND if is_hit and "unsigned" in faults else respond(address)
            if reply.status != HTTPStatus.OK or reply.content_type != "application/json":
                return reply
            key = Ed25519PrivateKey.generate() if is_hit and "forged" in faults else self._key
            token = jwt.api_jws.encode(reply.body, key, ALGORITHM, {"kid": KEY_ID, "typ": "JOSE"})
            return Reply(token.encode(), "application/jose")

        return answer

    def respond(self, address: str) -> Reply:
        path, now, faults = address.removeprefix(f"{ROOT}/"), self.clock.now(), self._faults()
        if "outage" in faults:
            return Reply(b"<html>Unavailable</html>", "text/html", HTTPStatus.SERVICE_UNAVAILABLE)
        if "refusal" in faults:
            return Reply(status=HTTPStatus.TOO_MANY_REQUESTS, headers={"Retry-After": "60"})
        if path == CATALOGUE_PATH:
            return self._catalogue()
        if "web_page" in faults:
            return Reply(b"<html>Please wait</html>", "text/html")
        is_hit = zlib.crc32(f"{path} {now:%H:%M}".encode()) % ONE_IN == 0
        faults = faults if is_hit else faults - ONE_FILE_FAULTS
        body = self.feed.body(path, self._moment_served(path, now, faults))
        unit = self.feed.units.get(path)
        if body is None or ("missing_state" in faults and unit == Unit(self.frozen_state)):
            return NOT_FOUND
        fault = next((each for each in COUNT_FAULTS if each in faults), None)
        if unit and fault and unit == Unit(self.feed.states[0]):
            body = self._falsified(unit, now, fault) or body
        return Reply(body[: len(body) // 2] if "cut_off" in faults else body)

    def _moment_served(self, path: str, now: datetime, faults: set[str]) -> datetime:
        for fault, state in self._silent.items():
            if fault in faults and f"/{state.lower()}/" in path:
                return self.starts[fault] - LEAD_IN * (fault == "late_start")
        return min(now - LAG if "stale" in faults else now, self.feed.end)

    def _falsified(self, unit: Unit, now: datetime, fault: str) -> bytes | None:
        """A newly stamped file. A simulation's has everything counted."""
        moment = {"simulation": self.feed.end, "backward": now - 3 * LAG}.get(fault, now)
        if not (found := self.feed.count_at(unit, moment)):
            return None
        count = _miscounted(found[1], fault)
        document = documents.counts(self.feed.race.current, unit, count, self.feed.names, now)
        return json.dumps(document | {"f": "s" if fault == "simulation" else "o"}).encode()

    def _catalogue(self) -> Reply:
        feed, clock = self.feed, self.clock
        races = [feed.race, *([feed.president.race] if feed.president else [])]
        document = documents.catalogue(races, feed.first_held_at.date())
        key = OKPAlgorithm.to_jwk(self._key.public_key(), as_dict=True) | {"kid": KEY_ID}
        marker = {"start": clock.start.isoformat(), "epoch": clock.epoch, "speed": clock.speed}
        return Reply(json.dumps(document | {REHEARSAL_KEY: marker | {"keys": [key]}}).encode())


def _miscounted(count: UnitCount, fault: str) -> UnitCount:
    votes = dict(count.votes)
    ranked = sorted(votes, key=lambda number: -votes[number])
    first, second = ranked[:2]
    if fault == "dropped_digit":
        votes[first] //= 10
    if fault == "swapped":
        votes[first], votes[second] = votes[second], votes[first]
    annulled = count.annulled | {ranked[-1]} if fault == "sub_judice" else count.annulled
    return replace(count, votes=votes, annulled=annulled)


@contextmanager
def rehearsing(feed: NightFeed, speed: float, has_faults: bool, port: int = 0) -> Iterator[str]:
    """Serve a night from just before its first count, and yield the address to watch."""
    clock = RehearsalClock(feed.start - LEAD_IN, time.time(), speed)
    server = RehearsalServer(feed, clock, has_faults)
    with serving(server.with_signatures(server.respond), port) as address:
        yield address + ROOT
