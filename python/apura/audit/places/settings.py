"""The plan of the polling-place screening. `apura protocol freeze` fixes these values."""

from dataclasses import dataclass

from apura.audit.settings import ScreeningSettings


@dataclass(frozen=True)
class PlaceSettings(ScreeningSettings):
    # Places drawn from each fifth by size, for in-depth work.
    controls_per_fifth: int = 6
    seed: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        self._require("controls_per_fifth", 1)
        self._require("seed", 0)
