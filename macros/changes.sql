{% macro changing_counts() -%}
    {{ return([
        "electorate", "turnout", "abstentions", "valid_votes", "blank_votes", "null_votes",
        "special_categories", "finalist_a_votes", "finalist_b_votes",
    ]) }}
{%- endmacro %}

{# What changes_between_rounds gives, in order. #}
{% macro change_columns(keys) -%}
    {%- set columns = ["race_id", "election_year"] + keys -%}
    {%- for count in changing_counts() -%}
        {%- set _ = columns.extend([count ~ "_round1", count ~ "_round2", count ~ "_change"]) -%}
    {%- endfor -%}
    {{ return(columns + [
        "other_candidates_votes", "finalists_gain", "leader_number", "trailer_number",
        "leader_gain", "trailer_gain", "finalist_a_gain_ratio_pct", "finalist_b_gain_ratio_pct",
        "is_gain_ratio_unstable", "gain_residual",
    ]) }}
{%- endmacro %}

{# Round 2 against round 1, for each unit of `rounds` that has both. `keys` names the unit. #}
{% macro changes_between_rounds(rounds, keys) -%}
    with unit_rounds as (
        select
            *,
            {{ special_categories() }} as special_categories
        from {{ rounds }}
    ),

    pairs as (
        select
            round1.race_id,
            round1.election_year,
            {%- for key in keys %}
                round1.{{ key }},
            {%- endfor %}
            {%- for count in changing_counts() %}
                round1.{{ count }} as {{ count }}_round1,
                round2.{{ count }} as {{ count }}_round2,
                round2.{{ count }} - round1.{{ count }} as {{ count }}_change,
            {%- endfor %}
            round1.other_candidates_votes,
            round1.finalist_a_votes >= round1.finalist_b_votes as is_a_leader,
            elections.finalist_a_number,
            elections.finalist_b_number
        from unit_rounds as round1
        inner join unit_rounds as round2
            on
                round1.race_id = round2.race_id
                {%- for key in keys %}
                    and round1.{{ key }} is not distinct from round2.{{ key }}
                {%- endfor %}
        inner join {{ ref("dim_elections") }} as elections
            on round1.race_id = elections.race_id
        where round1.round = 1 and round2.round = 2 and elections.is_complete
    ),

    gains as (
        select
            *,
            finalist_a_votes_change + finalist_b_votes_change as finalists_gain,
            if(is_a_leader, finalist_a_number, finalist_b_number) as leader_number,
            if(is_a_leader, finalist_b_number, finalist_a_number) as trailer_number,
            if(is_a_leader, finalist_a_votes_change, finalist_b_votes_change) as leader_gain,
            if(is_a_leader, finalist_b_votes_change, finalist_a_votes_change) as trailer_gain,
            {%- for finalist in ["finalist_a", "finalist_b"] %}
                {{ percent(finalist ~ "_votes_change", "other_candidates_votes") }}
                    as {{ finalist }}_gain_ratio_pct,
            {%- endfor %}
            other_candidates_votes < greatest(
                {{ var("stable_ratio_min_votes") }},
                {{ var("stable_ratio_min_electorate_share") }} * electorate_round1
            ) as is_gain_ratio_unstable,
            finalists_gain - (
                0
                {%- for term, sign, column in waterfall_terms() %} {{ sign }} {{ column }}{% endfor %}
            ) as gain_residual
        from pairs
    )

    select {{ change_columns(keys) | join(", ") }}
    from gains
    order by all
{%- endmacro %}
