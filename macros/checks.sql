{# The tests return the rows at fault, which `apura build` quotes in its error. #}

{% test unique_key(model, columns, has_source_file=false) %}
    select
        {{ columns | join(", ") }},
        {% if has_source_file -%}
            string_agg(distinct _source_file, ' and ') as source_file,
        {%- endif %}
        count(*) as copies
    from {{ model }}
    group by {{ columns | join(", ") }}
    having count(*) > 1
{% endtest %}

{% test every_row(model, satisfies, show) %}
    select {{ show | join(", ") }}
    from {{ model }}
    where not coalesce({{ satisfies }}, false)
{% endtest %}

{% macro is_gross(residual, base, floor) -%}
    abs({{ residual }}) > greatest({{ var("gross_residual_share") }} * {{ base }}, {{ floor }})
{%- endmacro %}

{% macro is_gross_electorate_residual(residual, electorate) -%}
    if(
        {{ residual }} > 0,
        {{ is_gross(residual, electorate, var("gross_missing_electors_floor")) }},
        {{ is_gross(residual, electorate, var("gross_residual_floor")) }}
    )
{%- endmacro %}

{% test has_match(model, to, using, show) %}
    select distinct {{ show | join(", ") }}
    from {{ model }}
    anti join {{ to }} using ({{ using | join(", ") }})
{% endtest %}
