"""The plan of the ballot-box screening. `apura protocol freeze` fixes these values."""

from dataclasses import dataclass

from apura.errors import ApuraError
from apura.stats.deviations.options import Correction


@dataclass(frozen=True)
class SectionSettings:
    correction: Correction = Correction.BY
    level: float = 0.05
    # With fewer scores to learn the null from, no p-value is given.
    min_calibration_scores: int = 200

    def __post_init__(self) -> None:
        if not 0 < self.level < 1:
            raise ApuraError(f"The level must be between 0 and 1, such as 0.05, not {self.level}.")
        if self.min_calibration_scores < 100:
            raise ApuraError("min_calibration_scores must be at least 100.")
