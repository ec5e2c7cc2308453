"""Fetching files, handing each to its parser, and archiving it with the verdict."""

import math
from collections.abc import Callable, Mapping
from http import HTTPStatus

from apura.live.archive import ACCEPTED, Archive
from apura.sources.feed.client import REFUSALS, FeedClient, Request, Response
from apura.sources.feed.files import FeedFileError

# What to do with each file's body. Raising `FeedFileError` rejects it.
Jobs = Mapping[Request, Callable[[bytes], object]]

MISSING = "missing"


class Reader:
    """`faults` holds, by path, what was wrong with the last answer for a file."""

    def __init__(self, client: FeedClient, archive: Archive) -> None:
        self.client, self.archive = client, archive
        self.faults: dict[str, str] = {}

    def read(self, jobs: Jobs, deadline: float = math.inf) -> list[Request]:
        """Work through `jobs` in order until the deadline, and return those that were asked for."""
        asked = []
        for response in self.client.fetch(jobs, deadline):
            request = response.request
            asked.append(request)
            self.faults.pop(request.path, None)
            if response.status == HTTPStatus.NOT_MODIFIED:
                continue
            outcome = _use(response, jobs[request])
            self.archive.add_response(response, self.client.clock.now(), outcome)
            if outcome != ACCEPTED:
                self.faults[request.path] = outcome
            elif response.etag:
                self.client.etags[request.path] = response.etag
        return asked

    def restore(self, jobs: Jobs) -> None:
        """Do the jobs with the last good copies in the archive, asking the feed for nothing."""
        for request, job in jobs.items():
            if stored := self.archive.last_accepted(request.path):
                body, etag = stored
                if _use(Response(request, HTTPStatus.OK, body), job) == ACCEPTED and etag:
                    self.client.etags[request.path] = etag


def _use(response: Response, job: Callable[[bytes], object]) -> str:
    if response.status == HTTPStatus.NOT_FOUND:
        return MISSING
    if response.status != HTTPStatus.OK:
        return "refused" if response.status in REFUSALS else "no_answer"
    try:
        job(response.body)
    except FeedFileError as error:
        return error.fault
    return ACCEPTED
