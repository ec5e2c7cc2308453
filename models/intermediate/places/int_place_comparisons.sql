with places as (
    select * from {{ ref('int_place_keys') }}
),

rejections as (
    select * from {{ ref('int_link_decisions') }}
    where decision = 'C'
),

measured as (
    select
        pairs.*,
        exists(
            select 1 from rejections
            where
                rejections.place_id = pairs.place_id
                and (
                    rejections.previous_zone is null
                    or rejections.previous_place_id = pairs.previous_place_id
                )
        ) as is_rejected,
        later.race_id,
        later.state,
        earlier.zone as previous_zone,
        later.zone = earlier.zone as is_same_zone,
        later.place_number = earlier.place_number as is_same_number,
        later.place_name = earlier.place_name as is_same_spelling,
        {{ similarity('later.name_key', 'earlier.name_key') }} as name_similarity,
        len(list_intersect(split(later.name_key, ' '), split(earlier.name_key, ' ')))
            as shared_words,
        least(len(split(later.name_key, ' ')), len(split(earlier.name_key, ' '))) as fewest_words,
        (later.name_marks != earlier.name_marks or later.name_serial != earlier.name_serial)
        is true as marks_differ,
        later.address_key = earlier.address_key as is_same_address,
        {{ similarity('later.street', 'earlier.street') }} as street_similarity,
        starts_with(later.street, earlier.street || ' ')
        or starts_with(earlier.street, later.street || ' ') as is_street_extended,
        later.house_number = earlier.house_number as is_same_door,
        later.neighbourhood = earlier.neighbourhood as is_same_neighbourhood,
        later.postcode = earlier.postcode as is_same_postcode,
        {{ distance_m('later', 'earlier') }} as distance_m,
        later.is_name_unique and earlier.is_name_unique as is_name_unique,
        later.is_address_unique and earlier.is_address_unique as is_address_unique,
        if(later.electorate + earlier.electorate is null, later.turnout, later.electorate) as size,
        if(later.electorate + earlier.electorate is null, earlier.turnout, earlier.electorate)
            as previous_size
    from {{ ref('int_place_pairs') }} as pairs
    inner join places as later on pairs.place_id = later.place_id
    inner join places as earlier on pairs.previous_place_id = earlier.place_id
)

select
    round,
    place_id,
    previous_place_id,
    race_id,
    state,
    previous_zone,
    is_rejected,
    is_same_zone,
    is_same_number,
    is_same_spelling,
    is_same_door,
    is_name_unique,
    is_address_unique,
    name_similarity,
    marks_differ,
    case
        when name_similarity is null then 'missing'
        when name_similarity >= 0.85 and not marks_differ then 'agrees'
        when shared_words = fewest_words and shared_words >= 3 and not marks_differ then 'agrees'
        when name_similarity >= 0.7 or shared_words >= 0.6 * fewest_words then 'supports'
        else 'differs'
    end as name_evidence,
    case
        when street_similarity is null then 'missing'
        when is_same_address or (is_same_door and street_similarity >= 0.8) then 'agrees'
        when street_similarity >= 0.8 or is_street_extended then 'supports'
        when is_same_door and street_similarity >= 0.5 then 'supports'
        else 'differs'
    end as address_evidence,
    case
        when distance_m <= 300 or is_same_postcode or is_same_neighbourhood then 'supports'
        when distance_m > 300 or not is_same_neighbourhood then 'differs'
        else 'missing'
    end as location_evidence,
    distance_m,
    size,
    previous_size
from measured
