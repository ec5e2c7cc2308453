-- Only places that share a key are compared, and a key that many share is dropped, so the number
-- of pairs grows with the number of places and not with its square.
with keys as (
    select
        place_id,
        election_year,
        round,
        previous_election_year,
        hash(office, municipality_id_tse, unnest(list_distinct([
            'code ' || zone || ' ' || place_number,
            'both ' || name_key || ', ' || address_key,
            'name ' || name_key,
            'opening ' || left(name_key, 10),
            'ending ' || right(name_key, 10),
            'door ' || right(street, 6) || ' ' || coalesce(house_number, '')
        ]))) as key
    from {{ ref('int_place_keys') }}
),

rare_keys as (
    select * from keys
    qualify count(*) over (partition by election_year, round, key) <= 8
)

select
    later.round,
    later.place_id,
    earlier.place_id as previous_place_id
from rare_keys as later
inner join rare_keys as earlier
    on
        later.previous_election_year = earlier.election_year
        and earlier.round = 1
        and later.key = earlier.key
union
select
    round,
    place_id,
    previous_place_id
from {{ ref('int_place_flows') }}
union
select
    round,
    place_id,
    previous_place_id
from {{ ref('int_link_decisions') }}
where place_id is not null and previous_place_id is not null
