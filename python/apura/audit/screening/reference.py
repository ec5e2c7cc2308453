"""Choosing the ordinary units that each unit is read against."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy as np
import pandas as pd

from apura.stats.deviations.model import Fit
from apura.stats.deviations.null import Null, added_scale_variance, as_joint, fit_null

NULL_FOLDS = 5


class NullSource(StrEnum):
    EARLIER_ELECTIONS = "earlier_elections"
    OTHER_MUNICIPALITIES = "other_municipalities"
    # Where one municipality is all there is, as in the Federal District.
    OTHER_UNITS = "other_units"


@dataclass(frozen=True)
class Scored:
    """One election's units of one kind, in every state that is loaded.

    `ids` has at least `election_year` and `state`. `size` (units,) is what rates are per 100 of,
    `finalists` (units, 2) has their ballot numbers, and `has_event` keeps a unit out of any null.
    """

    ids: pd.DataFrame
    fit: Fit
    size: np.ndarray
    finalists: np.ndarray
    has_event: np.ndarray

    @property
    def year(self) -> int:
        return int(self.ids["election_year"].iloc[0])

    @cached_property
    def scores(self) -> np.ndarray:
        return self.fit.scores()

    def take(self, rows: np.ndarray) -> "Scored":
        kept = self.size[rows], self.finalists[rows], self.has_event[rows]
        return Scored(self.ids[rows], self.fit.take(rows), *kept)


@dataclass(frozen=True)
class Reference:
    """`null_of` (units,) says which of `nulls` serves each unit."""

    source: NullSource
    nulls: Sequence[Null]
    null_of: np.ndarray
    scale_variance: float = 0.0

    def take(self, rows: np.ndarray) -> "Reference":
        return replace(self, null_of=self.null_of[rows])

    def split_p_values(self, scores: np.ndarray) -> np.ndarray:
        p_values = np.empty(scores.shape)
        for number, null in enumerate(self.nulls):
            served = self.null_of == number
            p_values[served] = null.split_p_values(scores[served])
        return p_values

    def p_values(self, scores: np.ndarray) -> np.ndarray:
        return as_joint(self.split_p_values(scores)).min(axis=1)

    def limits(self, p_value: float) -> np.ndarray:
        return np.array([null.limits(p_value) for null in self.nulls])[self.null_of]


def from_earlier(scored: Scored, earlier: Sequence[Scored], least: int) -> Reference | None:
    """None with fewer than `least` scores."""
    ordinary = [past.scores[~past.has_event] for past in earlier]
    if sum(map(len, ordinary)) < least:
        return None
    added = added_scale_variance(len(scored.ids), [len(past.ids) for past in earlier])
    null, null_of = fit_null(np.vstack(ordinary), added), np.zeros(len(scored.ids), int)
    return Reference(NullSource.EARLIER_ELECTIONS, [null], null_of, added)


def from_the_others(scored: Scored, least: int) -> Reference | None:
    """The same election's units elsewhere: no municipality is part of its own null."""
    block = scored.ids.groupby("municipality_id_tse").ngroup().to_numpy()
    choices = {
        NullSource.OTHER_MUNICIPALITIES: block % NULL_FOLDS,
        NullSource.OTHER_UNITS: np.arange(len(block)) % NULL_FOLDS,
    }
    for source, fold in choices.items():
        others = [scored.scores[(fold != n) & ~scored.has_event] for n in range(fold.max() + 1)]
        if min(map(len, others)) >= least:
            return Reference(source, list(map(fit_null, others)), fold)
    return None
