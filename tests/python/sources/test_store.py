import errno
import hashlib
import json
import os
import random
import shutil
import subprocess
import sys
import time
from itertools import count

import pytest

from apura.errors import ApuraError
from apura.sources import manifest, set_aside, staging
from apura.sources.fetch import fetch
from apura.sources.files import drafting
from apura.sources.store import Store
from apura.warehouse.workspace import Workspace
from sources.invented import COVARIATES, TURNOUT, profile, tse_csv, turnout_zip, zipped, zone

ZIP = f"{TURNOUT}.zip"
FIRST = turnout_zip()
SECOND = turnout_zip(zone(DT_GERACAO="17/11/2026", QT_APTOS=101))
RAIN = COVARIATES + "3300100,rain,1.5,2022,2022-09-30\n"


def sha256(content):
    return hashlib.sha256(content).hexdigest()


def test_the_original_is_kept_unchanged_and_described(desk):
    desk.fetch({ZIP: FIRST})
    (original,) = desk.originals
    assert (desk.home / original.path).read_bytes() == FIRST
    assert (original.sha256, original.member_sha256) == (sha256(FIRST), sha256(tse_csv(zone())))
    assert (original.member, original.generated_at) == (f"{TURNOUT}_BR.csv", "2022-11-01T10:00:00")
    assert original.url.endswith(f"/odsele/detalhe_votacao_munzona/{ZIP}")
    assert all(desk.rows("*", name) == [] for name in staging.SCHEMAS if name != original.dataset)


def test_a_second_fetch_writes_nothing(desk):
    desk.fetch({ZIP: FIRST, "covariates.csv": RAIN})
    before = desk.snapshot()
    desk.fetch()
    assert desk.snapshot() == before


def test_a_replaced_file_is_kept_recorded_and_can_come_back(desk, capsys):
    desk.fetch({ZIP: FIRST})
    desk.fetch({ZIP: SECOND})
    assert "2026-11-17T10:00:00" in capsys.readouterr().err
    assert [kept.replaces_sha256 for kept in desk.originals] == [None, sha256(FIRST)]
    assert desk.rows() == [(101,)]
    desk.fetch({ZIP: FIRST}, allow_older=True)
    assert [(desk.home / kept.path).read_bytes() for kept in desk.originals] == [FIRST, SECOND]
    assert desk.rows() == [(100,)]


def issue(day, *electors):
    return turnout_zip(
        *(zone(DT_GERACAO=f"{day}/11/2026", NR_ZONA=n, QT_APTOS=n) for n in electors)
    )


def current(desk):
    return [kept.sha256 for kept in desk.originals if kept.is_current]


@pytest.mark.parametrize("was_stored", [True, False])
def test_an_older_copy_replaces_a_newer_one_only_when_asked(desk, capsys, was_stored):
    for content in [FIRST] * was_stored + [SECOND, FIRST]:
        desk.fetch({ZIP: content})
    assert desk.rows() == [(101,)]
    assert "--allow-older" in capsys.readouterr().err
    desk.fetch(allow_older=True)
    assert desk.rows() == [(100,)]


def test_a_reissue_in_another_order_is_kept_and_changes_nothing_that_is_current(desk):
    desk.fetch({ZIP: issue(10, 1, 2, 3)})
    desk.fetch({ZIP: issue(20, 3, 1, 2)})
    first, second = desk.originals
    assert current(desk) == [first.sha256] == [second.same_rows_as]
    assert first.replaces_sha256 is second.replaces_sha256 is None
    manifest.verify(desk.home)
    before = desk.snapshot()
    desk.fetch()
    desk.fetch({ZIP: issue(15, 1, 2, 4)})
    assert desk.snapshot() == before, "the 15th is older than the reissue"


def test_a_correction_that_is_undone_makes_the_first_version_current_again(desk):
    for content in issue(10, 1, 2), issue(11, 1, 3), issue(12, 2, 1), issue(11, 1, 3):
        desk.fetch({ZIP: content})
    assert current(desk) == [sha256(issue(10, 1, 2))]


def test_values_swapped_between_rows_are_not_the_same_rows(desk):
    for electors in (1, 2), (2, 1):
        rows = (zone(NR_ZONA=number, QT_APTOS=n) for number, n in enumerate(electors))
        desk.fetch({ZIP: turnout_zip(*rows)})
    assert desk.rows("nr_zona, qt_aptos") == [(0, 2), (1, 1)]


