with transfers as (
    {{ transfers_by_race(ref('stg_tse__section_transfers')) }}
),

sections as (
    select * from {{ ref('int_section_places') }}
)

select
    transfers.race_id,
    transfers.election_year,
    transfers.round,
    transfers.transfer_kind,
    {% for side in ['origin', 'destination'] %}
        transfers.{{ side }}_municipality_id_tse,
        transfers.{{ side }}_zone,
        {{ side }}s.place_number as {{ side }}_place_number,
    {% endfor %}
    sum(transfers.electors)::bigint as electors
from transfers
{% for side in ['origin', 'destination'] %}
    left join sections as {{ side }}s
        on
            transfers.race_id = {{ side }}s.race_id
            and transfers.round = {{ side }}s.round
            and transfers.{{ side }}_municipality_id_tse = {{ side }}s.municipality_id_tse
            and transfers.{{ side }}_zone = {{ side }}s.zone
            and transfers.{{ side }}_section = {{ side }}s.section
{% endfor %}
group by all
