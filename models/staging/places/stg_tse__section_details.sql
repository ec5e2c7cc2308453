select
    office,
    {{ tse_zone_key() }},
    nr_secao::integer as section,
    {{ tse_number('nr_local_votacao') }}::integer as place_number,
    {{ tse_number('qt_aptos') }} as electorate,
    {{ tse_number('qt_comparecimento') }} as turnout,
    {{ tse_number('qt_abstencoes') }} as abstentions,
    try_strptime(dt_recebimento_bu_hor_tse, '%d/%m/%Y %H:%M:%S') as received_at,
    try_strptime(dt_prim_tot_parcial_hor_tse, '%d/%m/%Y %H:%M:%S') as counted_at,
    'UE' || {{ tse_number('cd_modelo_urna') }} as machine_model,
    _source_file,
    _source_sha256
from {{ staged_results('detalhe_votacao_secao') }}
where is_in_race
