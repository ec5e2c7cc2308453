select * exclude (is_presidential, office, is_supplementary)
from {{ ref("stg_tse__zone_turnout") }}
where is_presidential
