{% set kinds = ["code", "name", "address", "sections", "location"] %}

with links as (
    select * from {{ ref('int_place_links') }}
),

doubtful as (
    select place_id from links
    where link_class != 'A' or link_rule = 'accepted_by_user'
)

select
    later.race_id,
    later.election_year,
    later.round,
    later.state,
    later.municipality_id_tse,
    later.zone,
    later.place_number,
    earlier.zone as previous_zone,
    earlier.place_number as previous_place_number,
    coalesce(links.link_class, 'C') as link_class,
    coalesce(links.link_rule, verdicts.objection, 'ambiguous') as link_rule,
    {% for name in ["place_name", "address", "neighbourhood", "turnout"] %}
        later.{{ name }},
        earlier.{{ name }} as previous_{{ name }},
    {% endfor %}
    {% for kind in kinds %}
        verdicts.{{ kind }}_evidence,
    {% endfor %}
    verdicts.distance_m
from {{ ref('int_place_verdicts') }} as verdicts
semi join doubtful using (place_id)
left join links using (place_id, previous_place_id)
inner join {{ ref('dim_places') }} as later using (place_id)
inner join {{ ref('dim_places') }} as earlier on verdicts.previous_place_id = earlier.place_id
qualify
    links.link_class is not null
    or (
        verdicts.agreeing_kinds + verdicts.supporting_kinds > 0
        and row_number() over (
            partition by place_id order by verdicts.score desc, previous_place_id asc
        ) <= 3
    )
