"""Archived rows as the frames that the nowcast takes, live and in an export alike."""

from collections.abc import Sequence
from typing import Any

import pandas as pd

from apura.live.archive import NewRows
from apura.night.contest import Contest, Snapshot
from apura.sources.feed.files import CountProgress

UNIT_COLUMNS = ["state", "municipality_id_tse", "zone"]
UNIT_TYPES = {"municipality_id_tse": "Int64", "zone": "Int64"}


class Frames:
    """Leaves out a municipality or zone that is new since the first round, since a night folder
    may not name one. Its votes still count, in the total above it."""

    def __init__(self, contest: Contest) -> None:
        votes = contest.vote_columns + ["valid_votes"] * (not contest.is_runoff)
        self._columns = [*UNIT_COLUMNS, "generated_at", *CountProgress._fields, *votes]
        self._president = contest.president and Frames(contest.president)
        units = contest.baseline.reindex(columns=UNIT_COLUMNS).drop_duplicates()
        self._known = {
            unit
            for depth in (2, 3)
            for unit in units.iloc[:, :depth].dropna().itertuples(index=False, name=None)
        }
        self._states = set(units["state"])
        self._divided = {unit[:-1] for unit in self._known}

    def snapshot(self, inputs: NewRows) -> Snapshot:
        rows = [row for row in inputs.sections if not self._is_new(row[:2])]
        sections = pd.DataFrame(rows, columns=[*UNIT_COLUMNS, "section"])
        president = self._president
        return Snapshot(
            inputs.collected_at,
            self._counts(inputs.counts),
            sections.astype(UNIT_TYPES | {"section": "Int64"}) if rows else None,
            pd.DataFrame(inputs.abroad) if inputs.abroad else None,
            president._counts(inputs.president) if president and inputs.president else None,
        )

    def _counts(self, archived: Sequence[Sequence[Any]]) -> pd.DataFrame:
        rows, width = [row for row in archived if self._is_known(row)], len(self._columns)
        counts = pd.DataFrame([row[:width] for row in rows], columns=self._columns)
        if any(len(row) > width for row in rows):
            annulled = pd.DataFrame([row[width] if len(row) > width else {} for row in rows])
            counts = counts.join(annulled.add_prefix("annulled_").astype("Int64"))
        return counts.astype(UNIT_TYPES | {"generated_at": "datetime64[s]"})

    def _is_known(self, row: Sequence[Any]) -> bool:
        return row[0] in self._states and not (self._is_new(row[:2]) or self._is_new(row[:3]))

    def _is_new(self, ids: Sequence[Any]) -> bool:
        unit = tuple(ids)
        return unit[-1] is not None and unit[:-1] in self._divided and unit not in self._known
