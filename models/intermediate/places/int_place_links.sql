with places as (
    select * from {{ ref('int_place_keys') }}
),

verdicts as (
    select * from {{ ref('int_place_verdicts') }}
),

linked as (
    select
        place_id,
        previous_place_id,
        links.aggregate_id,
        case
            when links.decision is not null then 'accepted_by_user'
            when links.places > 1 and links.previous_places > 1 then 'regrouped'
            when links.places > 1 then 'split'
            when links.previous_places > 1 then 'merger'
            -- Only numbers join these, which may be a move or numbers that were used again.
            when verdicts.name_evidence = 'differs' and verdicts.address_evidence = 'differs'
                then 'other_building'
            when not verdicts.is_size_compatible then 'agrees_but_resized'
            when verdicts.agreeing_kinds >= 2 then 'two_kinds_agree'
            else 'one_kind_supported'
        end as link_rule,
        coalesce(links.decision, if(link_rule = 'two_kinds_agree', 'A', 'B')) as link_class,
        links.decided_on,
        links.note
    from {{ ref('int_place_aggregates') }} as links
    inner join verdicts using (place_id, previous_place_id)
),

-- An unresolved place shows its likeliest candidate, and what stood against it.
likeliest as (
    select verdicts.* from verdicts
    anti join linked using (place_id)
    qualify row_number() over (
        partition by place_id order by verdicts.score desc, verdicts.previous_place_id asc
    ) = 1
),

loaded as (
    select distinct
        office,
        election_year as previous_election_year,
        municipality_id_tse,
        true as is_loaded
    from places
    where round = 1
),

rejections as (
    select
        place_id,
        max(decided_on) as decided_on,
        arg_max(note, decided_on) as note
    from {{ ref('int_link_decisions') }}
    where decision = 'C'
    group by all
)

select * from linked
union all
select
    place_id,
    likeliest.previous_place_id,
    null as aggregate_id,
    case
        when rejections.decided_on is not null then 'rejected_by_user'
        when loaded.is_loaded is null then 'no_earlier_places'
        when likeliest.previous_place_id is null then 'no_candidate'
        else coalesce(likeliest.objection, 'ambiguous')
    end as link_rule,
    'C' as link_class,
    rejections.decided_on,
    rejections.note
from places
anti join linked using (place_id)
left join likeliest using (place_id)
left join rejections using (place_id)
left join loaded using (office, previous_election_year, municipality_id_tse)
