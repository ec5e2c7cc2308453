"""Requests to the feed: conditional, paced, and backing off when the server objects.

TSE allows 100 requests a second from one address. Past that, or after many requests for missing
files, it blocks the address for ten minutes, and each further request restarts the ten minutes.
"""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from urllib.parse import urlsplit

import httpx

from apura.sources.feed.clock import Clock
from apura.sources.http import new_client

CONNECTIONS = 6
TIMEOUT_SECONDS = 10
# The largest file, São Paulo's section list, is under 10 MB.
LARGEST_BODY_BYTES = 64 * 2**20
BLOCK_SECONDS = 660
REFUSALS = (HTTPStatus.FORBIDDEN, HTTPStatus.TOO_MANY_REQUESTS)
NO_ANSWER = 0


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in ("127.0.0.1", "localhost", "::1")


@dataclass(frozen=True)
class Request:
    """Files of one `kind` tend to be missing together, so they share a back-off."""

    path: str
    kind: str


@dataclass(frozen=True)
class Response:
    """With the status `NO_ANSWER`, `body` holds the reason."""

    request: Request
    status: int
    body: bytes = b""
    etag: str | None = None
    retry_after: int = 0


@dataclass
class Backoff:
    """A wait after every `tries` failures in a row, growing from `first` to `longest` seconds."""

    first: int
    longest: int
    tries: int = 1
    growth: int = 2
    failures: int = 0
    last_wait: int = 0
    until: datetime = datetime.min

    def fail(self, now: datetime, at_least: int = 0) -> None:
        self.failures += 1
        # Requests that were in flight together are one failure.
        if self.failures % self.tries == 0 and now >= self.until:
            self.last_wait = min(self.longest, max(self.first, self.last_wait * self.growth))
            self.until = now + timedelta(seconds=max(self.last_wait, at_least))

    def succeed(self, now: datetime) -> None:
        if now >= self.until:
            self.failures = self.last_wait = 0


class FeedClient:
    """`etags` is the caller's to fill, so that a bad copy is never the one to compare with.
    `asked_at` is when the last request was sent."""

    def __init__(self, url: str, requests_per_second: float, clock: Clock) -> None:
        self.url, self.clock = url.rstrip("/"), clock
        self.etags: dict[str, str] = {}
        self.asked_at: datetime | None = None
        # One early try tells a passing refusal from a block, which is then sat out in silence.
        self.refusal = Backoff(30, BLOCK_SECONDS, growth=BLOCK_SECONDS)
        self.outage = Backoff(5, 60, tries=10)
        self._missing: dict[str, Backoff] = defaultdict(lambda: Backoff(60, 240))
        self._missing_kinds: dict[str, Backoff] = defaultdict(lambda: Backoff(60, 120, 5))
        self._served: set[str] = set()
        self._gap, self._next_start = 1 / requests_per_second, 0.0
        self._pool = ThreadPoolExecutor(CONNECTIONS)
        # A newsroom's proxy cannot reach a rehearsal on this computer.
        self._http = new_client()
        if is_loopback(url):
            self._http.close()
            self._http = httpx.Client(headers=self._http.headers, trust_env=False)
        self._http.timeout = httpx.Timeout(TIMEOUT_SECONDS)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
        self._http.close()

    @property
    def paused_until(self) -> datetime | None:
        until = max(self.refusal.until, self.outage.until)
        return until if until > self.clock.now() else None

    def fetch(self, requests: Iterable[Request], deadline: float = math.inf) -> Iterator[Response]:
        """Ask for each file that is not being waited out, until `time.monotonic()` passes
        `deadline` or the server asks for a pause."""
        running: set[Future[Response]] = set()
        # Files that have been missing go last, or they would use up every turn of their kind.
        for request in sorted(requests, key=lambda each: self._missing[each.path].failures):
            time.sleep(max(0.0, self._next_start - time.monotonic()))
            yield from self._finish(running, 1 if self.refusal.failures else CONNECTIONS)
            if time.monotonic() > deadline or self.paused_until:
                break
            if self.may_ask(request):
                self._next_start, self.asked_at = time.monotonic() + self._gap, self.clock.now()
                running.add(self._pool.submit(self._get, request))
        yield from self._finish(running, 1)

    def _finish(self, running: set[Future[Response]], limit: int) -> Iterator[Response]:
        """Yield what has arrived, waiting until fewer than `limit` requests are in flight."""
        while done := wait(running, 0 if len(running) < limit else None, FIRST_COMPLETED).done:
            running -= done
            for future in done:
                self._note(future.result())
                yield future.result()

    def may_ask(self, request: Request) -> bool:
        now = self.clock.now()
        return self._missing[request.path].until <= now and (
            request.path in self._served or self._missing_kinds[request.kind].until <= now
        )

    def _note(self, response: Response) -> None:
        now, request = self.clock.now(), response.request
        missing = self._missing[request.path], self._missing_kinds[request.kind]
        if response.status in (HTTPStatus.OK, HTTPStatus.NOT_MODIFIED):
            self._served.add(request.path)
            for backoff in (self.refusal, self.outage, *missing):
                backoff.succeed(now)
            return
        # A file that alone is forbidden must not stop all the others again and again.
        if response.status in (HTTPStatus.NOT_FOUND, HTTPStatus.FORBIDDEN):
            for backoff in missing:
                backoff.fail(now)
        if response.status in REFUSALS or response.retry_after:
            self.refusal.fail(now, response.retry_after)
        elif response.status != HTTPStatus.NOT_FOUND:
            self.outage.fail(now)

    def _get(self, request: Request) -> Response:
        etag = self.etags.get(request.path)
        headers = {"If-None-Match": etag} if etag else {}
        give_up_at = time.monotonic() + 2 * TIMEOUT_SECONDS
        try:
            with self._http.stream("GET", f"{self.url}/{request.path}", headers=headers) as reply:
                body = bytearray()
                for chunk in reply.iter_bytes():
                    body += chunk
                    if len(body) > LARGEST_BODY_BYTES or time.monotonic() > give_up_at:
                        return Response(request, NO_ANSWER, b"the file is too large or too slow")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            return Response(request, NO_ANSWER, f"{type(error).__name__}: {error}".encode())
        wait_text = reply.headers.get("Retry-After", "")
        retry_after = min(int(wait_text), 3600) if wait_text.isdecimal() else 0
        return Response(
            request, reply.status_code, bytes(body), reply.headers.get("ETag"), retry_after
        )
