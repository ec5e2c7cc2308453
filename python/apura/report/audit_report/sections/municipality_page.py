"""A municipality's own page: expected against observed, its counts, and its earlier elections."""

import altair as alt

from apura.report.audit_report.plots import QUANTITIES, labelled_rows, legend, worded, x_axis
from apura.report.audit_report.section import (
    HERE,
    MUNICIPALITY,
    NOW,
    QUANTITY,
    ReportFigure,
    ReportSection,
    Spec,
    stored,
)
from apura.report.charts import BROWN, INK, PURPLE, TEAL, chart_spec
from apura.report.wording import Wording

FIRST_ROUND = f"join marts.fct_municipality_changes using (election_year, {MUNICIPALITY})"
PREDICTED = f"""
    {MUNICIPALITY}, {QUANTITY} as quantity,
    round(columns('^(observed|predicted|low90|high90)$'), 2)"""


def _expected(t: Wording) -> Spec:
    colour = legend(t, {"chart.observed": INK, "chart.expected": "#b2abd2"})
    rank = f"indexof({QUANTITIES}, datum.quantity)"
    base, unit = labelled_rows(worded(t, "quantity", "quantity"), rank, 170), t("chart.per_100")
    chart = alt.layer(
        base.mark_bar(size=16, cornerRadius=2).encode(
            x_axis("low90", unit), colour["chart.expected"], x2="high90"
        ),
        base.mark_tick(color=PURPLE, thickness=2, size=22).encode(x_axis("predicted", unit)),
        base.mark_circle(size=70, opacity=1).encode(
            x_axis("observed", unit), colour["chart.observed"]
        ),
    )
    return chart_spec(chart, t)


def _waterfall(t: Wording) -> Spec:
    size, unit = "datum.votes_per_1000_electors", t("chart.per_1000")
    base = labelled_rows(worded(t, "term", "term"), "datum.step", 200).transform_calculate(
        start=f"datum.level - {size}",
        edge="max(datum.start, datum.level)",
        # The margin leaves room for the bar's label.
        room="1.25 * max(datum.reach, datum.edge)",
        role=f"datum.term == 'finalists_gain' ? 'total' : {size} < 0 ? 'subtracts' : 'adds'",
    )
    roles = alt.Scale(domain=["adds", "subtracts", "total"], range=[TEAL, BROWN, INK])
    chart = alt.layer(
        base.mark_bar(size=18).encode(
            x_axis("start", unit), alt.Color("role:N", scale=roles, legend=None), x2="level"
        ),
        base.mark_text(align="left", dx=5, color=INK).encode(
            x_axis("edge", unit), alt.Text("votes_per_1000_electors:Q", format="+,.1f")
        ),
        base.mark_rule(opacity=0).encode(x_axis("room", unit)),
    )
    return chart_spec(chart, t)


def _history(t: Wording) -> Spec:
    colour = legend(t, {"chart.this_election": INK, "chart.earlier": "#5ab4ac"})
    rank = "indexof(['leader_gain', 'trailer_gain'], datum.indicator)"
    base = labelled_rows(worded(t, "role", "indicator"), f"({rank} + 3) % 3", 170)
    dots = base.mark_circle(size=70, opacity=0.85).encode(
        x_axis("observed", t("chart.per_100")), tooltip="election_year:N"
    )
    chart = alt.layer(
        dots.transform_filter("!datum.is_current").encode(colour["chart.earlier"]),
        dots.transform_filter("datum.is_current").encode(colour["chart.this_election"]),
    )
    return chart_spec(chart, t)


