"""Following a night on the page, in the terminal and in a JSON file, until it is stopped."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from rich.console import Console
from rich.live import Live

from apura.audit.protocol import record_showing
from apura.errors import ApuraError
from apura.live.connection import CatalogueChangedError, Connection, connect
from apura.live.serving import LOOPBACK, serving
from apura.live.site import JSON_NAME, Site, latest_json
from apura.live.watcher import Watcher, WatchOptions, watching
from apura.night.status import Status
from apura.progress import printable, say
from apura.report.live import terminal
from apura.report.live.page import live_wording
from apura.report.live.view import View
from apura.sources.feed.catalogue import Wanted
from apura.sources.files import drafting
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

# TSE renews a file about once a minute.
UPDATE_SECONDS, REHEARSAL_UPDATE_SECONDS = 20, 2


@dataclass(frozen=True)
class Session:
    """It ends when `time.monotonic()` reaches `deadline`, if nothing ends it sooner."""

    language: str = "en"
    host: str = LOOPBACK
    port: int = 0
    deadline: float = math.inf
    exit_when_done: bool = False


def follow(
    workspace: Workspace, url: str, wanted: Wanted, options: WatchOptions, session: Session
) -> None:
    """Follow the race that the feed's catalogue lists, and move on if it comes to list another."""
    while True:
        connection = connect(url, wanted, session.deadline, workspace)
        if not connection.rehearsal:
            race = connection.listing.race.race
            state = None if race.office.is_national else race.area
            record_showing(workspace, Scope(race.year, state, race.office), "night")
        try:
            return _follow_race(workspace, connection, options, session)
        except CatalogueChangedError as change:
            say(f"{change} Following what it lists now.")


def _follow_race(
    workspace: Workspace, connection: Connection, options: WatchOptions, session: Session
) -> None:
    folder = connection.folder(workspace)
    with closing(connection.client), watching(workspace, connection, options) as watcher:
        site = Site(watcher.status(), session.language)
        with serving(site.respond, session.port, session.host) as address:
            say(f"Live page: {address}\nArchive and {JSON_NAME}: {folder}")
            if connection.rehearsal:
                say(f"This is a rehearsal. For its SQL, set APURA_HOME to {folder.parents[1]}")
            is_fast = connection.client.clock.speed > 1
            seconds = REHEARSAL_UPDATE_SECONDS if is_fast else UPDATE_SECONDS
            with _terminal(address) as show, suppress(KeyboardInterrupt):
                for status in _statuses(watcher, seconds, session):
                    status = _write_json(status, folder / JSON_NAME, session.language)
                    site.show(status)
                    show(View(status, live_wording(session.language)))
                site.wait_for_readers()
        if session.exit_when_done and watcher.is_finished and (unread := watcher.unread):
            named = ", ".join(f"{unit.state}/{unit.municipality}" for unit in unread[:10])
            raise ApuraError(
                f"The count is complete, but the feed gave no usable file for {len(unread)} of its "
                f"municipalities ({named}). The same command asks for them again."
            )


def _statuses(watcher: Watcher, seconds: float, session: Session) -> Iterator[Status]:
    while time.monotonic() < session.deadline:
        next_update = time.monotonic() + seconds
        watcher.update()
        yield watcher.status()
        if session.exit_when_done and watcher.is_finished:
            return
        # Slow states must not leave the municipalities with no time at all.
        next_update = min(max(next_update, time.monotonic() + seconds / 2), session.deadline)
        watcher.read_details(next_update)
        time.sleep(max(0.0, next_update - time.monotonic()))


def _write_json(status: Status, path: Path, language: str) -> Status:
    try:
        with drafting(path) as draft:
            draft.write_text(latest_json(status, language), encoding="utf-8")
    except OSError as error:
        # Windows refuses while a reader has the file open; the next update tries again.
        return replace(status, notices={**status.notices, "not_saved": {"cause": str(error)}})
    return status


@contextmanager
def _terminal(address: str) -> Iterator[Callable[[View], None]]:
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        yield _Log().write
        return
    with Live(console=console, auto_refresh=False) as live:
        yield lambda view: live.update(terminal.screen(view, address, console.width), refresh=True)


class _Log:
    """A line for each update on standard output, and each notice as it appears on the other."""

    def __init__(self) -> None:
        self._line = ""
        self._codes: set[str] = set()

    def write(self, view: View) -> None:
        notices = view.notices()
        # These change with every file, so they are told again only if their kind changes.
        if call := view.status.official:
            notices[f"tse {call.outcome} {call.is_final}"] = view.official()
        notices[f"signatures {sorted(view.status.signatures)}"] = view.signatures()
        for code, notice in notices.items():
            if notice and code not in self._codes:
                say(printable(notice))
        self._codes = set(notices)
        if view.status.latest and (line := terminal.line(view)) != self._line:
            print(line, flush=True)
            self._line = line
