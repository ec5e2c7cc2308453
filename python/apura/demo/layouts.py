"""TSE's headers as they changed over the years, and writing rows in TSE's dialect."""

import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.csv

_BATCH_ROWS = 50_000

_GENERATED = "DT_GERACAO HH_GERACAO"
_ZONE = f"""{_GENERATED} ANO_ELEICAO CD_TIPO_ELEICAO NM_TIPO_ELEICAO NR_TURNO CD_ELEICAO DS_ELEICAO
    DT_ELEICAO TP_ABRANGENCIA SG_UF SG_UE NM_UE CD_MUNICIPIO NM_MUNICIPIO NR_ZONA"""
_CANDIDATE = f"""{_ZONE} CD_CARGO DS_CARGO SQ_CANDIDATO NR_CANDIDATO NM_CANDIDATO NM_URNA_CANDIDATO
    NM_SOCIAL_CANDIDATO CD_SITUACAO_CANDIDATURA DS_SITUACAO_CANDIDATURA CD_DETALHE_SITUACAO_CAND
    DS_DETALHE_SITUACAO_CAND"""
_SECTION = f"""{_ZONE} NR_SECAO CD_CARGO DS_CARGO QT_APTOS QT_COMPARECIMENTO QT_ABSTENCOES
    QT_VOTOS_NOMINAIS QT_VOTOS_BRANCOS QT_VOTOS_NULOS QT_VOTOS_LEGENDA QT_VOTOS_ANULADOS_APU_SEP
    NR_LOCAL_VOTACAO"""
_PROFILE = """NR_ZONA CD_GENERO DS_GENERO CD_ESTADO_CIVIL DS_ESTADO_CIVIL CD_FAIXA_ETARIA
    DS_FAIXA_ETARIA CD_GRAU_ESCOLARIDADE DS_GRAU_ESCOLARIDADE"""
_TRANSFER = f"""{_GENERATED} AA_ELEICAO NR_TURNO TP_TTE TP_ABRANGENCIA_TTE SG_UF_ORIGEM
    CD_MUNICIPIO_ORIGEM NM_MUNICIPIO_ORIGEM"""
_DESTINATION = "SG_UF_DESTINO CD_MUNICIPIO_DESTINO NM_MUNICIPIO_DESTINO"

