select
    race_id,
    places.election_year,
    round,
    places.state,
    municipality_id_tse,
    places.municipality_id_ibge,
    units.unit_zone as zone,
    units.unit_place_number as place_number,
    {% for name in place_counts() %}
        {{ known_sum("places." ~ name) }} as {{ name }},
    {% endfor %}
    -- Section files do not set annulled votes apart.
    0 as annulled_votes,
    count(*) as places,
    sum(places.transferred_in) as transferred_in,
    bool_or(places.unreconciled_sections > 0) as is_unreconciled,
    bool_or(described.place_type is not distinct from 'prison') as is_prison
from {{ ref('fct_place_rounds') }} as places
inner join {{ ref('fct_place_units') }} as units
    using (race_id, round, municipality_id_tse, zone, place_number)
inner join {{ ref('dim_places') }} as described
    using (race_id, round, municipality_id_tse, zone, place_number)
where units.unit_zone is not null
group by all
