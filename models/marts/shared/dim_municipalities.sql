with voted as (
    select
        state,
        municipality_id_tse,
        arg_max(municipality_name, (election_year, round, municipality_name)) as municipality_name
    from {{ ref("int_zone_turnout") }}
    group by all
)

-- Joining on the state too keeps a transit row of 2010 from taking its host city's IBGE code.
select
    state,
    municipality_id_tse,
    codes.municipality_id_ibge,
    coalesce(codes.municipality_name, voted.municipality_name) as municipality_name,
    states.is_special_area
from voted
full join {{ ref("stg_tse__municipality_codes") }} as codes using (state, municipality_id_tse)
inner join {{ ref("dim_states") }} as states using (state)
order by all
