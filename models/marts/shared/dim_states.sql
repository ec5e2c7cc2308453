select
    state,
    state_name,
    region,
    region is null as is_special_area
from {{ ref("states") }}
