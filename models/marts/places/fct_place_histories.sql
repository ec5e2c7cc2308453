{% set place = "race_id, election_year, municipality_id_tse, zone, place_number" %}

with units as (
    select * from {{ ref('fct_place_units') }}
    where round = 1
),

links as (
    select
        links.race_id,
        links.election_year,
        links.municipality_id_tse,
        units.unit_zone as zone,
        units.unit_place_number as place_number,
        links.previous_election_year,
        earlier.unit_zone as previous_zone,
        earlier.unit_place_number as previous_place_number,
        links.link_class,
        (links.aggregate_zone, links.aggregate_place_number) as aggregate
    from {{ ref('fct_place_links') }} as links
    inner join units using ({{ place }})
    left join units as earlier
        on
            {{ race_id(
                "links.previous_election_year", race_office("links.race_id"), "links.state"
            ) }} = earlier.race_id
            and links.municipality_id_tse = earlier.municipality_id_tse
            and links.previous_zone = earlier.zone
            and links.previous_place_number = earlier.place_number
),

-- A unit of several places has a history only if each of them has one.
linked as (
    select * replace (min(aggregate) over units as aggregate)
    from links
    window units as (partition by {{ place }})
    qualify max(link_class) over units != 'C'
)

select distinct
    {{ place }},
    first(zone) over series as series_zone,
    first(place_number) over series as series_place_number,
    max(link_class) over series as link_class,
    previous_election_year,
    previous_zone,
    previous_place_number
from linked
window series as (
    partition by race_id, municipality_id_tse, aggregate
    order by zone, place_number
    rows between unbounded preceding and unbounded following
)
