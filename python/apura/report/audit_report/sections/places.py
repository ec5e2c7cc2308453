"""Polling places: their tests, and their links to the previous election."""

from apura.report.audit_report.maps import RARITY_SHADE, map_figure
from apura.report.audit_report.section import (
    HERE,
    MUNICIPALITY,
    NOW,
    PLACE,
    QUANTITY,
    ReportSection,
    stored,
)

FIRST_ROUND = "(from marts.dim_places where round = 1)"
# Places tested together against their past may have another leader than any one of them.
PLACE_QUANTITY = f"""
    case candidate_number = finalist_a_number
        when true then 'finalist_a_votes'
        when false then 'finalist_b_votes'
        else {QUANTITY.replace("indicator", "largest_indicator")}
    end"""
# A place has up to three tests and one verdict: it is flagged if any of them flags it. The test
# that speaks for it is the comparison with other places, unless only another one flags it.
VERDICTS = f"""(
    from {stored("place_tests", "deviation_low90 deviation_high90 candidate_number")} as tests
    left join (
        from marts.fct_place_changes
        join marts.dim_elections using (race_id, election_year)
        select
            election_year, {PLACE}, finalist_a_number, finalist_a_votes_round1,
            finalist_b_votes_round1
    ) using (election_year, {PLACE})
    select
        election_year, {PLACE}, analysis, base, p_value, q_value, is_flagged, untested_reason,
        selective_q_value, {PLACE_QUANTITY} as quantity,
        round(deviation_low90)::bigint as deviation_low90_votes,
        round(deviation_high90)::bigint as deviation_high90_votes,
        round(largest_deviation_votes)::bigint as deviation_votes,
        ceil(detectable_shift_per_100 * base / 100)::bigint as further_shift_votes,
        min(q_value) filter (analysis = 'across_places') over place as across_q_value,
        min(q_value) filter (analysis = 'history') over place as history_q_value,
        min(q_value) filter (analysis = 'history_class_a') over place as class_a_q_value,
        {RARITY_SHADE} as shade
    where run_id = $places and {HERE}
    window place as (partition by {PLACE})
    qualify row_number() over (partition by {PLACE} order by is_flagged desc, analysis) = 1
)"""

LINKS = "election_year, link_class, exclusion_reason"
SUMS = ", ".join(
    f"if(count({name}) = count(*), sum({name}), null)::bigint as {name}"
    for name in ("places", "electorate", "turnout")
)
COVERAGE = f"""
    from marts.fct_place_coverage select {MUNICIPALITY}, {LINKS}, {SUMS}
    where election_year <= $year and {HERE} group by all"""

SECTION = ReportSection(
    overview={
        "link_totals": f"from ({COVERAGE}) select {LINKS}, {SUMS} group by all order by all",
        "link_profiles": f"from marts.fct_place_link_profiles where {NOW} order by all",
        "screening": f"""
            from history.place_coverage select
                municipality_id_tse, analysis, is_municipality_flagged, places, eligible_places,
                examined_places, excluded_places, flagged_places
            where run_id = $places and {HERE} order by all""",
        "flagged_places": f"""
            from {VERDICTS} as verdicts
            left join {FIRST_ROUND} as places using (election_year, {PLACE})
            select verdicts.*, place_name, address
            where is_flagged order by q_value, {PLACE}""",
        "place_controls": f"""
            from history.place_controls left join {FIRST_ROUND} using (election_year, {PLACE})
            select {PLACE}, place_name, inclusion_probability, seed
            where run_id = $places and {HERE} order by all""",
        "place_summary": f"""
            from history.place_tests select
                min(label) as label, bool_or(base_kind = 'turnout') as uses_turnout,
                count(p_value) as tested
            where run_id = $places and analysis = 'across_places' and {HERE}""",
        "place_nulls": """
            from history.place_summaries select null_source
            where run_id = $places and analysis = 'across_places'""",
    },
    details={
        "link_coverage": COVERAGE,
        "places": f"""
            with sections as (
                from marts.fct_section_rounds
                select {PLACE}, string_agg(section, ' ' order by section) as sections
                where round = 1 and {NOW} group by all
            )
            from {FIRST_ROUND} join marts.fct_place_eligibility using (election_year, {PLACE})
            left join sections using ({PLACE})
            select
                {PLACE}, place_name, address, latitude, longitude, sections, link_class,
                if(
                    (zone, place_number) != (unit_zone, unit_place_number),
                    unit_zone || ' ' || unit_place_number, null
                ) as analysed_with
            where {NOW}""",
        # The earlier name and address are empty where they have not changed, as in most places.
        "links": f"""
            from marts.fct_place_links as links
            join {FIRST_ROUND} as places using (election_year, {PLACE})
            select
                {PLACE}, link_class, link_rule, previous_election_year, columns('_evidence$'),
                linked_on::varchar as linked_on,
                if(previous_place_name = places.place_name, '', previous_place_name)
                    as earlier_name,
                if(previous_address = places.address, '', previous_address) as earlier_address
            where {NOW}""",
        "place_tests": f"from {VERDICTS} select {PLACE}, * exclude (election_year, {PLACE})",
        "concentration": f"""
            from history.place_concentration select {MUNICIPALITY}, quantity, pattern
            where run_id = $places and {HERE}""",
    },
    figures={"places": map_figure("places")},
)
