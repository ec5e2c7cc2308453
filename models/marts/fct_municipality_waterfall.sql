{% for term, sign, column in waterfall_terms() + [("residual", "+", "gain_residual")] %}
    select
        race_id,
        election_year,
        state,
        municipality_id_tse,
        municipality_id_ibge,
        {{ loop.index }} as step,
        '{{ term }}' as term,
        0 {{ sign }} {{ column }} as votes,
        {{ per(1000, "votes", "electorate_round1") }} as votes_per_1000_electors
    from {{ ref("fct_municipality_changes") }}
    {{ "union all" if not loop.last }}
{% endfor %}
