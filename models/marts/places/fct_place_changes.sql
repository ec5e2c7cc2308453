{% set unit = "race_id, election_year, municipality_id_tse, zone, place_number" %}
{% set keys = ["state", "municipality_id_tse", "municipality_id_ibge", "zone", "place_number"] %}

with changes as (
    {{ changes_between_rounds(ref('int_unit_rounds'), keys) }}
),

names as (
    select * from {{ ref('dim_places') }}
    where round = 1
)

select
    {% for column in change_columns(keys) %}
        changes.{{ column }},
    {% endfor %}
    names.place_name,
    eligibility.places,
    changes.electorate_change is not null as has_electorate,
    eligibility.exclusion_reason
from changes
inner join names using ({{ unit }})
inner join {{ ref('int_unit_eligibility') }} as eligibility using ({{ unit }})
