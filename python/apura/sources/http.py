"""Downloading with retries and resuming; from a zip, only the members that are needed."""

import hashlib
import io
import re
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import IO, Any, TypeVar
from zipfile import ZipFile, ZipInfo

import httpx
import tenacity
from rich.markup import escape
from rich.progress import DownloadColumn, Progress, TransferSpeedColumn

from apura.errors import ApuraError
from apura.progress import console, say
from apura.sources import archives, members
from apura.sources.archives import BY_HAND
from apura.sources.faults import NotDownloadedError
from apura.sources.names import Slot
from apura.sources.store import Retrieval

ATTEMPTS = 5
FIRST_WAIT_SECONDS = 1.0
LONGEST_WAIT_SECONDS = 60.0
# IBGE assembles a national table before it sends the first byte.
TIMEOUT = httpx.Timeout(120, connect=15)
_RANGE_REFUSALS = (400, 403, 405, 416, 501)

Result = TypeVar("Result")


class NotPublishedError(ApuraError):
    """The server has no such file or table."""


class UnreachableError(NotDownloadedError):
    """The server does not answer, so other requests to it would fail too."""


class ServerError(NotDownloadedError):
    """The server answers, but cannot serve this request."""


class _PassingError(Exception):
    """A fault that the next attempt may not meet."""

    def __init__(self, cause: str, retry_after: str = "") -> None:
        super().__init__(cause)
        self.seconds = int(retry_after) if retry_after.isdecimal() else 0


def new_client() -> httpx.Client:
    # TSE is reported to refuse agents that do not start as a browser's does.
    agent = {"User-Agent": f"Mozilla/5.0 (compatible; apura/{version('apura')})"}
    return httpx.Client(headers=agent, timeout=TIMEOUT, follow_redirects=True)


def _wait(state: tenacity.RetryCallState) -> float:
    asked = getattr(state.outcome and state.outcome.exception(), "seconds", 0)
    return min(
        max(FIRST_WAIT_SECONDS * 2 ** (state.attempt_number - 1), asked), LONGEST_WAIT_SECONDS
    )


def _retrying(url: str, attempt: Callable[[], Result]) -> Result:
    faults = (httpx.RequestError, _PassingError)
    retrier = tenacity.Retrying(
        retry=tenacity.retry_if_exception_type(faults),
        stop=tenacity.stop_after_attempt(ATTEMPTS),
        wait=_wait,
        before_sleep=lambda state: say(f"Trying {url} again in {state.upcoming_sleep:g} s"),
        reraise=True,
    )
    try:
        return retrier(attempt)
    except faults as error:
        raise (ServerError if isinstance(error, _PassingError) else UnreachableError)(
            f"{url} failed {ATTEMPTS} times ({str(error) or type(error).__name__}). Fetch again "
            f"later to resume. {BY_HAND}"
        ) from None


def _check(response: httpx.Response) -> None:
    status, url = response.status_code, response.url
    if status in (408, 429) or status >= 500:
        raise _PassingError(f"HTTP {status}", response.headers.get("retry-after", ""))
    if status in (404, 410):
        raise NotPublishedError(f"{url} is not published (HTTP {status}).")
    if not response.is_success:
        kind = ServerError if status == 400 else NotDownloadedError
        raise kind(f"The server refused {url} (HTTP {status}). {BY_HAND}")


def _validator(response: httpx.Response) -> str | None:
    return response.headers.get("etag") or response.headers.get("last-modified")


def _is_etag(validator: str) -> bool:
    return not validator.endswith("GMT")


def _unless(known: str | None) -> dict[str, str]:
    return {"If-None-Match" if _is_etag(known) else "If-Modified-Since": known} if known else {}


def _is_unchanged(response: httpx.Response, known: str | None) -> bool:
    is_same = response.is_success and _validator(response) == known
    return bool(known) and (response.status_code == 304 or is_same)


