select * exclude (office)
from {{ ref("stg_tse__zone_votes") }}
anti join {{ ref("int_unsupported_races") }} using (race_id)
where race_id is not null
