"""The size of ordinary units' errors, learned so that deviant units cannot widen it."""

import numpy as np
from scipy import special

# Errors are fitted as Student's t, which is about what real elections' ordinary units show.
DEGREES_OF_FREEDOM = 8
# A spread is in the units of a normal's standard deviation: 1.645 of them hold 90% of the errors.
SPREAD_PER_SCALE = float(special.stdtrit(DEGREES_OF_FREEDOM, 0.95) / special.ndtri(0.95))
MEDIAN_PER_SCALE = float(special.stdtrit(DEGREES_OF_FREEDOM, 0.75))
# A unit this many scales from its prediction has half its weight, and one twice as far a 257th.
OUTLIER = 4.5
STEPS = 2
# Prior precisions of the effects on the log of the variance: a predictor's, a group's, a parent's.
PENALTY, GROUP_PENALTY, PARENT_PENALTY = 150.0, 15.0, 10.0
# One unit's information about the log of its variance.
INFORMATION = DEGREES_OF_FREEDOM / (2 * DEGREES_OF_FREEDOM + 6)


def trust(squares: np.ndarray) -> np.ndarray:
    """The weight of a unit as an ordinary one, given its squared standardised error."""
    return 1 / (1 + np.square(np.square(squares / OUTLIER**2)))


def student_weight(squares: np.ndarray) -> np.ndarray:
    """The expected precision of a Student's t error, given its squared standardised size."""
    return (DEGREES_OF_FREEDOM + 1) / (DEGREES_OF_FREEDOM + squares)


def _pull(squares: np.ndarray) -> np.ndarray:
    """The score for the log of the variance, which fades for a unit too far out to be ordinary."""
    return trust(squares) * (student_weight(squares) * squares - 1) / 2


def parent_factor(squares: np.ndarray, parent: np.ndarray, trains: np.ndarray) -> np.ndarray:
    """What each unit's variance is multiplied by, for how far its parent's units stray."""
    pull, units = np.bincount(parent, trains * _pull(squares)), np.bincount(parent, trains)
    return np.exp(pull / (INFORMATION * units + PARENT_PENALTY))[parent]


class NoiseModel:
    """variance = base exp(features gamma + group effect), by penalised Fisher scoring.

    `features` (units, any) may be empty, and `group` None. Only units in `trains` are learned from.
    """

    def __init__(
        self, base: np.ndarray, features: np.ndarray, group: np.ndarray | None, trains: np.ndarray
    ) -> None:
        groups = np.empty((len(base), 0)) if group is None else group[:, None] == np.unique(group)
        self.base, self.trains, self.variance = base, trains, base
        self._design = np.column_stack([np.ones(len(base)), features, groups])
        self._penalty = np.repeat(
            [1e-2, PENALTY, GROUP_PENALTY], [1, features.shape[1], groups.shape[1]]
        )
        self._effects = np.zeros(len(self._penalty))

    def update(self, error: np.ndarray, other_variance: np.ndarray | float = 0.0) -> None:
        """Move towards the fit of errors whose variance is this one plus `other_variance`."""
        information = None
        for _ in range(STEPS):
            total = other_variance + self.variance
            pull, share = _pull(error**2 / total), self.trains * self.variance / total
            if information is None:
                scaled = self._design * share[:, None]
                information = INFORMATION * scaled.T @ scaled + np.diag(self._penalty)
            gradient = self._design.T @ (share * pull) - self._penalty * self._effects
            self._effects += np.linalg.solve(information, gradient).clip(-1, 1)
            self.variance = self.base * np.exp(self._design @ self._effects)
