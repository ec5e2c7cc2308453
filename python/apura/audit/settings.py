"""The plans of the municipal audit and of finer screenings. `apura protocol freeze` fixes them."""

from dataclasses import dataclass, fields
from enum import StrEnum

from apura.errors import ApuraError
from apura.stats.deviations.options import Correction, Options


class Model(StrEnum):
    CORE = "core"
    SPATIAL = "spatial"


class Neighbours(StrEnum):
    BOUNDARY = "boundary"
    NEAREST = "nearest"


class MissingRule(StrEnum):
    """What stands in for an unknown covariate."""

    STATE_MEAN = "state-mean"
    DROP_COVARIATE = "drop-covariate"


class SpecialRule(StrEnum):
    """What to do with a municipality that has transit votes, or special sections."""

    KEEP = "keep"
    NO_TRAINING = "no-training"


FEATURE_GROUPS = ("candidates", "history", "size", "context", "operations")
LIMITS = {
    "priority_per_1000_electors": (0, 1000),
    "nearest_count": (1, 20),
    "prior_scale": (0.1, 10),
    "min_calibration_scores": (50, 10**9),
    "seed": (0, 2**63 - 1),
}


@dataclass(frozen=True)
class AuditSettings(Options):
    model: Model = Model.SPATIAL
    correction: Correction = Correction.BY
    level: float = 0.05
    # A flag is a priority when some count is at least this far from what was expected.
    priority_per_1000_electors: float = 20.0
    neighbours: Neighbours = Neighbours.BOUNDARY
    nearest_count: int = 6
    # The first round's composition is always used; these groups of predictors are added to it.
    feature_groups: tuple[str, ...] = FEATURE_GROUPS
    # Whether covariates published after the election may be used.
    retrospective: bool = False
    missing_rule: MissingRule = MissingRule.STATE_MEAN
    transit_rule: SpecialRule = SpecialRule.KEEP
    special_sections_rule: SpecialRule = SpecialRule.KEEP
    # With fewer scores from earlier elections, no p-value is given.
    min_calibration_scores: int = 200
    seed: int = 0

    def __post_init__(self) -> None:
        # Settings read back from JSON arrive as plain text and lists.
        for field in fields(self):
            if isinstance(field.default, StrEnum | tuple):
                value = type(field.default)(getattr(self, field.name))
                object.__setattr__(self, field.name, value)
        _check_level(self.level)
        for name, (low, high) in LIMITS.items():
            if not low <= (value := getattr(self, name)) <= high:
                raise ApuraError(f"The setting {name} must be from {low} to {high}, not {value}.")
        if unknown := sorted(set(self.feature_groups) - set(FEATURE_GROUPS)):
            raise ApuraError(
                f"There is no group of predictors called {unknown[0]!r}. "
                f"The groups are {', '.join(FEATURE_GROUPS)}."
            )


@dataclass(frozen=True)
class ScreeningSettings:
    """What a screening of polling places or ballot boxes has to choose."""

    correction: Correction = Correction.BY
    level: float = 0.05
    # With fewer scores to learn the null from, no p-value is given.
    min_calibration_scores: int = 200

    def __post_init__(self) -> None:
        object.__setattr__(self, "correction", Correction(self.correction))
        _check_level(self.level)
        self._require("min_calibration_scores", 100)

    def _require(self, name: str, least: int) -> None:
        if getattr(self, name) < least:
            raise ApuraError(f"{name} must be at least {least}, not {getattr(self, name)}.")


def _check_level(level: float) -> None:
    if not 0 < level < 1:
        raise ApuraError(f"The level must be between 0 and 1, such as 0.05, not {level}.")
