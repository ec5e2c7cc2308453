"""Units that are tested, and corrected for their number, together."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from apura.audit.screening.reference import (
    NullSource,
    Reference,
    Scored,
    from_earlier,
    from_the_others,
)
from apura.stats.deviations.multiple import adjust, critical_p_value
from apura.stats.deviations.options import Correction
from apura.stats.deviations.power import Reach, Scenario, reach


class Rule(Protocol):
    """The settings that every screening has."""

    @property
    def correction(self) -> Correction: ...
    @property
    def level(self) -> float: ...
    @property
    def min_calibration_scores(self) -> int: ...


@dataclass(frozen=True)
class Screening:
    """The family is the `members` (units,) of `loaded`. Without a reference nothing is tested."""

    loaded: Scored
    members: np.ndarray
    earlier: Sequence[Scored]
    rule: Rule
    loaded_reference: Reference | None

    @cached_property
    def family(self) -> Scored:
        return self.loaded.take(self.members)

    @cached_property
    def reference(self) -> Reference | None:
        return self.loaded_reference and self.loaded_reference.take(self.members)

    @cached_property
    def p_values(self) -> np.ndarray:
        if self.reference is None:
            return np.full(self.members.sum(), np.nan)
        return self.reference.p_values(self.family.scores)

    @cached_property
    def verdicts(self) -> dict[str, np.ndarray]:
        return decide(self.p_values, self.rule)

    @property
    def is_flagged(self) -> np.ndarray:
        return self.verdicts["is_flagged"]

    @cached_property
    def strayed_as_far(self) -> dict[int, np.ndarray]:
        """By earlier election, how many of its units, events and all, were as unusual as each."""
        if self.reference is None or self.reference.source != NullSource.EARLIER_ELECTIONS:
            return {}
        [null] = self.reference.nulls
        return {
            past.year: np.sort(null.p_values(past.scores)).searchsorted(self.p_values, "right")
            for past in self.earlier
        }

    @cached_property
    def limits(self) -> np.ndarray:
        """The scores at which one more unit would be flagged, as `power.reach` takes them."""
        assert self.reference
        critical = critical_p_value(self.p_values, self.rule.correction, self.rule.level)
        return self.reference.limits(critical)

    @cached_property
    def reaches(self) -> dict[Scenario, Reach]:
        if self.reference is None:
            return {}
        return {scenario: reach(self.family.fit, self.limits, scenario) for scenario in Scenario}


def decide(p_values: np.ndarray, rule: Rule) -> dict[str, np.ndarray]:
    q_values = adjust(p_values, rule.correction)
    return {"p_value": p_values, "q_value": q_values, "is_flagged": q_values <= rule.level}


def screen(
    loaded: Scored,
    members: np.ndarray,
    earlier: Sequence[Scored],
    rule: Rule,
    is_nested: bool = False,
) -> Screening:
    """Read `loaded` against `earlier` elections' scores, which must be of the same kind.

    Units that are nested in municipalities are many enough to do without earlier ones.
    """
    reference = from_earlier(loaded, earlier, rule.min_calibration_scores)
    if reference is None and is_nested:
        reference = from_the_others(loaded, rule.min_calibration_scores)
    return Screening(loaded, members, earlier, rule, reference)
