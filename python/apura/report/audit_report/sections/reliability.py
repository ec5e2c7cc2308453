"""False alarms, power and validation."""

import altair as alt

from apura.report.audit_report.plots import ROWS, series, worded, x_axis
from apura.report.audit_report.section import (
    ReportFigure,
    ReportSection,
    Spec,
    stored,
    whole_tables,
)
from apura.report.charts import GREY, chart_spec
from apura.report.wording import Wording

PLACE_CALIBRATION = (
    "checked_year size_class threshold units share_below size_fifth places share_below_05"
)
LARGEST_SIZE_DRAWN = 20


def _calibration(t: Wording) -> Spec:
    share = alt.Y("share_below:Q", title=t("chart.share_below")).axis(format=".1~%", tickCount=5)
    size = alt.X("size_class:O", title=t("chart.size_fifth")).axis(labelAngle=0)
    base = (
        alt.Chart(ROWS, height=220)
        .transform_filter("datum.threshold == 0.05 && datum.size_class != 'all'")
        .transform_calculate(series="'' + datum.checked_year")
    )
    chart = alt.layer(
        base.mark_rule(strokeDash=[4, 4], color=GREY).encode(y="mean(threshold):Q"),
        base.mark_line(point=True).encode(size, share, series(columns=4)),
    )
    return chart_spec(chart, t)


def _power(t: Wording) -> Spec:
    share = alt.Y("power:Q", title=t("chart.share_flagged")).scale(domain=[0, 1])
    chart = (
        alt.Chart(ROWS, height=220)
        .transform_filter(f"datum.size_per_100_electors <= {LARGEST_SIZE_DRAWN}")
        .transform_calculate(series=worded(t, "scenario", "scenario"))
        .mark_line(point=True)
        .encode(
            x_axis("size_per_100_electors", t("chart.votes_moved")),
            share.axis(format=".0%", tickCount=5),
            series(columns=1),
        )
    )
    return chart_spec(chart, t)


SECTION = ReportSection(
    overview={
        **whole_tables("municipalities", "audit_power"),
        # The second name in each `coalesce` is that of runs stored by apura 0.1.
        "audit_calibration": f"""
            from {stored("audit_calibration", "units municipalities share_below_without_events")}
            select
                checked_year, size_class, threshold, coalesce(units, municipalities) as units,
                share_below, share_below_without_events
            where run_id = $municipalities order by all""",
        "place_calibration": f"""
            from {stored("place_calibration", PLACE_CALIBRATION)} select
                analysis, coalesce(checked_year, election_year) as checked_year,
                coalesce(size_class::varchar, nullif(size_fifth, 0)::varchar, 'all') as size_class,
                coalesce(threshold, 0.05) as threshold, coalesce(units, places) as units,
                coalesce(share_below, share_below_05) as share_below
            where run_id = $places order by all""",
        "place_power": f"""
            from {stored("place_power", "scenario size_per_100_electors shift_per_100 size_fifth")}
            select
                analysis, coalesce(scenario::varchar, 'vote_shift') as scenario,
                coalesce(size_per_100_electors, shift_per_100) as size_per_100_electors, trials,
                power
            where run_id = $places and coalesce(size_fifth, 0) = 0 order by all""",
        **whole_tables(
            "validate", "validation_holdouts", "validation_power", "validation_variants"
        ),
    },
    figures={
        "calibration": ReportFigure("audit_calibration", _calibration),
        "power": ReportFigure("audit_power", _power),
    },
)
