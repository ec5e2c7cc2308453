"""What a user can choose for a night."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields

from apura.errors import ApuraError
from apura.night.calibration import Calibration
from apura.night.contest import PriorPct
from apura.races import Office
from apura.stats.nowcast.kalman import ReferenceSettings

# The reference model follows a governor's race as a single unit with a vaguer prior.
GOVERNOR_CHANGES = {"sigma": 4.0, "tau": 0.0}
GREEK = {"\N{GREEK SMALL LETTER SIGMA}": "sigma", "τ": "tau", "κ": "kappa"}
SHARES = ("small_count", "margin", "abroad")
LARGEST_SD = 50


@dataclass(frozen=True)
class Settings:
    """Without a `calibration`, the shipped one applies, as far as it is dated before the night.

    `changes` are those of `--set`: names of `ReferenceSettings`, each with its new value.
    """

    model: str = "calibrated"
    prior_pct: PriorPct = None
    calibration: Calibration | None = None
    changes: tuple[tuple[str, float], ...] = ()

    def reference(self, office: Office) -> ReferenceSettings:
        usual = {} if office.is_national else GOVERNOR_CHANGES
        return ReferenceSettings(**usual | dict(self.changes))


def parse_changes(texts: Sequence[str]) -> tuple[tuple[str, float], ...]:
    """`--set` as people type it, such as `B=1.5`, `small-count=5%` or `kappa=3,5`."""
    names, changes = [field.name for field in fields(ReferenceSettings)], {}
    for text in texts:
        name, _, number = (part.strip() for part in text.lower().partition("="))
        name = GREEK.get(name, name).replace("-", "_")
        if name not in names:
            known = ", ".join(names).replace("_", "-")
            raise ApuraError(f"--set {text}: write NAME=VALUE, where NAME is one of {known}.")
        is_share = name in SHARES
        try:
            value = float(number.removesuffix("%").replace(",", "."))
        except ValueError:
            value = math.nan
        value /= 100 if is_share and number.endswith("%") else 1
        if not 0 <= value <= (1 if is_share else LARGEST_SD):
            wanted = "a share from 0 to 1, or a percentage like 5%"
            raise ApuraError(
                f"--set {text}: give {wanted if is_share else f'0 to {LARGEST_SD} points'}."
            )
        changes[name] = value
    return tuple(changes.items())
