"""Similar municipalities, and how alike they are."""

import altair as alt

from apura.report.audit_report.plots import labelled_rows, legend, worded, x_axis
from apura.report.audit_report.section import (
    BOOKKEEPING,
    HERE,
    MUNICIPALITY,
    QUANTITY,
    ReportFigure,
    ReportSection,
    Spec,
)
from apura.report.charts import BROWN, GREY, TEAL, chart_spec
from apura.report.wording import Wording

CHOSEN = f"run_id = $matches and method = 'mahalanobis' and {HERE}"
FIRST_ROUND = f"join marts.fct_municipality_changes using (election_year, {MUNICIPALITY})"


def _balance(t: Wording) -> Spec:
    colour, unit = legend(t, {"chart.before": BROWN, "chart.after": TEAL}), t("chart.gap")
    base = labelled_rows(worded(t, "covariate", "covariate"), "-datum.pair_gap_before", 300)
    before, after = x_axis("pair_gap_before", unit), x_axis("pair_gap_after", unit)
    chart = alt.layer(
        base.mark_rule(color=GREY).encode(before, x2="pair_gap_after"),
        base.mark_point(size=60, opacity=1).encode(before, colour["chart.before"]),
        base.mark_circle(size=70, opacity=1).encode(after, colour["chart.after"]),
    )
    return chart_spec(chart, t)


SECTION = ReportSection(
    overview={
        "balance": f"""
            from history.match_balance select * exclude ({BOOKKEEPING}) where run_id = $matches""",
        "balance_within": """
            from history.match_balance select covariate, pair_gap_before, pair_gap_after
            where run_id = $matches and method = 'mahalanobis' and pool = 'within_state'
                and focus = 'all' and matched_municipalities > 0
            order by all""",
        "unmatched": f"""
            from history.unmatched_municipalities
            select {MUNICIPALITY}, pool, reason as unmatched_reason, covariate
            where {CHOSEN} order by all""",
        "recurrence": f"""
            from history.match_recurrence select
                {MUNICIPALITY}, pool, matches, recurring_matches, expected_recurring,
                flagged_matches, is_recurring
            where {CHOSEN} order by all""",
    },
    details={
        "matches": f"""
            with named as (
                from marts.dim_municipalities select
                    state as match_state, municipality_id_tse as match_id_tse,
                    if($state != state, municipality_name, null) as match_name
            )
            from history.municipality_matches join named using (match_state, match_id_tse)
            select
                {MUNICIPALITY}, pool, match_rank, match_id_tse, match_name, match_state,
                round(distance, 2) as distance
            where {CHOSEN}""",
        "match_comparisons": f"""
            from history.match_comparisons {FIRST_ROUND} select
                {MUNICIPALITY}, pool, {QUANTITY} as quantity, observed, matches_mean, matches_low,
                matches_high
            where {CHOSEN}""",
    },
    figures={"balance": ReportFigure("balance_within", _balance)},
)
