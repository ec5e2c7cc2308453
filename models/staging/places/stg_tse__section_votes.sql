select
    office,
    {{ tse_zone_key() }},
    nr_secao::integer as section,
    {{ tse_number('nr_local_votacao') }}::integer as place_number,
    {{ tse_text('nm_local_votacao') }} as place_name,
    {{ tse_text('ds_local_votacao_endereco') }} as address,
    nr_votavel::integer as votable_number,
    {{ tse_number('qt_votos') }} as votes,
    _source_file,
    _source_sha256
from {{ staged_results('votacao_secao') }}
where is_in_race
