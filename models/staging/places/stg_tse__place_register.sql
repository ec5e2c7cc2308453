select
    coalesce(aa_eleicao, ano_eleicao)::integer as election_year,
    coalesce(nr_turno, 1)::integer as round,
    cd_municipio::integer as municipality_id_tse,
    nr_zona::integer as zone,
    nr_secao::integer as section,
    coalesce({{ tse_number('nr_secao_principal') }}, nr_secao)::integer as principal_section,
    {{ tse_number('nr_local_votacao') }}::integer as place_number,
    {{ tse_text('nm_local_votacao') }} as place_name,
    case cd_tipo_local
        when 1 then 'conventional'
        when 2 then 'transit'
        when 3 then 'prison'
        when 4 then 'temporary'
    end as place_type,
    {{ tse_text('ds_endereco') }} as address,
    {{ tse_text('nm_bairro') }} as neighbourhood,
    case when try_cast(nr_cep as integer) > 0 then lpad(nr_cep, 8, '0') end as postcode,
    {{ coordinate('nr_latitude') }} as latitude,
    {{ coordinate('nr_longitude') }} as longitude,
    {{ tse_number('qt_eleitor_secao') }} as registered_electors,
    {{ tse_number('qt_eleitor_eleicao_federal') }} as electorate,
    {{ tse_number('qt_eleitor_eleicao_estadual') }} as state_electorate,
    _source_file,
    _source_sha256
from {{ staged('eleitorado_local_votacao') }}