# For each dataset, its headers by the first year that has them.
_HEADERS: dict[str, dict[int, str]] = {
    "detalhe_votacao_munzona": {
        0: f"""{_ZONE} CD_CARGO DS_CARGO QT_APTOS QT_SECOES QT_SECOES_AGREGADAS QT_APTOS_TOT
            QT_SECOES_TOT QT_COMPARECIMENTO QT_ABSTENCOES ST_VOTO_EM_TRANSITO QT_VOTOS_NOMINAIS
            QT_VOTOS_BRANCOS QT_VOTOS_NULOS QT_VOTOS_LEGENDA QT_VOTOS_PENDENTES QT_VOTOS_ANULADOS
            HH_ULTIMA_TOTALIZACAO DT_ULTIMA_TOTALIZACAO""",
        2018: f"""{_ZONE} CD_CARGO DS_CARGO QT_APTOS QT_SECOES_PRINCIPAIS QT_SECOES_AGREGADAS
            QT_SECOES_NAO_INSTALADAS QT_TOTAL_SECOES QT_COMPARECIMENTO
            QT_ELEITORES_SECOES_NAO_INSTALADAS QT_ABSTENCOES ST_VOTO_EM_TRANSITO QT_VOTOS
            QT_VOTOS_CONCORRENTES QT_TOTAL_VOTOS_VALIDOS QT_VOTOS_NOMINAIS_VALIDOS
            QT_TOTAL_VOTOS_LEG_VALIDOS QT_VOTOS_LEG_VALIDOS QT_VOTOS_NOM_CONVR_LEG_VALIDOS
            QT_TOTAL_VOTOS_ANULADOS QT_VOTOS_NOMINAIS_ANULADOS QT_VOTOS_LEGENDA_ANULADOS
            QT_TOTAL_VOTOS_ANUL_SUBJUD QT_VOTOS_NOMINAIS_ANUL_SUBJUD QT_VOTOS_LEGENDA_ANUL_SUBJUD
            QT_VOTOS_BRANCOS QT_TOTAL_VOTOS_NULOS QT_VOTOS_NULOS QT_VOTOS_NULOS_TECNICOS
            QT_VOTOS_ANULADOS_APU_SEP HH_ULTIMA_TOTALIZACAO DT_ULTIMA_TOTALIZACAO""",
    },
    "votacao_candidato_munzona": {
        0: f"""{_CANDIDATE} TP_AGREMIACAO NR_PARTIDO SG_PARTIDO NM_PARTIDO SQ_COLIGACAO NM_COLIGACAO
            DS_COMPOSICAO_COLIGACAO CD_SIT_TOT_TURNO DS_SIT_TOT_TURNO ST_VOTO_EM_TRANSITO
            QT_VOTOS_NOMINAIS""",
        2018: f"""{_CANDIDATE} CD_SITUACAO_JULGAMENTO DS_SITUACAO_JULGAMENTO CD_SITUACAO_CASSACAO
            DS_SITUACAO_CASSACAO CD_SITUACAO_DCONST_DIPLOMA DS_SITUACAO_DCONST_DIPLOMA
            TP_AGREMIACAO NR_PARTIDO SG_PARTIDO NM_PARTIDO NR_FEDERACAO NM_FEDERACAO SG_FEDERACAO
            DS_COMPOSICAO_FEDERACAO SQ_COLIGACAO NM_COLIGACAO DS_COMPOSICAO_COLIGACAO
            ST_VOTO_EM_TRANSITO QT_VOTOS_NOMINAIS NM_TIPO_DESTINACAO_VOTOS
            QT_VOTOS_NOMINAIS_VALIDOS CD_SIT_TOT_TURNO DS_SIT_TOT_TURNO""",
    },
    "detalhe_votacao_secao": {
        0: _SECTION,
        2018: f"""{_SECTION} NM_LOCAL_VOTACAO DS_LOCAL_VOTACAO_ENDERECO DT_RECEBIMENTO_BU_HOR_TSE
            DT_PRIM_TOT_PARCIAL_HOR_TSE DS_ORIGEM_VOTO ST_SECAO_INSTALADA ST_SECAO_ANULADA
            CD_MODELO_URNA DS_MODELO_URNA""",
    },
    "votacao_secao": {
        0: f"""{_ZONE} NR_SECAO CD_CARGO DS_CARGO NR_VOTAVEL NM_VOTAVEL QT_VOTOS NR_LOCAL_VOTACAO
            SQ_CANDIDATO NM_LOCAL_VOTACAO DS_LOCAL_VOTACAO_ENDERECO"""
    },
    "eleitorado_local_votacao": {
        0: f"""{_GENERATED} AA_ELEICAO DT_ELEICAO DS_ELEICAO NR_TURNO SG_UF CD_MUNICIPIO
            NM_MUNICIPIO NR_ZONA NR_SECAO CD_TIPO_SECAO_AGREGADA DS_TIPO_SECAO_AGREGADA
            NR_SECAO_PRINCIPAL NR_LOCAL_VOTACAO NM_LOCAL_VOTACAO CD_TIPO_LOCAL DS_TIPO_LOCAL
            DS_ENDERECO NM_BAIRRO NR_CEP NR_TELEFONE_LOCAL NR_LATITUDE NR_LONGITUDE
            CD_SITU_LOCAL_VOTACAO DS_SITU_LOCAL_VOTACAO CD_SITU_ZONA DS_SITU_ZONA CD_SITU_SECAO
            DS_SITU_SECAO CD_SITU_LOCALIDADE DS_SITU_LOCALIDADE CD_SITU_SECAO_ACESSIBILIDADE
            DS_SITU_SECAO_ACESSIBILIDADE QT_ELEITOR_SECAO QT_ELEITOR_ELEICAO_FEDERAL
            QT_ELEITOR_ELEICAO_ESTADUAL QT_ELEITOR_ELEICAO_MUNICIPAL NR_LOCAL_VOTACAO_ORIGINAL
            NM_LOCAL_VOTACAO_ORIGINAL DS_ENDERECO_LOCVT_ORIGINAL"""
    },
    "perfil_eleitorado": {
        0: f"""{_GENERATED} ANO_ELEICAO SG_UF CD_MUNICIPIO NM_MUNICIPIO CD_MUN_SIT_BIOMETRICA
            DS_MUN_SIT_BIOMETRICA {_PROFILE} QT_ELEITORES_PERFIL QT_ELEITORES_BIOMETRIA
            QT_ELEITORES_DEFICIENCIA QT_ELEITORES_INC_NM_SOCIAL""",
        2022: f"""{_GENERATED} AA_ELEICAO SG_UF CD_MUNICIPIO NM_MUNICIPIO {_PROFILE} CD_RACA_COR
            DS_RACA_COR CD_IDENTIDADE_GENERO DS_IDENTIDADE_GENERO CD_QUILOMBOLA DS_QUILOMBOLA
            CD_INTERPRETE_LIBRAS DS_INTERPRETE_LIBRAS TP_OBRIGATORIEDADE_VOTO QT_ELEITORES
            QT_ELEITORES_BIOMETRIA QT_ELEITORES_DEFICIENCIA QT_ELEITORES_NOME_SOCIAL""",
    },
    "transferencia_temporaria": {2018: f"{_TRANSFER} {_DESTINATION} QT_ELEITOR"},
    "transf_temporaria_secao": {
        2018: f"""{_TRANSFER} NR_ZONA_ORIGEM NR_SECAO_ORIGEM {_DESTINATION} NR_ZONA_DESTINO
            NR_SECAO_DESTINO QT_ELEITOR"""
    },
    "municipio_tse_ibge": {
        0: f"""{_GENERATED} CD_UF_TSE CD_UF_IBGE SG_UF NM_UF CD_MUNICIPIO_TSE NM_MUNICIPIO_TSE
            CD_MUNICIPIO_IBGE NM_MUNICIPIO_IBGE"""
    },
}


