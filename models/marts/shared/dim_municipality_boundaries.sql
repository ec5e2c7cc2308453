select
    municipality_id_ibge,
    geometry_geojson
from {{ ref("stg_ibge__boundaries") }}
semi join {{ ref("dim_municipalities") }} using (municipality_id_ibge)
order by municipality_id_ibge