def _write(name: str, blocks: Iterable[bytes], output: IO[bytes], total: int | None) -> None:
    columns = (*Progress.get_default_columns(), DownloadColumn(), TransferSpeedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(escape(name), total=total, completed=output.tell())
        for block in blocks:
            bar.advance(task, output.write(block))
            archives.refuse_larger(name, output.tell(), archives.MAX_ZIP_BYTES)


def _save_body(response: httpx.Response, target: Path) -> Retrieval:
    _check(response)
    url, size = str(response.url), int(response.headers.get("content-length", 0))
    archives.refuse_larger(url, size, archives.MAX_ZIP_BYTES)
    with target.open("w+b") as output:
        _write(target.name, response.iter_bytes(), output, size or None)
        output.seek(0)
        archives.refuse_web_page(url, output.read(1024))
    return Retrieval(url, response.headers.get("etag"), _validator(response))


def _get(client: httpx.Client, url: str, target: Path, known: str | None) -> Retrieval | None:
    with client.stream("GET", url, headers=_unless(known)) as response:
        return None if _is_unchanged(response, known) else _save_body(response, target)


def download(
    client: httpx.Client, url: str, target: Path, known: str | None = None
) -> Retrieval | None:
    """Save a small file at `target`, or return None if it still has the `known` validator."""
    return _retrying(url, lambda: _get(client, url, target, known))


@dataclass
class _RemoteFile(io.RawIOBase):
    """A file on a server that allows ranges, seekable so that `ZipFile` can list it."""

    client: httpx.Client
    url: str
    validator: str | None
    size: int
    position: int = 0

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self.position = max((0, self.position, self.size)[whence] + offset, 0)
        return self.position

    def read(self, size: int = -1) -> bytes:
        stop = self.size if size < 0 else min(self.position + size, self.size)
        if stop <= self.position:
            return b""
        with self.stream(self.position, stop) as blocks:
            self.position = stop
            return b"".join(blocks)

    @contextmanager
    def stream(self, start: int, stop: int) -> Iterator[Iterator[bytes]]:
        with self.client.stream("GET", self.url, headers=_range(start, stop)) as response:
            _check(response)
            is_range = response.headers.get("content-range", "").startswith(f"bytes {start}-")
            if not is_range or _validator(response) != self.validator:
                raise _PassingError("the file changed during the download")
            yield response.iter_bytes()

    def resume(self, start: int, stop: int, target: Path) -> None:
        """Save a range. What arrived before a failure is kept under a name tied to this version."""
        identity = f"{self.url} {self.validator} {self.size} {start} {stop}"
        partial = target.with_name(f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}.partial")
        with partial.open("ab" if self.validator else "wb") as output:
            while (done := output.tell()) < stop - start:
                try:
                    with self.stream(start + done, stop) as blocks:
                        _write(target.name, blocks, output, stop - start)
                except httpx.TransportError:
                    # A connection that drops after some progress does not use up an attempt.
                    if output.tell() == done or not self.validator:
                        raise
                if output.tell() == done:
                    raise _PassingError("the server sent no data")
        partial.replace(target)


def _range(start: int, stop: int) -> dict[str, str]:
    return {"Range": f"bytes={start}-{stop - 1}", "Accept-Encoding": "identity"}


@dataclass(frozen=True)
class RemoteZip:
    """One version of a zip on the server. `file` is a whole copy, or is read by ranges."""

    retrieval: Retrieval
    file: Path | _RemoteFile

    @cached_property
    def _directory(self) -> ZipFile:
        """Closed, and good only for its list of members, which takes several requests to read."""
        file: Any = self.file
        with archives.zip_faults(self.retrieval.url), ZipFile(file) as archive:
            return archive

    def members_by_area(self, slot: Slot) -> dict[str, ZipInfo]:
        return archives.members_by_area(self.retrieval.url, self._directory, slot)

    def save(self, slot: Slot, target: Path, whole: bool) -> Retrieval:
        """Save the slot's member as a zip of its own, or everything if it needs several."""
        member, *others = archives.choose_members(self.retrieval.url, self._directory, slot)
        is_member_only = not whole and not others
        if isinstance(self.file, Path):
            if is_member_only:
                members.cut(self.file, slot, target)
            else:
                shutil.copyfile(self.file, target)
        elif is_member_only:
            self.file.resume(*members.span(self._directory, member), target)
            members.seal(target, copy(member), slot)
        else:
            self.file.resume(0, self.file.size, target)
        return replace(self.retrieval, is_member_only=is_member_only)


@dataclass(frozen=True)
class ZipDownload:
    """One of TSE's zips. It is saved at `local` if `whole`, or if the server allows no ranges."""

    client: httpx.Client
    url: str
    local: Path
    known: str | None
    whole: bool

    def run(self, take: Callable[[RemoteZip], None]) -> bool:
        """Give the zip to `take`, again after a passing fault. False if it is still `known`."""

        def attempt() -> bool:
            if remote := self._open():
                take(remote)
            return remote is not None

        return _retrying(self.url, attempt)

    def _open(self) -> RemoteZip | None:
        # A one-byte GET, since the server has refused HEAD.
        headers = _range(0, 1) | _unless(self.known)
        with self.client.stream("GET", self.url, headers=headers) as probe:
            if _is_unchanged(probe, self.known):
                return None
            size = re.fullmatch(r"bytes 0-0/(\d+)", probe.headers.get("content-range", ""))
            if size:
                archives.refuse_web_page(self.url, probe.read())
                return self._by_range(probe, int(size[1]))
            if probe.status_code not in (206, *_RANGE_REFUSALS):
                return RemoteZip(replace(_save_body(probe, self.local), url=self.url), self.local)
        saved = _get(self.client, self.url, self.local, self.known)
        return RemoteZip(replace(saved, url=self.url), self.local) if saved else None

    def _by_range(self, probe: httpx.Response, size: int) -> RemoteZip:
        archives.refuse_larger(self.url, size, archives.MAX_ZIP_BYTES)
        retrieval = Retrieval(self.url, probe.headers.get("etag"), _validator(probe))
        remote = _RemoteFile(self.client, self.url, retrieval.validator, size)
        if self.whole:
            remote.resume(0, size, self.local)
        return RemoteZip(retrieval, self.local if self.whole else remote)
