"""What is known of the count, and which part of it the model has yet to see."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from apura.live.archive import NewRows
from apura.races import NATION
from apura.sources.feed.files import (
    CountFile,
    CountProgress,
    FeedFileError,
    OfficialCall,
    Section,
    Unit,
    UnitCount,
)

# A count may really fall, when TSE totals a place again. A cached copy does not last this long.
DOUBT_TIME = timedelta(minutes=5)
# A row is a unit, the time of its file, and then its counts.
COUNTS = slice(4, None)


@dataclass(frozen=True)
class Reading:
    """`generated_at` is None for a zero that comes from a progress file."""

    count: UnitCount
    generated_at: datetime | None


class Readings:
    def __init__(self, round_: int, names: Mapping[int, str]) -> None:
        self._is_runoff, self.names = round_ == 2, dict(names)
        self._calls: dict[Unit, OfficialCall | None] = {}
        self.held: dict[Unit, Reading] = {}
        self.sections: dict[str, set[Section]] = defaultdict(set)
        self.moved_at = self._last_collected_at = datetime.min
        self._given: dict[Unit, Sequence[Any]] = {}
        self._touched: dict[Unit, None] = {}
        self._new_sections: list[list[str | int]] = []
        self._doubted_since: dict[Unit, datetime] = {}

    @property
    def candidates(self) -> list[int]:
        return sorted(self.names)

    def counted(self, unit: Unit) -> CountProgress:
        reading = self.held.get(unit)
        return reading.count.progress if reading else CountProgress(0, 0, 0, 0)

    def is_complete(self, unit: Unit) -> bool:
        return unit in self.held and self.counted(unit).is_complete

    def official_call(self, unit: Unit) -> OfficialCall | None:
        return self._calls.get(unit)

    def take(self, unit: Unit, file: CountFile, now: datetime) -> None:
        """Take a unit's file, or raise `FeedFileError` if it is behind the one that is held."""
        is_other = len(file.names) != 2 or (self.names and file.names.keys() != self.names.keys())
        if self._is_runoff and is_other:
            raise FeedFileError("wrong_file", "its candidates are not the two finalists")
        self._check_order(unit, file, now)
        self.names = self.names or dict(file.names)
        if unit.municipality is None:
            self._calls[unit] = file.call
        for part, count in file.counts.items():
            self._hold(part, Reading(count, file.generated_at))

    def take_zero(self, unit: Unit, progress: CountProgress) -> None:
        """A place that has counted nothing needs no request to know its votes."""
        if self.names and unit not in self.held and not progress.electorate_counted:
            self._hold(unit, Reading(UnitCount(progress, dict.fromkeys(self.names, 0)), None))

    def take_sections(self, state: str, sections: Iterable[Section]) -> None:
        new = [section for section in sections if section not in self.sections[state]]
        self.sections[state].update(new)
        self._new_sections += ([state, *section] for section in new)

    def state_rows(self) -> list[Sequence[Any]]:
        states = (unit for unit in self.held if unit.municipality is None and unit.state != NATION)
        return [self._row(unit) for unit in states]

    def new_inputs(
        self, now: datetime, is_forced: bool = False, repeated: Iterable[Unit] = ()
    ) -> NewRows | None:
        """Every state, whatever changed below it and `repeated`; None if no count has changed."""
        changed = {
            unit: row
            for unit in self._touched
            # The national file runs ahead of the states or behind them, so no estimate uses it.
            if unit.state != NATION
            and (row := self._row(unit))[COUNTS] != self._given.get(unit, [])[COUNTS]
        }
        self._touched = {}
        again = {unit for unit in self._given if unit.municipality is None}.union(repeated)
        if not changed and not (is_forced and again):
            return None
        self.moved_at = now if changed else self.moved_at
        rows = list(
            ({unit: row for unit, row in self._given.items() if unit in again} | changed).values()
        )
        # Updates are told apart by their time, even if the computer's clock is set back.
        collected_at = max(now, self._last_collected_at + timedelta(seconds=1))
        inputs = NewRows(collected_at, rows, self._new_sections)
        self._new_sections = []
        self.note_given(inputs)
        return inputs

    def note_given(self, inputs: NewRows) -> None:
        self._last_collected_at = inputs.collected_at
        self._given |= {Unit(*row[:3]): row for row in inputs.counts}
        for state, *section in inputs.sections:
            self.sections[state].add(Section(*section))

    def _row(self, unit: Unit) -> Sequence[Any]:
        count, generated_at = self.held[unit].count, self.held[unit].generated_at
        annulled = {str(number): count.votes[number] for number in sorted(count.annulled)}
        # A finalist keeps annulled votes, which the night flags. In a first round they are void.
        void = () if len(self.names) == 2 else count.annulled
        valid = {number: votes for number, votes in count.votes.items() if number not in void}
        votes = [valid.get(number, 0) for number in self.candidates]
        votes += [sum(valid.values())] * (len(self.names) > 2)
        row = [*unit, generated_at and str(generated_at), *count.progress, *votes]
        return [*row, annulled] if annulled else row

    def _hold(self, unit: Unit, reading: Reading) -> None:
        self.held[unit] = reading
        self._touched[unit] = None

    def _check_order(self, unit: Unit, file: CountFile, now: datetime) -> None:
        held = self.held.get(unit)
        if held and held.generated_at:
            counted = file.counts[unit].progress.sections_counted
            gain = counted - held.count.progress.sections_counted
            is_older = file.generated_at < held.generated_at
            if is_older and gain <= 0:
                raise FeedFileError("stale", "it is older than a copy already read")
            if is_older or gain < 0:
                since = self._doubted_since.setdefault(unit, now)
                if now - since < DOUBT_TIME:
                    raise FeedFileError("backward", "its count or its time went back")
        self._doubted_since.pop(unit, None)
