with places as (
    select
        race_id,
        election_year,
        round,
        state,
        municipality_id_tse,
        municipality_id_ibge,
        zone,
        place_number,
        {% for name in place_counts() %}
            {{ known_sum(name) }} as {{ name }},
        {% endfor %}
        count(*) as sections,
        {{ known_sum('aggregated_sections') }} as aggregated_sections,
        count(*) filter (where turnout_residual != 0) as unreconciled_sections
    from {{ ref('fct_section_rounds') }}
    where place_number is not null
    group by all
),

-- A move between two sections of one place changes nothing there.
transfers as (
    select * from {{ ref('fct_place_transfers') }}
    where
        (origin_municipality_id_tse, origin_zone, origin_place_number)
        is distinct from
        (destination_municipality_id_tse, destination_zone, destination_place_number)
),

{% for side in ['origin', 'destination'] %}
    {{ side }}s as (
        select
            race_id,
            round,
            {{ side }}_municipality_id_tse as municipality_id_tse,
            {{ side }}_zone as zone,
            {{ side }}_place_number as place_number,
            sum(electors)::bigint as electors
        from transfers
        group by all
    ),
{% endfor %}

recorded as (
    select distinct
        race_id,
        round,
        0 as electors
    from {{ ref('fct_place_transfers') }}
)

select
    race_id,
    places.election_year,
    round,
    places.state,
    municipality_id_tse,
    places.municipality_id_ibge,
    zone,
    place_number,
    {% for name in place_counts() %}
        places.{{ name }},
    {% endfor %}
    places.sections,
    places.aggregated_sections,
    places.unreconciled_sections,
    coalesce(destinations.electors, recorded.electors) as transferred_in,
    coalesce(origins.electors, recorded.electors) as transferred_out
from places
left join origins using (race_id, round, municipality_id_tse, zone, place_number)
left join destinations using (race_id, round, municipality_id_tse, zone, place_number)
left join recorded using (race_id, round)
