{% set quantities = reconciled_counts() %}

with sections as (
    select
        race_id,
        election_year,
        round,
        state,
        municipality_id_tse,
        {% for name in quantities %}
            {{ known_sum(name) }} as {{ name }}{% if not loop.last %},{% endif %}
        {% endfor %}
    from {{ ref('fct_section_rounds') }}
    group by all
),

-- A municipality with no sections is a difference only where its state has some.
municipalities as (
    select municipalities.* from {{ ref('fct_municipality_rounds') }} as municipalities
    semi join sections using (race_id, round, state)
),

differences as (
    select
        race_id,
        election_year,
        round,
        state,
        municipality_id_tse,
        sections.turnout as sections_turnout,
        municipalities.turnout as municipal_turnout,
        municipalities.technical_null_votes,
        {% for name in quantities %}
            sections.{{ name }} - municipalities.{{ name }} as {{ name }}_difference,
        {% endfor %}
        greatest(
            {% for name in quantities %}
                abs({{ name }}_difference){{ "," if not loop.last }}
            {% endfor %}
        ) as largest_difference,
        -- Sections count as valid the votes of a candidate whom the totals voided or ruled out.
        least(
            greatest(valid_votes_difference, 0),
            coalesce(municipalities.technical_null_votes, 0) + municipalities.annulled_votes
        ) as voided_votes,
        greatest(
            abs(valid_votes_difference - voided_votes),
            abs(null_votes_difference + greatest(voided_votes - municipalities.annulled_votes, 0)),
            {% for name in quantities if name not in ("valid_votes", "null_votes") %}
                abs({{ name }}_difference){{ "," if not loop.last }}
            {% endfor %}
        ) as unexplained_difference
    from sections
    full join municipalities using (race_id, election_year, round, state, municipality_id_tse)
)

select
    race_id,
    election_year,
    round,
    state,
    municipality_id_tse,
    sections_turnout,
    municipal_turnout,
    technical_null_votes,
    {% for name in quantities %}
        {{ name }}_difference,
    {% endfor %}
    largest_difference,
    case
        when sections_turnout is null then 'no_sections'
        when municipal_turnout is null then 'no_municipal_total'
        when largest_difference = 0 then 'equal'
        when unexplained_difference = 0 then 'technical_nulls'
        when
            {{ is_gross(
                "least(largest_difference, unexplained_difference)",
                "municipal_turnout",
                var("gross_residual_floor"),
            ) }}
            then 'gross_difference'
        else 'small_difference'
    end as status
from differences
