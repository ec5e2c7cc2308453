-- Is a municipality's change spread over its polling places, or does it come from a few?
-- This describes, against the state's rate at which each finalist took up other candidates' votes;
-- results.place_concentration has the model's answer.
with places as (
    select
        election_year,
        state,
        municipality_id_tse,
        place_name,
        turnout_round1,
        (finalist_a_votes_change - finalist_b_votes_change) / 2 as shift,
        shift - other_candidates_votes * sum(shift) over states
        / nullif(sum(other_candidates_votes) over states, 0) as excess_shift
    from marts.fct_place_changes
    where exclusion_reason is null
    window states as (partition by election_year, state)
),

directed as (
    select
        *,
        excess_shift * sign(sum(excess_shift) over municipalities) as towards_total
    from places
    window municipalities as (partition by election_year, municipality_id_tse)
)

select
    election_year,
    state,
    municipalities.municipality_name,
    municipalities.municipality_id_ibge,
    count(*) as places,
    round(sum(excess_shift)) as net_votes_towards_finalist_a,
    100 * sum(if(towards_total > 0, turnout_round1, 0)) / nullif(sum(turnout_round1), 0)
        as voters_at_places_leaning_that_way_pct,
    100 - 100 * sum(towards_total) / nullif(sum(abs(excess_shift)), 0) as cancelled_pct,
    arg_max(place_name, towards_total) as largest_contributor,
    100 * max(towards_total) / nullif(sum(towards_total), 0) as largest_contribution_pct
from directed
inner join marts.dim_municipalities as municipalities using (state, municipality_id_tse)
group by
    election_year, state, municipality_id_tse,
    municipalities.municipality_name, municipalities.municipality_id_ibge
order by all
