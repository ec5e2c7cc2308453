"""The historical benchmark: each municipality's median change over earlier elections."""

from apura.audit.analysis import Analysis, Included, Input, Output

ANALYSIS = Analysis(
    "benchmark",
    "Predict each municipality by its median over earlier elections.",
    compute="apura.audit.benchmark.run:analyse",
    inputs=(
        Input("fct_municipality_indicators", has_other_states=False),
        Input("fct_municipality_changes", has_other_states=False),
    ),
    outputs=(Output("municipality_predictions", ("state", "model")),),
    plan="benchmark",
    section="validation",
    included=Included.ALWAYS,
    is_required=True,
)
run_benchmark = ANALYSIS.run
