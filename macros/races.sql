{# The offices that are built, with TSE's code for each. To add one, give it an area below. #}
{% macro offices() -%}
    {{ return({"president": 1, "governor": 3}) }}
{%- endmacro %}

{# The name of an office's schema or dataset. The President's have no prefix. #}
{% macro of_office(office, name) -%}
    {{ return(name if office == "president" else office ~ "_" ~ name) }}
{%- endmacro %}

{% macro race_area(office="office", state="state") -%}
    if({{ office }} = 'president', 'BR', {{ state }})
{%- endmacro %}

{% macro race_id(year="election_year", office="office", state="state") -%}
    ({{ year }}) || '-' || {{ office }} || '-' || {{ race_area(office, state) }}
{%- endmacro %}

{% macro race_office(race_id="race_id") -%}
    split_part({{ race_id }}, '-', 2)
{%- endmacro %}

{# The office whose results a dataset holds; null for one that serves them all. #}
{% macro dataset_office() -%}
    case
        {%- for office in offices() %}
            when regexp_matches(dataset, '^{{ of_office(office, "(detalhe_)?votacao_") }}')
                then '{{ office }}'
        {%- endfor %}
    end
{%- endmacro %}

{# Transfers of electors, once for each race that they would have voted in at home. So an elector
   who moves to another state leaves one governor's race and joins none. #}
{% macro transfers_by_race(transfers) -%}
    select
        races.race_id,
        transfers.*
    from {{ transfers }} as transfers
    left join {{ ref("stg_tse__municipality_codes") }} as origins
        on transfers.origin_municipality_id_tse = origins.municipality_id_tse
    inner join {{ ref("dim_races") }} as races
        on transfers.election_year = races.election_year and races.area in ('BR', origins.state)
{%- endmacro %}
