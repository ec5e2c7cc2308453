-- Nothing here comes from a runoff's count, of this election or any other.
with first_rounds as (
    select
        race_id,
        election_year,
        state,
        municipality_id_tse,
        municipality_id_ibge,
        ln(nullif(electorate, 0)) as log_electorate,
        {{ percent("finalist_a_votes - finalist_b_votes", "valid_votes") }} as finalists_margin_pct,
        {{ percent("other_candidates_votes", "valid_votes") }} as other_candidates_pct,
        {{ percent("abstentions", "electorate") }} as abstention_pct,
        {{ percent("blank_votes + null_votes", "turnout") }} as blank_and_null_pct
    from {{ ref("fct_municipality_rounds") }}
    where round = 1 and not is_special_area
),

traits as (
    select
        first_rounds.*,
        previous.finalists_margin_pct as previous_finalists_margin_pct,
        previous.abstention_pct as previous_abstention_pct,
        profiles.electors_60_plus_pct,
        profiles.secondary_educated_electors_pct,
        controls.register_change_pct,
        controls.biometric_pct,
        controls.electors_per_section,
        controls.has_governor_runoff::double as has_governor_runoff
    from first_rounds
    left join {{ ref("fct_electorate_profiles") }} as profiles
        using (election_year, state, municipality_id_tse)
    left join {{ ref("fct_municipality_controls") }} as controls
        using (race_id, state, municipality_id_tse)
    inner join {{ ref("dim_races") }} as races using (race_id)
    left join first_rounds as previous
        on
            races.previous_race_id = previous.race_id
            and first_rounds.municipality_id_tse = previous.municipality_id_tse
),

electoral as (
    unpivot traits
    on columns(* exclude (race_id, election_year, state, municipality_id_tse, municipality_id_ibge))
    into name name value value
)

select
    race_id,
    election_year,
    state,
    municipality_id_tse,
    name,
    value
from electoral
union all
select
    first_rounds.race_id,
    election_year,
    first_rounds.state,
    first_rounds.municipality_id_tse,
    covariates.name,
    covariates.value
from first_rounds
inner join {{ ref("fct_election_covariates") }} as covariates
    using (election_year, municipality_id_ibge)
where
    not covariates.is_retrospective
    and covariates.name not in (select electoral.name from electoral)
