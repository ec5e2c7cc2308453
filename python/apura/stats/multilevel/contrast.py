"""How far a group lies from what the other units predict for it, and how far chance would go.

The prediction is linear in the other units' responses, so the effect is a weighted sum of all
responses. The multilevel model chooses the weights, and `dependence` says how much that sum varies.
A group that fills whole buildings, municipalities or states has nothing nearby to cancel what it
shares, so its interval widens by itself.
"""

from dataclasses import dataclass

import numpy as np
from scipy import special

from apura.stats.multilevel.dependence import Dependence, Surroundings
from apura.stats.multilevel.layout import Layout
from apura.stats.multilevel.solver import Solver
from apura.stats.multilevel.variances import learn

LEVEL, POWER = 0.05, 0.8
# How much neighbours share differs from one area to the next, so however many units measure it,
# it is known for the group's area only as a variance with these degrees of freedom would be.
# Chosen on the placebo groups of `benchmarks/groups.py`.
LOCAL_DEGREES = 6
# The modelled scatter of a group's units counts as this many of them, beside the observed one.
MODELLED_UNITS = 5


@dataclass(frozen=True)
class Contrast:
    """An estimate whose error is Student's t, with this scale and these degrees of freedom."""

    effect: float
    scale: float
    degrees: float

    @property
    def interval90(self) -> tuple[float, float]:
        reach = self.scale * special.stdtrit(self.degrees, 0.95)
        return self.effect - reach, self.effect + reach

    @property
    def p_value(self) -> float:
        return 2 * special.stdtr(self.degrees, -abs(self.effect) / self.scale)

    @property
    def detectable(self) -> float:
        """The true effect that gives p below `LEVEL` with probability `POWER`."""
        return self.scale * special.stdtrit(self.degrees, [1 - LEVEL / 2, POWER]).sum()


class Comparison:
    """What the units in `trains` say of `response`. No other response enters the prediction."""

    def __init__(
        self, layout: Layout, around: Surroundings, response: np.ndarray, trains: np.ndarray
    ) -> None:
        self._response = response - response[trains].mean()
        self._variances = learn(layout, self._response, trains)
        noise = self._variances.noise(layout)
        self._solver = Solver(layout, trains / noise, self._variances.effects)
        regression = self._solver.mean(self._solver.weight * self._response).regression
        self._residual = self._response - regression
        self._dependence = Dependence(around, self._residual, noise, trains)

    def contrast(self, target: np.ndarray) -> Contrast:
        """The mean of observed minus predicted, weighted by `target` (units,) outside `trains`."""
        solver, variances, dependence = self._solver, self._variances, self._dependence
        target = target / target.sum()
        mirror = solver.mean(target)
        borrowed = solver.weight * mirror.fitted
        coefficients = slice(-len(solver.layout.levels))
        excess = self._excess_scatter(target)
        parts = np.r_[
            (mirror.squares / variances.effects)[coefficients],
            excess * dependence.shared_variance(target - borrowed),
            (excess * target**2 + borrowed**2) @ dependence.noise,
        ]
        # Satterthwaite's degrees of freedom.
        freedom = np.r_[variances.freedom[coefficients], LOCAL_DEGREES, variances.noise_freedom]
        degrees = parts.sum() ** 2 / (parts**2 / freedom).sum()
        return Contrast((target - borrowed) @ self._response, np.sqrt(parts.sum()), degrees)

    def _excess_scatter(self, target: np.ndarray) -> float:
        """A group whose units differ among themselves more than expected is that much less sure."""
        expected, units = self._dependence.scatter(target), 1 / (target @ target) - 1
        if expected <= 0:
            return 1.0
        observed = target @ (self._residual - target @ self._residual) ** 2
        return max((units * observed / expected + MODELLED_UNITS) / (units + MODELLED_UNITS), 1)
