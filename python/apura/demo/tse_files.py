"""An invented election as the files that TSE would publish for it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd

from apura.demo import governors, tse_rows
from apura.demo.geography import STATE_CODES
from apura.demo.layouts import header, write_zip
from apura.demo.registers import Register
from apura.demo.votes import CANDIDATES, Votes
from apura.races import NATION, TERM_YEARS

_GOVERNOR = {"TP_ABRANGENCIA": "E", "CD_CARGO": 3, "DS_CARGO": "Governador"}
_MAYOR = {"TP_ABRANGENCIA": "M", "CD_CARGO": 11, "DS_CARGO": "Prefeito"}
_SUPPLEMENTARY = {"CD_TIPO_ELEICAO": 1, "NM_TIPO_ELEICAO": "Eleição Suplementar", "NR_TURNO": 1}

Parts = Iterable[pd.DataFrame]


@dataclass(frozen=True)
class InventedElection:
    """`new_mayor` is the TSE code of a municipality that also elects a mayor on runoff day."""

    year: int
    municipalities: pd.DataFrame
    register: Register
    votes: Votes
    governors: dict[int, pd.DataFrame]
    ruled_out: int | None = None
    new_mayor: int | None = None


def write_election(
    folder: Path, election: InventedElection, has_section_files: bool, rng: np.random.Generator
) -> None:
    year, ruled_out = election.year, election.ruled_out
    write = partial(_write, folder, year)
    sections = tse_rows.by_section(year, election.municipalities, election.register)
    rounds = tse_rows.by_round(year, sections, election.votes.rounds)
    zones = [tse_rows.by_zone(rows, ruled_out) for rows in rounds]
    state_rounds = [
        rows.assign(**_GOVERNOR, SG_UE=rows["SG_UF"], NM_UE=rows["SG_UF"], CD_ELEICAO=code)
        for code, rows in enumerate(
            tse_rows.by_round(year, sections, election.governors), year * 10 + 3
        )
    ]
    state_zones = [tse_rows.by_zone(rows, None) for rows in state_rounds]
    write("detalhe_votacao_munzona", _both_offices(zones, state_zones))
    votes = tse_rows.zone_votes(zones, CANDIDATES, ruled_out)
    state_votes = tse_rows.zone_votes(state_zones, governors.CANDIDATES, None)
    write("votacao_candidato_munzona", _both_offices(list(votes), list(state_votes)))
    write("perfil_eleitorado", {"": tse_rows.profiles(sections, rng)})
    transfers = tse_rows.transfers(sections, election.votes.travellers)
    coarse = [column for column in transfers if not column.startswith(("NR_Z", "NR_S", "QT_"))]
    summed = transfers.groupby(coarse)["QT_ELEITOR"].sum().reset_index()
    write("transferencia_temporaria", {"": [summed]})
    if election.new_mayor:
        ballot = zones[1][zones[1]["CD_MUNICIPIO"].astype(int) == election.new_mayor]
        members = _by_state([ballot.assign(**_MAYOR, **_SUPPLEMENTARY)])
        _write(folder, year - TERM_YEARS // 2, "detalhe_votacao_munzona", members)
    if has_section_files:
        write("transf_temporaria_secao", {"": [transfers]})
        timed = (tse_rows.timed(rows, rng) for rows in rounds)
        write("detalhe_votacao_secao", {**_by_state(state_rounds), NATION: timed})
        write("votacao_secao", {NATION: tse_rows.section_votes(rounds, CANDIDATES)}, NATION)
        for state, held in _by_state(state_rounds).items():
            write(
                "votacao_secao", {state: tse_rows.section_votes(held, governors.CANDIDATES)}, state
            )
        write("eleitorado_local_votacao", {"": tse_rows.place_register(rounds, year)})


def _by_state(parts: Parts) -> dict[str, list[pd.DataFrame]]:
    states: dict[str, list[pd.DataFrame]] = {}
    for part in parts:
        for state, rows in part.groupby("SG_UF"):
            states.setdefault(str(state), []).append(rows)
    return states


def _both_offices(president: Parts, by_state: Parts) -> dict[str, Parts]:
    return {"BRASIL": chain(president, by_state), **_by_state(by_state), NATION: president}


def _write(
    folder: Path, year: int, dataset: str, members: Mapping[str, Parts], zip_area: str = ""
) -> None:
    """`members` are by area, which is empty for a set with one member."""

    def name(area: str) -> str:
        return f"{dataset}_{year}_{area}".rstrip("_")

    if columns := header(dataset, year):
        named = {f"{name(area)}.csv": parts for area, parts in members.items()}
        write_zip(folder / f"{name(zip_area)}.zip", named, columns, _labels(year))


def write_code_table(folder: Path, municipalities: pd.DataFrame, year: int) -> None:
    rows = pd.DataFrame(
        {
            "CD_UF_TSE": municipalities["state"].map(STATE_CODES),
            "CD_UF_IBGE": municipalities["state"].map(STATE_CODES),
            "SG_UF": municipalities["state"],
            "NM_UF": municipalities["state"],
            "CD_MUNICIPIO_TSE": municipalities["municipality_id_tse"].astype(str).str.zfill(5),
            "NM_MUNICIPIO_TSE": municipalities["municipality_name"],
            "CD_MUNICIPIO_IBGE": municipalities["municipality_id_ibge"],
            "NM_MUNICIPIO_IBGE": municipalities["municipality_name"],
        }
    )
    name = "municipio_tse_ibge"
    write_zip(folder / f"{name}.zip", {f"{name}.csv": [rows]}, header(name, year), _labels(year))


def _labels(year: int) -> dict[str, str | int]:
    """The columns that are the same on every row."""
    return {
        "DT_GERACAO": f"15/11/{year}",
        "HH_GERACAO": "12:00:00",
        "ANO_ELEICAO": year,
        "AA_ELEICAO": year,
        "CD_TIPO_ELEICAO": 2,
        "NM_TIPO_ELEICAO": "Eleição Ordinária",
        "DS_ELEICAO": f"ELEIÇÃO INVENTADA {year}",
        "TP_ABRANGENCIA": "F",
        "SG_UE": "BR",
        "NM_UE": "BRASIL",
        "CD_CARGO": 1,
        "DS_CARGO": "Presidente",
        "NM_TIPO_DESTINACAO_VOTOS": "Válido",
        "DS_ORIGEM_VOTO": "Urna Eletrônica",
        "ST_SECAO_ANULADA": "Não",
        "CD_TIPO_SECAO_AGREGADA": 1,
        "DS_TIPO_SECAO_AGREGADA": "Principal",
        "CD_SITU_LOCAL_VOTACAO": 1,
        "DS_SITU_LOCAL_VOTACAO": "ATIVO",
        "TP_TTE": "Voto em Trânsito",
    }
