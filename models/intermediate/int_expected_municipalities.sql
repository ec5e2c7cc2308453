with voted as (
    select distinct
        election_year,
        state,
        municipality_id_tse,
        true as has_results
    from {{ ref("int_zone_turnout") }}
),

years as (
    select election_year from voted
    union
    select election_year from {{ ref("int_zone_votes") }}
)

select
    election_year,
    state,
    count(municipality_id_tse) filter (
        where voted.has_results or election_year >= coalesce(founded.first_election_year, 0)
    ) as municipalities_expected
from years
inner join {{ ref("dim_states") }} as states on not states.is_special_area
left join {{ ref("dim_municipalities") }} using (state)
left join {{ ref("new_municipalities") }} as founded using (municipality_id_tse)
left join voted using (election_year, state, municipality_id_tse)
group by all
