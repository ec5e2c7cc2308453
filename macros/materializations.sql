{#
    A mart is computed once, for every office, and stored as one table for each: in `marts` for the
    President, and in `governor_marts`. So no query on one of them adds two offices together.
    The model's own relation, which `ref` and the tests read, is a view of them all.
#}
{% materialization by_office, adapter="duckdb" %}
    {%- set office_column = config.get("meta", {}).get("office_column", race_office()) %}
    {% call statement("main") %}
        create or replace table marts.{{ this.identifier }} as ({{ sql }}
        );
        {% for office in offices() if office != "president" %}
            create or replace table {{ of_office(office, "marts") }}.{{ this.identifier }} as
            from marts.{{ this.identifier }} where {{ office_column }} = '{{ office }}';
        {% endfor %}
        delete from marts.{{ this.identifier }} where {{ office_column }} != 'president';
        create or replace view {{ this }} as
        {% for office in offices() %}
            from {{ of_office(office, "marts") }}.{{ this.identifier }} {{ "union all" if not loop.last }}
        {% endfor %}
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({"relations": [this.incorporate(type="view")]}) }}
{% endmaterialization %}

{# A mart that is the same for every office is stored once, and shown in each office's schema. #}
{% materialization shared, adapter="duckdb" %}
    {% call statement("main") %}
        create or replace table marts.{{ this.identifier }} as ({{ sql }}
        );
        {% for office in offices() if office != "president" %}
            create or replace view {{ of_office(office, "marts") }}.{{ this.identifier }} as
            from marts.{{ this.identifier }};
        {% endfor %}
        create or replace view {{ this }} as from marts.{{ this.identifier }}
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({"relations": [this.incorporate(type="view")]}) }}
{% endmaterialization %}

{% macro create_office_schemas() -%}
    {% for office in offices() %}
        create schema if not exists {{ of_office(office, "marts") }};
    {% endfor %}
{%- endmacro %}
