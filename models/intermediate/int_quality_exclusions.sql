with other_ballots as (
    {% for model in ["stg_tse__zone_turnout", "stg_tse__zone_votes"] %}
        select
            if(office = 'president', 'not_presidential', 'not_of_this_office') as check_name,
            office,
            election_year,
            count(*) as observed,
            'Rows of another office or a supplementary election in ' || _source_file as detail,
            _source_file as detail_value
        from {{ ref(model) }}
        where race_id is null
        group by all
        {{ "union all" if not loop.last }}
    {% endfor %}
),

unsupported as (
    select
        'unsupported_year' as check_name,
        race_id,
        left(race_id, 4)::integer as election_year,
        listed_units,
        checked_units,
        format(
            'Left out: {} of {} zone rows are incomplete or far from adding up.',
            listed_units, checked_units
        ) as detail
    from {{ ref("int_unsupported_races") }}
),

unknown_codes as (
    {% for model in ["stg_ibge__boundaries", "stg_user__covariates", "stg_user__events"] %}
        select
            'unknown_ibge_code' as check_name,
            count(*) as observed,
            'Rows for a code that is no municipality in ' || _source_file as detail,
            _source_file as detail_value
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
        'Events of a year with no loaded election in ' || _source_file as detail,
        _source_file as detail_value
    from {{ ref("stg_user__events") }}
    anti join {{ ref("int_election_days") }} using (election_year)
    group by all
),

unknown_series as (
    select
        'unknown_ibge_series' as check_name,
        count(*) as observed,
        'Values of a series that has no covariate name in ' || aggregates._source_file as detail,
        aggregates._source_file as detail_value
    from {{ ref("stg_ibge__aggregates") }} as aggregates
    anti join {{ ref("ibge_series") }} as series
        on
            aggregates.table_id = series.table_id
            and aggregates.variable_id = series.variable_id
            and aggregates.categories = coalesce(series.categories, '')
    group by all
)

select
    'exclusion' as category,
    'listed' as status,
    *
from (
    {% for part in [
        "other_ballots", "unsupported", "unknown_codes", "unknown_years", "unknown_series"
    ] %}
        select * from {{ part }}
        {{ "union all by name" if not loop.last }}
    {% endfor %}
)
