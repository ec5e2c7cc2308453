-- A place can have several spellings in one file. The commonest is kept.
with spellings as (
    select
        office,
        election_year,
        round,
        municipality_id_tse,
        zone,
        place_number,
        place_name,
        address,
        count(*) as uses
    from {{ ref('stg_tse__section_votes') }}
    where place_name is not null
    group by all
),

named as (
    select * from spellings
    qualify row_number() over (
        partition by office, election_year, round, municipality_id_tse, zone, place_number
        order by uses desc, place_name asc, address asc
    ) = 1
),

places as (
    select
        *,
        {{ race_office() }} as office
    from {{ ref('fct_place_rounds') }}
),

-- A register regenerated later may put a section in another building than the one where it voted,
-- so it describes a place only under the number that the results give.
registered as (
    select
        election_year,
        round,
        municipality_id_tse,
        zone,
        place_number,
        {% for name in [
            'place_name', 'address', 'place_type', 'neighbourhood', 'postcode', 'latitude',
            'longitude'
        ] %}
            arg_min({{ name }}, section) as {{ name }}{% if not loop.last %},{% endif %}
        {% endfor %}
    from {{ ref('int_section_register') }}
    group by all
)

select
    -- The President's come first, so that loading another office does not change their ids.
    row_number() over (
        order by
            office != 'president', office, election_year, round, municipality_id_tse, zone,
            place_number
    ) as place_id,
    places.race_id,
    election_year,
    round,
    places.state,
    municipality_id_tse,
    places.municipality_id_ibge,
    zone,
    place_number,
    {{ without_telephone('coalesce(named.place_name, registered.place_name)') }} as place_name,
    {{ without_telephone('coalesce(named.address, registered.address)') }} as address,
    registered.neighbourhood,
    registered.postcode,
    registered.latitude,
    registered.longitude,
    registered.place_type,
    places.electorate,
    places.turnout
from places
left join named using (office, election_year, round, municipality_id_tse, zone, place_number)
left join registered using (election_year, round, municipality_id_tse, zone, place_number)
