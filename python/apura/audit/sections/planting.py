"""What a screening of ballot boxes would have caught, without planting everything in every box."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from apura.audit.screening import Screening
from apura.audit.screening.checks import power_rows
from apura.audit.screening.verdicts import DETECTABLE, verdict_rows
from apura.stats.deviations.power import Reach, Scenario, reach

# This many boxes give each power to within a point.
MOST_TRIED = 20_000
UNPLANTED = [name for scenario, name in DETECTABLE.items() if scenario != Scenario.VOTE_SHIFT]


@dataclass(frozen=True)
class _Part(Screening):
    """Some `rows` of a `whole` family, with its verdicts, and only some `scenarios` planted."""

    whole: Screening
    rows: slice
    scenarios: tuple[Scenario, ...]

    @cached_property
    def verdicts(self) -> dict[str, np.ndarray]:
        return {name: values[self.rows] for name, values in self.whole.verdicts.items()}

    @cached_property
    def reaches(self) -> dict[Scenario, Reach]:
        if self.reference is None:
            return {}
        limits = self.whole.limits[self.rows]
        return {scenario: reach(self.family.fit, limits, scenario) for scenario in self.scenarios}


def box_verdicts(screening: Screening) -> pd.DataFrame:
    """Every box, with the move between the finalists that would have been flagged there."""
    return verdict_rows(_part(screening, slice(None), (Scenario.VOTE_SHIFT,)))


def box_power(screening: Screening) -> pd.DataFrame:
    """Every scenario, in boxes taken at even steps."""
    step = -(-screening.members.sum() // MOST_TRIED)
    return power_rows(_part(screening, slice(None, None, step), tuple(Scenario)))


def _part(whole: Screening, rows: slice, scenarios: tuple[Scenario, ...]) -> Screening:
    members = np.zeros_like(whole.members)
    members[np.flatnonzero(whole.members)[rows]] = True
    shared = whole.earlier, whole.rule, whole.loaded_reference
    return _Part(whole.loaded, members, *shared, whole, rows, scenarios)
