-- A city abroad can have electors and no vote rows, which is zero votes. A round whose vote
-- file is not loaded has unknown votes.
{% set has_finalists = "coverage.has_votes and elections.finalists = 2" %}

select
    zones.race_id,
    zones.election_year,
    zones.round,
    zones.state,
    zones.municipality_id_tse,
    municipalities.municipality_id_ibge,
    municipalities.municipality_name,
    municipalities.is_special_area,
    zones.zone,
    zones.is_transit,
    zones.electorate,
    zones.turnout,
    zones.abstentions,
    zones.valid_votes,
    zones.blank_votes,
    zones.null_votes,
    zones.technical_null_votes,
    zones.uninstalled_electors,
    zones.annulled_votes,
    zones.sub_judice_votes,
    zones.separate_votes,
    if({{ has_finalists }}, coalesce(votes.finalist_a_votes, 0), null) as finalist_a_votes,
    if({{ has_finalists }}, coalesce(votes.finalist_b_votes, 0), null) as finalist_b_votes,
    if(
        {{ has_finalists }},
        coalesce(votes.candidate_votes - votes.finalist_a_votes - votes.finalist_b_votes, 0),
        null
    ) as other_candidates_votes,
    zones.sections,
    zones.aggregated_sections,
    zones.uninstalled_sections,
    if(zones.is_transit or zones.state = 'VT', zones.electorate, 0) as transit_electorate,
    if(zones.is_transit or zones.state = 'VT', zones.turnout, 0) as transit_turnout,
    {{ electorate_residual() }} as electorate_residual,
    {{ turnout_residual() }} as turnout_residual,
    if(coverage.has_votes, zones.valid_votes - coalesce(votes.candidate_votes, 0), null)
        as candidate_residual,
    zones._source_sha256
from {{ ref("int_zone_turnout") }} as zones
inner join {{ ref("dim_elections") }} as elections using (race_id)
inner join {{ ref("int_round_coverage") }} as coverage using (race_id, round)
inner join {{ ref("dim_municipalities") }} as municipalities using (state, municipality_id_tse)
left join {{ ref("int_zone_candidate_totals") }} as votes
    using (race_id, round, state, municipality_id_tse, zone, is_transit)
order by all
