"""The municipal audit: predict each municipality's runoff from the others', and test it."""

from apura.audit.analysis import Analysis, Included, Input, Output
from apura.audit.settings import AuditSettings

AS_SET = {"is_retrospective": "retrospective"}
ANALYSIS = Analysis(
    "municipalities",
    "Test each municipality's runoff against what the other municipalities predict for it.",
    compute="apura.audit.municipalities.run:analyse",
    answer="apura.audit.municipalities.summary:answer",
    inputs=(
        Input("dim_elections"),
        Input("dim_municipality_boundaries"),
        Input("fct_covariate_use", has_earlier_years=False, matching=AS_SET),
        Input("fct_election_covariates", matching=AS_SET),
        Input("fct_election_coverage", has_earlier_years=False, has_other_states=False),
        Input("fct_events", ("election_year", "municipality_id_ibge", "name", "value")),
        Input("fct_municipality_changes"),
        Input("fct_municipality_controls"),
        Input("fct_municipality_votes"),
        Input("fct_race_margins", has_earlier_years=False),
    ),
    outputs=(
        Output("municipality_predictions", ("state", "model")),
        Output("municipality_tests", ("state",)),
        Output("municipality_estimates", ("state",)),
        Output("municipality_component_tests", ("state",)),
        Output("municipality_precedents", ("state",)),
        Output("state_tests", ("state",)),
        Output("municipality_scores"),
        Output("audit_summaries"),
        Output("audit_calibration"),
        Output("audit_power"),
        Output("audit_spreads"),
        Output("audit_covariates"),
        Output("audit_impact"),
    ),
    settings=AuditSettings,
    plan="municipalities",
    section="municipalities",
    included=Included.ALWAYS,
    is_required=True,
)
run_municipalities = ANALYSIS.run
