with transfers as (
    {{ transfers_by_race(ref("stg_tse__transfers")) }}
),

covered as (
    select election_year from {{ ref("stg_tse__transfers") }}
    group by all
    having count(distinct round) = 2
),

{% for direction, side in [("arrivals", "destination"), ("departures", "origin")] %}
    {{ direction }} as (
        select
            race_id,
            {{ side }}_municipality_id_tse as municipality_id_tse,
            sum(electors) filter (where round = 1) as round1,
            sum(electors) filter (where round = 2) as round2
        from transfers
        -- A move inside a municipality leaves its electorate as it was.
        where origin_municipality_id_tse is distinct from destination_municipality_id_tse
        group by all
    ),
{% endfor %}

moves as (
    select
        changes.race_id,
        changes.election_year,
        changes.state,
        changes.municipality_id_tse,
        changes.municipality_id_ibge,
        {% for direction in ["arrivals", "departures"] %}
            {% for round in ["round1", "round2"] %}
                if(
                    covered.election_year is null, null, coalesce({{ direction }}.{{ round }}, 0)
                )::bigint as {{ direction }}_{{ round }},
            {% endfor %}
        {% endfor %}
        changes.electorate_change
    from {{ ref("fct_municipality_changes") }} as changes
    left join covered using (election_year)
    left join arrivals using (race_id, municipality_id_tse)
    left join departures using (race_id, municipality_id_tse)
)

select
    race_id,
    election_year,
    state,
    municipality_id_tse,
    municipality_id_ibge,
    arrivals_round1,
    arrivals_round2,
    departures_round1,
    departures_round2,
    electorate_change,
    (arrivals_round2 - departures_round2) - (arrivals_round1 - departures_round1)
        as net_transfers_change,
    electorate_change - net_transfers_change as unexplained_change
from moves
order by all
