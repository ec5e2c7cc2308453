with finalists as (
    select
        race_id,
        count(*) as finalists,
        min(candidate_number) as finalist_a_number,
        arg_min_null(candidate_name, candidate_number) as finalist_a_name,
        max(candidate_number) as finalist_b_number,
        arg_max_null(candidate_name, candidate_number) as finalist_b_name
    from {{ ref("dim_candidates") }}
    where is_finalist
    group by all
)

select
    race_id,
    races.election_year,
    races.first_round_date,
    races.runoff_date,
    races.is_complete,
    races.is_national,
    races.has_abroad,
    coalesce(finalists.finalists, 0) as finalists,
    finalists.finalist_a_number,
    finalists.finalist_a_name,
    finalists.finalist_b_number,
    finalists.finalist_b_name,
    races.area,
    races.has_runoff
from {{ ref("dim_races") }} as races
left join finalists using (race_id)
order by all
