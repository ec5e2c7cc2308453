"""Telling from a file's name what it holds."""

import re
from dataclasses import dataclass

from apura.races import TERM_YEARS, Office
from apura.sources.datasets import TSE_DATASETS

# What browsers and file managers add to a second copy: " (1)", " - Cópia", "-1".
_COPY = r"(?:[ (-].*)?"
_STEMS = "|".join(dict.fromkeys(dataset.stem for dataset in TSE_DATASETS.values()))
_TSE_NAME = re.compile(rf"({_STEMS})(?:_(\d{{4}}))?(?:_([a-z]{{2}}|brasil))?{_COPY}\.(?:zip|csv)")
_OTHER_NAMES = {
    "ibge_boundaries": re.compile(rf"ibge_malha_municipal(\w*){_COPY}\.(?:geo)?json"),
    "ibge_aggregates": re.compile(rf"ibge_agregado_(\d{{1,9}}(?:_\w+)?){_COPY}\.json"),
    "covariates": re.compile(r"covariates(.*)\.(?:csv|xlsx)"),
    "events": re.compile(r"events(.*)\.(?:csv|xlsx)"),
    "link_decisions": re.compile(r"link_decisions(.*)\.(?:csv|xlsx)"),
}
NATIONAL_AREAS = ("br", "brasil", "")


@dataclass(frozen=True, order=True)
class Slot:
    """What a file holds. Files with one slot are versions of each other; one is current.

    `part` is a state for TSE's files by state, and the rest of the name for IBGE's and users'.
    """

    dataset: str
    year: int | None = None
    part: str = ""

    @property
    def is_of_mayors(self) -> bool:
        """Results of a year of municipal elections, where TSE files supplementary ones too."""
        dataset = TSE_DATASETS.get(self.dataset)
        return bool(dataset and dataset.office and self.year and self.year % TERM_YEARS == 0)

    @property
    def office(self) -> Office | None:
        dataset = TSE_DATASETS.get(self.dataset)
        return dataset.office if dataset and not self.is_of_mayors else None

    def of_governors(self, state: str = "") -> "Slot":
        """The governors' results that TSE publishes with the President's in this slot."""
        return Slot(Office.GOVERNOR.schema(TSE_DATASETS[self.dataset].stem), self.year, state)


def is_general_year(year: int) -> bool:
    """Whether the President and the governors are elected in it. Mayors are, two years later."""
    return year % TERM_YEARS == 2


def recognise(file_name: str) -> Slot | None:
    name = file_name.lower()
    if match := _TSE_NAME.fullmatch(name):
        dataset, year, area = match.groups(default="")
        if bool(year) == TSE_DATASETS[dataset].is_yearly:
            part = "" if area in NATIONAL_AREAS else area
            slot = Slot(dataset, int(year) if year else None, part)
            return slot.of_governors(part) if slot.office and part else slot
    for dataset, pattern in _OTHER_NAMES.items():
        if match := pattern.fullmatch(name):
            return Slot(dataset, part=match[1])
    return None


def area_of(file_name: str) -> str:
    """The `br` of `votacao_secao_2022_BR.csv`; empty for a name with no area."""
    match = _TSE_NAME.fullmatch(file_name.lower())
    return match[3] or "" if match else ""
