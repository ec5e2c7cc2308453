-- The value nearest in time to each election, and of that its latest revision.
select
    offers.election_year,
    covariates.municipality_id_ibge,
    name,
    covariates.value,
    reference_year,
    published_on,
    offers.is_retrospective
from {{ ref("int_covariate_offers") }} as offers
inner join {{ ref("fct_covariates") }} as covariates using (name, reference_year, published_on)
where offers.objection is null
qualify
    row_number() over (
        partition by
            offers.election_year, offers.is_retrospective, covariates.municipality_id_ibge, name
        order by
            abs(offers.election_year - reference_year) asc, reference_year asc, published_on desc
    ) = 1
