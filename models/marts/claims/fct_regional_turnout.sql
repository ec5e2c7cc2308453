{% set counts = ["electorate_round1", "electorate_round2", "turnout_round1", "turnout_round2"] %}

with totals as (
    select
        race_id,
        coverage.election_year,
        coalesce(state, states.region) as area,
        state is null as is_region,
        {% for name in counts %}
            sum(changes.{{ name }})::bigint as {{ name }},
        {% endfor %}
        sum(coverage.municipalities_loaded) = sum(coverage.municipalities_expected) as is_whole
    from {{ ref("fct_election_coverage") }} as coverage
    inner join {{ ref("dim_states") }} as states using (state)
    left join {{ ref("fct_state_changes") }} as changes using (race_id, state)
    group by race_id, coverage.election_year, states.region, rollup (state)
)

select
    race_id,
    totals.election_year,
    totals.area,
    totals.is_region,
    totals.is_whole,
    {% for name in counts %}
        totals.{{ name }},
    {% endfor %}
    {{ percent("totals.turnout_round1", "totals.electorate_round1") }} as turnout_round1_pct,
    {{ percent("totals.turnout_round2", "totals.electorate_round2") }} as turnout_round2_pct,
    turnout_round2_pct - turnout_round1_pct as turnout_change_pp
from totals
inner join {{ ref("dim_races") }} as races using (race_id)
-- A race held in one state says nothing of its region.
where totals.electorate_round1 > 0 and (races.area = 'BR' or not totals.is_region)
order by all
