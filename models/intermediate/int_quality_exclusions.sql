with other_ballots as (
    {% for model in ["stg_tse__zone_turnout", "stg_tse__zone_votes"] %}
        select
            'not_presidential' as check_name,
            election_year,
            count(*) as observed,
            'Rows of another office or a supplementary election in ' || _source_file as detail
        from {{ ref(model) }}
        where not is_presidential
        group by all
        {{ "union all" if not loop.last }}
    {% endfor %}
),

unknown_codes as (
    {% for model in ["stg_ibge__boundaries", "stg_user__covariates", "stg_user__events"] %}
        select
            'unknown_ibge_code' as check_name,
            count(*) as observed,
            'Rows for a code that is no municipality in ' || _source_file as detail
        from {{ ref(model) }}
        anti join {{ ref("dim_municipalities") }} using (municipality_id_ibge)
        group by all
        {{ "union all" if not loop.last }}
    {% endfor %}
),

unknown_years as (
    select
        'event_year_not_loaded' as check_name,
        election_year,
        count(*) as observed,
        'Events of a year with no loaded election in ' || _source_file as detail
    from {{ ref("stg_user__events") }}
    anti join {{ ref("int_election_days") }} using (election_year)
    group by all
),

unknown_series as (
    select
        'unknown_ibge_series' as check_name,
        count(*) as observed,
        'Values of a series that has no covariate name in ' || aggregates._source_file as detail
    from {{ ref("stg_ibge__aggregates") }} as aggregates
    anti join {{ ref("ibge_series") }} as series
        on
            aggregates.table_id = series.table_id
            and aggregates.variable_id = series.variable_id
            and aggregates.categories = coalesce(series.categories, '')
    group by all
),

replaced_files as (
    select
        'source' as category,
        'file_replaced' as check_name,
        election_year,
        format(
            '{} changed from {} to {}; both versions are kept.', file_name, replaces_sha256, sha256
        ) as detail
    from {{ ref("dim_source_files") }}
    where replaces_sha256 is not null
),

entries as (
    select * from other_ballots
    union all by name
    select * from unknown_codes
    union all by name
    select * from unknown_years
    union all by name
    select * from unknown_series
    union all by name
    select * from replaced_files
)

select
    * replace (coalesce(category, 'exclusion') as category),
    'listed' as status
from entries
