"""Screening polling places with the municipal model, and reviewing their links."""

from apura.audit.analysis import Analysis, Included, Input, Output
from apura.audit.places.settings import PlaceSettings

VERDICT_COLUMNS = ("state", "municipality_id_tse", "p_value", "is_flagged", "indicator")
BY_STATE = ("tests", "predictions", "precedents", "coverage", "concentration")
BY_AREA = ("summaries", "controls", "calibration", "power", "spreads")
ANALYSIS = Analysis(
    "places",
    "Screen every eligible polling place, against other places and against its own history.",
    compute="apura.audit.places.run:analyse",
    answer="apura.audit.places.summary:answer",
    inputs=(
        Input("dim_elections"),
        Input("fct_events", ("election_year", "municipality_id_ibge", "is_mayoral_ballot")),
        Input("fct_place_changes"),
        Input("fct_place_eligibility", has_earlier_years=False, has_other_states=False),
        Input("fct_place_histories"),
        Input("fct_place_units"),
        Input("fct_place_votes"),
        Input("municipality_tests", VERDICT_COLUMNS, has_other_states=False, on="municipalities"),
    ),
    outputs=(
        *(Output(f"place_{name}", ("state",)) for name in BY_STATE),
        *(Output(f"place_{name}", ("area",)) for name in BY_AREA),
    ),
    settings=PlaceSettings,
    plan="places",
    section="places",
    included=Included.WITH_PLACES,
    units="fct_place_changes",
)
run_places = ANALYSIS.run
