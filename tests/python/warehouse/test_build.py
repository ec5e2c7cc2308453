"""Whatever happens to a build, the last good warehouse stays."""

import errno
import os
import subprocess
import sys
import time
from types import SimpleNamespace

import duckdb
import pytest

from apura.errors import ApuraError
from apura.sources.fetch import fetch
from apura.warehouse.build import build
from apura.warehouse.database import replacing
from awkward_files import ALTO, election, key, write_election, zone


def test_a_duplicate_zone_names_the_file_and_key(awkward, copy_of, tmp_path):
    workspace = copy_of(awkward)
    before = workspace.database.read_bytes()
    again = zone(key(2030, 1, ALTO, generated="02/12/2030"), {})
    write_election(tmp_path, 2030, [*election(2030), again])
    fetch(workspace.home, tmp_path, [])
    with pytest.raises(ApuraError) as raised:
        build(workspace)
    message = str(raised.value)
    assert "election_year 2030, round 1, state AC, municipality_id_tse 1001, zone 1" in message
    assert "detalhe_votacao_munzona_2030.zip" in message
    assert "\n" not in message
    assert workspace.database.read_bytes() == before


def test_a_changed_original_is_named(awkward, copy_of, rows):
    workspace = copy_of(awkward)
    [(path,)] = rows(
        workspace, "select path from marts.dim_source_files where dataset = 'covariates'"
    )
    (workspace.home / path).chmod(0o644)
    (workspace.home / path).write_text("edited", encoding="utf-8")
    with pytest.raises(ApuraError, match=r"covariates\.csv"):
        build(workspace)


def test_a_killed_build_loses_nothing_and_a_reader_blocks_none(awkward, copy_of, rows, tmp_path):
    workspace = copy_of(awkward)
    write_election(tmp_path, 2030, election(2030)[2:])
    fetch(workspace.home, tmp_path, [])
    before = workspace.database.read_bytes()
    environment = os.environ | {"APURA_HOME": str(workspace.home)}
    with subprocess.Popen([sys.executable, "-m", "apura", "build"], env=environment) as process:
        while not list(workspace.cache.glob("next/*.wal")):
            assert process.poll() is None
            time.sleep(0.01)
        process.kill()
    assert workspace.database.read_bytes() == before

    replaced = "select count(*) from marts.fct_data_quality where check_name = 'file_replaced'"
    with duckdb.connect(workspace.database, read_only=True) as analyst:
        build(workspace)
        assert analyst.execute(replaced).fetchall() == [(0,)]
    assert rows(workspace, replaced) == [(2,)]


@pytest.mark.parametrize("is_in_a_model", [False, True])
def test_a_full_disk_is_not_blamed_on_a_file(awkward, copy_of, monkeypatch, is_in_a_model):
    full = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    models = SimpleNamespace(results=[SimpleNamespace(message=f"IO Error: {full}")] * 9)
    outcome = SimpleNamespace(
        success=False, exception=None if is_in_a_model else full, result=is_in_a_model and models
    )
    monkeypatch.setattr("dbt.cli.main.dbtRunner.invoke", lambda *_: outcome)
    with pytest.raises(ApuraError, match="disk has room") as raised:
        build(copy_of(awkward), only_if_changed=False)
    assert "--withdraw" not in str(raised.value)


def test_an_unchanged_workspace_is_not_rebuilt(awkward):
    built_at = awkward.database.stat().st_mtime_ns
    build(awkward)
    assert awkward.database.stat().st_mtime_ns == built_at


def test_a_log_left_by_a_killed_writer_is_replayed_then_removed(awkward, copy_of, rows):
    workspace = copy_of(awkward)
    writer = "import duckdb, os, sys; kept = duckdb.connect(sys.argv[1]).execute(sys.argv[2]); "
    writer += "os._exit(0)"
    statement = "create table mine as select 7"
    subprocess.run([sys.executable, "-c", writer, workspace.database, statement], check=True)
    assert list(workspace.home.glob("*.wal"))
    with replacing(workspace):
        pass
    assert not list(workspace.home.glob("*.wal"))
    assert rows(workspace, "from mine") == [(7,)]
