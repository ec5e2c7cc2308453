with loaded as (
    {% for measure in [
        "electorate", "turnout", "abstentions", "valid_votes", "blank_votes", "null_votes",
    ] %}
        select
            race_id,
            round,
            is_special_area,
            '{{ measure }}' as measure,
            {{ measure }} as total
        from {{ ref("fct_state_rounds") }}
        union all
    {% endfor %}
    select
        race_id,
        round,
        is_special_area,
        'votes_' || candidate_number as measure,
        votes as total
    from {{ ref("fct_state_votes") }}
),

totals as (
    select
        coverage.race_id,
        official.election_year,
        official.round,
        official.includes_abroad,
        official.measure,
        official.total as expected,
        coverage.has_votes
        and coverage.municipalities = official.municipalities
        and (coverage.has_abroad or not official.includes_abroad)
        and not {{ is_invented() }} as is_comparable,
        coalesce(sum(loaded.total), 0)::bigint as observed
    from {{ ref("official_totals") }} as official
    inner join {{ ref("int_round_coverage") }} as coverage
        on
            official.election_year = coverage.election_year
            and official.round = coverage.round
            and coverage.office = 'president'
    left join loaded
        on
            coverage.race_id = loaded.race_id
            and official.round = loaded.round
            and official.measure = loaded.measure
            and (official.includes_abroad or not loaded.is_special_area)
    group by all
)

select
    *,
    case when is_comparable then observed - expected end as residual,
    coalesce(abs(residual) > {{ var("gross_official_total_share") }} * expected, false) as is_gross
from totals
