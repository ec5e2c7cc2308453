with pairs as (
    select
        comparisons.*,
        comparisons.name_evidence = 'agrees' and comparisons.address_evidence = 'agrees'
            as is_same_building,
        coalesce(flows.shared_share, 0) as shared_share,
        coalesce(flows.previous_shared_share, 0) as previous_shared_share
    from {{ ref('int_place_comparisons') }} as comparisons
    left join {{ ref('int_place_flows') }} as flows using (round, place_id, previous_place_id)
),

traced as (
    select
        *,
        sum(shared_share) over (partition by place_id) as traced_share,
        sum(previous_shared_share) over (partition by round, previous_place_id)
            as previous_traced_share
    from pairs
),

-- Where a zone's numbers recur, but a fifth of them no longer at the same buildings, the zone was
-- renumbered and a recurring number is a coincidence.
buildings as (
    select
        race_id,
        round,
        state,
        previous_zone,
        bool_or(is_same_building) filter (where is_same_zone and is_same_number) as keeps_code,
        max(if(is_same_building, previous_shared_share, 0))
        / nullif(max(previous_traced_share), 0) as kept_share
    from traced
    group by race_id, round, state, previous_zone, previous_place_id
    having bool_or(is_same_building)
),

zones as (
    select
        race_id,
        round,
        state,
        previous_zone,
        count_if(not keeps_code) >= greatest(3, count(keeps_code) / 5) as renumbers_code,
        count_if(kept_share < 0.5) >= greatest(3, count(kept_share) / 5) as renumbers_sections,
        count_if(kept_share = 0) >= greatest(1, count(kept_share) / 5) as shuffles_sections
    from buildings
    group by all
),

joined as (
    select
        traced.*,
        zones.renumbers_code,
        -- One or two such buildings do not prove a renumbering, but leave a move in doubt.
        zones.renumbers_sections
        or (zones.shuffles_sections and traced.shared_share > 0 and not traced.is_same_building)
            as renumbers_sections
    from traced
    left join zones using (race_id, round, state, previous_zone)
)

select
    * exclude (
        race_id, state, previous_zone, shared_share, previous_shared_share,
        traced_share, previous_traced_share, renumbers_code, renumbers_sections
    ),
    if(is_same_zone and is_same_number and renumbers_code is not true, 'agrees', 'missing')
        as code_evidence,
    case
        when renumbers_sections then 'missing'
        when least(shared_share, previous_shared_share) > 0.5 then 'agrees'
        when shared_share > 0 then 'supports'
        when previous_traced_share > 0.5 or traced_share > 0.9 then 'differs'
        else 'missing'
    end as sections_evidence,
    -- Between rounds the electors are the same people, so any section that moves joins two places.
    renumbers_sections is not true
    and greatest(shared_share, previous_shared_share) > if(round = 2, 0, 0.25) as is_documented_move
from joined
