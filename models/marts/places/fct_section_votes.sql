select
    {{ race_id() }} as race_id,
    election_year,
    round,
    state,
    municipality_id_tse,
    zone,
    section,
    votable_number as candidate_number,
    votes::integer as votes
from {{ ref('stg_tse__section_votes') }}
where votable_number < 95 and votes > 0
