"""Ballot boxes, or sections: those that are flagged, and each place's own."""

from apura.report.audit_report.section import HERE, NOW, PLACE, ReportSection, whole_tables

# Past this, a report of several states gives only the flagged boxes' figures, to stay small.
MOST_BOXES = 80_000
IS_CARRIED = f"""(
    $state is not null
    or (from marts.fct_section_rounds select count(*) where round = 2 and {NOW}) <= {MOST_BOXES}
)"""
QUANTITY = """
    case candidate_number
        when finalist_a_number then 'finalist_a_votes'
        when finalist_b_number then 'finalist_b_votes'
        else replace(largest_indicator, '_change', '')
    end"""
# The page knows places by their first-round numbers.
TESTS = f"""
    from history.section_tests as tests
    join marts.dim_elections using (race_id, election_year)
    left join (
        from marts.fct_section_rounds select municipality_id_tse, zone, section, place_number
        where round = 1 and {NOW}
    ) as first_round using (municipality_id_tse, zone, section)
    select
        state, municipality_id_tse, zone, first_round.place_number, section,
        p_value, q_value, is_flagged, untested_reason,
        {QUANTITY} as quantity,
        round(largest_deviation_votes)::bigint as deviation_votes,
        round(deviation_low90)::bigint as deviation_low90_votes,
        round(deviation_high90)::bigint as deviation_high90_votes
    where run_id = $sections and {HERE}"""

SECTION = ReportSection(
    overview={
        **whole_tables("sections", "section_summaries", "section_calibration", "section_power"),
        "box_counts": f"""
            from history.section_tests select untested_reason, count(*) as units
            where run_id = $sections and {HERE} group by all order by all""",
        "flagged_boxes": f"""
            from ({TESTS} and is_flagged) as flagged
            left join (from marts.dim_places where round = 1 and {NOW}) using ({PLACE})
            select flagged.*, place_name order by q_value, {PLACE}, section""",
    },
    details={
        "boxes": f"""
            from marts.fct_section_rounds
            select
                state, municipality_id_tse, zone, section,
                arg_min(place_number, round) as place_number,
                arg_max(machine_model, round) as machine_model,
                max(columns('finalist_._votes')) filter (round = 1) as '\\0_round1',
                max(columns('finalist_._votes')) filter (round = 2) as '\\0_round2'
            where {NOW} and {IS_CARRIED} group by all""",
        "box_tests": f"{TESTS} and (is_flagged or {IS_CARRIED})",
    },
)
