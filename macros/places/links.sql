{# The links of one round's places: to the election before (1), or to the first round (2). #}
{% macro place_links(round) -%}
with places as (
    select * from {{ ref('dim_places') }}
),

-- A rule's link dates from the newest file that it could have used.
files as (
    select
        office,
        election_year,
        cast(max(retrieved_at) as date) as retrieved_on
    from {{ ref('stg_apura__source_files') }}
    inner join unnest({{ offices() | list }}) as offices (office)
        on office = coalesce({{ dataset_office() }}, office)
    where is_current and (dataset like '%secao' or dataset = 'eleitorado_local_votacao')
    group by all
)

select
    later.race_id,
    later.election_year,
    later.state,
    later.municipality_id_tse,
    later.municipality_id_ibge,
    later.zone,
    later.place_number,
    keys.previous_election_year,
    if(links.link_class = 'C', null, earlier.zone) as previous_zone,
    if(links.link_class = 'C', null, earlier.place_number) as previous_place_number,
    links.link_class,
    links.link_rule,
    roots.zone as aggregate_zone,
    roots.place_number as aggregate_place_number,
    {% for kind in ['code', 'name', 'address', 'sections', 'location'] -%}
        coalesce(verdicts.{{ kind }}_evidence, 'missing') as {{ kind }}_evidence,
    {% endfor -%}
    verdicts.size / nullif(verdicts.previous_size, 0) as size_ratio,
    verdicts.distance_m,
    later.place_name,
    later.address,
    earlier.place_name as previous_place_name,
    earlier.address as previous_address,
    coalesce(links.decided_on, greatest(files.retrieved_on, earlier_files.retrieved_on)) as linked_on,
    links.note
from {{ ref('int_place_links') }} as links
inner join places as later using (place_id)
inner join {{ ref('int_place_keys') }} as keys using (place_id)
left join {{ ref('int_place_verdicts') }} as verdicts using (place_id, previous_place_id)
left join places as earlier on links.previous_place_id = earlier.place_id
left join places as roots on links.aggregate_id = roots.place_id
left join files on keys.office = files.office and later.election_year = files.election_year
left join files as earlier_files
    on keys.office = earlier_files.office and keys.previous_election_year = earlier_files.election_year
where later.round = {{ round }}
{%- endmacro %}
