"""A tiny invented source folder with every oddity that the warehouse must absorb."""

import csv
import io
import zipfile

ALTO, BAIXO, NOVO, LONGE = 1001, 1002, 1003, 29001
STATES = {ALTO: "AC", BAIXO: "AC", NOVO: "AC", LONGE: "ZZ"}


def write_zip(folder, stem, rows, members=("_BR", "_BRASIL")):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), delimiter=";", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows(rows)
    with zipfile.ZipFile(folder / f"{stem}.zip", "w") as archive:
        for suffix in members:
            archive.writestr(f"{stem}{suffix}.csv", text.getvalue().encode("latin-1"))


def key(year, round_, town, transit="N", office=1, kind=2, generated="01/12/2030"):
    return {
        "DT_GERACAO": generated,
        "HH_GERACAO": "10:00:00",
        "ANO_ELEICAO": year,
        "CD_TIPO_ELEICAO": kind,
        "NR_TURNO": round_,
        "CD_ELEICAO": 700 + round_,
        "DT_ELEICAO": f"{6 if round_ == 1 else 27:02}/10/{year}",
        "SG_UF": STATES[town],
        "CD_MUNICIPIO": f"{town:05}",
        "NM_MUNICIPIO": f"VILA {town}",
        "NR_ZONA": 1,
        "CD_CARGO": office,
        "ST_VOTO_EM_TRANSITO": transit,
    }


def zone(ids, votes, lost=0):
    """A turnout row, with a different number in every measure, and its vote rows."""
    valid = sum(votes.values())
    turnout = valid + 31 + 47 + 3 + 5 + 7
    row = ids | {
        "QT_APTOS": turnout + 211 + 13 + lost,
        "QT_SECOES_PRINCIPAIS": 9,
        "QT_SECOES_AGREGADAS": 4,
        "QT_SECOES_NAO_INSTALADAS": 1,
        "QT_COMPARECIMENTO": turnout,
        "QT_ELEITORES_SECOES_NAO_INSTALADAS": 13,
        "QT_ABSTENCOES": 211,
        "QT_TOTAL_VOTOS_VALIDOS": valid,
        "QT_TOTAL_VOTOS_ANULADOS": 3,
        "QT_TOTAL_VOTOS_ANUL_SUBJUD": 5,
        "QT_VOTOS_BRANCOS": 31,
        "QT_TOTAL_VOTOS_NULOS": 47,
        "QT_VOTOS_NULOS": 45,
        "QT_VOTOS_NULOS_TECNICOS": 2,
        "QT_VOTOS_ANULADOS_APU_SEP": 7,
    }
    return row, [
        ids
        | {
            "CD_MUNICIPIO": int(ids["CD_MUNICIPIO"]),
            "NR_CANDIDATO": number,
            "NM_URNA_CANDIDATO": f"CHAPA {number}",
            "SG_PARTIDO": f"P{number}",
            "QT_VOTOS_NOMINAIS": count,
            "QT_VOTOS_NOMINAIS_VALIDOS": count,
        }
        for number, count in votes.items()
    ]


def in_34_columns(row):
    old = {name: value for name, value in row.items() if not name.startswith("QT_")} | {
        "QT_APTOS": row["QT_APTOS"],
        "QT_SECOES": 9,
        "QT_SECOES_AGREGADAS": 4,
        "QT_APTOS_TOT": row["QT_APTOS"] - 13,
        "QT_SECOES_TOT": 8,
        "QT_COMPARECIMENTO": row["QT_COMPARECIMENTO"],
        "QT_ABSTENCOES": 211,
        "QT_VOTOS_NOMINAIS": row["QT_TOTAL_VOTOS_VALIDOS"],
        "QT_VOTOS_BRANCOS": 31,
        "QT_VOTOS_NULOS": 47,
        "QT_VOTOS_LEGENDA": 0,
        "QT_VOTOS_PENDENTES": 7,
        "QT_VOTOS_ANULADOS": 8,
        "AN_EXTRA_COLUMN": "x",
    }
    return dict(reversed(old.items()))


