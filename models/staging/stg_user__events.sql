select
    election_year::integer as election_year,
    municipality_id_ibge::integer as municipality_id_ibge,
    name,
    value,
    evidence,
    _source_file
from {{ staged("events", latest_by="staged.election_year, municipality_id_ibge, name") }}
