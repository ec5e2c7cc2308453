-- A figure for an election year that came out around the vote measures that vote: rain, or free
-- transport. A census takes longer. One such figure shows what its namesakes are.
with supplied as (
    select distinct
        name,
        reference_year,
        published_on,
        bool_or(
            reference_year % 4 = 2
            and published_on >= make_date(reference_year, 9, 1)
            and published_on < make_date(reference_year + 1, 2, 1)
        ) over (partition by name) as is_momentary
    from {{ ref("stg_user__covariates") }}
),

editions as (
    select distinct
        name,
        reference_year,
        published_on,
        supplied.is_momentary
    from {{ ref("fct_covariates") }}
    left join supplied using (name, reference_year, published_on)
)

select
    elections.election_year,
    modes.is_retrospective,
    editions.name,
    editions.reference_year,
    editions.published_on,
    case
        when editions.is_momentary and editions.reference_year != elections.election_year
            then 'describes_another_election'
        when not modes.is_retrospective and editions.published_on > elections.runoff_date
            then 'published_after_runoff'
    end as objection
from {{ ref("int_election_days") }} as elections
cross join (values (false), (true)) as modes (is_retrospective)
cross join editions
