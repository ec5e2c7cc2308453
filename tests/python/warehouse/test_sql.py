import json
import subprocess
import sys

import pytest

from apura.warehouse.workspace import project_dir


def test_formats(apura, awkward):
    sql = "select 'São Tomé' as town, -5 as change, '=1+1' as name, null as gap, 0.00002 as p"
    assert json.loads(apura(awkward, "sql", sql, "--format", "json").stdout) == [
        {"town": "São Tomé", "change": -5, "name": "=1+1", "gap": None, "p": 0.00002}
    ]
    assert apura(awkward, "sql", sql, "--format", "csv").stdout.splitlines() == [
        "town,change,name,gap,p",
        "São Tomé,-5,'=1+1,,0.00002",
    ]
    assert "São Tomé" in apura(awkward, "sql", sql).stdout


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("drop table marts.dim_states", "read-only"),
        ("select 1; select 2", "one query"),
        ("from marts.nothing", "does not exist"),
        ("absent.sql", "Cannot read absent.sql"),
        (project_dir() / "models" / "marts" / "dim_elections.sql", "dbt compile"),
    ],
)
def test_refusals(apura, awkward, sql, cause):
    finished = apura(awkward, "sql", sql, check=False)
    assert finished.returncode == 1
    assert cause in finished.stderr
    assert "Traceback" not in finished.stderr


def test_a_query_may_open_with_a_comment_or_come_from_a_file(apura, awkward, tmp_path):
    sql = "-- Is a = b?\nselect 'São' as town;\n"
    saved, sheet = tmp_path / "my query.sql", tmp_path / "out.csv"
    saved.write_text(sql, encoding="utf-8-sig")
    for query in (sql, saved):
        assert apura(awkward, "sql", query, "--format", "csv").stdout == "town\nSão\n"
        apura(awkward, "export", query, sheet, "--overwrite")
        assert sheet.read_text(encoding="utf-8-sig") == '"town"\n"São"\n'


def test_json_drops_no_column(apura, awkward):
    finished = apura(awkward, "sql", "select 1 as a, 2 as a", "--format", "json", check=False)
    assert "only one of the columns named a" in finished.stderr
    assert not finished.stdout


def test_no_warehouse_says_what_to_do(apura, workspace):
    assert "apura run" in apura(workspace, "sql", "select 1", check=False).stderr


@pytest.mark.parametrize("arguments", [["--help"], ["sql", "from marts.dim_states"]])
def test_light_commands_load_no_heavy_library(awkward, monkeypatch, arguments):
    monkeypatch.setenv("APURA_HOME", str(awkward.home))
    command = [sys.executable, "-X", "importtime", "-m", "apura", *arguments]
    log = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    imported = {line.rsplit("|", 1)[-1].strip() for line in log.splitlines()}
    assert "typer" in imported
    assert not imported & {"dbt", "scipy", "pandas", "great_expectations"}
