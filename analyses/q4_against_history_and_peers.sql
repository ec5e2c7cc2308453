-- Are the changes in line with a municipality's own history and with similar municipalities?
-- This describes; results.municipality_tests has the calibrated answer.
with indicators as (
    select
        indicators.*,
        changes.municipality_name,
        ntile(5) over (
            partition by indicators.election_year, indicators.state, indicators.indicator
            order by changes.electorate_round1, indicators.municipality_id_tse
        ) as size_fifth
    from marts.fct_municipality_indicators as indicators
    inner join marts.fct_municipality_changes as changes
        using (election_year, state, municipality_id_tse)
)

select
    election_year,
    state,
    municipality_name,
    municipality_id_ibge,
    indicator,
    observed,
    median(observed) over (
        partition by municipality_id_tse, indicator
        order by election_year rows between unbounded preceding and 1 preceding
    ) as own_earlier_median,
    median(observed) over (partition by election_year, state, indicator, size_fifth)
        as same_size_in_state_median
from indicators
order by all
