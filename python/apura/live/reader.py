"""Fetching files, checking their signatures, parsing them, and archiving each with the verdict."""

import math
from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from http import HTTPStatus

from apura.live.archive import ACCEPTED, Archive
from apura.sources.feed.client import REFUSALS, FeedClient, Request, Response
from apura.sources.feed.files import FeedFileError
from apura.sources.feed.signatures import Keyring, Signature, signed_path

# What to do with each file's JSON. Raising `FeedFileError` rejects it.
Job = Callable[[bytes], object]
Jobs = Mapping[Request, Job]

MISSING = "missing"
# A host with no signed files may refuse them, fail or send a web page, instead of saying 404.
# If it has never sent one of that kind, it is asked for the unsigned ones for a while.
NO_FILE = ("refused", "no_answer", "unreadable")
UNSIGNED_FOR = timedelta(minutes=5)


def _twin(request: Request) -> Request:
    return Request(signed_path(request.path), f"{request.kind} signed")


class Reader:
    """By path, `faults` has what was wrong with a file's last answer, and `signatures` what
    vouches for the copy in use."""

    def __init__(self, client: FeedClient, archive: Archive, keyring: Keyring) -> None:
        self.client, self.archive, self._keyring = client, archive, keyring
        self.faults: dict[str, str] = {}
        self.signatures: dict[str, Signature] = {}
        self._signed_kinds: set[str] = set()
        self._unsigned_until: dict[str, datetime] = defaultdict(lambda: datetime.min)

    def read(self, jobs: Jobs, deadline: float = math.inf) -> list[Request]:
        """Work through `jobs` in order until the deadline, and return those that were asked for.

        A file is read unsigned only if its twin is missing, never because its signature was bad.
        """
        now = self.client.clock.now()
        twins = {_twin(each): each for each in jobs if self._unsigned_until[each.kind] <= now}
        asked: list[Request] = []
        for response in self.client.fetch(twins, deadline):
            request = twins[response.request]
            if response.status != HTTPStatus.NOT_FOUND:
                self._take(request, response, jobs[request])
                asked.append(request)
                if (
                    self.faults.get(request.path) in NO_FILE
                    and request.kind not in self._signed_kinds
                ):
                    self._unsigned_until[request.kind] = now + UNSIGNED_FOR
        answered = set(asked)
        unsigned = [
            each
            for each in jobs
            if each not in answered
            and not (_twin(each) in twins and self.client.may_ask(_twin(each)))
        ]
        for response in self.client.fetch(unsigned, deadline):
            self._take(response.request, response, jobs[response.request])
            asked.append(response.request)
        return asked

    def restore(self, jobs: Jobs) -> None:
        """Do the jobs with the last good copies in the archive, asking the feed for nothing."""
        for request, job in jobs.items():
            if stored := self.archive.last_accepted(request.path, signed_path(request.path)):
                path, body, etag = stored
                self._use(
                    request, Response(Request(path, request.kind), HTTPStatus.OK, body, etag), job
                )

    def _take(self, request: Request, response: Response, job: Job) -> None:
        self.faults.pop(request.path, None)
        if response.status != HTTPStatus.NOT_MODIFIED:
            outcome = self._use(request, response, job)
            self.archive.add_response(response, self.client.clock.now(), outcome)
            if outcome != ACCEPTED:
                self.faults[request.path] = outcome

    def _use(self, request: Request, response: Response, job: Job) -> str:
        if response.status == HTTPStatus.NOT_FOUND:
            return MISSING
        if response.status != HTTPStatus.OK:
            return "refused" if response.status in REFUSALS else "no_answer"
        try:
            document, signature = self._keyring.open(response.body)
            job(document)
        except FeedFileError as error:
            return error.fault
        self.signatures[request.path] = signature
        if signature != Signature.UNSIGNED:
            self._signed_kinds.add(request.kind)
        if response.etag:
            self.client.etags[response.request.path] = response.etag
        return ACCEPTED
