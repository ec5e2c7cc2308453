"""What a fetch is asked for, and which of those files an audit cannot do without."""

from collections.abc import Sequence
from dataclasses import dataclass

from apura.errors import ApuraError
from apura.races import Office
from apura.sources.datasets import STATES, TSE_DATASETS
from apura.sources.names import Slot

CODE_TABLE = "municipio_tse_ibge"
TURNOUT = "detalhe_votacao_munzona"


@dataclass(frozen=True)
class Selection:
    """`years` are those to download. `state` is in lower case, and empty for every state."""

    years: Sequence[int]
    places: bool
    office: Office
    state: str
    audited_year: int | None

    def __post_init__(self) -> None:
        if self.state and self.has_governors and self.state not in STATES:
            raise ApuraError(
                f"{self.state.upper()!r} elects no governor. Give a state's two letters, or 'all'."
            )

    @property
    def has_governors(self) -> bool:
        return self.office is Office.GOVERNOR

    def is_essential(self, slot: Slot, latest_year: int) -> bool:
        """The code table and the audited race's results by zone. Any other file is optional."""
        if slot.office is not self.office or TSE_DATASETS[slot.dataset].is_by_section:
            return slot.dataset == CODE_TABLE
        is_audited_area = not self.state or slot.part in ("", self.state)
        return is_audited_area and slot.year == (self.audited_year or latest_year)
