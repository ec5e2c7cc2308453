with profiles as (
    {% for name in [
        "female_electors_pct", "electors_under_25_pct", "electors_60_plus_pct",
        "illiterate_electors_pct", "secondary_educated_electors_pct",
    ] %}
        select
            municipalities.municipality_id_ibge,
            '{{ name }}' as name,
            profiles.{{ name }} as value,
            profiles.election_year as reference_year,
            -- The register closes in May and is published by August. TSE regenerates the file
            -- later, so its own date says nothing of this.
            make_date(profiles.election_year, 8, 31) as published_on,
            true as is_date_estimated,
            profiles._source_file
        from {{ ref("fct_electorate_profiles") }} as profiles
        inner join {{ ref("dim_municipalities") }} as municipalities
            using (state, municipality_id_tse)
        {{ "union all" if not loop.last }}
    {% endfor %}
),

covariates as (
    select * from {{ ref("int_ibge_covariates") }}
    union all by name
    select * from profiles
    union all by name
    select
        *,
        false as is_date_estimated
    from {{ ref("stg_user__covariates") }}
)

-- A repeated value is one value; two different values fail the key's test.
select
    municipality_id_ibge,
    name,
    reference_year,
    published_on,
    value,
    bool_and(is_date_estimated) as is_date_estimated,
    min(_source_file) as _source_file
from covariates
semi join {{ ref("dim_municipalities") }} using (municipality_id_ibge)
where isfinite(value)
group by all
order by all
