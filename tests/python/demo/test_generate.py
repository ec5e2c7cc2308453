import zipfile

import pandas as pd
import pytest

from apura.demo.generate import REZONING_YEAR, YEARS, Size, generate

SMALL = Size(municipalities=40, sections=700, states=3)
ZONE = ["NR_TURNO", "SG_UF", "CD_MUNICIPIO", "NR_ZONA"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("invented")


@pytest.fixture(scope="module", autouse=True)
def truth(folder):
    return generate(folder, SMALL)


def read(folder, name):
    with zipfile.ZipFile(folder / f"{name}.zip") as archive:
        return pd.read_csv(archive.open(archive.namelist()[-1]), sep=";", encoding="latin-1")


def test_the_same_seed_gives_the_same_bytes(folder, tmp_path):
    generate(tmp_path, SMALL)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        path.name: path.read_bytes() for path in folder.iterdir()
    }


@pytest.mark.parametrize("year", [YEARS[0], YEARS[-1]])
def test_sections_zones_and_register_agree(folder, year):
    zones = read(folder, f"detalhe_votacao_munzona_{year}").groupby(ZONE).sum(numeric_only=True)
    votes = read(folder, f"votacao_secao_{year}_BR").groupby(ZONE)["QT_VOTOS"].sum()
    register = read(folder, f"eleitorado_local_votacao_{year}")
    assert votes.equals(zones["QT_COMPARECIMENTO"])
    assert register.groupby(ZONE)["QT_ELEITOR_ELEICAO_FEDERAL"].sum().equals(zones["QT_APTOS"])
    assert not register.duplicated(
        ["NR_TURNO", "SG_UF", "CD_MUNICIPIO", "NR_ZONA", "NR_SECAO"]
    ).any()


def test_transfers_explain_the_whole_change_in_electorate(folder):
    year = YEARS[-1]
    zones = read(folder, f"detalhe_votacao_munzona_{year}")
    moves = read(folder, f"transferencia_temporaria_{year}")
    electorate = zones.pivot_table("QT_APTOS", "CD_MUNICIPIO", "NR_TURNO", "sum")
    arrived, left = (
        moves.pivot_table("QT_ELEITOR", f"CD_MUNICIPIO_{end}", "NR_TURNO", "sum", fill_value=0)
        for end in ("DESTINO", "ORIGEM")
    )
    registered = electorate.sub(arrived, fill_value=0).add(left, fill_value=0)
    assert (electorate[1] != electorate[2]).any()
    assert registered[1].equals(registered[2])


def test_true_links_name_real_places_across_the_rezoning(folder, truth):
    def names(year):
        rows = read(folder, f"eleitorado_local_votacao_{year}")
        key = ["CD_MUNICIPIO", "NR_ZONA", "NR_LOCAL_VOTACAO"]
        assert rows.groupby(key)["NM_LOCAL_VOTACAO"].nunique().max() == 1
        return rows.groupby(key)["NM_LOCAL_VOTACAO"].first()

    links = truth.links.query("election_year == @REZONING_YEAR and event == 'unchanged'")
    now = zip(links.municipality_id_tse, links.zone, links.place_number, strict=True)
    before = zip(
        links.municipality_id_tse, links.previous_zone, links.previous_place_number, strict=True
    )
    assert (links.zone != links.previous_zone).any()
    assert list(names(REZONING_YEAR)[list(now)]) == list(names(REZONING_YEAR - 4)[list(before)])


def test_governors_are_voted_by_those_who_voted_for_president(folder):
    name = f"detalhe_votacao_munzona_{YEARS[-1]}"
    with zipfile.ZipFile(folder / f"{name}.zip") as archive:
        rows = pd.read_csv(archive.open(f"{name}_BRASIL.csv"), sep=";", encoding="latin-1")
    turnout = rows.pivot_table("QT_COMPARECIMENTO", ZONE, "CD_CARGO").dropna()
    assert (turnout[3] <= turnout[1]).all() and (turnout[3] == turnout[1]).mean() > 0.8
    rounds = rows[rows["CD_CARGO"] == 3].groupby("SG_UF")["NR_TURNO"].max()
    assert rounds.to_dict() == {"RJ": 2, "SP": 1, "MG": 2}
    for state, last_round in rounds.items():
        votes = read(folder, f"votacao_secao_{YEARS[-1]}_{state}")
        assert votes["QT_VOTOS"].sum() == turnout[3].xs(state, level="SG_UF").sum()
        valid = votes.query("NR_TURNO == 1 and NR_VOTAVEL < 95").groupby("NR_VOTAVEL")["QT_VOTOS"]
        assert (valid.sum().max() > valid.sum().sum() / 2) == (last_round == 1)
