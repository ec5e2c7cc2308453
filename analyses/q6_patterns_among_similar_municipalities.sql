-- Do municipalities with shared characteristics change alike, within a state and across states?
-- A positive share_explained_pct means that a municipality's matches are closer to its change than
-- the area's mean is. Run `apura audit matches` first.
with counts as (
    select
        election_year,
        municipality_id_tse,
        electorate_round1,
        finalist_a_votes_change as finalist_a_votes,
        finalist_b_votes_change as finalist_b_votes,
        abstentions_change as abstentions,
        blank_votes_change as blank_votes,
        null_votes_change as null_votes
    from marts.fct_municipality_changes
),

stacked as (
    unpivot counts
    on finalist_a_votes, finalist_b_votes, abstentions, blank_votes, null_votes
    into name quantity value votes
),

changes as (
    select
        *,
        100 * votes / nullif(electorate_round1, 0) as change
    from stacked
),

compared as (
    select
        pairs.election_year,
        pairs.area,
        pairs.pool,
        own.quantity,
        own.municipality_id_tse,
        own.change,
        avg(theirs.change) as matches_change
    from results.municipality_matches as pairs
    inner join changes as own using (election_year, municipality_id_tse)
    inner join changes as theirs
        on
            pairs.election_year = theirs.election_year
            and pairs.match_id_tse = theirs.municipality_id_tse
            and own.quantity = theirs.quantity
    where pairs.method = 'mahalanobis'
    group by all
)

select
    election_year,
    area,
    pool,
    quantity,
    count(*) as matched_municipalities,
    corr(change, matches_change) as correlation_with_matches,
    avg(change - matches_change) as mean_gap_per_100_electors,
    100 - 100 * avg((change - matches_change) ^ 2) / nullif(var_pop(change), 0)
        as share_explained_pct
from compared
group by all
order by all
