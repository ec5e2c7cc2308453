select
    votes._source_file,
    votes.election_year,
    votes.round,
    votes.state,
    votes.municipality_id_tse,
    votes.zone,
    votes.candidate_votes
from {{ ref("int_zone_candidate_totals") }} as votes
inner join {{ ref("int_round_coverage") }} as coverage using (race_id, round)
anti join {{ ref("int_zone_turnout") }}
    using (race_id, round, state, municipality_id_tse, zone, is_transit)
where coverage.has_turnout and votes.candidate_votes > 0
