with decisions as (
    select
        decisions.*,
        files.retrieved_at
    from {{ ref('stg_user__link_decisions') }} as decisions
    inner join {{ ref('stg_apura__source_files') }} as files
        on decisions._source_sha256 = files.sha256 and files.is_current
),

-- A later file overrides an earlier one, pair by pair. A row with no earlier place speaks for all
-- of the place's pairs.
standing as (
    select * from decisions
    window place as (partition by election_year, round, municipality_id_tse, zone, place_number)
    qualify
        row_number() over (
            partition by
                election_year, round, municipality_id_tse, zone, place_number,
                previous_zone, previous_place_number
            order by retrieved_at desc, _source_file desc
        ) = 1
        and retrieved_at
        >= coalesce(max(if(previous_zone is null, retrieved_at, null)) over place, retrieved_at)
),

places as (
    select * from {{ ref('int_place_keys') }}
),

earlier as (
    select
        place_id as previous_place_id,
        office,
        election_year as previous_election_year,
        municipality_id_tse,
        zone as previous_zone,
        place_number as previous_place_number
    from places
    where round = 1
)

-- A decision is about buildings, so it holds for every office.
select
    places.race_id,
    election_year,
    round,
    municipality_id_tse,
    zone,
    place_number,
    standing.previous_zone,
    standing.previous_place_number,
    places.place_id,
    earlier.previous_place_id,
    standing.decision,
    standing.note,
    standing._source_file,
    cast(standing.retrieved_at as date) as decided_on
from standing
left join places using (election_year, round, municipality_id_tse, zone, place_number)
left join earlier
    using (
        office, previous_election_year, municipality_id_tse, previous_zone, previous_place_number
    )
where standing.decision != 'AUTO'
