select
    votes.race_id,
    votes.election_year,
    votes.round,
    votes.state,
    votes.municipality_id_tse,
    votes.zone,
    votes.is_transit,
    sum(votes.votes)::bigint as candidate_votes,
    sum(if(votes.candidate_number = elections.finalist_a_number, votes.votes, 0))::bigint
        as finalist_a_votes,
    sum(if(votes.candidate_number = elections.finalist_b_number, votes.votes, 0))::bigint
        as finalist_b_votes,
    min(votes._source_file) as _source_file,
    min(votes._source_sha256) as _source_sha256
from {{ ref("int_zone_votes") }} as votes
inner join {{ ref("dim_elections") }} as elections
    on votes.race_id = elections.race_id
group by all
