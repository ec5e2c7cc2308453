"""A night as the files that TSE's feed would hold at any moment of it."""

import json
import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import pandas as pd

from apura.demo.registers import ELECTORS_PER_SECTION
from apura.errors import ApuraError
from apura.live.frames import UNIT_COLUMNS
from apura.live.rehearsal import documents
from apura.live.rehearsal.documents import Document
from apura.live.rehearsal.invented import invent_night
from apura.night.contest import Night
from apura.night.folder import read_night
from apura.races import NATION, Office
from apura.sources.feed.catalogue import DIRECTORIES, OFFICE_CODES, FeedRace, Round, Wanted
from apura.sources.feed.clock import Clock
from apura.sources.feed.files import CountProgress, Section, Unit, UnitCount
from apura.warehouse.workspace import Workspace

# Codes that no real election has, by office and round.
ELECTION_CODES = {Office.PRESIDENT: (900_001, 900_002), Office.GOVERNOR: (900_003, 900_004)}
FIRST_ROUND_BEFORE = timedelta(weeks=3)

# A file's document at a moment, or None while the night has no row for it.
Source = Callable[[datetime], Document | None]


class NightFeed:
    """`files` has each path's source, and `units` the unit of each of the night's count files."""

    def __init__(self, night: Night) -> None:
        self.night, contest = night, night.contest
        self.names = {_pooled_number(contest.candidates): "OUTROS", **night.names}
        self.start = night.counts["collected_at"].min().to_pydatetime()
        self.end = night.counts["collected_at"].max().to_pydatetime()
        self.first_held_at = datetime.combine(contest.held_on, time()) - FIRST_ROUND_BEFORE
        self._baseline = dict(_baseline_counts(contest.baseline))
        self._history = _history(night)
        self._children: dict[Unit, list[Unit]] = defaultdict(list)
        for unit in self._baseline:
            self._children[_parent(unit)].append(unit)
        self.states = [unit.state for unit in self._children[Unit(NATION)]]
        self._arrivals = _arrivals(night.sections)
        self.race = self._race()
        self.units: dict[str, Unit] = {}
        self.files = dict(self._files())
        self.president: NightFeed | None = None
        if contest.president and night.president is not None:
            self.president = NightFeed(Night(night.name, contest.president, night.president))
            self.files |= self.president.files
        self.body = lru_cache(256)(self._body)

    def unserved_states(self) -> list[str]:
        """States with counts that no file would hold, since files follow the baseline."""
        served = {unit for unit in self._history if unit in self._baseline}
        return sorted(
            {
                unit.state
                for unit in self._history
                if not served & {unit, _parent(unit), Unit(unit.state)}
            }
        )

    def _race(self) -> FeedRace:
        contest = self.night.contest
        year, office = contest.held_on.year, contest.race.office
        rounds = [
            Round(f"ele{year}", year, code, OFFICE_CODES[office], code, DIRECTORIES)
            for code in ELECTION_CODES[office]
        ]
        first = rounds[0] if contest.is_runoff else None
        return FeedRace(
            contest.race, contest.round, rounds[contest.round - 1], first, contest.held_on
        )

    def _files(self) -> Iterator[tuple[str, Source]]:
        first, current = self.race.first_round, self.race.current
        divided = {unit.state for unit in self._history if unit.municipality is not None}
        places: Any = {
            state: {
                part.municipality: [
                    zone.zone for zone in self._children[part] if zone in self._history
                ]
                for part in self._children[Unit(state)]
                if state in divided
            }
            for state in self.states
        }
        yield current.places_path(), lambda moment: documents.places(places)
        if first:
            for unit in self._baseline:
                yield first.counts_path(unit), partial(self._first_round_file, first, unit)
        for unit in (Unit(NATION), *self._baseline):
            self.units[current.counts_path(unit)] = unit
            yield current.counts_path(unit), partial(self._counts_file, unit)
        for state in self.states:
            yield current.progress_path(state), partial(self._progress_file, state)
            if state in self._arrivals:
                sections = partial(documents.sections, state, self._arrivals[state])
                yield current.sections_path(state), sections

    def _body(self, path: str, moment: datetime) -> bytes | None:
        document = self.files[path](moment) if path in self.files else None
        return b"\n" + json.dumps(document, ensure_ascii=False).encode() if document else None

    def _first_round_file(self, first: Round, unit: Unit, moment: datetime) -> Document:
        count = self._baseline[unit]
        return documents.counts(first, unit, count, self.names, self.first_held_at)

    def _counts_file(self, unit: Unit, moment: datetime) -> Document | None:
        found = self.count_at(unit, moment)
        return found and documents.counts(self.race.current, unit, found[1], self.names, found[0])

    def _progress_file(self, state: str, moment: datetime) -> Document:
        found = {unit: self.count_at(unit, moment) for unit in self._children[Unit(state)]}
        rows = {unit: (each[0], each[1].progress) for unit, each in found.items() if each}
        # A municipality with no row is unread, unless the others account for the state's count.
        whole = self.count_at(Unit(state), moment)
        listed = sum(row.electorate_counted for _, row in rows.values())
        if whole and whole[1].progress.electorate_counted == listed:
            rows = {
                unit: rows.get(unit) or (self.start, self._nothing(unit).progress) for unit in found
            }
        latest = max((each[0] for each in found.values() if each), default=self.start)
        return documents.progress(self.race.current, rows, latest)

    def count_at(self, unit: Unit, moment: datetime) -> tuple[datetime, UnitCount] | None:
        """A unit's count and when it was made: its own row, or else the sum of its parts."""
        times, counts = self._history.get(unit, ((), ()))
        if index := bisect_right(times, moment):
            return times[index - 1], counts[index - 1]
        if times and unit.municipality is not None:
            return None
        parts = [] if times else [self.count_at(part, moment) for part in self._children[unit]]
        if unit.municipality is not None and not any(parts):
            return None
        if not parts:
            return self.start - timedelta(days=1), self._nothing(unit)
        filled = [
            found[1] if found else self._nothing(part)
            for part, found in zip(self._children[unit], parts, strict=True)
        ]
        return max((found[0] for found in parts if found), default=self.start), _total(filled)

    def _nothing(self, unit: Unit) -> UnitCount:
        whole = self._history[unit][1][0] if unit in self._history else self._baseline[unit]
        progress = whole.progress._replace(sections_counted=0, electorate_counted=0)
        return UnitCount(progress, dict.fromkeys(next(iter(self._history.values()))[1][0].votes, 0))


