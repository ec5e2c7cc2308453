with municipalities as (
    select * from {{ ref("dim_municipalities") }}
    where not is_special_area
),

one_round as (
    select
        'one_round_only' as check_name,
        race_id,
        rounds.election_year,
        min(rounds.round) as round,
        rounds.state,
        rounds.municipality_id_tse,
        'Present in this round only, so no change is computed.' as detail
    from {{ ref("fct_municipality_rounds") }} as rounds
    inner join {{ ref("dim_races") }} as races using (race_id)
    where races.is_complete
    group by race_id, rounds.election_year, rounds.state, rounds.municipality_id_tse
    having count(*) = 1
),

no_results as (
    select
        'no_results' as check_name,
        loaded.race_id,
        loaded.election_year,
        municipalities.state,
        municipalities.municipality_id_tse,
        'No results, though its state has them. It may not have existed yet.' as detail
    from municipalities
    inner join {{ ref("fct_state_rounds") }} as loaded
        on municipalities.state = loaded.state and loaded.round = 1
    anti join {{ ref("fct_municipality_rounds") }} as rounds
        on
            loaded.race_id = rounds.race_id
            and municipalities.municipality_id_tse = rounds.municipality_id_tse
),

unmapped as (
    select
        if(municipality_id_ibge is null, 'no_ibge_code', 'no_boundary') as check_name,
        state,
        municipality_id_tse,
        if(
            municipality_id_ibge is null,
            'Not in the TSE-IBGE code table.',
            'No boundary is loaded, so it is not on the map.'
        ) as detail
    from municipalities
    anti join {{ ref("dim_municipality_boundaries") }} using (municipality_id_ibge)
),

covariates as (
    select
        'covariate_incomplete' as check_name,
        count(distinct covariates.municipality_id_ibge) as observed,
        (select count(*) from municipalities) as expected,
        format('{}, {}', covariates.name, covariates.reference_year) as detail,
        detail as detail_value
    from {{ ref("fct_covariates") }} as covariates
    group by covariates.name, covariates.reference_year
    having observed < expected
),

gaps as (
    select * from one_round
    union all by name
    select * from no_results
    union all by name
    select * from unmapped
    union all by name
    select * from covariates
)

select
    *,
    'coverage' as category,
    'listed' as status
from gaps
