import json
import shutil
import zipfile

import duckdb
import pandas as pd
import pytest

from apura.errors import ApuraError
from apura.reproduction import TableCheck, repeat_run, reproduce, verdict
from apura.warehouse.bundle import mart_digests, write_bundle
from apura.warehouse.runs import stored_runs


@pytest.fixture(scope="module")
def bundle(format_1, tmp_path_factory):
    path = tmp_path_factory.mktemp("bundle") / "bundle.zip"
    write_bundle(format_1, path)
    return path


def test_a_fresh_workspace_reproduces_a_bundle(apura, format_1, workspace, tmp_path):
    apura(format_1, "bundle", tmp_path / "audit.zip", "--with-originals")
    printed = apura(workspace, "reproduce", tmp_path / "audit.zip", "--format", "json").stdout
    statuses = {row["table"]: row["status"] for row in json.loads(printed)}
    assert set(statuses.values()) == {"same"}
    assert {"marts.fct_municipality_changes", "results.municipality_predictions"} <= set(statuses)
    assert not workspace.home.exists()


def test_every_kind_of_audit_is_repeated_from_its_record(demo, copy_of):
    workspace = copy_of(demo)
    runs = stored_runs(demo.home)
    found = [row for run in runs for row in repeat_run(workspace, run, [demo.run_inputs])]
    assert [row for row in found if row.status != "same"] == []
    assert "results.night_estimates" in {row.table for row in found}


def test_an_edited_result_is_caught(format_1, copy_of):
    workspace = copy_of(format_1)
    [run] = stored_runs(workspace.home)
    table = run.table_path("municipality_predictions")
    rows = pd.read_parquet(table)
    rows.loc[3, "predicted"] += 0.001
    rows.to_parquet(table)
    found = repeat_run(workspace, run, [])
    assert [(row.status, row.detail) for row in found] == [("different", "in predicted")]


def test_one_edited_vote_changes_a_digest_and_row_order_does_not(format_1, copy_of):
    workspace = copy_of(format_1)
    with duckdb.connect(workspace.database) as connection:
        connection.execute("""
            update marts.fct_state_votes set votes = votes + 1 where rowid = 0;
            create or replace table marts.dim_states as from marts.dim_states order by all desc""")
    changed = mart_digests(workspace).items() - mart_digests(format_1).items()
    assert [name for name, _ in changed] == ["marts.fct_state_votes"]


def test_the_verdict_never_overstates(bundle):
    def after(*statuses):
        return verdict(bundle, [TableCheck("table", None, status) for status in statuses])

    assert "reproduced in part" in after("same", "not_checked")
    for statuses in ("same", "different"), ("not_checked",), ():
        with pytest.raises(ApuraError, match="not reproduced"):
            after(*statuses)


def test_another_version_of_an_input_is_named(bundle, format_1, tmp_path):
    source = shutil.copytree(format_1.home / "originals", tmp_path / "source")
    next(source.rglob("covariates*.csv")).write_text("other", encoding="utf-8")
    with pytest.raises(ApuraError, match=r"needs covariates_invented\.csv"):
        reproduce(bundle, source)


def test_a_cut_or_edited_bundle_is_refused(bundle, tmp_path):
    cut, edited = tmp_path / "cut.zip", tmp_path / "edited.zip"
    cut.write_bytes(bundle.read_bytes()[:-100])
    with pytest.raises(ApuraError, match=r"cut\.zip is not a whole apura bundle"):
        reproduce(cut, tmp_path)
    with zipfile.ZipFile(bundle) as whole, zipfile.ZipFile(edited, "w") as archive:
        for name in whole.namelist():
            archive.writestr(name, whole.read(name) + b"\n" * name.endswith("log.jsonl"))
    with pytest.raises(ApuraError, match=r"log\.jsonl in .* was changed"):
        reproduce(edited, tmp_path)
