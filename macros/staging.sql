{#
    SQL for the path of files in the workspace, whose own name may hold a quote or a bracket. A view
    outlives the folder that it was made in, so the folder is looked up when the view is read:
    apura's connections name it, and for any other DuckDB's temporary folder is beside the database.
#}
{% macro workspace_files(pattern) -%}
    replace(coalesce(
        getvariable('apura_home'),
        nullif(regexp_extract(
            current_setting('temp_directory'), '^(.*?)(.cache.next)?.apura[.]duckdb[.]tmp$', 1
        ), ''),
        '{{ env_var("APURA_HOME", "data") | replace("'", "''") }}'
    ), '[', '[[]') || '/{{ pattern }}'
{%- endmacro %}

{# The staged rows of a dataset's current originals, with the file's name as _source_file.
   Where files may overlap, `latest_by` names the key for which the last one retrieved wins.
   The tag lets `apura build` select what depends on a dataset. #}
{% macro staged(dataset, latest_by=none) -%}
    {{ config(tags=dataset) }}
    (
        select
            staged.*,
            files.file_name as _source_file
        from
            read_parquet(
                {{ workspace_files("staged/" ~ dataset ~ "/*.parquet") }}, hive_partitioning = false
            ) as staged
        inner join {{ ref("stg_apura__source_files") }} as files
            on staged._source_sha256 = files.sha256
        where files.is_current and files.dataset = '{{ dataset }}'
        {%- if latest_by %}
            qualify
                rank() over (
                    partition by {{ latest_by }} order by files.retrieved_at desc, files.sha256 asc
                ) = 1
        {%- endif %}
    )
{%- endmacro %}

{% macro tse_zone_key() -%}
    ano_eleicao::integer as election_year,
    nr_turno::integer as round,
    upper(trim(sg_uf)) as state,
    cd_municipio::integer as municipality_id_tse,
    nr_zona::integer as zone
{%- endmacro %}

{# TSE writes -1 for empty and -3 for not collected. #}
{% macro tse_number(column) -%}
    case when {{ column }} >= 0 then {{ column }} end
{%- endmacro %}

{% macro tse_text(column) -%}
    case
        when not regexp_full_match(trim({{ column }}), '#NULO#?|#NE#?|-1|-3|')
            then trim({{ column }})
    end
{%- endmacro %}

{% macro tse_date(column) -%}
    try_strptime(left({{ column }}, 10), ['%d/%m/%Y', '%Y-%m-%d'])::date
{%- endmacro %}

{# A results dataset's rows, with the office whose file they are in. A file may also repeat other
   offices' rows, or hold a supplementary election filed under its year: those are not in the race.
   An ordinary election is 2, or 0 in some of TSE's sets; a missing code must not drop a year. #}
{% macro staged_results(dataset) -%}
    (
        {%- for office, code in offices().items() %}
            select
                *,
                '{{ office }}' as office,
                coalesce(cd_cargo = {{ code }} and greatest(cd_tipo_eleicao, 0) in (0, 2), false)
                    as is_in_race
            from {{ staged(of_office(office, dataset)) }}
            {{ "union all" if not loop.last }}
        {%- endfor %}
    )
{%- endmacro %}

{# Facts that apura ships about real elections do not apply to invented ones. #}
{% macro is_invented() -%}
    exists (from glob({{ workspace_files("INVENTED_DATA") }}))
{%- endmacro %}
