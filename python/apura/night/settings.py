"""What a user can choose for a night."""

from dataclasses import dataclass

from apura.night.calibration import Calibration
from apura.night.contest import PriorPct


@dataclass(frozen=True)
class Settings:
    """Without a `calibration`, the shipped one of the nights before this one applies.

    `changes` are those of `--set`: names of `kalman.ReferenceSettings`, each with its new value.
    """

    model: str = "calibrated"
    prior_pct: PriorPct = None
    calibration: Calibration | None = None
    changes: tuple[tuple[str, float], ...] = ()
