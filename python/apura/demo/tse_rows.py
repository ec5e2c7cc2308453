"""An invented election's counts as rows under TSE's column names."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from itertools import product

import numpy as np
import pandas as pd

from apura.demo.registers import ORDINARY, PRISON, TRANSIT, Register
from apura.warehouse.calendar import ELECTION_MONTH

# TSE's habits by year: transit votes as a state of their own, then as flagged rows, then
# counted in the section that received them.
_LAST_TRANSIT_STATE_YEAR = 2010
_LAST_TRANSIT_ROWS_YEAR = 2014
_FIRST_COORDINATES_YEAR = 2018
_FIRST_MACHINE_MODELS_YEAR = 2022
_FIRST_DECIMAL_COMMA_YEAR = 2026

_TRANSIT_CODE_OFFSET = 90_000
_AGGREGATED_NUMBER_OFFSET = 1_000
_PLACE_TYPES = {ORDINARY: "Convencional", TRANSIT: "Voto em trânsito", PRISON: "Preso provisório"}
_NON_CANDIDATES = {"blank": (95, "VOTO BRANCO"), "null": (96, "VOTO NULO")}
_MUNICIPALITY = ["SG_UF", "CD_MUNICIPIO", "NM_MUNICIPIO"]
_ZONE = [*_MUNICIPALITY, "NR_ZONA"]
_ROUND = ["NR_TURNO", "CD_ELEICAO", "DT_ELEICAO"]
_OFFICE = ["TP_ABRANGENCIA", "SG_UE", "NM_UE", "CD_CARGO", "DS_CARGO"]

_GENDERS = {2: ("MASCULINO", 0.48), 4: ("FEMININO", 0.52)}
_AGES = {2124: ("21 a 24 anos", 0.3), 4044: ("40 a 44 anos", 0.58), 7074: ("70 a 74 anos", 0.12)}
_SCHOOLING = {
    1: ("ANALFABETO", 0.06),
    6: ("ENSINO MÉDIO COMPLETO", 0.82),
    8: ("SUPERIOR COMPLETO", 0.12),
}


def voting_day(year: int, round_number: int) -> date:
    """The first Sunday of October, or the last."""
    if round_number == 1:
        first = date(year, ELECTION_MONTH, 1)
        return first + timedelta(6 - first.weekday())
    last = date(year, ELECTION_MONTH, 31)
    return last - timedelta(last.isoweekday() % 7)


def by_section(year: int, municipalities: pd.DataFrame, register: Register) -> pd.DataFrame:
    """Each section with its place and municipality, under TSE's column names."""
    sections = register.sections
    places = register.places.iloc[sections["place"]].reset_index(drop=True)
    municipalities = municipalities.iloc[places["municipality"]].reset_index(drop=True)
    rows = sections.assign(
        SG_UF=municipalities["state"],
        CD_MUNICIPIO=municipalities["municipality_id_tse"],
        NM_MUNICIPIO=municipalities["municipality_name"].str.upper(),
        NR_ZONA=places["zone"],
        NR_SECAO=sections["section"],
        NR_LOCAL_VOTACAO=places["place_number"],
        NM_LOCAL_VOTACAO=places["place_name"],
        DS_LOCAL_VOTACAO_ENDERECO=places["address"],
        NM_BAIRRO=places["neighbourhood"],
        CD_TIPO_LOCAL=places["place_type"],
        ST_VOTO_EM_TRANSITO="N",
        longitude=places["longitude"],
        latitude=places["latitude"],
        wealth=municipalities["wealth"] + places["lean"],
    )
    in_transit = places["place_type"] == TRANSIT
    if year <= _LAST_TRANSIT_ROWS_YEAR:
        rows.loc[in_transit, "ST_VOTO_EM_TRANSITO"] = "S"
    if year <= _LAST_TRANSIT_STATE_YEAR:
        rows.loc[in_transit, "CD_MUNICIPIO"] = _TRANSIT_CODE_OFFSET + np.arange(in_transit.sum())
        rows.loc[in_transit, "SG_UF"] = "VT"
    if year >= _FIRST_MACHINE_MODELS_YEAR:
        # New machines go to whole municipalities, richer ones more often, and to half of a capital.
        is_chosen = municipalities["wealth"] + municipalities["municipality_id_tse"] % 3 > 1.5
        has_new = np.where(municipalities["is_capital"], rows["section"] % 2, is_chosen)
        rows["CD_MODELO_URNA"] = np.where(has_new, 2020, 2015)
        rows["DS_MODELO_URNA"] = "UE " + rows["CD_MODELO_URNA"].astype(str)
    return rows


def by_round(
    year: int, sections: pd.DataFrame, counts: Mapping[int, pd.DataFrame]
) -> list[pd.DataFrame]:
    return [_round(year, number, sections, rows) for number, rows in counts.items()]


