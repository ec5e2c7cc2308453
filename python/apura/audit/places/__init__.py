"""Screening polling places with the municipal model, and reviewing their links."""

from apura.audit.analysis import Analysis, Included, Input, Output
from apura.audit.places.settings import PlaceSettings

VERDICT_COLUMNS = ("state", "municipality_id_tse", "p_value", "is_flagged", "indicator")
ANALYSIS = Analysis(
    "places",
    "Screen every eligible polling place, against other places and against its own history.",
    compute="apura.audit.places.run:analyse",
    inputs=(
        Input("dim_elections"),
        Input("fct_place_changes"),
        Input("fct_place_eligibility", has_earlier_years=False, has_other_states=False),
        Input("fct_place_histories"),
        Input("fct_place_units"),
        Input("fct_place_votes"),
        Input("municipality_tests", VERDICT_COLUMNS, has_other_states=False, on="municipalities"),
    ),
    outputs=(
        *(Output(f"place_{name}", ("state",)) for name in ("tests", "predictions")),
        *(Output(f"place_{name}", ("state",)) for name in ("coverage", "concentration")),
        *(Output(f"place_{name}", ("area",)) for name in ("controls", "calibration", "power")),
    ),
    settings=PlaceSettings,
    plan="places",
    section="places",
    included=Included.WITH_PLACES,
    units="fct_place_changes",
)
run_places = ANALYSIS.run
