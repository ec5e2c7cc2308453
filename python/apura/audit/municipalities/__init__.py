"""The municipal audit: predict each municipality's runoff from the others', and test it."""

from apura.audit.analysis import Analysis, Included, Input, Output
from apura.audit.settings import AuditSettings

ANALYSIS = Analysis(
    "municipalities",
    "Test each municipality's runoff against what the other municipalities predict for it.",
    compute="apura.audit.municipalities.run:analyse",
    inputs=(
        Input("dim_elections"),
        Input("dim_municipality_boundaries"),
        Input("fct_election_covariates", matching={"is_retrospective": "retrospective"}),
        Input("fct_municipality_changes"),
        Input("fct_municipality_controls"),
        Input("fct_municipality_votes"),
    ),
    outputs=(
        Output("municipality_predictions", ("state", "model")),
        Output("municipality_tests", ("state",)),
        Output("municipality_estimates", ("state",)),
        Output("municipality_component_tests", ("state",)),
        Output("state_tests", ("state",)),
        Output("municipality_scores"),
        Output("audit_summaries"),
        Output("audit_calibration"),
        Output("audit_power"),
    ),
    settings=AuditSettings,
    plan="municipalities",
    section="municipalities",
    included=Included.ALWAYS,
    is_required=True,
)
run_municipalities = ANALYSIS.run
