with register as (
    select * from {{ ref('stg_tse__place_register') }}
),

-- Some registers hold the first round only, which then stands for the runoff too.
editions as (
    select
        register.election_year,
        rounds.round,
        max(register.round) as register_round
    from register
    inner join (values (1), (2)) as rounds (round) on register.round <= rounds.round
    group by all
)

select
    register.election_year,
    editions.round,
    register.municipality_id_tse,
    register.zone,
    register.section,
    register.principal_section,
    register.place_number,
    register.place_name,
    register.place_type,
    register.address,
    register.neighbourhood,
    register.postcode,
    register.latitude,
    register.longitude,
    register.registered_electors,
    if(register.round = editions.round, register.electorate, null) as electorate,
    if(register.round = editions.round, register.state_electorate, null) as state_electorate
from register
inner join editions
    on register.election_year = editions.election_year and register.round = editions.register_round