def _round(year: int, number: int, sections: pd.DataFrame, counts: pd.DataFrame) -> pd.DataFrame:
    nominal = counts.filter(like="votes_").sum(axis=1)
    return sections.join(counts, how="inner").assign(
        NR_TURNO=number,
        CD_ELEICAO=year * 10 + number,
        DT_ELEICAO=f"{voting_day(year, number):%d/%m/%Y}",
        QT_APTOS=counts["electorate"],
        QT_COMPARECIMENTO=nominal + counts["blank"] + counts["null"],
        QT_ABSTENCOES=counts["abstentions"],
        QT_VOTOS_NOMINAIS=nominal,
        QT_VOTOS_BRANCOS=counts["blank"],
        QT_VOTOS_NULOS=counts["null"],
    )


def by_zone(rows: pd.DataFrame, ruled_out: int | None) -> pd.DataFrame:
    counts = rows.filter(regex="^(QT_|votes_)").assign(
        QT_SECOES=rows["count"],
        QT_SECOES_AGREGADAS=rows["hosts_aggregated"],
        QT_SECOES_NAO_INSTALADAS=rows["count"] * ~rows["is_installed"],
        QT_ELEITORES_SECOES_NAO_INSTALADAS=rows["QT_APTOS"] * ~rows["is_installed"],
    )
    labels = (*_ROUND, *_ZONE, "ST_VOTO_EM_TRANSITO", *_OFFICE)
    key = [rows[column] for column in labels if column in rows]
    zones = counts.groupby(key).sum().reset_index()
    technical = zones.get(f"votes_{ruled_out}", 0)
    valid = zones["QT_VOTOS_NOMINAIS"] - technical
    return zones.assign(
        CD_MUNICIPIO=zones["CD_MUNICIPIO"].astype(str).str.zfill(5),
        QT_APTOS_TOT=zones["QT_APTOS"] - zones["QT_ELEITORES_SECOES_NAO_INSTALADAS"],
        QT_SECOES_TOT=zones["QT_SECOES"] - zones["QT_SECOES_NAO_INSTALADAS"],
        QT_SECOES_PRINCIPAIS=zones["QT_SECOES"],
        QT_TOTAL_SECOES=zones["QT_SECOES"] + zones["QT_SECOES_AGREGADAS"],
        QT_VOTOS=zones["QT_COMPARECIMENTO"],
        QT_VOTOS_CONCORRENTES=valid,
        QT_TOTAL_VOTOS_VALIDOS=valid,
        QT_VOTOS_NOMINAIS_VALIDOS=valid,
        QT_VOTOS_NULOS_TECNICOS=technical,
        QT_TOTAL_VOTOS_NULOS=zones["QT_VOTOS_NULOS"] + technical,
        HH_ULTIMA_TOTALIZACAO="23:00:00",
        DT_ULTIMA_TOTALIZACAO=zones["DT_ELEICAO"],
    )


def zone_votes(
    rounds: Iterable[pd.DataFrame], candidates: Mapping[int, str], ruled_out: int | None
) -> Iterator[pd.DataFrame]:
    for zones, (number, name) in product(rounds, candidates.items()):
        if (column := f"votes_{number}") in zones and number != ruled_out:
            yield zones.assign(
                SQ_CANDIDATO=number,
                NR_CANDIDATO=number,
                NM_CANDIDATO=name.upper(),
                NM_URNA_CANDIDATO=name.upper(),
                NR_PARTIDO=number,
                SG_PARTIDO=name.split()[-1].upper(),
                QT_VOTOS_NOMINAIS=zones[column],
                QT_VOTOS_NOMINAIS_VALIDOS=zones[column],
            )


def section_votes(
    rounds: Iterable[pd.DataFrame], candidates: Mapping[int, str]
) -> Iterator[pd.DataFrame]:
    options = {f"votes_{number}": (number, name.upper()) for number, name in candidates.items()}
    for rows, (column, (number, name)) in product(rounds, (options | _NON_CANDIDATES).items()):
        if column in rows:
            yield rows[rows[column] > 0].assign(
                NR_VOTAVEL=number,
                NM_VOTAVEL=name,
                QT_VOTOS=pd.col(column),
                SQ_CANDIDATO=number if number in candidates else -1,
            )


def timed(rows: pd.DataFrame, rng: np.random.Generator) -> pd.DataFrame:
    """Richer places are counted earlier, so an early count misleads as a real one does."""
    state = pd.factorize(rows["SG_UF"])[0]
    delay = rng.normal(0, 0.2, state.max() + 1)[state] - 0.15 * rows["wealth"].to_numpy()
    seconds = (rng.lognormal(delay, 0.35) * 5_400).clip(max=6 * 3_600).astype(int)
    clock = pd.date_range("17:00", periods=6 * 3_600 + 1, freq="s").strftime("%H:%M:%S")
    counted_at = (rows["DT_ELEICAO"] + " " + clock[seconds]).where(rows["is_installed"], "#NULO#")
    return rows.assign(
        DT_RECEBIMENTO_BU_HOR_TSE=counted_at,
        DT_PRIM_TOT_PARCIAL_HOR_TSE=counted_at,
        ST_SECAO_INSTALADA=np.where(rows["is_installed"], "Sim", "Não"),
    )


