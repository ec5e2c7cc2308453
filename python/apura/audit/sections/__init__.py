"""Screening ballot boxes against their own first round and the others in their building."""

from apura.audit.analysis import Analysis, Included, Input, Output
from apura.audit.settings import ScreeningSettings

ANALYSIS = Analysis(
    "sections",
    "Screen every ballot box against its own first round and the others in its building.",
    compute="apura.audit.sections.run:analyse",
    answer="apura.audit.sections.summary:answer",
    inputs=(
        Input("dim_elections"),
        Input("fct_events"),
        Input("fct_section_changes"),
        Input("fct_section_votes"),
    ),
    outputs=(
        Output("section_tests", ("state",)),
        *(Output(f"section_{name}", ("area",)) for name in ("summaries", "calibration", "power")),
    ),
    settings=ScreeningSettings,
    plan="sections",
    section="places",
    included=Included.WITH_PLACES,
    units="fct_section_changes",
)
