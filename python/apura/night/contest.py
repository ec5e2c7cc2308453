"""What a nowcast is given. Every frame has the columns of the night folder's file of that name.

Ids below the state are nullable integers, and times are Brasília time without an offset.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Literal

import pandas as pd

from apura.races import Race

ABROAD = "ZZ"
ID_COLUMNS = ("municipality_id_tse", "zone", "section")
# Optional in a first round, for the swing baseline: each side's votes in the previous runoff.
PREVIOUS_RUNOFF_COLUMNS = ["previous_runoff_first", "previous_runoff_second"]


# Expected shares in points, by ballot number. A bare number is the first candidate's.
PriorPct = float | Mapping[int, float] | None


@dataclass(frozen=True)
class Contest:
    """One round of a race before any vote is counted. A runoff is the case of two `candidates`.

    `baseline` is the race's first round for a runoff, and the previous race's for a first round.
    It has `state, electorate, valid_votes` and `votes_<number>` columns, and optionally
    `municipality_id_tse, zone, section` and each section's `counted_at`.
    `president` is the contest that a governor's shares its machines with, if it is followed too.
    """

    race: Race
    held_on: date
    candidates: tuple[int, ...]
    baseline: pd.DataFrame = field(repr=False)
    president: "Contest | None" = None

    @property
    def is_runoff(self) -> bool:
        return len(self.candidates) == 2

    @property
    def round(self) -> Literal[1, 2]:
        return 2 if self.is_runoff else 1

    @property
    def kind(self) -> str:
        """What the calibrated model's settings are learned by."""
        return f"{self.race.office}-{'runoff' if self.is_runoff else 'first-round'}"

    @property
    def vote_columns(self) -> list[str]:
        return [f"votes_{number}" for number in self.candidates]

    def prior_by_number(self, prior_pct: PriorPct) -> dict[int, float]:
        """The candidates that a prior speaks of. In a runoff, one finalist implies the other."""
        if prior_pct is None:
            return {}
        named = prior_pct if isinstance(prior_pct, Mapping) else {self.candidates[0]: prior_pct}
        known = {number: named[number] for number in self.candidates if number in named}
        if self.is_runoff and known:
            total = sum(known.values()) if len(known) == 2 else 100
            rest = 100 - sum(known.values())
            return {each: known.get(each, rest) * (100 / total) for each in self.candidates}
        return known


@dataclass(frozen=True)
class Snapshot:
    """What was read at one moment. A row stands until a later one, so repeats are harmless.

    `counts` has `state, electorate_total, electorate_counted` and the candidates' votes, and in
    a first round `valid_votes`, since the candidates followed need not be all of them.
    Optional: `municipality_id_tse, zone, sections_total, sections_counted`, and `generated_at`,
    when the source produced the row.
    `sections` lists counted sections: `state, municipality_id_tse, zone, section`.
    `abroad` is a count by country, as `abroad.pair_countries` returns it.
    `president` has the President's `counts`, where the contest has a `president`.
    """

    collected_at: datetime
    counts: pd.DataFrame
    sections: pd.DataFrame | None = None
    abroad: pd.DataFrame | None = None
    president: pd.DataFrame | None = None


@dataclass(frozen=True)
class Night:
    """A whole count. `sections` adds `counted_at`, and the other frames add `collected_at`.

    `prior_pct` is what the night's polls say, if it has any.
    """

    name: str
    contest: Contest
    counts: pd.DataFrame
    sections: pd.DataFrame | None = field(default=None, repr=False)
    abroad: pd.DataFrame | None = field(default=None, repr=False)
    prior_pct: PriorPct = None
    file_hashes: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[int, str] = field(default_factory=dict)
    is_simulated: bool = False
    president: pd.DataFrame | None = field(default=None, repr=False)
    paths: tuple[Path, ...] = ()

    def snapshots(self) -> Iterator[Snapshot]:
        """The night as a collector would have seen it: nothing appears before its time."""
        moments = pd.DatetimeIndex(self.counts["collected_at"].unique()).sort_values()
        for moment, counts, *others in zip(
            moments,
            _arrivals(self.counts, "collected_at", moments),
            _arrivals(self.sections, "counted_at", moments),
            _arrivals(self.abroad, "collected_at", moments),
            _arrivals(self.president, "collected_at", moments),
            strict=True,
        ):
            assert counts is not None
            yield Snapshot(moment.to_pydatetime(), counts, *others)


def _arrivals(
    rows: pd.DataFrame | None, column: str, moments: pd.DatetimeIndex
) -> Iterator[pd.DataFrame | None]:
    """For each moment, the rows dated after the moment before it and no later than it."""
    if rows is None:
        yield from [None] * len(moments)
        return
    rows = rows.dropna(subset=column).sort_values(column, kind="stable")
    start = 0
    for end in rows[column].searchsorted(moments, side="right"):
        yield rows.iloc[start:end] if end > start else None
        start = end
