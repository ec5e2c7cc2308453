"""What happened in a night, with hindsight: its turning points, and what its order explains.

Shares here are those of one candidate, given by position among the night's candidates.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

import numpy as np
import pandas as pd

from apura.night.contest import ABROAD, Night
from apura.night.estimate import Estimate
from apura.night.layout import regions
from apura.night.standings import decided, projected, standings, state_votes

# The first few ballots change the lead by chance.
TOLD_FROM_PCT = 1


@dataclass(frozen=True)
class Turn:
    """`kind` is `led`, `took_lead`, `projected`, `withdrawn` or `decided`."""

    kind: str
    estimate: Estimate
    candidates: tuple[int, ...]


@dataclass(frozen=True)
class AreaCount:
    """A region or a state. `half_at` is None if half of it was never counted."""

    name: str
    half_at: datetime | None
    votes_pct: float
    share_pct: float | None


def turns(estimates: Sequence[Estimate]) -> Iterator[Turn]:
    leader = None
    called: tuple[int, ...] = ()
    settled: tuple[int, ...] = ()
    for each in estimates:
        first, second = sorted(standings(each), key=lambda one: -one.votes)[:2]
        is_clear = each.counted_pct >= TOLD_FROM_PCT and first.votes > second.votes
        if is_clear and first.candidate_number != leader:
            yield Turn("took_lead" if leader else "led", each, (first.candidate_number,))
            leader = first.candidate_number
        if projected(each) != called:
            if called:
                yield Turn("withdrawn", each, called)
            if projected(each):
                yield Turn("projected", each, projected(each))
        if decided(each) and decided(each) != settled:
            yield Turn("decided", each, decided(each))
        called, settled = projected(each), decided(each) or settled


class Hindsight:
    """Arrays by update and state. A state's result is its last count."""

    def __init__(self, night: Night, estimates: Sequence[Estimate], position: int) -> None:
        self._night, self._column = night, night.contest.vote_columns[position]
        self.moments = pd.DatetimeIndex([each.collected_at for each in estimates])
        self.states = [state.state for state in estimates[-1].states]
        cells = np.array(
            [
                [(state.counted_pct, *state_votes(state, position)) for state in each.states]
                for each in estimates
            ],
            float,
        )
        self.counted_pct, self.votes, self.valid = np.moveaxis(cells, 2, 0)

    def shares_pct(self) -> np.ndarray:
        return 100 * _ratio(self.votes, self.valid)

    def order_alone_pct(self) -> np.ndarray:
        """The count if every place had voted, from its first ballot box on, as it did in the end.

        A place is a municipality where the night has its rows, and else the rest of its state.
        """
        valid, votes = self._in_municipalities()
        rest = _ratio(self.votes[-1] - votes, self.valid[-1] - valid)
        rest_valid = (self.valid - valid).clip(0)
        expected = votes + np.nan_to_num(rest).clip(0, 1) * rest_valid
        return 100 * _ratio(expected.sum(axis=1), (valid + rest_valid).sum(axis=1))

    def _in_municipalities(self) -> tuple[np.ndarray, np.ndarray]:
        """The valid votes in municipal rows, and the candidate's at each one's final share."""
        ids, counts = ["state", "municipality_id_tse"], self._night.counts
        keys = counts.reindex(columns=[*ids, "zone"])
        rows = counts[keys[ids[1]].notna() & keys["zone"].isna()]
        added = np.zeros((2, *self.valid.shape))
        if len(rows):
            rows = rows.sort_values("collected_at", kind="stable")
            valid = rows.get("valid_votes", rows[self._night.contest.vote_columns].sum(axis=1))
            units = rows.assign(valid=valid).groupby(ids)
            final = units[self._column].transform("last") / units["valid"].transform("last").clip(1)
            new = units["valid"].diff().fillna(valid)
            at = self.moments.searchsorted(rows["collected_at"])
            state = pd.Index(self.states).get_indexer(rows["state"])
            for totals, amounts in zip(added, (new, new * final), strict=True):
                np.add.at(totals, (at, state), amounts.to_numpy(float))
        return added[0].cumsum(axis=0), added[1].cumsum(axis=0)

    def by_state(self) -> list[AreaCount]:
        return [self._area(state, [at]) for at, state in enumerate(self.states)]

    def by_region(self) -> list[AreaCount]:
        """Brazil's regions, in the order in which half of each was counted."""
        names = regions()[self.states].to_numpy()
        areas = [
            self._area(name, np.flatnonzero(names == name).tolist())
            for name in dict.fromkeys(names)
            if name and name != ABROAD
        ]
        return sorted(areas, key=lambda area: area.half_at or datetime.max)

    def _area(self, name: str, states: list[int]) -> AreaCount:
        valid = self.valid[-1, states]
        counted = np.average(self.counted_pct[:, states], axis=1, weights=valid + 1)
        return AreaCount(
            name,
            _half_at(self.moments, counted),
            100 * valid.sum() / max(self.valid[-1].sum(), 1),
            100 * self.votes[-1, states].sum() / valid.sum() if valid.any() else None,
        )


def _half_at(moments: pd.DatetimeIndex, counted_pct: np.ndarray) -> datetime | None:
    """Between two updates the count is taken to advance evenly."""
    points = list(zip(moments.to_pydatetime(), counted_pct.tolist(), strict=True))
    if points[0][1] >= 50:
        return points[0][0]
    for (start, before), (end, after) in pairwise(points):
        if after >= 50:
            return start + (end - start) * ((50 - before) / (after - before))
    return None


def _ratio(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return part / np.where(whole > 0, whole, np.nan)
