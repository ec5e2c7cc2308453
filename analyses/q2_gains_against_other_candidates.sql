-- How do the gains compare with the votes of the candidates who were eliminated?
-- The ratios relate totals; they do not say where any voter went.
select
    election_year,
    state,
    municipality_name,
    municipality_id_ibge,
    other_candidates_votes,
    finalist_a_votes_change,
    finalist_b_votes_change,
    finalist_a_gain_ratio_pct,
    finalist_b_gain_ratio_pct,
    is_gain_ratio_unstable
from marts.fct_municipality_changes
order by all
