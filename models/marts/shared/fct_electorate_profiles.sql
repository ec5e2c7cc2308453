-- Each share is of the electors for whom that trait is recorded.
select
    election_year,
    state,
    municipality_id_tse,
    sum(electors)::bigint as registered_electors,
    {% for name, condition in [
        ("female_electors_pct", "is_female"),
        ("electors_under_25_pct", "lowest_age < 25"),
        ("electors_60_plus_pct", "lowest_age >= 60"),
        ("illiterate_electors_pct", "schooling_level = 1"),
        ("secondary_educated_electors_pct", "schooling_level >= 6"),
    ] %}
        100 * weighted_avg(({{ condition }})::integer, electors) as {{ name }},
    {% endfor %}
    {{ percent(known_sum("biometric_electors"), "sum(electors)") }} as biometric_pct,
    min(_source_file) as _source_file
from {{ ref("stg_tse__electorate_profiles") }}
group by election_year, state, municipality_id_tse
order by all
