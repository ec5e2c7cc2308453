select
    sections.race_id,
    sections.election_year,
    sections.round,
    sections.state,
    sections.municipality_id_tse,
    sections.municipality_id_ibge,
    sections.zone,
    sections.place_number,
    section_votes.candidate_number,
    sum(section_votes.votes)::bigint as votes
from {{ ref('fct_section_votes') }} as section_votes
inner join {{ ref('fct_section_rounds') }} as sections
    using (race_id, round, state, municipality_id_tse, zone, section)
where sections.place_number is not null
group by all
