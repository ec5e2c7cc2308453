with loaded as (
    select
        election_year,
        min(election_date) filter (where round = 2) as runoff_date
    from {{ ref("int_round_coverage") }}
    group by all
)

select
    election_year,
    -- The constitution sets the runoff on the last Sunday of October.
    coalesce(
        loaded.runoff_date,
        calendar.runoff_date,
        make_date(election_year, 10, 31) - dayofweek(make_date(election_year, 10, 31))::integer
    ) as runoff_date
from loaded
left join {{ ref("election_calendar") }} as calendar using (election_year)
