with names as (
    select name from {{ ref("fct_covariates") }}
    union
    select name from {{ ref("stg_user__covariates") }}
),

-- The objection to the covariate's likeliest edition, which is null if any edition is usable.
offers as (
    select
        election_year,
        is_retrospective,
        name,
        first(
            objection order by objection is not null, objection = 'describes_another_election'
        ) as objection
    from {{ ref("int_covariate_offers") }}
    group by all
),

used as (
    select
        election_year,
        is_retrospective,
        name,
        count(*) as municipalities
    from {{ ref("fct_election_covariates") }}
    semi join {{ ref("fct_municipality_rounds") }} using (election_year, municipality_id_ibge)
    group by all
)

select
    election_year,
    name,
    modes.is_retrospective,
    used.municipalities is not null as is_used,
    if(is_used, null, coalesce(offers.objection, 'no_loaded_municipality')) as reason,
    coalesce(used.municipalities, 0) as municipalities
from {{ ref("int_election_days") }}
cross join (values (false), (true)) as modes (is_retrospective)
cross join names
left join offers using (election_year, is_retrospective, name)
left join used using (election_year, is_retrospective, name)
order by all
