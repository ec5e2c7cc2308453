-- A section is counted under its runoff machine; TSE may name no model for the first round.
with runoffs as (
    select * from {{ ref("fct_section_rounds") }}
    where round = 2 and machine_model is not null
),

first_rounds as (
    select * from {{ ref("fct_section_rounds") }}
    where round = 1
),

models as (
    select
        race_id,
        runoffs.election_year,
        state,
        municipality_id_tse,
        runoffs.municipality_id_ibge,
        runoffs.machine_model,
        {% for name in ["finalist_a_votes", "finalist_b_votes"] %}
            sum(first_rounds.{{ name }})::bigint as {{ name }}_round1,
            sum(runoffs.{{ name }})::bigint as {{ name }}_round2,
        {% endfor %}
        count(*) as sections
    from runoffs
    inner join first_rounds using (race_id, state, municipality_id_tse, zone, section)
    group by all
)

select
    race_id,
    election_year,
    state,
    municipality_id_tse,
    municipality_id_ibge,
    machine_model,
    sections,
    finalist_a_votes_round1,
    finalist_a_votes_round2,
    finalist_b_votes_round1,
    finalist_b_votes_round2,
    count(*) over (partition by race_id, state, municipality_id_tse) > 1 as has_other_models
from models
order by all
