{% set place = "race_id, election_year, municipality_id_tse, zone, place_number" %}

-- A merger's rows differ in class only where a user decided so; the weakest counts.
with links as (
    select
        {{ place }},
        max(link_class) as link_class,
        arg_max(link_rule, (link_class, link_rule)) as link_rule
    from {{ ref('fct_place_links') }}
    group by all
),

eligibility as (
    select * rename (zone as unit_zone, place_number as unit_place_number)
    from {{ ref('int_unit_eligibility') }}
)

select
    race_id,
    election_year,
    places.state,
    municipality_id_tse,
    places.municipality_id_ibge,
    zone,
    place_number,
    unit_zone,
    unit_place_number,
    links.link_class,
    links.link_rule,
    eligibility.exclusion_reason,
    places.electorate,
    places.turnout
from {{ ref('fct_place_rounds') }} as places
inner join {{ ref('fct_place_units') }} using (round, {{ place }})
inner join links using ({{ place }})
inner join eligibility using (race_id, municipality_id_tse, unit_zone, unit_place_number)
where round = 1
