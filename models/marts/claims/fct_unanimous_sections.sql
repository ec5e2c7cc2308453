with runoffs as (
    select * from {{ ref("fct_section_rounds") }}
    where round = 2 and valid_votes > 0 and valid_votes in (finalist_a_votes, finalist_b_votes)
),

first_rounds as (
    select * from {{ ref("fct_section_rounds") }}
    where round = 1
)

select
    race_id,
    runoffs.election_year,
    state,
    municipality_id_tse,
    runoffs.municipality_id_ibge,
    zone,
    section,
    runoffs.place_number,
    if(runoffs.finalist_a_votes > 0, elections.finalist_a_number, elections.finalist_b_number)
        as candidate_number,
    runoffs.valid_votes as votes,
    if(runoffs.finalist_a_votes > 0, first_rounds.finalist_a_votes, first_rounds.finalist_b_votes)
        as own_votes_round1,
    first_rounds.finalist_a_votes + first_rounds.finalist_b_votes - own_votes_round1
        as rival_votes_round1,
    first_rounds.other_candidates_votes as other_votes_round1
from runoffs
inner join {{ ref("dim_elections") }} as elections using (race_id)
left join first_rounds using (race_id, state, municipality_id_tse, zone, section)
order by all
