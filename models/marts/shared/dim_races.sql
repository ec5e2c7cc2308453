with loaded as (
    select
        race_id,
        election_year,
        office,
        area,
        min(election_date) filter (where round = 1) as first_round_date,
        min(election_date) filter (where round = 2) as runoff_date,
        bool_or(round = 2) as has_runoff_rows,
        count_if(has_turnout and has_votes) = 2 as is_complete,
        bool_and(is_national) as is_national,
        bool_and(has_abroad) as has_abroad
    from {{ ref("int_round_coverage") }}
    group by all
),

races as (
    select
        loaded.* replace (
            coalesce(loaded.first_round_date, calendar.first_round_date) as first_round_date,
            coalesce(loaded.runoff_date, calendar.runoff_date) as runoff_date
        ),
        -- Loaded results come before the calendar.
        loaded.has_runoff_rows or coalesce(
            outcomes.needs_runoff,
            case loaded.office
                when 'president' then if(calendar.runoff_date is null, null, true)
                when 'governor' then contains(calendar.governor_runoff_states, loaded.area)
            end
        ) as has_runoff
    from loaded
    left join {{ ref("int_first_round_outcomes") }} as outcomes using (race_id)
    left join {{ ref("election_calendar") }} as calendar using (election_year)
)

select
    races.race_id,
    races.election_year,
    races.office,
    races.area,
    races.has_runoff,
    previous.race_id as previous_race_id,
    races.first_round_date,
    if(races.has_runoff, races.runoff_date, null) as runoff_date,
    races.is_complete,
    races.is_national,
    races.has_abroad
from races
left join races as previous
    on
        races.election_year - 4 = previous.election_year
        and races.office = previous.office
        and races.area = previous.area
order by all
