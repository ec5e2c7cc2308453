"""Comparable municipalities: chosen without the runoff, then compared on it."""

from apura.audit.analysis import Analysis, Included, Input, Output
from apura.audit.matches.settings import MatchSettings

TABLES = {
    "balance": "match_balance",
    "pairs": "municipality_matches",
    "unmatched": "unmatched_municipalities",
    "flagged": "match_comparisons",
    "recurrence": "match_recurrence",
}
ANALYSIS = Analysis(
    "matches",
    "Find each municipality's most similar ones, and compare the flagged with their matches.",
    compute="apura.audit.matches.run:analyse",
    inputs=(
        Input("fct_municipality_changes", has_earlier_years=False),
        Input("fct_municipality_traits", has_earlier_years=False),
        Input(
            "municipality_tests",
            ("municipality_id_tse", "p_value", "is_flagged", "label"),
            on="municipalities",
        ),
        Input("municipality_scores", on="municipalities"),
    ),
    outputs=tuple(Output(table, ("area",)) for table in TABLES.values()),
    settings=MatchSettings,
    plan="matches",
    section="matches",
    included=Included.ALWAYS,
)
run_matches = ANALYSIS.run
