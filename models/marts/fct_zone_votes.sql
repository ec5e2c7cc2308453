select
    votes.race_id,
    votes.election_year,
    votes.round,
    votes.state,
    votes.municipality_id_tse,
    municipalities.municipality_id_ibge,
    states.is_special_area,
    votes.zone,
    votes.is_transit,
    votes.candidate_number,
    votes.votes,
    if(votes.is_transit or votes.state = 'VT', votes.votes, 0) as transit_votes,
    votes._source_sha256
from {{ ref("int_zone_votes") }} as votes
inner join {{ ref("dim_states") }} as states using (state)
left join {{ ref("dim_municipalities") }} as municipalities using (state, municipality_id_tse)
order by all
