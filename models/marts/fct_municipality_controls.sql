with rounds as (
    select * from {{ ref("fct_municipality_rounds") }}
    where not is_special_area
)

select
    round1.race_id,
    round1.election_year,
    round1.state,
    round1.municipality_id_tse,
    round1.municipality_id_ibge,
    coalesce(governors.has_runoff, contains(calendar.governor_runoff_states, round1.state))
        as has_governor_runoff,
    profiles.biometric_pct,
    {{ percent("round1.electorate - previous.electorate", "previous.electorate") }}
        as register_change_pct,
    {{ percent("round1.transit_electorate", "round1.electorate") }} as transit_electorate_pct,
    {{ percent("round2.transit_electorate - round1.transit_electorate", "round1.electorate") }}
        as transit_change_pct,
    {{ percent("transfers.net_transfers_change", "round1.electorate") }}
        as net_transfers_change_pct,
    {{ percent("round2.uninstalled_electors - round1.uninstalled_electors", "round1.electorate") }}
        as uninstalled_change_pct,
    {{ percent("round1.aggregated_sections", "round1.sections + round1.aggregated_sections") }}
        as aggregated_sections_pct,
    {{ per(1, "round1.electorate", "round1.sections") }} as electors_per_section
from rounds as round1
inner join {{ ref("dim_races") }} as races on round1.race_id = races.race_id
{% for name, race, round in [("round2", "race_id", 2), ("previous", "previous_race_id", 1)] %}
    left join rounds as {{ name }}
        on
            races.{{ race }} = {{ name }}.race_id
            and round1.municipality_id_tse = {{ name }}.municipality_id_tse
            and {{ name }}.round = {{ round }}
{% endfor %}
{% for name, model, key in [("profiles", "fct_electorate_profiles", "election_year"),
    ("transfers", "fct_electorate_transfers", "race_id")] %}
    left join {{ ref(model) }} as {{ name }}
        on
            round1.{{ key }} = {{ name }}.{{ key }}
            and round1.state = {{ name }}.state
            and round1.municipality_id_tse = {{ name }}.municipality_id_tse
{% endfor %}
left join {{ ref("dim_races") }} as governors
    on
        round1.election_year = governors.election_year
        and round1.state = governors.area
        and governors.office = 'governor'
left join {{ ref("election_calendar") }} as calendar
    on round1.election_year = calendar.election_year
where round1.round = 1
order by all
