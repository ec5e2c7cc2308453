{% macro round_counts() -%}
    {{ return([
        "electorate", "turnout", "abstentions", "valid_votes", "blank_votes", "null_votes",
        "technical_null_votes", "uninstalled_electors", "annulled_votes", "sub_judice_votes",
        "separate_votes", "finalist_a_votes", "finalist_b_votes", "other_candidates_votes",
        "sections", "aggregated_sections", "uninstalled_sections", "transit_electorate",
        "transit_turnout", "electorate_residual", "turnout_residual", "candidate_residual",
    ]) }}
{%- endmacro %}

{# The counts of fct_zone_rounds summed to the unit that `keys` names. `paired_only` leaves out
   municipalities that are in one round only, which would otherwise look like a change. #}
{% macro rounds_by(keys, paired_only=false) -%}
    select
        race_id,
        election_year,
        round,
        {%- for key in keys %}
            {{ key }},
        {%- endfor %}
        {%- for column in round_counts() %}
            {{ known_sum(column) }} as {{ column }}{{ "," if not loop.last }}
        {%- endfor %}
    from {{ ref("fct_zone_rounds") }}
    {%- if paired_only %}
        semi join {{ ref("fct_municipality_changes") }}
            using (race_id, state, municipality_id_tse)
    {%- endif %}
    group by all
    order by all
{%- endmacro %}

{% macro votes_by(keys) -%}
    select
        race_id,
        election_year,
        round,
        {%- for key in keys %}
            {{ key }},
        {%- endfor %}
        candidate_number,
        sum(votes)::bigint as votes,
        sum(transit_votes)::bigint as transit_votes
    from {{ ref("fct_zone_votes") }}
    group by all
    order by all
{%- endmacro %}

{# A sum over part of the country must not pass for the nation's, so its coverage goes with it. #}
{% macro with_coverage(totals, columns, coverage, keys) -%}
    select
        {%- for column in columns %}
            totals.{{ column }},
        {%- endfor %}
        coverage.is_national,
        coverage.has_abroad
    from ({{ totals }}) as totals
    inner join {{ coverage }} as coverage using ({{ keys | join(", ") }})
    order by all
{%- endmacro %}

{% macro municipality_columns() -%}
    {{ return([
        "state", "municipality_id_tse", "municipality_id_ibge", "municipality_name",
        "is_special_area",
    ]) }}
{%- endmacro %}
