"""TSE's open-data sets: where each is published, and which of its columns are staged."""

from dataclasses import dataclass, replace
from functools import cached_property

import pyarrow as pa

from apura.races import NATION, Office

CDN = "https://cdn.tse.jus.br/estatistica/sead"
LICENCE = "CC BY (Tribunal Superior Eleitoral)"
_STATES = "ac al am ap ba ce df es go ma mg ms mt pa pb pe pi pr rj rn ro rr rs sc se sp to"
STATES = tuple(_STATES.split())

_INTEGER_PREFIXES = ("qt_", "nr_", "cd_", "ano_", "aa_")
_TEXT_DESPITE_PREFIX = ("nr_latitude", "nr_longitude", "nr_cep")
_GENERATION = "dt_geracao hh_geracao"


@dataclass(frozen=True)
class TseDataset:
    """Columns are separated by spaces; `a|b` are one column's names in different layouts.

    `stem` starts the names of TSE's files. A set of results has an `office`: `_BR` holds the
    President, and the state files hold the other offices. The other sets serve every office.
    """

    stem: str
    folder: str
    required: str
    optional: str = ""
    office: Office | None = None
    is_by_section: bool = False
    is_yearly: bool = True
    has_zip_by_area: bool = False

    @property
    def name(self) -> str:
        return self.office.schema(self.stem) if self.office else self.stem

    @cached_property
    def schema(self) -> pa.Schema:
        names = f"{_GENERATION} {self.required} {self.optional}".replace("|", " ").split()
        return pa.schema((name, _column_type(name)) for name in names)

    def url(self, year: int | None, base: str = CDN, state: str = "") -> str:
        stem = f"{self.stem}_{year}" if self.is_yearly else self.stem
        area = f"_{state.upper() or NATION}" if self.has_zip_by_area else ""
        return f"{base.rstrip('/')}/odsele/{self.folder}/{stem}{area}.zip"


def _column_type(name: str) -> pa.DataType:
    is_integer = name.startswith(_INTEGER_PREFIXES) and name not in _TEXT_DESPITE_PREFIX
    return pa.int64() if is_integer else pa.string()


_ZONE = "ano_eleicao cd_tipo_eleicao nr_turno cd_cargo sg_uf cd_municipio nr_zona"
_ELECTION = "cd_eleicao dt_eleicao nm_municipio"
_PLACE = "cd_eleicao dt_eleicao nr_local_votacao nm_local_votacao ds_local_votacao_endereco"
_TRANSFER = "aa_eleicao|ano_eleicao nr_turno cd_municipio_origem cd_municipio_destino qt_eleitor"
_TRANSFER_DETAILS = "tp_tte tp_abrangencia_tte sg_uf_origem sg_uf_destino"

TSE_DATASETS = {
    dataset.name: dataset
    for dataset in (
        TseDataset(
            "municipio_tse_ibge",
            folder="municipio_tse_ibge",
            required="sg_uf cd_municipio_tse cd_municipio_ibge nm_municipio_ibge",
            optional="cd_uf_ibge nm_uf nm_municipio_tse",
            is_yearly=False,
        ),
        TseDataset(
            "detalhe_votacao_munzona",
            folder="detalhe_votacao_munzona",
            required=f"""{_ZONE} qt_aptos qt_comparecimento qt_abstencoes qt_votos_brancos
                qt_total_votos_validos|qt_votos_validos|qt_votos_nominais
                qt_total_votos_nulos|qt_votos_nulos""",
            optional=f"""{_ELECTION} st_voto_em_transito qt_aptos_tot
                qt_secoes_principais|qt_secoes qt_secoes_agregadas qt_secoes_nao_instaladas
                qt_total_secoes qt_secoes_tot qt_eleitores_secoes_nao_instaladas
                qt_votos qt_votos_concorrentes qt_votos_nominais_validos qt_votos_legenda
                qt_total_votos_anulados|qt_votos_anulados qt_total_votos_anul_subjud
                qt_votos_nulos_tecnicos|qt_votos_nulo_tecnico qt_votos_anulados_apu_sep
                qt_votos_pendentes dt_ultima_totalizacao hh_ultima_totalizacao""",
            office=Office.PRESIDENT,
        ),
        TseDataset(
            "votacao_candidato_munzona",
            folder="votacao_candidato_munzona",
            required=f"{_ZONE} nr_candidato qt_votos_nominais_validos|qt_votos_nominais",
            optional=f"""{_ELECTION} st_voto_em_transito nm_candidato nm_urna_candidato
                nr_partido sg_partido nm_tipo_destinacao_votos cd_sit_tot_turno""",
            office=Office.PRESIDENT,
        ),
        TseDataset(
            "perfil_eleitorado",
            folder="perfil_eleitorado",
            required="aa_eleicao|ano_eleicao sg_uf cd_municipio qt_eleitores|qt_eleitores_perfil",
            optional="""nr_zona cd_genero cd_estado_civil cd_faixa_etaria cd_grau_escolaridade
                cd_raca_cor cd_mun_sit_biometrica qt_eleitores_biometria
                qt_eleitores_deficiencia""",
        ),
        TseDataset(
            "transferencia_temporaria",
            folder="perfil_eleitor_tte",
            required=_TRANSFER,
            optional=_TRANSFER_DETAILS,
        ),
        TseDataset(
            "votacao_secao",
            folder="votacao_secao",
            required=f"{_ZONE} nr_secao nr_votavel qt_votos",
            optional=_PLACE,
            office=Office.PRESIDENT,
            is_by_section=True,
            has_zip_by_area=True,
        ),
        TseDataset(
            "detalhe_votacao_secao",
            folder="detalhe_votacao_secao",
            required=f"""{_ZONE} nr_secao qt_aptos qt_comparecimento qt_abstencoes
                qt_votos_nominais qt_votos_brancos qt_votos_nulos""",
            optional=f"""{_PLACE} qt_votos_legenda qt_votos_anulados_apu_sep
                dt_recebimento_bu_hor_tse dt_prim_tot_parcial_hor_tse ds_origem_voto
                st_secao_instalada st_secao_anulada cd_modelo_urna ds_modelo_urna""",
            office=Office.PRESIDENT,
            is_by_section=True,
        ),
        # NR_TELEFONE_LOCAL stays out: it can hold people's mobile numbers.
        TseDataset(
            "eleitorado_local_votacao",
            folder="eleitorado_locais_votacao",
            required="""aa_eleicao|ano_eleicao sg_uf cd_municipio nr_zona nr_secao
                nr_local_votacao nm_local_votacao""",
            optional="""nr_turno dt_eleicao nm_municipio cd_tipo_secao_agregada nr_secao_principal
                cd_tipo_local ds_tipo_local ds_endereco nm_bairro nr_cep nr_latitude nr_longitude
                cd_situ_local_votacao cd_situ_secao qt_eleitor_secao qt_eleitor_eleicao_federal
                qt_eleitor_eleicao_estadual
                nr_local_votacao_original nm_local_votacao_original ds_endereco_locvt_original""",
            is_by_section=True,
        ),
        TseDataset(
            "transf_temporaria_secao",
            folder="perfil_eleitor_tte",
            required=f"{_TRANSFER} nr_zona_origem nr_secao_origem nr_zona_destino nr_secao_destino",
            optional=_TRANSFER_DETAILS,
            is_by_section=True,
        ),
    )
}
TSE_DATASETS |= {
    Office.GOVERNOR.schema(dataset.stem): replace(dataset, office=Office.GOVERNOR)
    for dataset in TSE_DATASETS.values()
    if dataset.office
}
