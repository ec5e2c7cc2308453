"""Reaching a feed: its race, its clock, and whether it is TSE's or a rehearsal."""

import hashlib
import json
import re
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus
from pathlib import Path

from apura.errors import ApuraError
from apura.live.archive import ARCHIVE_NAME, Archive
from apura.night.folder import SETTINGS
from apura.progress import say
from apura.sources.feed.catalogue import CATALOGUE_PATH, OFFICIAL_URL, FeedRace, Wanted, find_race
from apura.sources.feed.client import FeedClient, Request, Response, is_loopback
from apura.sources.feed.clock import Clock, RehearsalClock
from apura.sources.feed.files import FeedFileError, official_document
from apura.sources.feed.signatures import Keyring, PublicKey, signed_path
from apura.warehouse.workspace import Workspace

# The key under which a rehearsal's catalogue gives its clock.
REHEARSAL_KEY = "apura_rehearsal"
REHEARSALS = "rehearsals"
# A quarter of TSE's limit, so that three watchers can share one address.
REQUESTS_PER_SECOND = 25
LOOPBACK_REQUESTS_PER_SECOND = 1000
RETRY_SECONDS = 5
SAME_NIGHT = timedelta(days=1)
CATALOGUE = Request(CATALOGUE_PATH, "catalogue")


class CatalogueChangedError(ApuraError):
    """The feed's catalogue no longer describes the night that is being followed."""


@dataclass(frozen=True)
class Listing:
    """What a catalogue says. `rehearsal` names the rehearsal, and is None for TSE's own feed.

    `president` is the race counted on the same machines as a governor's. `keys` are a rehearsal's.
    """

    race: FeedRace
    president: FeedRace | None
    rehearsal: str | None
    clock: Clock
    keys: Sequence[PublicKey] = ()


@dataclass(frozen=True)
class Connection:
    """`catalogue` is None if the feed gave none, so that an archived copy stands in."""

    client: FeedClient
    wanted: Wanted
    listing: Listing
    catalogue: Response | None

    @property
    def rehearsal(self) -> str | None:
        return self.listing.rehearsal

    def home(self, workspace: Workspace) -> Workspace:
        """A rehearsal has a workspace to itself, so nothing of it mixes with a real night."""
        if self.rehearsal is None:
            return workspace
        return Workspace(workspace.home / REHEARSALS / self.rehearsal)

    def folder(self, workspace: Workspace) -> Path:
        return self.home(workspace).nights / self.listing.race.name

    def confirm(self, catalogue: bytes) -> None:
        listing = _listing(self.client.url, catalogue, self.wanted)
        if (listing.race, listing.rehearsal) != (self.listing.race, self.rehearsal):
            raise CatalogueChangedError(f"The catalogue at {self.client.url} has changed.")


def connect(
    url: str, wanted: Wanted, deadline: float, workspace: Workspace | None = None
) -> Connection:
    """Read the catalogue. If it fails, resume the night that `workspace` has from this feed, or
    else wait out the outage until `time.monotonic()` reaches `deadline`."""
    if not re.match(r"https?://([\w.-]+|\[::1\])(:\d+)?(/|$)", url, re.IGNORECASE):
        raise ApuraError(f"{url!r} is not a web address. TSE's feed is at {OFFICIAL_URL}.")
    client = FeedClient(url, REQUESTS_PER_SECOND, Clock())
    try:
        response, listing = _read_catalogue(client, wanted, deadline, workspace)
    except BaseException:
        client.close()
        raise
    if isinstance(listing.clock, RehearsalClock):
        client.close()
        rate = LOOPBACK_REQUESTS_PER_SECOND if is_loopback(url) else REQUESTS_PER_SECOND
        client = FeedClient(url, rate, listing.clock)
    client.asked_at = client.clock.now()
    return Connection(client, wanted, listing, response)


def rehearsal_keys(catalogue: bytes) -> list[PublicKey]:
    """The key that a rehearsal signs with. TSE's catalogue gives none."""
    document = json.loads(Keyring().open(catalogue)[0])
    return list(document.get(REHEARSAL_KEY, {}).get("keys", ()))


def _listing(url: str, catalogue: bytes, wanted: Wanted) -> Listing:
    # Only TSE's own address is trusted to carry a real count.
    name = None if url == OFFICIAL_URL else f"other-{hashlib.sha256(url.encode()).hexdigest()[:8]}"
    clock = Clock()
    with official_document(catalogue) as document:
        if marker := document.get(REHEARSAL_KEY):
            start, epoch = datetime.fromisoformat(marker["start"]), float(marker["epoch"])
            clock = RehearsalClock(start, epoch, float(marker["speed"]))
            name = f"{datetime.fromtimestamp(epoch):%Y%m%d-%H%M%S}"
    today = clock.now().date()
    race, president = find_race(catalogue, wanted, today), None
    if not wanted.office.is_national:
        with suppress(ApuraError):
            found = find_race(catalogue, Wanted(round=race.round), today)
            president = found if found.held_on and found.held_on == race.held_on else None
    return Listing(race, president, name, clock, rehearsal_keys(catalogue))


def _read_catalogue(
    client: FeedClient, wanted: Wanted, deadline: float, workspace: Workspace | None
) -> tuple[Response | None, Listing]:
    address, cause = f"{client.url}/{CATALOGUE_PATH}", ""
    while True:
        for response in client.fetch([CATALOGUE]):
            try:
                if response.status == HTTPStatus.OK:
                    return response, _listing(client.url, response.body, wanted)
                cause = f"HTTP {response.status}" if response.status else response.body.decode()
            except FeedFileError as error:
                cause = str(error)
            if workspace and (listing := _archived_listing(workspace, client.url, wanted)):
                say(f"Cannot use {address}: {cause}. Resuming from the archive.")
                return None, listing
            if response.status == HTTPStatus.NOT_FOUND:
                raise ApuraError(f"There is no catalogue at {address}. Check --url.")
            when = (
                f"at {client.paused_until:%H:%M:%S} in Brasília" if client.paused_until else "soon"
            )
            say(f"Cannot use {address}: {cause}. Trying again {when}; Ctrl-C stops.")
        if time.monotonic() + RETRY_SECONDS > deadline:
            raise ApuraError(f"Cannot use {address}: {cause}.")
        time.sleep(RETRY_SECONDS)


def _archived_listing(workspace: Workspace, url: str, wanted: Wanted) -> Listing | None:
    """The race that was last followed in this feed, unless that was on another day."""
    homes = [workspace, *map(Workspace, (workspace.home / REHEARSALS).glob("*"))]
    paths = [path for home in homes for path in home.nights.glob(f"*/{ARCHIVE_NAME}")]
    for path in sorted(paths, key=lambda each: each.stat().st_mtime, reverse=True):
        with suppress(ApuraError), closing(Archive(path.parent)) as archive:
            if not (stored := archive.last_accepted(CATALOGUE_PATH, signed_path(CATALOGUE_PATH))):
                continue
            listing = _listing(url, Keyring().open(stored[1])[0], wanted)
            is_recent = listing.clock.now() - archive.last_fetched_at() <= SAME_NIGHT
            if is_recent and listing.race.name == path.parent.name:
                feeds = (json.loads(files[SETTINGS])["feed"] for files in archive.setups().values())
                if url in feeds:
                    return listing
    return None