def test_a_users_file_sorted_another_way_is_not_a_change(desk):
    other = "3300200,rain,2,2022,2022-09-30\n"
    desk.fetch({"covariates.csv": RAIN + other})
    before = current(desk)
    desk.fetch({"covariates.csv": RAIN.replace(COVARIATES, COVARIATES + other)})
    assert current(desk) == before


@pytest.mark.parametrize(
    "name",
    [
        "perfil_eleitorado_2022.zip",
        "detalhe_votacao_munzona_1994.zip",
        "ibge_agregado_202.json",
        "events.csv",
    ],
)
def test_a_bad_optional_file_is_set_aside_until_it_is_removed(desk, capsys, name):
    desk.fetch({ZIP: FIRST, name: b"PK"}, go_on=True)
    assert f"Going on without {name}" in capsys.readouterr().err
    [file] = set_aside.load(desk.home)
    assert (file.file_name, file.cause, file.has_earlier_version) == (name, "unreadable", False)
    assert file.reason.startswith(name)
    (desk.source / name).unlink()
    desk.fetch()
    assert set_aside.load(desk.home) == []


def test_a_file_that_is_set_aside_leaves_its_earlier_version_in_use(desk, capsys):
    desk.fetch({"covariates.csv": RAIN})
    desk.fetch({"covariates.csv": RAIN + "x"}, go_on=True)
    assert "with the earlier version of covariates.csv" in capsys.readouterr().err
    assert set_aside.load(desk.home)[0].has_earlier_version
    desk.fetch({"covariates.csv": RAIN})
    assert set_aside.load(desk.home) == []


@pytest.mark.parametrize(
    ("name", "year"),
    [
        ("municipio_tse_ibge.zip", None),
        ("votacao_candidato_munzona_2022.zip", None),
        ("detalhe_votacao_munzona_2026.zip", None),
        ("detalhe_votacao_munzona_2018.zip", 2018),
    ],
)
def test_a_run_does_not_go_on_without_the_audited_election(desk, name, year):
    with pytest.raises(ApuraError, match=f"{name} is a truncated.*failed too: covariates"):
        desk.fetch({ZIP: FIRST, name: b"PK", "covariates.csv": ""}, go_on=True, audited_year=year)


def test_copies_in_one_folder_count_once_and_the_last_generated_wins(desk):
    newer = zone(DT_GERACAO="17/11/2026", QT_APTOS=101)
    desk.fetch(
        {
            ZIP: FIRST,
            f"{TURNOUT} (1).zip": SECOND,
            f"{TURNOUT} (2).zip": SECOND,
            f"{TURNOUT}/{TURNOUT}_BR.csv": tse_csv(newer),
            f"{TURNOUT}/{TURNOUT}_BRASIL.csv": tse_csv(newer, newer | {"CD_CARGO": 3}),
            f"{TURNOUT}/{TURNOUT}_RJ.csv": tse_csv(zone(CD_CARGO=3)),
            f"__MACOSX/{ZIP}": b"resource fork",
        }
    )
    assert desk.rows() == [(101,)]
    assert [kept.sha256 for kept in desk.originals] == [sha256(SECOND)]


def test_an_edited_copy_beside_its_zip_is_not_guessed_at(desk):
    with pytest.raises(ApuraError, match=r"\.zip and .*_BR\.csv are different copies"):
        desk.fetch({ZIP: FIRST, f"{TURNOUT}_BR.csv": tse_csv(zone(QT_APTOS=1))})


def test_the_same_rows_unzipped_are_not_a_new_version(desk):
    desk.fetch({ZIP: FIRST})
    (desk.source / ZIP).unlink()
    desk.fetch({f"{TURNOUT}_BR.csv": tse_csv(zone())})
    assert [kept.file_name for kept in desk.originals] == [ZIP]


def test_a_renamed_zip_is_not_another_year(desk):
    desk.fetch({ZIP: FIRST})
    with pytest.raises(ApuraError, match=f"2026.zip is a copy of {ZIP}"):
        desk.fetch({ZIP.replace("2022", "2026"): FIRST})


def test_files_by_state_give_way_to_the_national_file(desk):
    rows = {"RJ": profile("RJ", 5), "SP": profile("SP", 9)}
    expected = [(5,), (9,)]
    desk.fetch({f"perfil_eleitorado_2022_{state}.csv": tse_csv(rows[state]) for state in rows})
    assert desk.rows("qt_eleitores", "perfil_eleitorado") == expected
    desk.fetch({"perfil_eleitorado_2022_BRASIL.csv": tse_csv(*rows.values())})
    (desk.source / "perfil_eleitorado_2022_BRASIL.csv").unlink()
    desk.fetch()
    assert desk.rows("qt_eleitores", "perfil_eleitorado") == expected