def header(dataset: str, year: int) -> list[str]:
    """The dataset's columns in that year; none if TSE did not publish it yet."""
    published = [columns for since, columns in _HEADERS[dataset].items() if since <= year]
    return published[-1].split() if published else []


def write_zip(
    path: Path,
    members: Mapping[str, Iterable[pd.DataFrame]],
    columns: Sequence[str],
    constants: Mapping[str, str | int],
) -> None:
    """Write each member from its parts.

    A column comes from the rows, else from `constants`, else it is 0 if a count and null if not.
    """
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, parts in members.items():
            # A member opened by name is dated 1980, so the same rows give the same hash.
            with archive.open(name, "w", force_zip64=True) as member:
                member.write(";".join(f'"{column}"' for column in columns).encode() + b"\r\n")
                for part in parts:
                    for start in range(0, len(part), _BATCH_ROWS):
                        rows = part.iloc[start : start + _BATCH_ROWS]
                        member.write(_lines(rows, columns, constants))


def _lines(rows: pd.DataFrame, columns: Sequence[str], constants: Mapping[str, str | int]) -> bytes:
    def absent(column: str) -> str | int:
        return {"QT": 0, "CD": -1, "NR": -1, "SQ": -1}.get(column[:2], "#NULO#")

    table = pa.table(
        {
            column: pa.array(rows[column])
            if column in rows
            else pa.repeat(constants.get(column, absent(column)), len(rows))
            for column in columns
        }
    )
    text = pa.BufferOutputStream()
    dialect = pyarrow.csv.WriteOptions(include_header=False, delimiter=";", eol="\r\n")
    pyarrow.csv.write_csv(table, text, dialect)
    return str(text.getvalue(), "utf-8").encode("latin-1")
