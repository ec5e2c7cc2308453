{% set box = "race_id, election_year, state, municipality_id_tse, zone, section" %}
{% set counts = [
    "electorate", "turnout", "abstentions", "blank_votes", "null_votes", "finalist_a_votes",
    "finalist_b_votes",
] %}

with round1 as (
    select * from {{ ref('fct_section_rounds') }}
    where round = 1
),

round2 as (
    select * from {{ ref('fct_section_rounds') }}
    where round = 2
),

transfers as (
    {{ transfers_by_race(ref('stg_tse__section_transfers')) }}
),

visitors as (
    select
        race_id,
        destination_municipality_id_tse as municipality_id_tse,
        destination_zone as zone,
        destination_section as section,
        greatest(
            sum(electors) filter (where round = 1), sum(electors) filter (where round = 2)
        ) as electors
    from transfers
    group by all
),

prisons as (
    select distinct
        race_id,
        municipality_id_tse,
        zone,
        place_number
    from {{ ref('dim_places') }}
    where place_type = 'prison'
),

boxes as (
    select
        {{ box }},
        coalesce(round1.municipality_id_ibge, round2.municipality_id_ibge) as municipality_id_ibge,
        coalesce(round2.place_number, round1.place_number) as place_number,
        coalesce(round2.machine_model, round1.machine_model) as machine_model,
        round2.aggregated_sections,
        {% for count in counts %}
            round1.{{ count }} as {{ count }}_round1,
            round2.{{ count }} as {{ count }}_round2,
        {% endfor %}
        round1.other_candidates_votes,
        round1.valid_votes as valid_votes_round1,
        round1.abstentions + round2.abstentions is not null as has_electorate,
        round1.turnout_residual != 0 or round2.turnout_residual != 0 as is_unreconciled,
        round1.separate_votes + round1.uninstalled_electors
        + round2.separate_votes + round2.uninstalled_electors > 0 as is_uncounted,
        round1.aggregated_sections != round2.aggregated_sections as is_regrouped
    from round1
    full join round2 using ({{ box }})
    semi join round2 as runoffs using (race_id, state)
)

-- No rule looks at who gained or at turnout in the runoff.
select
    race_id,
    boxes.election_year,
    state,
    municipality_id_tse,
    boxes.municipality_id_ibge,
    zone,
    section,
    place_number,
    boxes.machine_model,
    boxes.aggregated_sections,
    {% for count in counts %}
        boxes.{{ count }}_round1,
        boxes.{{ count }}_round2,
    {% endfor %}
    boxes.other_candidates_votes,
    boxes.has_electorate,
    case
        when state = 'VT' or visitors.electors > boxes.electorate_round1 / 2 then 'transit'
        when states.is_special_area then 'special_area'
        when boxes.turnout_round1 + boxes.turnout_round2 is null then 'not_in_both_rounds'
        when boxes.is_uncounted then 'uncounted'
        when boxes.is_unreconciled then 'unreconciled'
        when prisons.race_id is not null then 'prison'
        when boxes.is_regrouped then 'aggregation_changed'
        when abs(boxes.electorate_round2 - boxes.electorate_round1) > 0.1 * boxes.electorate_round1
            then 'electorate_changed'
        when boxes.valid_votes_round1 < 10 then 'too_few_voters'
        when place_number is null then 'no_building'
    end as exclusion_reason
from boxes
left join {{ ref('dim_states') }} as states using (state)
left join visitors using (race_id, municipality_id_tse, zone, section)
left join prisons using (race_id, municipality_id_tse, zone, place_number)
