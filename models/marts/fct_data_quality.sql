with entries as (
    {% for model in [
        "int_quality_checks",
        "int_quality_exclusions",
        "int_quality_files",
        "int_quality_election_gaps",
        "int_quality_municipality_gaps",
        "int_quality_places",
    ] %}
        select * from {{ ref(model) }}
        {{ "union all by name" if not loop.last }}
    {% endfor %}
)

-- An entry of no race or office, such as one about a covariate, concerns every office.
select
    category,
    check_name,
    status,
    election_year::integer as election_year,
    round::integer as round,
    state,
    municipality_id_tse::integer as municipality_id_tse,
    zone::integer as zone,
    observed::bigint as observed,
    expected::bigint as expected,
    residual::bigint as residual,
    detail,
    coalesce(detail_code, check_name) as detail_code,
    detail_value,
    listed_units::bigint as listed_units,
    checked_units::bigint as checked_units,
    race_id,
    offices.office
from entries
inner join unnest({{ offices() | list }}) as offices (office)
    on offices.office = coalesce({{ race_office() }}, entries.office, offices.office)
order by all
