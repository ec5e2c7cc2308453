with turnout as (
    select
        race_id,
        turnout.election_year,
        turnout.round,
        min(turnout.election_date) as election_date,
        count(distinct state) filter (where not states.is_special_area) as states,
        count(distinct turnout.municipality_id_tse) filter (where not states.is_special_area)
            as municipalities,
        bool_or(state = 'ZZ') as has_abroad
    from {{ ref("int_zone_turnout") }} as turnout
    inner join {{ ref("dim_states") }} as states using (state)
    group by all
),

votes as (
    select
        race_id,
        election_year,
        round,
        sum(votes) as votes
    from {{ ref("int_zone_votes") }}
    group by all
),

rounds as (
    select
        race_id,
        election_year,
        {{ race_office() }} as office,
        split_part(race_id, '-', 3) as area,
        round,
        turnout.election_date,
        turnout.states is not null as has_turnout,
        coalesce(votes.votes > 0, false) as has_votes,
        coalesce(turnout.municipalities, 0) as municipalities,
        coalesce(turnout.states, 0) = (
            select count(*) from {{ ref("dim_states") }} as states
            where not states.is_special_area
        ) as is_national,
        coalesce(turnout.has_abroad, false) as has_abroad
    from turnout
    full join votes using (race_id, election_year, round)
)

select
    rounds.*,
    coalesce(rounds.municipalities >= expected.municipalities_expected, rounds.is_national)
    and rounds.has_turnout as covers_area
from rounds
left join {{ ref("int_expected_municipalities") }} as expected
    on rounds.election_year = expected.election_year and rounds.area = expected.state