def election(year):
    first, second = {71: 400, 72: 500, 73: 300}, {71: 620, 72: 610}
    return [
        zone(key(year, 1, ALTO), first),
        zone(key(year, 2, ALTO), second),
        zone(key(year, 1, ALTO, transit="S"), {71: 10, 72: 20, 73: 30}),
        zone(key(year, 2, ALTO, transit="S"), {71: 25, 72: 40}),
        zone(key(year, 1, BAIXO), {71: 450, 72: 450, 73: 0}),
        zone(key(year, 2, BAIXO), {71: 440, 72: 470}, lost=17),
        zone(key(year, 1, NOVO), first),
        zone(key(year, 1, LONGE), first),
        zone(key(year, 2, LONGE), second),
        zone(key(year, 1, ALTO, office=3), {81: 999}),
        zone(key(year, 2, ALTO, kind=1, office=11), {82: 888}),
    ]


def write_election(folder, year, zones, layout=dict, vote_rounds=(1, 2)):
    write_zip(folder, f"detalhe_votacao_munzona_{year}", [layout(row) for row, _ in zones])
    votes = [row for _, rows in zones for row in rows if row["NR_TURNO"] in vote_rounds]
    write_zip(folder, f"votacao_candidato_munzona_{year}", votes)


def write_context(folder):
    generated = {"DT_GERACAO": "01/12/2030", "HH_GERACAO": "10:00:00"}
    codes = [
        generated
        | {
            "SG_UF": "AC",
            "CD_MUNICIPIO_TSE": str(town),
            "NM_MUNICIPIO_TSE": f"Vila {town}",
            "CD_MUNICIPIO_IBGE": 1200000 + town,
            "NM_MUNICIPIO_IBGE": f"Antiga {town}",
        }
        for town in (ALTO, BAIXO, NOVO)
    ]
    write_zip(folder, "municipio_tse_ibge", codes, [""])
    moves = [(1, BAIXO, ALTO, 10), (2, BAIXO, ALTO, 25), (2, ALTO, BAIXO, 4), (2, ALTO, ALTO, 99)]
    transfers = [
        generated
        | {
            "AA_ELEICAO": 2030,
            "NR_TURNO": round_,
            "TP_TTE": "Voto em Trânsito",
            "SG_UF_ORIGEM": "AC",
            "CD_MUNICIPIO_ORIGEM": origin,
            "SG_UF_DESTINO": "AC",
            "CD_MUNICIPIO_DESTINO": destination,
            "QT_ELEITOR": electors,
        }
        for round_, origin, destination, electors in moves
    ]
    write_zip(folder, "transferencia_temporaria_2030", transfers, [""])
    groups = [(4, 2124, 8, 300), (2, 6064, 1, 100), (0, -3, 0, 600)]
    profile = [
        generated
        | {
            "AA_ELEICAO": 2030,
            "SG_UF": "AC",
            "CD_MUNICIPIO": ALTO,
            "NR_ZONA": 1,
            "CD_GENERO": gender,
            "CD_FAIXA_ETARIA": age,
            "CD_GRAU_ESCOLARIDADE": schooling,
            "QT_ELEITORES": electors,
            "QT_ELEITORES_BIOMETRIA": electors // 2,
        }
        for gender, age, schooling, electors in groups
    ]
    write_zip(folder, "perfil_eleitorado_2030", profile, [""])
    (folder / "covariates.csv").write_text(
        "municipality_id_ibge,name,value,reference_year,published_on\n"
        "1201001,rain,80,2018,2018-10-27\n"
        "1201001,rain,5,2022,2023-06-01\n"
        "1201001,rain,0,2030,2030-10-27\n"
        "1201001,census,7,2022,2023-06-28\n"
        "1299999,elsewhere,3,2029,2030-01-01\n",
        encoding="utf-8",
    )
    (folder / "events.csv").write_text(
        "election_year,municipality_id_ibge,name,value\n"
        "2030,1201001,road_block,3\n"
        "2030,1201002,road_block,0\n"
        "2030,1299999,road_block,1\n"
        "2034,1201001,road_block,1\n",
        encoding="utf-8",
    )


def write_all(folder):
    """2018 is in the old layout, 2030 is in no calendar, and 2022 and 2026 lack a runoff."""
    folder.mkdir(parents=True, exist_ok=True)
    write_election(folder, 2018, election(2018), layout=in_34_columns)
    write_election(folder, 2022, [rows for rows in election(2022) if rows[0]["NR_TURNO"] == 1])
    write_election(folder, 2026, election(2026), vote_rounds=(1,))
    write_election(folder, 2030, election(2030))
    write_context(folder)
    return folder
