with candidates as (
    select
        race_id,
        election_year,
        candidate_number,
        arg_max(candidate_name, (round, candidate_name)) as candidate_name,
        arg_max(party, (round, party)) as party,
        coalesce(sum(votes) filter (where round = 1), 0) as first_round_votes,
        coalesce(sum(votes) filter (where round = 2), 0) > 0 as has_runoff_votes
    from {{ ref("int_zone_votes") }}
    group by all
)

-- The runoff says who the finalists were, as a leader can withdraw or be ruled out. Until it is
-- loaded, they are the top two.
select
    race_id,
    candidates.election_year,
    candidates.candidate_number,
    candidates.candidate_name,
    candidates.party,
    if(
        bool_or(candidates.has_runoff_votes) over race,
        candidates.has_runoff_votes,
        coalesce(outcomes.needs_runoff, false)
        and rank() over (race order by candidates.first_round_votes desc) <= 2
    ) as is_finalist
from candidates
left join {{ ref("int_first_round_outcomes") }} as outcomes using (race_id)
window race as (partition by race_id)
order by all
