{% set floor = var("gross_residual_floor") %}

with zones as (
    select * from {{ ref("fct_zone_rounds") }}
),

identities as (
    {% for name, observed, residual in [
        ("electorate_identity", "electorate", "electorate_residual"),
        ("turnout_identity", "turnout", "turnout_residual"),
        ("candidate_identity", "valid_votes", "candidate_residual"),
    ] %}
        select
            '{{ name }}' as check_name,
            race_id,
            election_year,
            round,
            state,
            municipality_id_tse,
            zone,
            is_transit,
            {{ observed }} as observed,
            {{ residual }} as residual,
            _source_sha256
        from zones
        {{ "union all" if not loop.last }}
    {% endfor %}
)

select
    identities.* exclude (_source_sha256),
    identities.observed - identities.residual as expected,
    if(
        identities.check_name = 'electorate_identity',
        {{ is_gross_electorate_residual("identities.residual", "identities.observed") }},
        {{ is_gross("identities.residual", "identities.observed", floor) }}
    ) as is_gross,
    files.file_name as _source_file
from identities
inner join {{ ref("stg_apura__source_files") }} as files
    on identities._source_sha256 = files.sha256
where identities.residual is not null and files.is_current
