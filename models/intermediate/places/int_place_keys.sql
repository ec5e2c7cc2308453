with places as (
    select * from {{ ref('dim_places') }}
),

-- Most spellings recur in every round and year, so each is parsed once.
names as (
    select
        place_name,
        {{ name_words('place_name') }} as name_key
    from places
    group by place_name
),

addresses as (
    select
        address,
        {{ address_words('address') }} as address_key
    from places
    group by address
),

-- A runoff is compared with its first round, and a first round with the election before.
earlier as (
    select
        race_id,
        lag(election_year) over (partition by office, area order by election_year)
            as previous_election_year
    from {{ ref('dim_races') }}
)

select
    places.place_id,
    places.race_id,
    {{ race_office('places.race_id') }} as office,
    places.election_year,
    places.round,
    if(places.round = 2, places.election_year, earlier.previous_election_year)
        as previous_election_year,
    places.state,
    places.municipality_id_tse,
    places.zone,
    places.place_number,
    places.place_name,
    names.name_key,
    -- Marks tell a school from its second building. A serial, as in "CIEP 120", is often left out.
    regexp_extract_all(names.name_key, '\b([0-9A-Z]|[IVX]{2,4}|ANEXO|EXTENSAO)\b') as name_marks,
    nullif(regexp_extract(names.name_key, '[0-9]{2,}'), '') as name_serial,
    addresses.address_key,
    regexp_replace(addresses.address_key, '([A-Z]) [0-9].*', '\1') as street,
    nullif(regexp_extract(addresses.address_key, '[A-Z] ([1-9][0-9]*)', 1), '') as house_number,
    {{ address_words('places.neighbourhood') }} as neighbourhood,
    -- A postcode that ends in 000 covers a whole town.
    if(places.postcode like '%000', null, places.postcode) as postcode,
    places.latitude,
    places.longitude,
    places.electorate,
    places.turnout,
    {% for kind in ['name', 'address'] %}
        count(*) over (
            partition by
                places.race_id, places.round, places.municipality_id_tse, {{ kind }}_key
        ) = 1 as is_{{ kind }}_unique{% if not loop.last %},{% endif %}
    {% endfor %}
from places
left join names on places.place_name = names.place_name
left join addresses on places.address = addresses.address
left join earlier on places.race_id = earlier.race_id
