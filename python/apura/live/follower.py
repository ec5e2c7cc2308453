"""One race's files in the feed: its places, its counts, and the baseline that they start from."""

from collections.abc import Callable
from datetime import date

import pandas as pd

from apura.errors import ApuraError
from apura.live.baseline import FirstRound, PreviousElection
from apura.live.collector import Collector, Places
from apura.live.reader import Jobs, Reader
from apura.live.readings import Readings
from apura.night.contest import Contest
from apura.races import NATION
from apura.sources.feed.catalogue import FeedRace
from apura.sources.feed.client import Request
from apura.sources.feed.files import parse_places


class Follower:
    """`collector` and `baseline` exist once the places are read, and `contest` after a count."""

    def __init__(
        self,
        reader: Reader,
        listed: FeedRace,
        readings: Readings,
        stored: pd.DataFrame | None,
        states_only: bool,
    ) -> None:
        self._reader, self.listed, self.readings = reader, listed, readings
        self._stored, self._states_only = stored, states_only
        self.collector: Collector | None = None
        self.baseline: FirstRound | PreviousElection | None = None
        self.contest: Contest | None = None
        self._find_places(reader.restore)

    @property
    def held_on(self) -> date:
        return self.listed.held_on or self._reader.client.clock.now().date()

    def read_states(self) -> None:
        if self.collector is None:
            self._find_places(self._reader.read)
        if self.collector and self.baseline:
            self.collector.read_states()
            if self.readings.names and self.baseline.source is None:
                self._start_from(self.baseline.open(self.readings))

    def read_details(self, deadline: float) -> None:
        if self.collector and self.baseline and self.readings.names:
            if self.baseline.source and not self.baseline.is_final:
                self._start_from(self.baseline.refine(deadline))
            self.collector.read_details(deadline)

    def _start_from(self, rows: pd.DataFrame | None) -> None:
        if rows is not None:
            candidates = tuple(self.readings.candidates)
            self.contest = Contest(self.listed.race, self.held_on, candidates, rows)

    def _find_places(self, attempt: Callable[[Jobs], object]) -> None:
        for round_ in filter(None, (self.listed.current, self.listed.first_round)):
            attempt({Request(round_.places_path(), f"{round_.election} places"): self._take_places})
            if self.collector:
                self.collector.restore()
                return

    def _take_places(self, body: bytes) -> None:
        listed, area, places = self.listed, self.listed.race.area, parse_places(body)
        if area != NATION and area not in places:
            what, states = "runoff" if listed.round == 2 else "race", ", ".join(sorted(places))
            raise ApuraError(f"The feed has no {what} for governor of {area}, only in {states}.")
        wanted: Places = {
            state: {} if self._states_only else municipalities
            for state, municipalities in sorted(places.items())
            if area in (NATION, state)
        }
        self.collector = Collector(self._reader, listed, wanted, self.readings)
        if listed.round == 2:
            self.baseline = FirstRound(self._reader, listed.first_round, wanted, self._stored)
        else:
            self.baseline = PreviousElection(wanted, self._stored)
