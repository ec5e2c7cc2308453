with sections as (
    select
        places.place_id,
        places.office,
        places.election_year,
        round,
        places.previous_election_year,
        municipality_id_tse,
        zone,
        members.section,
        (members.weight + 1) / sum(members.weight + 1) over (partition by places.place_id) as share
    from {{ ref('int_section_places') }} as members
    inner join {{ ref('int_place_keys') }} as places
        using (race_id, round, municipality_id_tse, zone, place_number)
)

select
    later.round,
    later.place_id,
    earlier.place_id as previous_place_id,
    round(sum(later.share), 6) as shared_share,
    round(sum(earlier.share), 6) as previous_shared_share
from sections as later
inner join sections as earlier
    on
        later.office = earlier.office
        and later.previous_election_year = earlier.election_year
        and earlier.round = 1
        and later.municipality_id_tse = earlier.municipality_id_tse
        and later.zone = earlier.zone
        and later.section = earlier.section
group by all