def test_section_files_wait_for_places_and_telephones_are_never_staged(desk):
    place = profile("RJ", 1) | {"NR_ZONA": 1, "NR_SECAO": 2, "NR_LOCAL_VOTACAO": 3}
    place |= {"NM_LOCAL_VOTACAO": "ESCOLA", "NR_TELEFONE_LOCAL": "21900000000"}
    desk.fetch({ZIP: FIRST, "eleitorado_local_votacao_2022.csv": tse_csv(place)})
    assert desk.rows("*", "eleitorado_local_votacao") == []
    desk.fetch(places=True)
    (row,) = desk.rows("*", "eleitorado_local_votacao")
    assert "ESCOLA" in row and "21900000000" not in str(row)


def test_covariates_that_are_edited_copied_and_withdrawn(desk):
    desk.fetch({"covariates.csv": RAIN})
    desk.fetch({"covariates.csv": RAIN.replace("1.5", "2.5")})
    desk.fetch({"covariates (1).csv": RAIN.replace("1.5", "2.5")})
    assert desk.rows("value", "covariates") == [(2.5,)]
    Store(desk.home).withdraw("covariates.csv")
    assert desk.rows("value", "covariates") == [(1.5,)]
    Store(desk.home).withdraw("covariates.csv")
    assert desk.rows("value", "covariates") == []
    manifest.verify(desk.home)


def test_a_bad_file_stops_neither_the_others_nor_the_next_fetch(desk):
    desk.fetch({ZIP: FIRST})
    with pytest.raises(ApuraError, match=r"truncated.*The other files are stored"):
        desk.fetch({ZIP: SECOND[:-40], "covariates.csv": RAIN})
    assert (desk.rows(), desk.rows("value", "covariates")) == ([(100,)], [(1.5,)])
    desk.fetch({ZIP: SECOND})
    assert desk.rows() == [(101,)]


def test_a_workspace_inside_the_source_is_not_taken_as_a_source(desk):
    desk.home = desk.source / "data"
    desk.fetch({ZIP: SECOND})
    desk.fetch({ZIP: FIRST}, allow_older=True)
    assert desk.rows() == [(100,)]


def test_invented_files_mark_an_empty_workspace_and_never_enter_a_real_one(desk):
    desk.fetch({ZIP: FIRST, "demo/INVENTED_DATA": "", f"demo/{ZIP}": SECOND})
    with pytest.raises(ApuraError, match="are invented"):
        fetch(desk.home, desk.source / "demo", ())
    assert desk.rows() == [(100,)]
    fetch(desk.home / "other", desk.source / "demo", ())
    assert Workspace(desk.home / "other").is_demo and not Workspace(desk.home).is_demo


@pytest.mark.parametrize("name", [ZIP, "ibge_agregado_4709.json", "ibge_malha_municipal.geojson"])
def test_an_invented_workspace_takes_no_official_file(desk, name):
    desk.put({"demo/INVENTED_DATA": "", f"demo/{ZIP}": FIRST})
    fetch(desk.home, desk.source / "demo", ())
    desk.fetch({"covariates.csv": f"{COVARIATES}3304557,rain,1,2022,2022-09-29"})
    before = desk.snapshot()
    with pytest.raises(ApuraError, match=f"holds invented data, and .*{name} would"):
        desk.fetch({name: SECOND})
    assert desk.snapshot() == before
    assert len(desk.originals) == 2


def test_an_invented_workspace_downloads_nothing(desk, monkeypatch):
    desk.fetch({"INVENTED_DATA": "", ZIP: FIRST})
    monkeypatch.setattr("apura.sources.http.new_client", lambda: pytest.fail("It downloaded."))
    with pytest.raises(ApuraError, match="holds invented data, and a download would"):
        fetch(desk.home, None, [2022])


def test_a_failed_write_names_its_file(tmp_path):
    with pytest.raises(OSError, match=r"log\.jsonl"), drafting(tmp_path / "log.jsonl"):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_changed_original_is_reported_and_a_missing_one_restored(desk):
    desk.fetch({ZIP: FIRST})
    stored = desk.home / desk.originals[0].path
    stored.write_bytes(SECOND)
    with pytest.raises(ApuraError, match=f"{ZIP} has changed"):
        manifest.verify(desk.home)
    stored.unlink()
    with pytest.raises(ApuraError, match=f"{ZIP} is missing"):
        manifest.verify(desk.home)
    desk.fetch()
    assert stored.read_bytes() == FIRST


