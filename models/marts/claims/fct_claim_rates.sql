with units as (
    select
        race_id,
        state,
        'excess_gain' as claim,
        count(*) as units,
        sum(valid_votes_round2) as unit_votes,
        sum(valid_votes_round1) as first_round_votes,
        sum(other_candidates_votes) as eliminated_votes
    from {{ ref("fct_municipality_changes") }}
    where not is_special_area
    group by all
    union all
    select
        race_id,
        state,
        'unanimous_section' as claim,
        count(*) as units,
        sum(valid_votes) as unit_votes,
        null as first_round_votes,
        null as eliminated_votes
    from {{ ref("fct_section_rounds") }}
    where round = 2 and valid_votes > 0
    group by all
),

found as (
    select
        race_id,
        state,
        'excess_gain' as claim,
        [municipality_id_tse] as unit,
        candidate_number,
        excess_votes as votes
    from {{ ref("fct_excess_gains") }}
    union all
    select
        race_id,
        state,
        'unanimous_section' as claim,
        [municipality_id_tse, zone, section] as unit,
        candidate_number,
        votes
    from {{ ref("fct_unanimous_sections") }}
)

select
    race_id,
    elections.election_year,
    state,
    claim,
    units.units,
    units.unit_votes::bigint as unit_votes,
    units.first_round_votes::bigint as first_round_votes,
    units.eliminated_votes::bigint as eliminated_votes,
    count(distinct found.unit) as cases,
    count(*) filter (where found.candidate_number = elections.finalist_a_number)
        as finalist_a_cases,
    count(*) filter (where found.candidate_number = elections.finalist_b_number)
        as finalist_b_cases,
    coalesce(sum(found.votes), 0)::bigint as case_votes
from units
inner join {{ ref("dim_elections") }} as elections using (race_id)
left join found using (race_id, state, claim)
group by all
order by all
