select * exclude (office, is_supplementary, is_for_mayor)
from {{ ref("stg_tse__zone_turnout") }}
anti join {{ ref("int_unsupported_races") }} using (race_id)
where race_id is not null
