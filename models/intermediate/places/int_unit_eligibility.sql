{% set unit = "race_id, election_year, municipality_id_tse, zone, place_number" %}

with round1 as (
    select * from {{ ref('int_unit_rounds') }}
    where round = 1
),

round2 as (
    select * from {{ ref('int_unit_rounds') }}
    where round = 2
),

reconciled as (
    select
        race_id,
        municipality_id_tse,
        -- Votes that differ from the totals are a reason to look, so only turnout can exclude.
        bool_and(
            municipal_turnout is not null
            and not {{ is_gross(
                "turnout_difference", "municipal_turnout", var("gross_residual_floor")
            ) }}
        ) as is_reconciled,
        bool_or(round = 2 and status != 'no_sections') as has_runoff
    from {{ ref('fct_place_reconciliation') }}
    group by all
)

-- No rule looks at who gained, at turnout in the runoff, or at the municipality's test.
select
    {{ unit }},
    round1.places,
    case
        when states.is_special_area then 'special_area'
        when not reconciled.has_runoff then 'no_runoff_sections'
        when round2.places is null then 'no_runoff_link'
        when not reconciled.is_reconciled then 'municipality_unreconciled'
        when round1.is_unreconciled or round2.is_unreconciled then 'sections_unreconciled'
        when
            round1.separate_votes + round1.uninstalled_electors
            + round2.separate_votes + round2.uninstalled_electors > 0
            then 'uncounted_sections'
        when
            round1.is_prison or round2.is_prison
            or greatest(round1.transferred_in, round2.transferred_in) > round1.electorate / 2
            then 'special_place'
        when abs(round2.electorate - round1.electorate) > 0.1 * round1.electorate
            then 'electorate_changed'
        when round1.turnout < 10 then 'too_few_voters'
    end as exclusion_reason
from round1
left join round2 using ({{ unit }})
inner join reconciled using (race_id, municipality_id_tse)
left join {{ ref('dim_states') }} as states on round1.state = states.state
