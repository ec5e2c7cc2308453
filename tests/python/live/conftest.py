import math
import time
from contextlib import ExitStack, closing
from datetime import date, timedelta

import pytest

from apura.demo.geography import Size
from apura.live.connection import connect
from apura.live.rehearsal.feed import NightFeed
from apura.live.rehearsal.invented import invent_night
from apura.live.rehearsal.server import ROOT, RehearsalServer
from apura.live.serving import serving
from apura.live.watcher import WatchOptions, watching
from apura.night.settings import Settings
from apura.sources.feed.catalogue import Wanted
from apura.sources.feed.clock import RehearsalClock

SETTINGS = Settings(prior_pct=49.5)


@pytest.fixture(scope="session")
def night():
    size = Size(municipalities=9, sections=500, states=3)
    return invent_night(date(2030, 10, 27), size)


class Stage:
    """A night on a local server, and a watcher whose clock moves only when the test says."""

    def __init__(self, workspace, night, has_faults):
        self.workspace, self.feed = workspace, NightFeed(night)
        self.clock = RehearsalClock(self.feed.start - timedelta(minutes=1), time.time(), speed=0)
        self.server = RehearsalServer(self.feed, self.clock, has_faults)
        self.tamper = lambda path, reply: reply
        self.requests, self.watch, self.is_signed = [], ExitStack(), True

    def respond(self, path):
        self.requests.append(path)
        return self.tamper(path, self.server.respond(path))

    def serve(self, path):
        """Files are signed after `tamper` has had them, unless a test turns that off."""
        return (self.server.with_signatures(self.respond) if self.is_signed else self.respond)(path)

    def start(self, governor=None, settings=SETTINGS, **options):
        self.watch.close()
        connection = connect(self.url, Wanted.of(governor), deadline=0, workspace=self.workspace)
        connection.client.clock = self.clock
        self.watch.enter_context(closing(connection.client))
        self.home, self.folder = connection.home(self.workspace), connection.folder(self.workspace)
        self.watcher = self.watch.enter_context(
            watching(self.workspace, connection, WatchOptions(settings, **options))
        )

    def step(self, minutes, deadline=math.inf):
        self.clock.start += timedelta(minutes=minutes)
        self.watcher.read_details(deadline)
        self.watcher.update()
        return self.watcher.status()

    def finish(self, minutes=15):
        while self.clock.now() < self.feed.end + timedelta(minutes=minutes):
            status = self.step(minutes)
        self.watch.close()
        return status


@pytest.fixture
def staged(workspace):
    with ExitStack() as stack:

        def stage(night, has_faults=False, home=workspace):
            stage = Stage(home, night, has_faults)
            stage.url = stack.enter_context(serving(stage.serve)) + ROOT
            stack.enter_context(stage.watch)
            return stage

        yield stage


@pytest.fixture
def stage(staged, night):
    return staged(night)
