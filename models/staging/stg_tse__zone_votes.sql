select
    {{ tse_zone_key() }},
    coalesce(upper(st_voto_em_transito) = 'S', false) as is_transit,
    office,
    if(is_in_race, {{ race_id() }}, null) as race_id,
    nr_candidato::integer as candidate_number,
    coalesce({{ tse_text("nm_urna_candidato") }}, {{ tse_text("nm_candidato") }}) as candidate_name,
    {{ tse_text("sg_partido") }} as party,
    -- Older layouts do not set valid votes apart; the candidate identity checks their sum.
    coalesce(
        {{ tse_number("qt_votos_nominais_validos") }},
        case when regexp_matches(nm_tipo_destinacao_votos, '^(anulado|nulo)', 'i') then 0 end,
        {{ tse_number("qt_votos_nominais") }}
    ) as votes,
    _source_file,
    _source_sha256
from {{ staged_results("votacao_candidato_munzona") }}
