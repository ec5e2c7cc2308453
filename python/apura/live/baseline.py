"""What a night's counts are compared with: the warehouse's rows if they fit, or else the feed's."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import timedelta
from functools import partial
from itertools import chain

import numpy as np
import pandas as pd

from apura.live.collector import Places, counts_request, zone_files
from apura.live.frames import UNIT_COLUMNS, UNIT_TYPES
from apura.live.reader import Jobs, Reader
from apura.live.readings import Readings
from apura.night.contest import ABROAD
from apura.sources.feed.catalogue import Round
from apura.sources.feed.files import FeedFileError, Unit, UnitCount, parse_counts

# Courts move a few votes after the feed's last file. Another election differs by far more.
AGREEMENT = 0.01
GIVE_UP_AFTER = timedelta(minutes=3)
# About three electors in four cast a valid vote.
VALID_PER_ELECTOR = 0.75


class FirstRound:
    """A runoff's baseline: the states within seconds, and finer rows after a pass over them.

    `stored` is the warehouse's first round, if it has one.
    """

    def __init__(
        self, reader: Reader, round_: Round | None, places: Places, stored: pd.DataFrame | None
    ) -> None:
        self._reader, self._round, self._places, self._stored = reader, round_, places, stored
        self._counts: dict[Unit, UnitCount] = {}
        self._finalists: Sequence[int] = ()
        self._states = [Unit(state) for state in places]
        zones = zone_files(round_, places) if round_ else {}
        self._parts = [*zones, *chain(*zones.values())]
        self._gained_at = reader.client.clock.now()
        self.source: str | None = None
        self.is_final = self.was_sought = False

    @property
    def files_read(self) -> tuple[int, int]:
        return sum(unit in self._counts for unit in self._parts), len(self._parts)

    def open(self, readings: Readings) -> pd.DataFrame | None:
        """The best first round to be had at once, if any."""
        self.was_sought, self._finalists = True, readings.candidates
        self._reader.restore(self._jobs(self._states))
        self._reader.read(self._jobs(self._states))
        if self._stored is not None and self._fits(self._stored):
            self.source, self.is_final = "warehouse", True
            return self._stored[self._stored["state"].isin(self._places)]
        if not all(set(self._finalists) <= self._votes(state).keys() for state in self._states):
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
        """Annulled votes are not valid, unless their candidate has reached the runoff with them."""
        if not (count := self._counts.get(unit)):
            return {}
        voided = count.annulled.difference(self._finalists)
        return {number: votes for number, votes in count.votes.items() if number not in voided}

    def _fits(self, stored: pd.DataFrame) -> bool:
        columns = [f"votes_{number}" for number in self._finalists]
        if not set(columns) <= set(stored):
            return False
        totals = stored.groupby("state")[columns].sum()
        for unit in self._states:
            if unit.state not in totals.index:
                if unit.state != ABROAD or unit in self._counts:
                    return False
            elif votes := self._votes(unit):
                fed = pd.Series([votes.get(number, 0) for number in self._finalists], columns)
                if ((totals.loc[unit.state] - fed).abs() > AGREEMENT * fed).any():
                    return False
        return True

    def _amounts(self, unit: Unit, numbers: Sequence[int]) -> np.ndarray:
        count, votes = self._counts[unit], self._votes(unit)
        chosen = [votes.get(number, 0) for number in numbers]
        ballots = count.turnout, sum(votes.values()), count.blank_votes, count.null_votes
        return np.array([count.progress.electorate_total, *ballots, *chosen])

    def _finest(self, state: str, numbers: Sequence[int]) -> Mapping[Unit, np.ndarray]:
        """A state's zones or municipalities. A lone unread one is what the others leave of the
        state's total; for several, that total is listed beside the rest."""
        rows: dict[Unit, np.ndarray] = {}
        unread = []
        for code, zones in self._places[state].items() if self.is_final else ():
            parts = [Unit(state, code, zone) for zone in zones]
            whole = parts[0] if len(parts) == 1 else Unit(state, code)
            if parts and all(part in self._counts for part in parts):
                rows |= {part: self._amounts(part, numbers) for part in parts}
            elif Unit(state, code) in self._counts:
                rows[whole] = self._amounts(Unit(state, code), numbers)
            else:
                unread.append(whole)
        total = self._amounts(Unit(state), numbers)
        rest = total - sum(rows.values())
        if len(unread) == 1 and rest.min() >= 0 and rest[0] >= rest[1]:
            return rows | {unread[0]: rest}
        return rows if rows and not unread else rows | {Unit(state): total}

    def _frame(self) -> pd.DataFrame:
        numbers = sorted({number for state in self._states for number in self._votes(state)})
        rows = [
            (*unit, *amounts)
            for state in self._places
            for unit, amounts in self._finest(state, numbers).items()
        ]
        counts = ["electorate", "turnout", "valid_votes", "blank_votes", "null_votes"]
        columns = [*UNIT_COLUMNS, *counts, *(f"votes_{number}" for number in numbers)]
        return pd.DataFrame(rows, columns=columns).astype(UNIT_TYPES)


class PreviousElection:
    """A first round's baseline. The feed has no past elections, so without `stored` rows for
    every state, the states are taken to be alike in all but size."""

    is_final = True
    files_read = 0, 0

    def __init__(self, places: Places, stored: pd.DataFrame | None) -> None:
        self._states, self._stored = list(places), stored
        self.source: str | None = None
        self.was_sought = False

    def open(self, readings: Readings) -> pd.DataFrame | None:
        self.was_sought, stored = True, self._stored
        electorates = {s: readings.counted(Unit(s)).electorate_total for s in self._states}
        # A round with two candidates is modelled as a runoff, which needs votes for those two.
        is_usable = stored is not None and len(readings.candidates) > 2
        if stored is not None and is_usable and {*self._states} <= {*stored["state"], ABROAD}:
            self.source = "warehouse"
            return stored[stored["state"].isin(self._states)]
        if not all(Unit(state) in readings.held for state in self._states):
            return None
        self.source = "none"
        return pd.DataFrame(_alike(electorates, readings.candidates))

    def refine(self, deadline: float) -> None:
        """There is nothing finer to wait for."""


def _alike(electorates: Mapping[str, int], numbers: Sequence[int]) -> Iterator[dict[str, object]]:
    for state, electorate in electorates.items():
        each = int(VALID_PER_ELECTOR * electorate / len(numbers))
        votes = {f"votes_{number}": each for number in numbers}
        yield {
            "state": state,
            "electorate": electorate,
            "valid_votes": each * len(numbers),
            **votes,
        }
