import hashlib
import shutil

import pytest

from apura.errors import ApuraError
from apura.races import Office
from apura.sources import manifest, set_aside, staging
from apura.sources.folder import find_original
from apura.sources.store import Store
from sources.invented import TURNOUT, both_offices, section, tse_csv, turnout_zip, zipped, zone

ZIP = f"{TURNOUT}.zip"
MEMBERS = both_offices()
NATIONAL = {name: rows for name, rows in MEMBERS.items() if "_BR" in name}
GOVERNORS = "governor_detalhe_votacao_munzona"


def governors(desk, files=None, **options):
    desk.fetch(files, office=Office.GOVERNOR, **options)
    return desk.rows("sg_uf, cd_cargo, qt_aptos", GOVERNORS)


def test_governors_are_added_later_without_touching_the_president(desk):
    desk.fetch({ZIP: zipped(MEMBERS)})
    [president] = desk.originals
    assert desk.rows("*", GOVERNORS) == []
    assert governors(desk) == [("RJ", 3, 100), ("SP", 3, 100)]
    same, rio, _ = desk.originals
    assert same == president and desk.rows("cd_cargo") == [(1,)]
    assert rio.member_sha256 == hashlib.sha256(MEMBERS[f"{TURNOUT}_RJ.csv"]).hexdigest()
    before = desk.snapshot()
    governors(desk)
    assert desk.snapshot() == before


@pytest.mark.parametrize(
    "files",
    [MEMBERS, NATIONAL, {ZIP: zipped(NATIONAL)}, MEMBERS | {ZIP: zipped(MEMBERS)}],
    ids=["unzipped", "unzipped national", "zipped national", "both"],
)
def test_governors_count_once_however_they_are_packed(desk, files):
    for _ in range(2):
        assert governors(desk, files) == [("RJ", 3, 100), ("SP", 3, 100)]
    assert len({kept.sha256 for kept in desk.originals}) == len(desk.originals)
    assert all(kept.is_current for kept in desk.originals)
    shutil.rmtree(desk.home / "staged")
    staging.stage(desk.home)
    assert desk.rows("count(*)", GOVERNORS) == [(2,)]


def test_a_correction_in_one_state_changes_that_state_alone(desk):
    governors(desk, {ZIP: zipped(MEMBERS)})
    corrected = {f"{TURNOUT}_SP.csv": tse_csv(zone(SG_UF="SP", CD_CARGO=3, QT_APTOS=7))}
    assert governors(desk, {ZIP: zipped(MEMBERS | corrected)}) == [("RJ", 3, 100), ("SP", 3, 7)]
    assert [kept.part for kept in desk.originals if kept.replaces_sha256] == ["sp"]


def test_governors_stored_together_are_corrected_together(desk):
    governors(desk, {ZIP: zipped(NATIONAL)})
    corrected = zipped(both_offices(QT_APTOS=7))
    assert governors(desk, {ZIP: corrected}) == [("RJ", 3, 7), ("SP", 3, 7)]


def test_a_bad_state_stops_only_a_run_about_that_state(desk):
    files = {ZIP: zipped(MEMBERS | {f"{TURNOUT}_SP.csv": MEMBERS[f"{TURNOUT}_SP.csv"][:-20]})}
    assert governors(desk, files, go_on=True, state="RJ") == [("RJ", 3, 100)]
    assert [file.part for file in set_aside.load(desk.home)] == ["sp"]
    with pytest.raises(ApuraError, match=rf"arquivos.{ZIP} \(member {TURNOUT}_SP.csv\), line 3"):
        governors(desk, go_on=True, state="SP")


def test_section_files_are_taken_for_the_state_asked_for(desk):
    members = both_offices("votacao_secao_2022", section)
    files = {f"{name[:-4]}.zip": zipped({name: members[name]}) for name in list(members)[:-1]}
    governors(desk, files | {ZIP: zipped(MEMBERS)}, places=True, state="SP")
    assert desk.rows("sg_uf, cd_cargo", "governor_votacao_secao") == [("SP", 3)]
    assert desk.rows("cd_cargo", "votacao_secao") == [(1,)]


@pytest.mark.parametrize(
    ("files", "options", "cause"),
    [
        ({ZIP: turnout_zip()}, {}, "No file holds governors"),
        (MEMBERS, {"state": "XX"}, "'XX' elects no governor"),
        ({f"{TURNOUT}_MG.csv": MEMBERS[f"{TURNOUT}_RJ.csv"]}, {}, "named for MG but .* of RJ"),
    ],
)
def test_mistakes_are_named(desk, files, options, cause):
    with pytest.raises(ApuraError, match=cause):
        governors(desk, files, **options)


def test_a_cut_original_is_found_again_in_the_zip_that_it_came_from(desk, tmp_path):
    governors(desk, {ZIP: zipped(MEMBERS)})
    store = Store(tmp_path / "fresh")
    for kept in desk.originals:
        store.add(find_original(kept, [desk.source]), kept.slot)
    assert [kept.sha256 for kept in manifest.load(store.home)] == [o.sha256 for o in desk.originals]


def test_only_supplementary_elections_are_staged_from_a_municipal_year(desk):
    name = TURNOUT.replace("2022", "2020")
    rows = [zone(ANO_ELEICAO=2020, CD_CARGO=11, CD_TIPO_ELEICAO=kind) for kind in (1, 2)]
    members = {f"{name}_RJ.csv": tse_csv(*rows), f"{name}_SP.csv": tse_csv(rows[1])}
    desk.fetch({f"{name}.zip": zipped(members), "votacao_candidato_munzona_2020.zip": b""})
    assert desk.rows("cd_cargo, cd_tipo_eleicao") == [(11, 1)]
    assert desk.originals[0].office is None
