with races as (
    select
        election_year || '-president-BR' as race_id,
        election_year,
        is_complete
    from {{ ref("dim_elections") }}
),

loaded as (
    select
        election_year,
        state,
        municipality_id_tse,
        count(*) as rounds
    from {{ ref("fct_municipality_rounds") }}
    group by all
)

-- Where a race has both rounds, a municipality with only one of them does not count as loaded.
select
    races.race_id,
    election_year,
    state,
    count(*) filter (where loaded.rounds >= if(races.is_complete, 2, 1)) as municipalities_loaded,
    count(municipality_id_tse) filter (
        where loaded.rounds > 0 or election_year >= coalesce(founded.first_election_year, 0)
    ) as municipalities_expected
from races
inner join {{ ref("dim_states") }} as states on not states.is_special_area
left join {{ ref("dim_municipalities") }} using (state)
left join {{ ref("new_municipalities") }} as founded using (municipality_id_tse)
left join loaded using (election_year, state, municipality_id_tse)
group by all
order by all