def place_register(rounds: Iterable[pd.DataFrame], year: int) -> Iterator[pd.DataFrame]:
    return (part for rows in rounds for part in _round_register(rows, year))


def _round_register(rows: pd.DataFrame, year: int) -> Iterator[pd.DataFrame]:
    """The principal sections, then the aggregated ones that vote on their machines."""

    def degrees(values: pd.Series) -> pd.Series | str:
        if year < _FIRST_COORDINATES_YEAR:
            return "-1"
        text = values.round(6).astype(str)
        return text.str.replace(".", ",") if year >= _FIRST_DECIMAL_COMMA_YEAR else text

    guests = rows["registered"] // 5 * rows["hosts_aggregated"]
    principal = rows.assign(
        DS_ENDERECO=rows["DS_LOCAL_VOTACAO_ENDERECO"],
        DS_TIPO_LOCAL=rows["CD_TIPO_LOCAL"].map(_PLACE_TYPES),
        NR_LATITUDE=degrees(rows["latitude"]),
        NR_LONGITUDE=degrees(rows["longitude"]),
        QT_ELEITOR_SECAO=rows["registered"] - guests,
        QT_ELEITOR_ELEICAO_FEDERAL=rows["QT_APTOS"],
        QT_ELEITOR_ELEICAO_ESTADUAL=rows["QT_APTOS"] * (rows["CD_TIPO_LOCAL"] != TRANSIT),
        NR_LOCAL_VOTACAO_ORIGINAL=rows["NR_LOCAL_VOTACAO"],
        NM_LOCAL_VOTACAO_ORIGINAL=rows["NM_LOCAL_VOTACAO"],
        DS_ENDERECO_LOCVT_ORIGINAL=rows["DS_LOCAL_VOTACAO_ENDERECO"],
    )
    yield principal
    yield principal.assign(
        NR_SECAO=rows["NR_SECAO"] + _AGGREGATED_NUMBER_OFFSET,
        NR_SECAO_PRINCIPAL=rows["NR_SECAO"],
        CD_TIPO_SECAO_AGREGADA=2,
        DS_TIPO_SECAO_AGREGADA="Agregada",
        QT_ELEITOR_SECAO=guests,
        QT_ELEITOR_ELEICAO_FEDERAL=0,
        QT_ELEITOR_ELEICAO_ESTADUAL=0,
    )[rows["hosts_aggregated"]]


def profiles(sections: pd.DataFrame, rng: np.random.Generator) -> Iterator[pd.DataFrame]:
    zones = sections[sections["registered"] > 0].groupby(_ZONE, as_index=False)
    zones = zones.agg(registered=("registered", "sum"), wealth=("wealth", "mean"))
    groups = [(g, a, s) for g in _GENDERS for a in _AGES for s in _SCHOOLING]
    shares = np.array([_GENDERS[g][1] * _AGES[a][1] * _SCHOOLING[s][1] for g, a, s in groups])
    weights = shares * np.exp(np.outer(zones["wealth"], [(s - 6) / 8 for _, _, s in groups]))
    electors = rng.multinomial(zones["registered"], weights / weights.sum(axis=1, keepdims=True))
    for (gender, age, schooling), count in zip(groups, electors.T, strict=True):
        yield zones.assign(
            CD_GENERO=gender,
            DS_GENERO=_GENDERS[gender][0],
            CD_FAIXA_ETARIA=age,
            DS_FAIXA_ETARIA=_AGES[age][0],
            CD_GRAU_ESCOLARIDADE=schooling,
            DS_GRAU_ESCOLARIDADE=_SCHOOLING[schooling][0],
            QT_ELEITORES_PERFIL=count,
            QT_ELEITORES=count,
            QT_ELEITORES_BIOMETRIA=count * 3 // 4,
        )[count > 0]


def transfers(sections: pd.DataFrame, travellers: pd.DataFrame) -> pd.DataFrame:
    origin, destination = (
        sections[[*_ZONE, "NR_SECAO"]].iloc[travellers[end]].reset_index(drop=True)
        for end in ("origin", "destination")
    )
    return (
        origin.add_suffix("_ORIGEM")
        .join(destination.add_suffix("_DESTINO"))
        .assign(
            NR_TURNO=travellers["round"],
            TP_ABRANGENCIA_TTE=np.where(
                origin["SG_UF"] == destination["SG_UF"], "Estadual", "Federal"
            ),
            QT_ELEITOR=travellers["electors"],
        )
    )
