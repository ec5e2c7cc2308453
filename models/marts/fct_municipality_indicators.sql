{% for indicator in [
    "leader_gain", "trailer_gain", "abstentions_change", "blank_votes_change", "null_votes_change",
] %}
    select
        race_id,
        election_year,
        state,
        municipality_id_tse,
        municipality_id_ibge,
        '{{ indicator }}' as indicator,
        {{ indicator }} as votes,
        {{ percent(indicator, "electorate_round1") }} as observed
    from {{ ref("fct_municipality_changes") }}
    where not is_special_area
    {{ "union all" if not loop.last }}
{% endfor %}
