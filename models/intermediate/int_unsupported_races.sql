{% set zone = "race_id, round, state, municipality_id_tse, zone, is_transit" %}
{% set floor = var("gross_residual_floor") %}

-- TSE's files before the panel have gaps of their own. A race of those years that would fail a
-- check is left out and listed, so that it does not stop the build of the others.
with turnout as (
    select
        {{ zone }},
        valid_votes,
        coalesce(
            round in (1, 2)
            and count(*) over (partition by {{ zone }}) = 1
            and turnout between valid_votes and electorate
            and not {{ is_gross_electorate_residual(electorate_residual(), "electorate") }}
            and not {{ is_gross(turnout_residual(), "turnout", floor) }},
            false
        ) as is_sound
    from {{ ref("stg_tse__zone_turnout") }}
    where election_year < {{ var("first_supported_year") }} and race_id is not null
),

votes as (
    select
        {{ zone }},
        {{ known_sum("votes") }} as candidate_votes,
        candidate_votes is not null
        and count(distinct candidate_number) = count(*)
        and (round = 1 or count_if(votes > 0) <= 2) as is_sound
    from {{ ref("stg_tse__zone_votes") }}
    where election_year < {{ var("first_supported_year") }} and race_id is not null
    group by {{ zone }}
),

zones as (
    select
        race_id,
        count(valid_votes) over rounds > 0 and count(candidate_votes) over rounds > 0 as has_both,
        coalesce(valid_votes, 0) - coalesce(candidate_votes, 0) as residual,
        turnout.is_sound is not false
        and votes.is_sound is not false
        and not (has_both and {{ is_gross("residual", "valid_votes", floor) }}) as is_sound
    from turnout
    full join votes using ({{ zone }})
    window rounds as (partition by race_id, round)
)

select
    race_id,
    count_if(not is_sound)::bigint as listed_units,
    count(*) as checked_units
from zones
group by all
having listed_units > 0
