-- Each coalesce reads the current layout, then the intermediate names, then the 34 columns.
-- A special category that a layout lacks counts as zero: any such votes show as a residual.
-- Old years in the current layout have zeros for totals, and the counts in their components.
select
    ano_eleicao::integer as election_year,
    nr_turno::integer as round,
    {{ tse_date("dt_eleicao") }} as election_date,
    upper(trim(sg_uf)) as state,
    cd_municipio::integer as municipality_id_tse,
    {{ tse_text("nm_municipio") }} as municipality_name,
    nr_zona::integer as zone,
    coalesce(upper(st_voto_em_transito) = 'S', false) as is_transit,
    office,
    if(is_in_race, {{ race_id() }}, null) as race_id,
    coalesce(cd_tipo_eleicao = 1, false) as is_supplementary,
    coalesce(cd_cargo = 11, false) as is_for_mayor,
    {{ tse_number("qt_aptos") }} as electorate,
    {{ tse_number("qt_comparecimento") }} as turnout,
    {{ tse_number("qt_abstencoes") }} as abstentions,
    coalesce(
        nullif({{ tse_number("qt_total_votos_validos") }}, 0),
        {{ tse_number("qt_votos_validos") }},
        {{ tse_number("qt_votos_nominais_validos") }},
        {{ tse_number("qt_votos_nominais") }} + greatest(qt_votos_legenda, 0),
        {{ tse_number("qt_total_votos_validos") }}
    ) as valid_votes,
    {{ tse_number("qt_votos_brancos") }} as blank_votes,
    greatest(qt_total_votos_anul_subjud, 0) as sub_judice_votes,
    greatest(qt_total_votos_anulados, qt_votos_anulados, 0) + sub_judice_votes as annulled_votes,
    greatest(qt_votos_anulados_apu_sep, qt_votos_pendentes, 0) as separate_votes,
    -- The 34 columns have no place for the votes of a candidate who was ruled out, as several for
    -- governor were. They are what turnout has over the other kinds of vote.
    if(
        office != 'president'
        and coalesce(qt_total_votos_nulos, qt_votos_nulos_tecnicos, qt_votos_nulo_tecnico) is null,
        greatest(
            turnout - valid_votes - blank_votes - qt_votos_nulos - annulled_votes - separate_votes,
            0
        ),
        null
    ) as inferred_null_votes,
    coalesce(
        {{ tse_number("qt_votos_nulos_tecnicos") }},
        {{ tse_number("qt_votos_nulo_tecnico") }},
        inferred_null_votes
    ) as technical_null_votes,
    coalesce(
        nullif({{ tse_number("qt_total_votos_nulos") }}, 0),
        {{ tse_number("qt_votos_nulos") }} + coalesce(technical_null_votes, 0),
        {{ tse_number("qt_total_votos_nulos") }}
    ) as null_votes,
    coalesce(
        {{ tse_number("qt_eleitores_secoes_nao_instaladas") }},
        qt_aptos - {{ tse_number("qt_aptos_tot") }},
        0
    ) as uninstalled_electors,
    {{ tse_number("coalesce(qt_secoes_principais, qt_secoes)") }} as sections,
    {{ tse_number("qt_secoes_agregadas") }} as aggregated_sections,
    coalesce(
        {{ tse_number("qt_secoes_nao_instaladas") }},
        {{ tse_number("qt_secoes") }} - {{ tse_number("qt_secoes_tot") }}
    ) as uninstalled_sections,
    _source_file,
    _source_sha256
from {{ staged_results("detalhe_votacao_munzona") }}
