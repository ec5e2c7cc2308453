with municipalities as (
    select
        race_id,
        state,
        municipality_id_tse,
        count(*) as rounds
    from {{ ref("fct_municipality_rounds") }}
    group by all
)

-- Where a race has both rounds, a municipality with only one of them does not count as loaded.
select
    races.race_id,
    races.election_year,
    expected.state,
    count(*) filter (where municipalities.rounds >= if(races.is_complete, 2, 1))
        as municipalities_loaded,
    expected.municipalities_expected
from {{ ref("dim_races") }} as races
inner join {{ ref("int_expected_municipalities") }} as expected
    on races.election_year = expected.election_year and races.area in ('BR', expected.state)
left join municipalities
    on races.race_id = municipalities.race_id and expected.state = municipalities.state
group by all
order by all