def test_staging_is_redone_when_deleted_or_of_another_format(desk, monkeypatch):
    desk.fetch({ZIP: FIRST})
    shutil.rmtree(desk.home / "staged")
    staging.stage(desk.home)
    monkeypatch.setattr(staging, "FORMAT_VERSION", staging.FORMAT_VERSION + 1)
    staging.stage(desk.home)
    assert desk.rows() == [(100,)]


def test_a_manifest_of_format_1_opens_and_a_later_one_is_refused(desk):
    line = (
        '{"dataset": "detalhe_votacao_munzona", "election_year": 2022, "part": "", "file_name": '
        f'"{ZIP}", "sha256": "{sha256(FIRST)}", "size_bytes": {len(FIRST)}, "path": "originals/'
        f'{ZIP}", "licence": "CC BY", "url": null, "member": null, "member_sha256": null, '
        '"generated_at": null, "retrieved_at": "2027-01-02T10:00:00", "first_retrieved_at": null, '
        '"is_downloaded": false, "is_member_only": false, "etag": null, "validator": null, '
        '"is_current": true, "replaces_sha256": null, "format_version": 1}\n'
    )
    desk.home = desk.source
    desk.put({"manifest.jsonl": line, f"originals/{ZIP}": FIRST})
    staging.stage(desk.home)
    assert desk.rows() == [(100,)]
    for text, cause in [(line.replace(": 1}", ": 9}"), "has format 9"), (line[:50], "line 1")]:
        desk.put({"manifest.jsonl": text})
        with pytest.raises(ApuraError, match=cause):
            manifest.load(desk.home)


def test_a_disk_that_fills_at_any_write_leaves_a_whole_state(desk, monkeypatch):
    desk.fetch({ZIP: FIRST})
    desk.put({ZIP: SECOND})
    for room in count():
        shutil.copytree(desk.home, home := desk.home.with_name(str(room)))
        writes = iter(range(room))

        def fsync(_, writes=writes):
            if next(writes, None) is None:
                raise OSError(errno.ENOSPC, "No space left on device")

        monkeypatch.setattr(os, "fsync", fsync)
        try:
            fetch(home, desk.source, ())
            break
        except ApuraError as error:
            assert f"{ZIP}: [Errno {errno.ENOSPC}] No space left" in str(error)
        manifest.verify(home)
        assert manifest.load(home) == desk.originals
        assert not list(home.rglob("*.draft"))
    assert room == 3


def test_fetches_killed_at_random_moments_lose_nothing(desk):
    years = range(1902, 2023, 4)
    for year in years:
        name = f"detalhe_votacao_munzona_{year}"
        rows = tse_csv(*[zone(ANO_ELEICAO=year)] * 500)
        desk.put({f"{name}.zip": zipped({f"{name}_BR.csv": rows})})
    command = [sys.executable, "-m", "apura", "fetch", "--source", desk.source]
    chance, stored = random.Random(1), 0
    for _ in range(4):
        environment = os.environ | {"APURA_HOME": str(desk.home)}
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as process:
            process.stderr.readline()
            time.sleep(chance.uniform(0, 0.03))
            process.kill()
        manifest.verify(desk.home)
        assert len(desk.originals) >= stored
        stored = len(desk.originals)
    desk.fetch()
    assert desk.rows("count(*), count(distinct ano_eleicao)") == [(500 * len(years), len(years))]
    assert not list(desk.home.rglob("*.draft"))


def test_the_command_reports_mistakes_without_a_traceback(desk, apura):
    workspace = Workspace(desk.home)
    for arguments, cause in [
        (["--source", desk.source / "typo"], "does not exist"),
        (["--source", desk.source], "no file for apura to take"),
        (["--withdraw", ZIP], "No current original"),
    ]:
        finished = apura(workspace, "fetch", *arguments, check=False)
        assert finished.returncode == 1 and cause in finished.stderr
        assert "Traceback" not in finished.stderr
    desk.put({ZIP: FIRST})
    assert apura(workspace, "fetch", "--source", desk.source).stdout == ""
    assert json.loads((desk.home / "manifest.jsonl").read_bytes())["file_name"] == ZIP
