with candidates as (
    select
        race_id,
        candidate_number,
        sum(votes) as votes
    from {{ ref("int_zone_votes") }}
    where round = 1
    group by all
)

-- Only a first round that covers the race's area says whether anybody won outright.
select
    race_id,
    2 * max(candidates.votes) <= sum(candidates.votes) as needs_runoff
from candidates
inner join {{ ref("int_round_coverage") }} as coverage using (race_id)
where coverage.round = 1 and coverage.covers_area and coverage.has_votes
group by all
