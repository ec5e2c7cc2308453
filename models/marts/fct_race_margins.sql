with races as (
    select * from {{ ref("dim_elections") }}
    where is_complete
),

official as (
    select
        races.race_id,
        sum(totals.total) filter (where totals.measure = 'votes_' || races.finalist_a_number)
        - sum(totals.total) filter (where totals.measure = 'votes_' || races.finalist_b_number)
            as margin_votes,
        sum(totals.total) filter (where totals.measure = 'electorate') as electorate
    from races
    inner join {{ ref("official_totals") }} as totals using (election_year)
    where
        races.area = 'BR' and totals.round = 2 and totals.includes_abroad
        and not {{ is_invented() }}
    group by all
),

coverage as (
    select
        race_id,
        bool_and(municipalities_loaded >= municipalities_expected) as is_whole
    from {{ ref("fct_election_coverage") }}
    group by all
),

loaded as (
    select
        race_id,
        finalist_a_votes_round2 - finalist_b_votes_round2 as margin_votes,
        electorate_round2 as electorate
    from {{ ref("fct_national_changes") }}
    inner join coverage using (race_id)
    where coverage.is_whole
)

select
    race_id,
    races.election_year,
    coalesce(official.margin_votes, loaded.margin_votes)::bigint as margin_votes,
    coalesce(official.electorate, loaded.electorate)::bigint as electorate,
    case
        when official.margin_votes is not null then 'official'
        when loaded.margin_votes is not null then 'loaded'
    end as margin_source
from races
left join official using (race_id)
left join loaded using (race_id)
order by all
