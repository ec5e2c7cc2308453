with places as (
    select * from {{ ref('dim_places') }}
),

links as (
    select * from {{ ref('int_place_aggregates') }}
    where round = 2
),

members as (
    select
        place_id,
        aggregate_id
    from links
    union
    select
        previous_place_id,
        aggregate_id
    from links
)

-- A first-round place with no runoff is a unit of its own; a runoff place with no link is in none.
select
    places.race_id,
    places.election_year,
    places.round,
    places.state,
    places.municipality_id_tse,
    places.municipality_id_ibge,
    places.zone,
    places.place_number,
    units.zone as unit_zone,
    units.place_number as unit_place_number
from places
left join members using (place_id)
left join places as units
    on units.place_id = coalesce(members.aggregate_id, if(places.round = 1, places.place_id, null))
