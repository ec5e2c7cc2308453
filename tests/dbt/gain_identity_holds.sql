-- Whatever the finalists' gain leaves unexplained must be the two rounds' own residuals.
with residuals as (
    select
        race_id,
        state,
        municipality_id_tse,
        sum(if(round = 1, 1, -1) * (electorate_residual + turnout_residual + candidate_residual))
            as expected
    from {{ ref("fct_municipality_rounds") }}
    group by all
)

select
    changes.race_id,
    changes.state,
    changes.municipality_id_tse,
    changes.gain_residual,
    residuals.expected
from {{ ref("fct_municipality_changes") }} as changes
inner join residuals using (race_id, state, municipality_id_tse)
where changes.gain_residual is distinct from residuals.expected
