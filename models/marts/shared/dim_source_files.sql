select
    dataset,
    election_year,
    file_name,
    member,
    url,
    licence,
    retrieved_at,
    generated_at,
    sha256,
    member_sha256,
    etag,
    size_bytes,
    path,
    is_current,
    replaces_sha256
from {{ ref("stg_apura__source_files") }}
order by dataset, election_year, retrieved_at