SECTION = ReportSection(
    details={
        "measures": f"""
            from marts.fct_municipality_measures select
                {MUNICIPALITY}, quantity, count_round1, count_round2, count_change,
                round(relative_change_pct, 2) as relative_change_pct,
                round(contribution_pct, 3) as contribution_pct,
                round(rate_change_pp, 2) as rate_change_pp
            where {NOW}
                and (quantity != 'special_categories' or count_round1 + count_round2 > 0)""",
        # All but the largest gains share one scale, so that municipalities can be compared.
        "waterfall": f"""
            with terms as (
                from marts.fct_municipality_waterfall
                select {MUNICIPALITY}, step, term, votes, votes_per_1000_electors
                where {NOW} and (votes != 0 or term not in ('special_categories', 'residual'))
            ),
            totals as (
                from terms select
                    {MUNICIPALITY}, max(step) + 1 as step, 'finalists_gain' as term,
                    sum(votes)::bigint as votes, sum(votes_per_1000_electors) as level
                group by all
            ),
            bars as (
                from terms select *, sum(votes_per_1000_electors) over (
                    partition by {MUNICIPALITY} order by step
                ) as level
                union all by name
                from totals select *, level as votes_per_1000_electors
            )
            from bars select
                * replace (
                    round(level, 2) as level,
                    round(votes_per_1000_electors, 2) as votes_per_1000_electors
                ),
                (from totals select round(quantile_disc(level, 0.95))) as reach""",
        "transfers": f"""
            from marts.fct_electorate_transfers
            select {MUNICIPALITY}, electorate_change, net_transfers_change, unexplained_change
            where {NOW}""",
        # The finalists differ between elections, so the chart lines these rows up by role.
        "history": f"""
            from marts.fct_municipality_indicators
            join marts.fct_municipality_changes using (race_id, election_year, {MUNICIPALITY})
            select
                {MUNICIPALITY}, election_year, indicator, round(observed, 2) as observed,
                election_year = $year as is_current, race_id,
                case indicator
                    when 'leader_gain' then leader_number when 'trailer_gain' then trailer_number
                end as candidate_number
            where election_year <= $year and {HERE}""",
        "votes": f"""
            with latest as (
                from marts.fct_municipality_changes where election_year <= $year and {HERE}
                qualify rank() over (partition by {MUNICIPALITY} order by election_year desc) <= 2
            ),
            finalists as (
                from latest join marts.dim_elections using (election_year, race_id)
                select
                    {MUNICIPALITY}, election_year, race_id, valid_votes_round1, valid_votes_round2,
                    unnest([finalist_a_number, finalist_b_number]) as candidate_number,
                    unnest([finalist_a_votes_round1, finalist_b_votes_round1]) as votes_round1,
                    unnest([finalist_a_votes_round2, finalist_b_votes_round2]) as votes_round2
            )
            from finalists select
                {MUNICIPALITY}, election_year, race_id, candidate_number, votes_round2,
                round(100 * votes_round1 / valid_votes_round1, 1) as share_round1_pct,
                round(100 * votes_round2 / valid_votes_round2, 1) as share_round2_pct""",
        "benchmark": f"""
            from history.municipality_predictions {FIRST_ROUND} select {PREDICTED}
            where run_id = $benchmark and {HERE}""",
        "predictions": f"""
            from history.municipality_predictions {FIRST_ROUND}
            semi join history.audit_summaries using (run_id, model)
            left join {stored("municipality_component_tests", "score")}
                using (run_id, {MUNICIPALITY}, indicator)
            select
                {PREDICTED}, observed_votes, round(predicted_votes)::bigint as predicted_votes,
                q_value, round(score, 1) as score
            where run_id = $municipalities and {HERE}""",
        "estimates": f"""
            from history.municipality_estimates
            semi join history.audit_summaries using (run_id, model)
            select {MUNICIPALITY}, quantity, round(columns('_pct$'), 2)
            where run_id = $municipalities and {HERE}""",
    },
    figures={
        "expected": ReportFigure("predictions", _expected),
        "benchmark": ReportFigure("benchmark", _expected),
        "waterfall": ReportFigure("waterfall", _waterfall),
        "history": ReportFigure("history", _history),
    },
)