def _parent(unit: Unit) -> Unit:
    if unit.zone is not None:
        return unit._replace(zone=None)
    return Unit(NATION if unit.municipality is None else unit.state)


def _total(counts: Iterable[UnitCount]) -> UnitCount:
    progress, votes, annulled = zip(
        *((c.progress, c.votes, c.annulled) for c in counts), strict=True
    )
    totals = {number: sum(each[number] for each in votes) for number in votes[0]}
    summed = CountProgress(*map(sum, zip(*progress, strict=True)))
    return UnitCount(summed, totals, sum(totals.values()), annulled=frozenset().union(*annulled))


def _records(rows: pd.DataFrame) -> Iterator[tuple[Unit, dict[str, Any]]]:
    """Each row's unit, and those of its cells that are not empty."""
    for row in rows.to_dict("records"):
        cells = {str(name): value for name, value in row.items() if not pd.isna(value)}
        yield Unit(cells["state"], *map(cells.get, UNIT_COLUMNS[1:])), cells


def _progress(cells: Mapping[str, Any], total: int, counted: int) -> CountProgress:
    sections = cells.get("sections_total", math.ceil(total / ELECTORS_PER_SECTION))
    done = cells.get("sections_counted", math.ceil(sections * counted / max(total, 1)))
    return CountProgress(sections, done, total, counted)


def _pooled_number(numbers: Collection[int]) -> int:
    """The feed names every candidate, so those that a night pools need a number."""
    return next(number for number in range(99, 0, -1) if number not in numbers)


def _baseline_counts(rows: pd.DataFrame) -> Iterator[tuple[Unit, UnitCount]]:
    ids = [name for name in UNIT_COLUMNS if name in rows]
    numbers = [int(name.removeprefix("votes_")) for name in rows if name.startswith("votes_")]
    amounts = rows.columns.difference([*ids, "section", "counted_at"]).tolist()
    others = _pooled_number(numbers)
    for depth in range(1, len(ids) + 1):
        for unit, cells in _records(rows.groupby(ids[:depth], as_index=False)[amounts].sum()):
            votes = {number: cells[f"votes_{number}"] for number in numbers}
            if rest := cells["valid_votes"] - sum(votes.values()):
                votes[others] = rest
            electorate = max(cells["electorate"], cells["valid_votes"])
            turnout = cells.get("turnout", cells["valid_votes"])
            ballots = turnout, cells.get("blank_votes", 0), cells.get("null_votes", 0)
            yield unit, UnitCount(_progress({}, electorate, electorate), votes, *ballots)


def _history(night: Night) -> dict[Unit, tuple[list[datetime], list[UnitCount]]]:
    history: dict[Unit, tuple[list[datetime], list[UnitCount]]] = {}
    numbers, listed = night.contest.candidates, night.counts[night.contest.vote_columns].sum(axis=1)
    is_pooled = (night.counts.get("valid_votes", listed) > listed).any()
    for unit, cells in _records(night.counts.sort_values("collected_at", kind="stable")):
        times, counts = history.setdefault(unit, ([], []))
        votes = {number: cells[f"votes_{number}"] for number in numbers}
        if is_pooled:
            votes[_pooled_number(numbers)] = cells["valid_votes"] - sum(votes.values())
        annulled = {number: void for number in numbers if (void := cells.get(f"annulled_{number}"))}
        progress = _progress(cells, cells["electorate_total"], cells["electorate_counted"])
        votes |= annulled
        count = UnitCount(progress, votes, sum(votes.values()), annulled=frozenset(annulled))
        if not counts or count != counts[-1]:
            times.append(cells["collected_at"].to_pydatetime())
            counts.append(count)
    return history


def _arrivals(sections: pd.DataFrame | None) -> dict[str, list[tuple[Section, datetime]]]:
    arrivals = defaultdict(list)
    if sections is not None:
        rows = sections.dropna().sort_values([*UNIT_COLUMNS, "section"])
        columns = (rows[name].tolist() for name in (*UNIT_COLUMNS, "section"))
        for state, *ids, at in zip(*columns, rows["counted_at"].dt.to_pydatetime(), strict=True):
            arrivals[state].append((Section(*ids), at))
    return arrivals


def rehearsal_feed(folder: Path | None, workspace: Workspace, wanted: Wanted) -> NightFeed:
    """The feed of a night folder, or of an invented night of the race that is `wanted`."""
    if folder is None:
        return NightFeed(invent_night(Clock().now().date(), wanted=wanted))
    night = read_night(folder, workspace)
    # A folder's unnamed prior is its first column's, and a watcher's is the lower ballot number's.
    feed = NightFeed(
        replace(night, prior_pct=night.contest.prior_by_number(night.prior_pct) or None)
    )
    if unserved := feed.unserved_states():
        raise ApuraError(
            f"{folder} cannot be served as a feed: the counts of {', '.join(unserved)} have no "
            "state total and are finer than the baseline. Add state totals to counts.csv, or "
            "give the baseline at the same level. `apura night replay` takes it as it is."
        )
    return feed
