with changes as (
    select
        *,
        other_candidates_votes as other_candidates_votes_round1,
        0 as other_candidates_votes_round2
    from {{ ref("fct_municipality_changes") }}
),

counts as (
    {% for quantity, base in [
        ("electorate", "electorate"),
        ("turnout", "electorate"),
        ("abstentions", "electorate"),
        ("special_categories", "electorate"),
        ("valid_votes", "turnout"),
        ("blank_votes", "turnout"),
        ("null_votes", "turnout"),
        ("finalist_a_votes", "valid_votes"),
        ("finalist_b_votes", "valid_votes"),
        ("other_candidates_votes", "valid_votes"),
    ] %}
        select
            race_id,
            election_year,
            state,
            municipality_id_tse,
            municipality_id_ibge,
            '{{ quantity }}' as quantity,
            {{ quantity }}_round1 as count_round1,
            {{ quantity }}_round2 as count_round2,
            count_round2 - count_round1 as count_change,
            {{ percent("count_change", "count_round1") }} as relative_change_pct,
            {{ percent("count_change", "electorate_round1") }} as contribution_pct,
            '{{ base }}' as rate_base,
            {{ percent("count_round1", base ~ "_round1") }} as rate_round1_pct,
            {{ percent("count_round2", base ~ "_round2") }} as rate_round2_pct
        from changes
        {{ "union all" if not loop.last }}
    {% endfor %}
)

select
    race_id,
    election_year,
    state,
    municipality_id_tse,
    municipality_id_ibge,
    quantity,
    count_round1,
    count_round2,
    count_change,
    relative_change_pct,
    contribution_pct,
    rate_base,
    rate_round1_pct,
    rate_round2_pct,
    rate_round2_pct - rate_round1_pct as rate_change_pp
from counts
