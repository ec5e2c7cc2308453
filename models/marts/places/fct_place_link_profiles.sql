{% set place = "race_id, election_year, municipality_id_tse, zone, place_number" %}

select
    race_id,
    election_year,
    places.state,
    eligibility.link_class != 'C' as is_linked,
    count(*) as places,
    median(places.turnout) as median_turnout,
    {{ percent("sum(places.abstentions)", "sum(places.electorate)") }} as abstention_pct,
    {% for name in ["finalist_a", "finalist_b", "other_candidates"] %}
        {{ percent("sum(places." ~ name ~ "_votes)", "sum(places.valid_votes)") }}
            as {{ name }}_pct,
    {% endfor %}
    {{ percent("sum(places.blank_votes + places.null_votes)", "sum(places.turnout)") }}
        as blank_null_pct,
    {{ percent("count(described.latitude)", "count(*)") }} as with_coordinates_pct
from {{ ref('fct_place_rounds') }} as places
inner join {{ ref('dim_places') }} as described using (round, {{ place }})
inner join {{ ref('fct_place_eligibility') }} as eligibility using ({{ place }})
where round = 1
group by all
order by all
