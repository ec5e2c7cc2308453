"""Planting known deviations, to learn what the test would have caught.

A unit does not inform its own prediction, so moving its votes changes only its own score: every
unit can be tried at once, exactly and with no refit.
"""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from apura.stats.deviations.model import Fit

FINALISTS = (0, 1)
ABSTENTIONS, NULL = 2, -1


class Scenario(StrEnum):
    VOTE_SHIFT = "vote_shift"
    TURNOUT_INFLATION = "turnout_inflation"
    TURNOUT_SUPPRESSION = "turnout_suppression"
    NULL_VOTES = "null_votes"


# The splits that each one moves. The others change only through their totals.
SPLITS_MOVED = {
    Scenario.VOTE_SHIFT: [0],
    Scenario.TURNOUT_INFLATION: [0, 1],
    Scenario.TURNOUT_SUPPRESSION: [0, 1],
    Scenario.NULL_VOTES: [0, 3],
}


def _route(scenario: Scenario, favoured: int) -> tuple[int, int]:
    """The counts that lose and gain."""
    return {
        Scenario.VOTE_SHIFT: (1 - favoured, favoured),
        Scenario.TURNOUT_INFLATION: (ABSTENTIONS, favoured),
        Scenario.TURNOUT_SUPPRESSION: (1 - favoured, ABSTENTIONS),
        Scenario.NULL_VOTES: (1 - favoured, NULL),
    }[scenario]


def plant(second: np.ndarray, scenario: Scenario, favoured: int, votes: np.ndarray) -> np.ndarray:
    """Move `votes` (units,) to finalist 0's or 1's benefit, wherever there are enough."""
    source, target = _route(scenario, favoured)
    moved = votes * (votes <= second[:, source])
    planted = second.astype(float)
    planted[:, source] -= moved
    planted[:, target] += moved
    return planted


@dataclass(frozen=True)
class Reach:
    """For each finalist to be favoured, (units, 2): the fewest votes whose move is flagged, or
    infinity, and the votes that there are to move."""

    needed: np.ndarray
    available: np.ndarray

    def caught(self, votes: np.ndarray) -> np.ndarray:
        """(units, 2): 1 if moving `votes` there alone is flagged, NaN if there are too few."""
        return np.where(votes[:, None] <= self.available, votes[:, None] >= self.needed, np.nan)

    def detectable(self) -> np.ndarray:
        """The fewest votes (units,) that are flagged whichever finalist gains.

        A direction with too few votes to get there is ignored, and NaN means that both are.
        """
        return np.fmax(*np.where(np.isfinite(self.needed), self.needed, np.nan).T)


def reach(fit: Fit, limits: np.ndarray, scenario: Scenario) -> Reach:
    """`limits` (units, 2, splits) are the scores below and above zero that get a unit flagged.

    A unit that is already flagged is measured from its expected counts.
    """
    lowest, highest = limits[:, 0], limits[:, 1]

    def is_flagged(counts: np.ndarray) -> np.ndarray:
        scores = fit.scores(counts)
        return np.logical_or.reduce((scores <= lowest) | (scores >= highest), axis=1)

    second = fit.units.second
    start = np.where(is_flagged(second)[:, None], fit.expected.mean.round(), second)
    available = start[:, [_route(scenario, favoured)[0] for favoured in FINALISTS]]
    needed = np.empty(available.shape)
    for favoured in FINALISTS:
        low, high = np.zeros(len(start)), available[:, favoured]
        is_reachable = is_flagged(plant(start, scenario, favoured, high))
        while (high - low > 1).any():
            middle = np.ceil((low + high) / 2)
            is_enough = is_flagged(plant(start, scenario, favoured, middle))
            low, high = np.where(is_enough, low, middle), np.where(is_enough, middle, high)
        needed[:, favoured] = np.where(is_reachable, high, np.inf)
    return Reach(needed, available)
