"""The first round that a night starts from: the warehouse's if it fits, or else the feed's."""

import time
from collections.abc import Iterable, Sequence
from datetime import timedelta
from functools import partial
from itertools import chain

import pandas as pd

from apura.live.collector import Places, counts_request, zone_files
from apura.live.frames import UNIT_COLUMNS, UNIT_TYPES
from apura.live.reader import Jobs, Reader
from apura.night.contest import ABROAD
from apura.sources.feed.catalogue import Round
from apura.sources.feed.files import FeedFileError, Unit, UnitCount, parse_counts

# Courts move a few votes after the feed's last file. Another election differs by far more.
AGREEMENT = 0.01
GIVE_UP_AFTER = timedelta(minutes=3)


class FirstRound:
    """Gives the states within seconds, and the finer rows once a pass over them has ended.

    `stored` is the warehouse's first round, if it has one.
    """

    def __init__(
        self, reader: Reader, round_: Round | None, places: Places, stored: pd.DataFrame | None
    ) -> None:
        self._reader, self._round, self._places, self._stored = reader, round_, places, stored
        self._counts: dict[Unit, UnitCount] = {}
        self._states = [Unit(state) for state in places]
        zones = zone_files(round_, places) if round_ else {}
        self._parts = [*zones, *chain(*zones.values())]
        self._gained_at = reader.client.clock.now()
        self.source: str | None = None
        self.is_final = self.was_sought = False

    @property
    def files_read(self) -> tuple[int, int]:
        return sum(unit in self._counts for unit in self._parts), len(self._parts)

    def open(self, finalists: Sequence[int]) -> pd.DataFrame | None:
        """The best first round to be had at once, if any."""
        self.was_sought = True
        self._reader.restore(self._jobs(self._states))
        self._reader.read(self._jobs(self._states))
        if self._stored is not None and self._fits(self._stored, finalists):
            self.source, self.is_final = "warehouse", True
            return self._stored[self._stored["state"].isin(self._places)]
        if not all(set(finalists) <= self._votes(state).keys() for state in self._states):
            return None
        self._reader.restore(self._jobs(self._parts))
        self.source, self.is_final = "feed", not self._jobs(self._parts)
        return self._frame()

    def refine(self, deadline: float) -> pd.DataFrame | None:
        """Read more municipalities and zones, and return the frame when no more will come."""
        known, client = len(self._counts), self._reader.client
        self._reader.read(self._jobs(self._parts), deadline)
        if len(self._counts) > known or client.outage.failures or client.refusal.failures:
            self._gained_at = client.clock.now()
        is_stuck = client.clock.now() - self._gained_at >= GIVE_UP_AFTER
        self.is_final = not self._jobs(self._parts) or (is_stuck and time.monotonic() < deadline)
        return self._frame() if self.is_final else None

    def _jobs(self, units: Iterable[Unit]) -> Jobs:
        if not (round_ := self._round):
            return {}
        return {
            counts_request(round_, unit): partial(self._take, round_, unit)
            for unit in units
            if unit not in self._counts
        }

    def _take(self, round_: Round, unit: Unit, body: bytes) -> None:
        counts = parse_counts(body, round_.election, round_.office, unit).counts
        if not counts[unit].progress.is_complete:
            raise FeedFileError("stale", "it is from before the first round's count ended")
        self._counts |= counts

    def _votes(self, unit: Unit) -> dict[int, int]:
        return dict(self._counts[unit].votes) if unit in self._counts else {}

    def _fits(self, stored: pd.DataFrame, finalists: Sequence[int]) -> bool:
        columns = [f"votes_{number}" for number in finalists]
        if not set(columns) <= set(stored):
            return False
        totals = stored.groupby("state")[columns].sum()
        for unit in self._states:
            if unit.state not in totals.index:
                if unit.state != ABROAD or unit in self._counts:
                    return False
            elif votes := self._votes(unit):
                fed = pd.Series([votes.get(number, 0) for number in finalists], columns)
                if ((totals.loc[unit.state] - fed).abs() > AGREEMENT * fed).any():
                    return False
        return True

    def _finest(self, state: str) -> list[tuple[Unit, UnitCount]]:
        """A state's zones or municipalities, or the state alone if any of them is unread."""
        rows = []
        for code, zones in self._places[state].items():
            parts = [Unit(state, code, zone) for zone in zones]
            if parts and all(part in self._counts for part in parts):
                rows += [(part, self._counts[part]) for part in parts]
            elif count := self._counts.get(Unit(state, code)):
                rows.append((Unit(state, code, zones[0] if len(zones) == 1 else None), count))
            else:
                rows = []
                break
        return rows if rows and self.is_final else [(Unit(state), self._counts[Unit(state)])]

    def _frame(self) -> pd.DataFrame:
        numbers = sorted({number for state in self._states for number in self._votes(state)})
        counts = ["electorate", "turnout", "valid_votes", "blank_votes", "null_votes"]
        rows = [
            (
                *unit,
                count.progress.electorate_total,
                count.turnout,
                sum(count.votes.values()),
                count.blank_votes,
                count.null_votes,
                *(count.votes.get(number, 0) for number in numbers),
            )
            for state in self._places
            for unit, count in self._finest(state)
        ]
        columns = [*UNIT_COLUMNS, *counts, *(f"votes_{number}" for number in numbers)]
        return pd.DataFrame(rows, columns=columns).astype(UNIT_TYPES)
