"""Whether a group of municipalities or ballot boxes moved differently from units like them."""

from dataclasses import dataclass

from apura.audit.analysis import Analysis, Included, Input, Output
from apura.errors import ApuraError

WAYS = ("group", "event", "machine_model", "region", "states")
PLACE_COLUMNS = (
    *("election_year", "round", "municipality_id_tse", "zone", "place_number"),
    *("longitude", "latitude"),
)


@dataclass(frozen=True)
class CompareSettings:
    """One way of naming the group. With none, it is the newest model of voting machine."""

    group: str | None = None
    event: str | None = None
    machine_model: str | None = None
    region: str | None = None
    states: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        given = [name for name in WAYS if getattr(self, name)]
        if len(given) > 1:
            raise ApuraError(f"A comparison has one group, so give {' or '.join(given)}.")


ANALYSIS = Analysis(
    "compare",
    "Compare a group of municipalities or ballot boxes with units like them.",
    compute="apura.audit.compare.run:analyse",
    answer="apura.audit.compare.summary:answer",
    inputs=(
        Input("dim_elections"),
        Input("dim_municipalities"),
        Input("dim_municipality_boundaries"),
        Input("dim_places", PLACE_COLUMNS),
        Input("dim_states"),
        Input("fct_election_covariates"),
        Input("fct_events"),
        Input("fct_municipality_changes"),
        Input("fct_municipality_controls"),
        Input("fct_municipality_votes"),
        Input("fct_section_changes", has_other_states=False),
        Input("fct_race_margins"),
    ),
    outputs=(Output("group_comparisons", ("area", "group_name")),),
    settings=CompareSettings,
    plan="compare",
    section="claims",
    included=Included.WITH_PLACES,
    files=("group",),
    subject=WAYS,
)
