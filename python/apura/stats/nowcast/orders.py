"""Invented counting orders, and shifted results, for real or invented polling places."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.optimize import brentq
from scipy.special import expit, logit, ndtri

from apura.stats.nowcast.baseline import centred
from apura.stats.nowcast.forecast import ratio


@dataclass(frozen=True)
class Places:
    """One entry per place. The groups are numbered from 0."""

    region: np.ndarray
    state: np.ndarray
    municipality: np.ndarray
    zone: np.ndarray
    electorate: np.ndarray
    votes: np.ndarray  # [n, 2], of the two leading candidates
    before: np.ndarray | None = None  # a number that rises with the time counted in the first round


class _Delays:
    """Ingredients of an arrival time, each with a spread of about one."""

    def __init__(self, places: Places, rng: np.random.Generator) -> None:
        self.places, self.rng = places, rng
        self.vote = self._standard(ratio(places.votes[:, 0], places.votes.sum(axis=1), 0.5))
        inside = centred(self.vote, places.electorate, places.municipality)
        self.vote_inside, self.municipality_vote = self._standard(inside), self.vote - inside
        self.size = self._standard(np.log1p(places.electorate))
        municipal_electorate = np.bincount(places.municipality, places.electorate)[
            places.municipality
        ]
        self.municipality_size = self._standard(np.log1p(municipal_electorate))

    def _standard(self, values: np.ndarray) -> np.ndarray:
        deviations = values - np.average(values, weights=self.places.electorate)
        return ratio(deviations, np.sqrt(np.average(deviations**2, weights=self.places.electorate)))

    def noise(self) -> np.ndarray:
        return self.rng.normal(size=len(self.vote))

    def by(self, group: np.ndarray) -> np.ndarray:
        return self.rng.normal(size=group.max() + 1)[group]

    def within(self, group: np.ndarray, values: np.ndarray) -> np.ndarray:
        return values - ratio(np.bincount(group, values), np.bincount(group))[group]

    def clumps(self) -> np.ndarray:
        at = self.places
        return 0.4 * self.by(at.state) + 0.5 * self.by(at.municipality) + 0.3 * self.by(at.zone)

    def strength(self, low: float, high: float) -> float:
        return self.rng.uniform(low, high) * self.rng.choice([-1, 1])


def _by_state_vote(d: _Delays) -> np.ndarray:
    at = d.places
    tie = 0.25 * d.rng.normal() + 0.25 * d.by(at.region) + 0.45 * d.by(at.state)
    return d.noise() + d.clumps() + tie * d.within(at.state, d.vote)


def _mixed(d: _Delays) -> np.ndarray:
    at = d.places
    by_size = (0.3 * d.rng.normal() + 0.35 * d.by(at.state)) * d.municipality_size
    by_vote = (0.3 * d.rng.normal() + 0.2 * d.by(at.state) + 0.2 * d.by(at.municipality)) * d.vote
    rural_late = -0.3 * d.within(at.municipality, d.size)
    return 0.7 * d.noise() + d.clumps() + 0.4 * d.by(at.region) + by_size + by_vote + rural_late


def _windows(d: _Delays) -> np.ndarray:
    """Each municipality counts steadily through a window of its own, longer if it is larger."""
    at = d.places
    inside = d.noise() + (d.strength(0, 0.5) + 0.2 * d.by(at.municipality)) * d.vote_inside
    rank = pd.Series(inside).groupby(at.municipality).rank(pct=True).to_numpy()
    start = d.by(at.municipality) + d.by(at.state) + 0.5 * d.rng.normal() * d.municipality_vote
    return 0.6 * start + 0.2 * d.municipality_size + rank * np.exp(1 + 0.3 * d.municipality_size)


def _two_waves(d: _Delays) -> np.ndarray:
    """Half of a municipality's places, which lean to one side, are delivered after the rest."""
    is_late = d.noise() + d.strength(0.2, 1) * d.vote_inside > 0
    return 0.6 * d.noise() + 1.5 * d.clumps() + 1.5 * is_late


def _remote_late(d: _Delays) -> np.ndarray:
    """Most places come in at random, and small ones in small municipalities trail far behind."""
    remoteness = -0.6 * d.size - 0.4 * d.municipality_size + 0.6 * d.noise()
    return d.noise() + d.clumps() + 0.6 * np.exp(remoteness)


ORDERS: dict[str, Callable[[_Delays], np.ndarray]] = {
    "random": lambda d: d.noise(),
    "regional": lambda d: 0.7 * d.noise() + d.clumps() + 0.8 * d.by(d.places.region),
    "small-first": lambda d: d.noise() + d.clumps() + 0.6 * d.municipality_size + 0.3 * d.size,
    "large-first": lambda d: d.noise() + d.clumps() - 0.6 * d.municipality_size - 0.3 * d.size,
    "vote": lambda d: d.noise() + 0.3 * d.clumps() + d.strength(0.3, 1.0) * d.vote,
    "state-vote": _by_state_vote,
    "mixed": _mixed,
    "municipality-vote": lambda d: (
        d.noise() + d.clumps() + d.strength(0.3, 1) * d.municipality_vote
    ),
    "inside-vote": lambda d: d.noise() + d.clumps() + d.strength(0.1, 0.5) * d.vote_inside,
    "windows": _windows,
    "remote-late": _remote_late,
    "two-waves": _two_waves,
}
AS_FIRST_ROUND = "first-round"


def arrival_times(places: Places, order: str, rng: np.random.Generator) -> np.ndarray:
    """When each place is counted, as a part of the night. The count runs as an S-curve."""
    delays = _Delays(places, rng)
    if order == AS_FIRST_ROUND and places.before is not None:
        delay = (
            ndtri(pd.Series(places.before).rank().to_numpy() / (len(places.before) + 1))
            + 0.7 * delays.noise()
        )
    else:
        delay = ORDERS[order](delays)
    sequence = np.argsort(delay)
    counted = np.empty(len(sequence))
    counted[sequence] = np.cumsum(places.electorate[sequence]) / places.electorate.sum()
    return np.arccos(np.clip(1 - 2 * counted, -1, 1)) / np.pi


def shifted_votes(votes: np.ndarray, share: float, rng: np.random.Generator) -> np.ndarray:
    """Move every place's log-odds alike until the first finalist has about `share` in all."""
    total = votes.sum(axis=1)
    odds = logit((votes[:, 0] + 0.5) / (total + 1))
    shift = brentq(lambda by: total @ expit(odds + by) / total.sum() - share, -30, 30)
    first = np.floor(total * expit(odds + shift) + rng.random(len(total))).astype(np.int64)
    return np.column_stack([first, total - first])
