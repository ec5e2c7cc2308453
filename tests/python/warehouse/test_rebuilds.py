"""A build redoes what changed and nothing else, wherever the workspace is."""

import json
import shutil

import duckdb

from apura.sources.fetch import fetch
from apura.warehouse.build import build
from apura.warehouse.dbt_runner import run_dbt, target_dir
from apura.warehouse.fingerprints import built_fingerprints
from apura.warehouse.workspace import Workspace
from awkward_files import election, write_election

STAGED_ZONES = "select count(*) from staging.stg_tse__zone_turnout"


def rebuilt_tables(workspace):
    ran = json.loads((target_dir(workspace) / "run_results.json").read_text(encoding="utf-8"))
    names = (result["unique_id"].split(".") for result in ran["results"])
    return {name[2] for name in names if name[0] == "model" and not name[2].startswith("stg_")}


def every_row(workspace, rows):
    names = rows(
        workspace,
        """select table_schema || '.' || table_name from information_schema.tables
        where table_schema like '%marts' or table_name in ('dbt_tests', 'expectations')""",
    )
    return {name: rows(workspace, f"from {name} order by all") for (name,) in names}


def test_partial_builds_are_small_and_equal_a_whole_one(awkward, copy_of, rows, tmp_path):
    workspace = copy_of(awkward)
    events = tmp_path / "events_floods.csv"
    events.write_text("election_year,municipality_id_ibge,name\n2030,1201002,flood\n", "utf-8")
    fetch(workspace.home, events, [])
    build(workspace)
    assert rebuilt_tables(workspace) >= {"fct_events", "fct_data_quality"}
    assert not rebuilt_tables(workspace) & {"fct_zone_rounds", "fct_covariates", "dim_places"}
    assert rows(workspace, "select value from marts.fct_events where name = 'flood'") == [(1,)]

    write_election(tmp_path, 2034, election(2034))
    fetch(workspace.home, tmp_path, [])
    build(workspace)
    partial = every_row(workspace, rows)
    build(workspace, only_if_changed=False)
    assert every_row(workspace, rows) == partial


def test_a_moved_workspace_reads_its_own_staged_files(awkward, rows, tmp_path):
    moved = Workspace(shutil.copytree(awkward.home, tmp_path / "l'autre [2]"))
    for path in moved.home.glob("staged/detalhe_votacao_munzona/*"):
        if not path.name.startswith("empty"):
            path.unlink()
    assert rows(awkward, STAGED_ZONES) != [(0,)]
    assert rows(moved, STAGED_ZONES) == [(0,)]
    with duckdb.connect(moved.database, read_only=True) as any_client:
        assert any_client.execute(STAGED_ZONES).fetchall() == [(0,)]


def test_the_unit_tests_pass_and_are_not_in_a_users_build(awkward, copy_of):
    workspace = copy_of(awkward)
    assert "unit_test." not in (target_dir(workspace) / "run_results.json").read_text("utf-8")
    arguments = ["test", "--select", "test_type:unit", "--vars", "unit_tests: true"]
    results = run_dbt(workspace, workspace.database, arguments)
    assert sum(result.node.resource_type == "unit_test" for result in results) >= 10
    # Nothing says what plain dbt did, so the next build is a whole one.
    assert built_fingerprints(workspace) == {}
