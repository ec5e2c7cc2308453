with races as (
    select * from {{ ref("dim_races") }}
),

years as (
    select distinct
        office,
        election_year
    from races
),

incomplete as (
    select
        'incomplete_election' as check_name,
        race_id,
        election_year,
        nullif(area, 'BR') as state,
        'Turnout or votes are missing for a round, so no change is computed.' as detail
    from races
    semi join {{ ref("int_round_coverage") }} as rounds
        on
            races.race_id = rounds.race_id
            and (races.has_runoff is not false or not (rounds.has_turnout and rounds.has_votes))
    where not is_complete
),

missing_states as (
    select
        'states_not_loaded' as check_name,
        years.office,
        years.election_year,
        count(*) as observed,
        string_agg(states.state, ' ' order by states.state) as detail_value,
        'No results for ' || detail_value as detail
    from years
    cross join {{ ref("dim_states") }} as states
    anti join {{ ref("fct_state_rounds") }} as loaded
        on
            {{ race_id("years.election_year", "years.office", "states.state") }} = loaded.race_id
            and states.state = loaded.state
    where not states.is_special_area or (states.state = 'ZZ' and years.office = 'president')
    group by years.office, years.election_year
),

unchecked as (
    select
        'official_total_not_compared' as check_name,
        office,
        election_year,
        'Coverage is partial, or no official total is on record.' as detail
    from years
    anti join {{ ref("int_official_totals") }} as totals
        on
            years.office = 'president'
            and years.election_year = totals.election_year
            and totals.is_comparable
),

calendar_errors as (
    select
        'calendar_differs' as check_name,
        races.race_id,
        election_year,
        races.area as state,
        'The calendar and the results disagree on the runoff; the results are used.' as detail
    from races
    inner join {{ ref("election_calendar") }} as calendar using (election_year)
    where
        races.office = 'governor'
        and races.has_runoff != contains(calendar.governor_runoff_states, races.area)
        and not {{ is_invented() }}
),

missing_files as (
    {% for name, model in [
        ("profile", "fct_electorate_profiles"), ("transfers", "stg_tse__transfers"),
    ] %}
        select
            '{{ name }}_not_loaded' as check_name,
            office,
            election_year,
            'No {{ name }} file is loaded, so what depends on it is unknown.' as detail
        from years
        anti join {{ ref(model) }} using (election_year)
        {{ "union all" if not loop.last }}
    {% endfor %}
)

select
    'coverage' as category,
    'listed' as status,
    *
from (
    {% for part in [
        "missing_states", "incomplete", "unchecked", "calendar_errors", "missing_files"
    ] %}
        select * from {{ part }}
        {{ "union all by name" if not loop.last }}
    {% endfor %}
)
