-- How did each finalist's vote change between the rounds of each election?
select
    changes.election_year,
    changes.state,
    changes.municipality_name,
    changes.municipality_id_ibge,
    elections.finalist_a_name,
    changes.finalist_a_votes_round1,
    changes.finalist_a_votes_round2,
    changes.finalist_a_votes_change,
    elections.finalist_b_name,
    changes.finalist_b_votes_round1,
    changes.finalist_b_votes_round2,
    changes.finalist_b_votes_change
from marts.fct_municipality_changes as changes
inner join marts.dim_elections as elections using (race_id)
order by all
