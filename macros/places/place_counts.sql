{# The counts that add up from sections to places, and from places to stable aggregates. #}
{% macro place_counts() -%}
    {{ return([
        "electorate", "turnout", "abstentions", "valid_votes", "blank_votes", "null_votes",
        "separate_votes", "uninstalled_electors", "finalist_a_votes", "finalist_b_votes",
        "other_candidates_votes",
    ]) }}
{%- endmacro %}

{# The counts on which sections are compared with their municipality's totals. #}
{% macro reconciled_counts() -%}
    {{ return([
        "electorate", "turnout", "valid_votes", "blank_votes", "null_votes", "finalist_a_votes",
        "finalist_b_votes",
    ]) }}
{%- endmacro %}
