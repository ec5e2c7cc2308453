"""The tests of municipalities and of states, from which the report's answer is made."""

from apura.report.audit_report.maps import RARITY_SHADE
from apura.report.audit_report.section import (
    HERE,
    MUNICIPALITY,
    NOW,
    QUANTITY,
    ReportSection,
    stored,
    whole_tables,
)
from apura.report.audit_report.sections.municipalities import POWER, SIZE

NEXT_MOST_UNUSUAL = 5
SCENARIOS = {
    "vote_shift": "detectable_shift_votes",
    "turnout_inflation": "detectable_inflation_votes",
    "turnout_suppression": "detectable_suppression_votes",
    "null_votes": "detectable_null_votes",
}
RANGE = "deviation_low90 deviation_high90"
TESTS = stored(
    "municipality_tests",
    f"{RANGE} known_event shift_votes shift_low90 shift_high90 {' '.join(SCENARIOS.values())}",
)
TEST = f"""
    p_value, q_value, is_flagged, untested_reason, {QUANTITY} as quantity,
    round(deviation_votes)::bigint as deviation_votes, round(deviation_pp, 2) as deviation_pp,
    round(deviation_low90)::bigint as deviation_low90_votes,
    round(deviation_high90)::bigint as deviation_high90_votes,
    round(detectable_shift_per_100_electors, 2) as further_shift_per_100"""
THIS_RUN = f"run_id = $municipalities and {HERE}"
PRECEDENT = f"{MUNICIPALITY}, earlier_year, strayed_as_far, earlier_units"
SIZES = ", ".join(f"{column} as {scenario}" for scenario, column in SCENARIOS.items())

SECTION = ReportSection(
    overview={
        "summary": f"""
            from {stored("audit_summaries", "null_source")} where run_id = $municipalities""",
        "tests": f"""
            from {TESTS} join marts.fct_municipality_changes using (election_year, {MUNICIPALITY})
            select
                municipality_id_tse, {TEST}, is_priority, note, known_event::varchar as known_event,
                {RARITY_SHADE} as shade_rarity, {POWER.shade("further_shift_per_100")},
                {SIZE.shade("abs(deviation_per_1000_electors) / 10")},
                detectable_shift_votes as further_shift_votes
            where {THIS_RUN} order by municipality_id_tse""",
        "state_tests": f"""
            from {stored("state_tests", RANGE)}
            join marts.fct_state_changes using (election_year, state)
            select state, electorate_round1 as electorate, {TEST}
            where {THIS_RUN} order by p_value, state""",
        "listed_precedents": f"""
            with listed as (
                from history.municipality_tests select municipality_id_tse
                where {THIS_RUN} and p_value is not null
                qualify is_flagged or row_number() over (
                    partition by is_flagged order by p_value, municipality_id_tse
                ) <= {NEXT_MOST_UNUSUAL}
            )
            from history.municipality_precedents semi join listed using (municipality_id_tse)
            select {PRECEDENT} where {THIS_RUN} order by all""",
        "audit_impact": f"""
            from history.audit_impact
            where run_id = $municipalities
                and race_id in (from marts.fct_state_changes select race_id where {NOW})
            order by race_id""",
        "audit_spreads": """
            from history.audit_spreads
            select area, earlier_year, split, width_ratio, q_value, is_wide
            where run_id = $municipalities and area in ('all', coalesce($state, area))
            order by is_wide desc, area != 'all', area, split""",
        **whole_tables("municipalities", "audit_covariates"),
    },
    details={
        "precedents": f"from history.municipality_precedents select {PRECEDENT} where {THIS_RUN}",
        # A vote that changes sides moves the lead by two.
        "sizes": f"""
            from {TESTS} select
                {MUNICIPALITY}, {SIZES},
                round(2 * shift_votes)::bigint as lead_votes,
                round(2 * shift_low90)::bigint as lead_low90,
                round(2 * shift_high90)::bigint as lead_high90
            where {THIS_RUN}""",
    },
)
