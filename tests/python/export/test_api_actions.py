import shutil

import pandas as pd
import pytest

from apura.api import ApuraError, Warehouse
from apura.audit.protocol.account import account_of
from apura.audit.protocol.freeze import freeze
from apura.reproduction import reproduce
from apura.warehouse.bundle import write_bundle
from apura.warehouse.runs import stored_runs
from apura.warehouse.scope import Scope


def covariate(ids, value):
    return pd.DataFrame({"municipality_id_ibge": ids, "name": "rain", "value": value}).assign(
        reference_year=2025, published_on=pd.Timestamp("2025-06-01")
    )


def test_a_bundle_reproduces_after_a_file_was_replaced(format_1, copy_of, tmp_path):
    workspace = copy_of(format_1)
    warehouse = Warehouse(workspace.home)
    ids = warehouse.table("dim_municipalities")["municipality_id_ibge"].dropna()
    warehouse.add_covariates(covariate(ids, range(len(ids))))
    warehouse.audit("matches", state="all", traits=["rain"])
    warehouse.add_covariates(covariate(ids, [n**2 for n in range(len(ids))]))
    assert warehouse.table("municipality_matches").empty
    assert any("--set traits=rain" in command for command in warehouse.renew())
    assert not warehouse.table("municipality_matches").empty
    margins = {"from_a": [60, 30, 10], "from_b": [40, 70, 90]}
    warehouse.transitions_of(pd.DataFrame(margins | {"to_a": [55, 35, 20], "to_b": [45, 65, 80]}))

    write_bundle(workspace, tmp_path / "audit.zip", with_originals=True)
    found = reproduce(tmp_path / "audit.zip", tmp_path)
    assert [row for row in found if row.status != "same"] == []
    assert {row.run_id for row in found} - {None} == {r.run_id for r in stored_runs(workspace.home)}


def test_a_night_is_replayed_into_a_frame(demo, workspace):
    rows = Warehouse(workspace.home).replay(demo.home / "invented-night", prior=49)
    stored = Warehouse(workspace.home).table("night_estimates")
    assert rows["share_pct"].tolist() == stored["share_pct"].tolist()
    assert rows["counted_pct"].iloc[-1] == pytest.approx(100)


def test_named_municipalities_stand_beside_their_matches(demo, copy_of):
    warehouse = Warehouse(copy_of(demo).home)
    pairs = warehouse.sql("from results.municipality_matches where method = 'mahalanobis'")
    named = pairs["municipality_id_ibge"].iloc[0]
    own = pairs[pairs["municipality_id_ibge"] == named]
    steps = warehouse.side_by_side([named])["waterfall"].query("pool != 'named'")
    gains = steps.groupby("municipality_id_ibge")["votes"].sum() / (
        steps.groupby("municipality_id_ibge")["pool"].nunique()
    )
    changes = warehouse.table("fct_municipality_changes", 2026).set_index("municipality_id_ibge")
    assert set(gains.index) == {named, *own["match_id_ibge"]}
    assert gains.tolist() == changes["finalists_gain"][gains.index].tolist()


def test_picks_and_planned_groups_reach_the_account(format_1, copy_of, apura):
    workspace = copy_of(format_1)
    warehouse = Warehouse(workspace.home)
    named = warehouse.table("municipality_predictions")["municipality_id_ibge"].iloc[0]
    apura(workspace, "protocol", "pick", named, "--state", "all", "--reason", "a control")
    [pick] = account_of(workspace, Scope(2026, None)).picks
    assert (pick.municipality_id_ibge, pick.note) == (named, "a control")

    freeze(workspace, 2030, comparisons=["event=free_transport"])
    planned = account_of(workspace, Scope(2030, "RJ")).planned_comparisons
    assert planned == ["event=free_transport"]


def test_a_declared_municipality_loses_its_confirmatory_label_alone(format_1, copy_of, apura):
    workspace = copy_of(format_1)
    shutil.rmtree(workspace.protocols)
    freeze(workspace)
    warehouse = Warehouse(workspace.home)
    rows = warehouse.audit("benchmark", state="all")["municipality_predictions"]
    assert set(rows["label"]) == {"confirmatory"}
    named = rows["municipality_id_ibge"].iloc[0]
    apura(workspace, "protocol", "declare", "--year=2026", "--where=radio", "--municipality", named)
    rows = warehouse.table("municipality_predictions")
    assert set(rows.query("label == 'exploratory'")["municipality_id_ibge"]) == {named}


def test_a_wrong_name_or_setting_is_refused(format_1):
    warehouse = Warehouse(format_1.home)
    with pytest.raises(ApuraError, match="benchmark, municipalities"):
        warehouse.audit("towns")
    with pytest.raises(ApuraError, match="Cannot set 'levle"):
        warehouse.audit("municipalities", state="all", levle=0.1)
    with pytest.raises(ApuraError, match="president or governor"):
        warehouse.audit("benchmark", office="mayor")


def test_a_ready_query_runs_by_its_name(format_1):
    warehouse = Warehouse(format_1.home)
    assert warehouse.sql("q1").equals(warehouse.sql("q1_finalists_changes"))
    with pytest.raises(ApuraError, match="q2_gains"):
        warehouse.sql("q99")
