"""A race: one office, contested in one area in one year. It is the key of everything else."""

from dataclasses import dataclass
from enum import StrEnum

NATION = "BR"
# The state whose audit apura began with.
DEFAULT_STATE = "RJ"
TERM_YEARS = 4


class Office(StrEnum):
    PRESIDENT = "president"
    GOVERNOR = "governor"

    @property
    def is_national(self) -> bool:
        """Whether the whole country votes in one race, rather than each state in its own."""
        return self is Office.PRESIDENT

    def schema(self, layer: str) -> str:
        """Where this office's `marts`, `results` or `history` are, apart from any other's."""
        return layer if self is Office.PRESIDENT else f"{self}_{layer}"


@dataclass(frozen=True, order=True)
class Race:
    """`area` is `BR` or a state. `marts.dim_races` has the race's rounds and candidates."""

    year: int
    office: Office = Office.PRESIDENT
    area: str = NATION

    @classmethod
    def in_state(cls, year: int, office: Office, state: str) -> "Race":
        """The race for `office` in which the electors of `state` vote."""
        return cls(year, office, NATION if office.is_national else state)

    @classmethod
    def from_id(cls, race_id: str) -> "Race":
        year, office, area = race_id.split("-")
        return cls(int(year), Office(office), area)

    @property
    def race_id(self) -> str:
        """As the tables spell it, such as `2022-governor-SP`."""
        return f"{self.year}-{self.office}-{self.area}"

    @property
    def previous(self) -> "Race":
        """The regular race one term earlier, whether or not it is loaded."""
        return Race(self.year - TERM_YEARS, self.office, self.area)
