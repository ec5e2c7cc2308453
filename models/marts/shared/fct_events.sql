with elections as (
    select * from {{ ref("int_election_days") }}
),

municipalities as (
    select * from {{ ref("dim_municipalities") }}
),

shipped as (
    select
        election_year,
        municipality_id_ibge,
        'mayoral_ballot' as name,
        1 as value,
        'seed' as origin,
        evidence
    from {{ ref("mayoral_ballots") }}
    where not {{ is_invented() }}
),

-- TSE files a supplementary election under an earlier year, so only its date places it.
official as (
    select
        elections.election_year,
        municipalities.municipality_id_ibge,
        if(ballots.is_for_mayor, 'mayoral_ballot', 'supplementary_election') as name,
        1 as value,
        'tse' as origin,
        ballots._source_file as evidence
    from {{ ref("stg_tse__zone_turnout") }} as ballots
    inner join elections on ballots.election_date = elections.runoff_date
    inner join municipalities using (state, municipality_id_tse)
    where ballots.is_supplementary
),

supplied as (
    select
        election_year,
        municipality_id_ibge,
        name,
        value,
        'user' as origin,
        coalesce(evidence, _source_file) as evidence
    from {{ ref("stg_user__events") }}
),

reported as (
    select * from shipped
    union all
    select * from official
    union all
    select * from supplied
),

-- A user's row overrides the seed, and TSE's own file overrides both.
events as (
    select * from reported
    qualify row_number() over (
        partition by election_year, municipality_id_ibge, name
        order by list_position(['tse', 'user', 'seed'], origin), evidence
    ) = 1
)

select
    election_year,
    municipality_id_ibge,
    name,
    value,
    name = 'mayoral_ballot' as is_mayoral_ballot,
    origin,
    evidence
from events
semi join elections using (election_year)
semi join municipalities using (municipality_id_ibge)
where value != 0
order by all
