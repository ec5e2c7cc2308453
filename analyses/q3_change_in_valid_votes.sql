-- How much of the change in valid votes comes from the electorate, abstention, blanks and nulls?
select
    election_year,
    state,
    municipality_name,
    municipality_id_ibge,
    valid_votes_change,
    electorate_change as from_electorate,
    -abstentions_change as from_abstentions,
    -blank_votes_change as from_blank_votes,
    -null_votes_change as from_null_votes,
    -special_categories_change as from_special_categories,
    valid_votes_change - from_electorate - from_abstentions - from_blank_votes - from_null_votes
    - from_special_categories as residual
from marts.fct_municipality_changes
order by all
