"""Where first-round voters went, estimated from margins. The audit does not depend on it."""

from dataclasses import dataclass
from enum import StrEnum

from apura.audit.analysis import Analysis, Included, Input, Output

MARTS = (
    *("dim_candidates", "dim_elections", "fct_race_margins"),
    *("fct_municipality_changes", "fct_municipality_votes"),
    *("fct_place_changes", "fct_place_units", "fct_place_votes"),
    *("fct_section_changes", "fct_section_votes"),
)


class UnitLevel(StrEnum):
    SECTION = "section"
    PLACE = "place"
    MUNICIPALITY = "municipality"


@dataclass(frozen=True)
class MatrixSettings:
    # By default, the finest that is loaded.
    level: UnitLevel | None = None
    seed: int = 0


ANALYSIS = Analysis(
    "transitions",
    "Estimate where first-round voters went.",
    compute="apura.audit.transitions.run:analyse",
    inputs=tuple(Input(mart, has_earlier_years=False, has_other_states=False) for mart in MARTS),
    outputs=(Output("vote_transitions", ("area",)),),
    settings=MatrixSettings,
    section="transitions",
    included=Included.WITH_PLACES,
)
run_transitions = ANALYSIS.run
