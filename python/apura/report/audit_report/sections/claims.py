"""The counts behind claims that are made after every runoff, in this and earlier elections."""

from apura.report.audit_report.section import HERE, MUNICIPALITY, NOW, PLACE, ReportSection

UNTIL_NOW = f"election_year <= $year and {HERE}"
# Ballot boxes are often loaded for some states only, and a base rate must be of the same ones.
STATES_WITH_BOXES = """(
    from marts.fct_claim_rates select state
    where election_year = $year and claim = 'unanimous_section'
)"""
RACES = """(
    from marts.dim_elections select race_id, area, finalist_a_name, finalist_b_name
)"""

SECTION = ReportSection(
    overview={
        "claim_rates": f"""
            from marts.fct_claim_rates join {RACES} using (race_id)
            select
                claim, election_year, race_id, area, finalist_a_name, finalist_b_name,
                sum(columns('^(units|.*cases|.*_votes)$'))::bigint,
                string_agg(state, ' ' order by state) as states
            where {UNTIL_NOW} and (claim != 'unanimous_section' or state in {STATES_WITH_BOXES})
            group by all order by claim, election_year desc, race_id""",
        "excess_gains": f"""
            from marts.fct_excess_gains select
                municipality_id_tse, race_id, candidate_number, gain, other_candidates_votes,
                excess_votes, rival_gain, valid_votes_change
            where {NOW} order by excess_votes desc, municipality_id_tse, candidate_number""",
        "unanimous_boxes": f"""
            from marts.fct_unanimous_sections as boxes
            left join marts.dim_municipalities using ({MUNICIPALITY})
            left join (from marts.dim_places where round = 1) using (election_year, {PLACE})
            select
                {PLACE}, section, municipality_name, place_name, boxes.race_id, candidate_number,
                boxes.votes as votes_round2, own_votes_round1, rival_votes_round1,
                other_votes_round1
            where {NOW} order by boxes.votes desc, {PLACE}, section""",
        "turnout": f"""
            from marts.fct_regional_turnout select
                election_year, area, is_whole, round(columns('_pct$|_pp$'), 2)
            where election_year <= $year and area in (
                from marts.fct_state_changes join marts.dim_states using (state)
                select if(count(*) over (partition by race_id) > 1, region, state)
                where {NOW} and not dim_states.is_special_area
            )
            order by election_year desc, area""",
        "machine_models": f"""
            from marts.fct_machine_models join {RACES} using (race_id)
            select
                election_year, race_id, area, finalist_a_name, finalist_b_name, machine_model,
                string_agg(distinct state, ' ' order by state) as states,
                count(*) as municipalities, sum(columns('^sections$|_round[12]$'))::bigint,
                sum(sections * has_other_models::int)::bigint as mixed_sections
            where {UNTIL_NOW} group by all
            order by election_year desc, race_id, machine_model desc""",
    },
    details={
        "machines": f"""
            from marts.fct_machine_models
            select {MUNICIPALITY}, machine_model, sections, columns('_round[12]$') where {NOW}""",
    },
)
