{% for own, rival in [("a", "b"), ("b", "a")] %}
    select
        race_id,
        changes.election_year,
        changes.state,
        changes.municipality_id_tse,
        changes.municipality_id_ibge,
        elections.finalist_{{ own }}_number as candidate_number,
        changes.finalist_{{ own }}_votes_change as gain,
        changes.other_candidates_votes,
        gain - changes.other_candidates_votes as excess_votes,
        changes.finalist_{{ rival }}_votes_change as rival_gain,
        changes.valid_votes_change
    from {{ ref("fct_municipality_changes") }} as changes
    inner join {{ ref("dim_elections") }} as elections using (race_id)
    where excess_votes > 0 and not changes.is_special_area
    {{ "union all" if not loop.last }}
{% endfor %}
