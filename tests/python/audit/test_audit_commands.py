"""The three commands on a small invented warehouse, whole and with parts taken away."""

import csv
import io
from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
import pytest
import yaml

from apura.audit.benchmark import run_benchmark
from apura.audit.municipalities import run_municipalities
from apura.audit.municipalities.elections import load_elections
from apura.audit.municipalities.geography import load_geography
from apura.audit.settings import AuditSettings
from apura.audit.validation import run_validation
from apura.demo.generate import Size, generate
from apura.errors import ApuraError
from apura.warehouse.database import query
from apura.warehouse.dictionary import RUN_COLUMNS
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import project_dir

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
LATEST = Scope(2026, "RJ")
TOWN = "(select min(municipality_id_tse) from marts.fct_municipality_changes where state = 'RJ')"


@pytest.fixture(scope="module")
def small(built_once, apura):
    def build(workspace):
        source = workspace.home / "source"
        truth = generate(source, Size(150, 3000, states=3, has_section_files=False))
        truth.planted.to_parquet(workspace.home / "planted.parquet")
        apura(workspace, "fetch", "--source", source)
        apura(workspace, "build")
        run_benchmark(workspace, LATEST)
        run_municipalities(workspace, LATEST)

    return built_once("audit-small", build)


@pytest.fixture
def edited(small, copy_of):
    def edit(sql=""):
        workspace = copy_of(small)
        with duckdb.connect(workspace.database) as connection:
            connection.execute(sql)
        return workspace

    return edit


def stored(workspace, table):
    return query(workspace, f"select * exclude (run_id) from results.{table} order by all")


def assert_described(tables):
    files = (project_dir() / "models" / "results").glob("*.yml")
    sources = [yaml.safe_load(path.read_bytes())["sources"][0] for path in files]
    described = {table["name"]: table for source in sources for table in source["tables"]}
    for name, rows in tables.items():
        assert {*rows, *RUN_COLUMNS} == {
            *(c["name"] for c in described[name]["columns"]),
            *RUN_COLUMNS,
        }


def test_only_planted_municipalities_are_flagged_and_by_the_planted_size(small):
    planted = pd.read_parquet(small.home / "planted.parquet")
    planted = planted.set_index("municipality_id_tse")["votes"]
    flags = stored(small, "municipality_tests").query("is_flagged")
    flags = flags.set_index("municipality_id_tse")
    assert len(flags) and set(flags.index) <= set(planted.index)
    assert flags["deviation_votes"].abs().tolist() == pytest.approx(
        planted[flags.index].tolist(), rel=0.3
    )
    assert flags["is_priority"].equals(flags["deviation_per_1000_electors"].abs() >= 20)


def test_predictions_keep_the_accounting_identity(small):
    rows = stored(small, "municipality_predictions").query("model in ('core', 'spatial')")
    totals = rows.groupby(["model", "municipality_id_tse"])[["observed", "predicted"]].sum()
    assert totals["predicted"].tolist() == pytest.approx(totals["observed"].tolist())
    assert ((rows["low90"] <= rows["predicted"]) & (rows["predicted"] <= rows["high90"])).all()


def test_a_run_is_the_same_without_its_cache_or_with_a_damaged_one(small, edited):
    workspace = edited()
    for number, path in enumerate((workspace.cache / "fits").iterdir()):
        path.write_bytes(path.read_bytes()[: 1000 * (number % 2)])
    assert_described(run_municipalities(workspace, LATEST))
    for table in ("municipality_tests", "municipality_predictions", "audit_power"):
        pd.testing.assert_frame_equal(stored(workspace, table), stored(small, table))


def test_changing_a_runoff_changes_no_prediction_for_that_municipality(small, edited):
    workspace = edited(f"""
        update marts.fct_municipality_changes set
            finalist_a_votes_round2 = finalist_a_votes_round2 + finalist_b_votes_round2 // 2,
            finalist_b_votes_round2 = finalist_b_votes_round2 - finalist_b_votes_round2 // 2
        where election_year = 2026 and municipality_id_tse = {TOWN}""")
    assert run_municipalities(workspace, LATEST)["municipality_tests"]["is_flagged"].iloc[0]
    sql = f"""
        select predicted, low90, high90 from results.municipality_predictions
        where municipality_id_tse = {TOWN} or model = 'forecast'
        order by municipality_id_tse, model, indicator"""
    pd.testing.assert_frame_equal(query(workspace, sql), query(small, sql), atol=1e-8)


def test_later_elections_and_later_covariates_change_nothing(edited):
    scope = Scope(2022, "RJ")
    changed = edited("""
        delete from marts.fct_municipality_changes where election_year > 2022;
        update marts.fct_election_covariates set value = hash(value) % 100
        where is_retrospective or election_year > 2022""")
    before, after = run_municipalities(edited(), scope), run_municipalities(changed, scope)
    for name in ("municipality_tests", "municipality_predictions"):
        pd.testing.assert_frame_equal(before[name], after[name])
    later = run_municipalities(changed, scope, AuditSettings(retrospective=True))
    assert later["audit_summaries"]["is_retrospective"].item()
    assert not later["municipality_tests"]["p_value"].equals(after["municipality_tests"]["p_value"])


def test_too_little_history_gives_no_p_value_and_says_why(edited, apura):
    workspace = edited()
    assert "earlier election" in apura(workspace, "audit", "benchmark", "--year", 2010).stderr
    assert "to calibrate" in apura(workspace, "audit", "municipalities", "--year", 2010).stderr
    tests = stored(workspace, "municipality_tests").query("election_year == 2010")
    assert tests["p_value"].isna().all() and not tests["is_flagged"].any()
    assert set(tests["untested_reason"]) == {"too_little_history"}


def test_a_municipality_with_gaps_is_tested_and_one_without_votes_is_listed(edited):
    workspace = edited(f"""
        delete from marts.dim_municipality_boundaries where municipality_id_ibge = (
            select municipality_id_ibge from marts.dim_municipalities
            where municipality_id_tse = {TOWN});
        update marts.fct_municipality_changes set municipality_id_ibge = null
        where municipality_id_tse = {TOWN};
        delete from marts.fct_municipality_changes
        where election_year < 2026 and municipality_id_tse = {TOWN};
        update marts.fct_municipality_changes set valid_votes_round2 = 0
        where election_year = 2026 and state = 'RJ' and municipality_id_tse = (
            select max(municipality_id_tse) from marts.dim_municipalities where state = 'RJ')""")
    tests = run_municipalities(workspace, LATEST)["municipality_tests"]
    assert tests["note"].iloc[0] == "no_history,no_boundary,missing_covariates"
    assert tests["p_value"].iloc[:-1].notna().all()
    assert tests["untested_reason"].iloc[-1] == "no_votes"


def test_partial_coverage_is_in_the_first_line_and_one_state_is_not_brazil(edited, apura):
    workspace = edited(f"""delete from marts.fct_municipality_changes
        where election_year = 2026 and (state != 'RJ' or municipality_id_tse = {TOWN})""")
    said = apura(workspace, "audit", "municipalities", "--state", "all", "--year", 2026).stderr
    tested = len(stored(workspace, "municipality_tests"))
    assert f"RJ 2026 (exploratory): {tested} of RJ's {tested + 1} municipalities tested" in said
    assert "Brazil" not in said


def test_votes_for_ruled_out_candidates_are_named_in_the_command_and_the_report(edited, apura):
    workspace = edited("""update marts.fct_state_rounds set technical_null_votes = 987654
        where election_year = 2026 and round = 1 and state = 'RJ'""")
    sentence = "In RJ, 987,654 first-round votes went to candidates who were ruled out."
    assert sentence in apura(workspace, "audit", "municipalities").stderr
    page = Path(apura(workspace, "report").stdout.strip())
    assert sentence in page.read_text(encoding="utf-8")


def test_the_sum_of_the_flags_leaves_when_some_of_its_rows_are_replaced(edited):
    workspace = edited()
    for scope in Scope(2026, None), LATEST:
        run_municipalities(workspace, scope)
    assert stored(workspace, "audit_impact")["family"].tolist() == ["RJ"]


def test_events_are_named_and_only_users_common_ones_predict(small, edited):
    before = stored(small, "municipality_tests").sort_values("p_value")
    flagged, *others = before["municipality_id_ibge"].iloc[[0, *range(10, 16)]]
    rows = [(flagged, "mayoral_ballot"), (flagged, "fair")]

    def audit(rows):
        values = ", ".join(f"(2026, {town}, '{name}', 1)" for town, name in rows)
        return run_municipalities(
            edited(f"""insert into marts.fct_events
                (election_year, municipality_id_ibge, name, value) values {values}"""),
            LATEST,
        )

    tests = audit(rows)["municipality_tests"].sort_values("p_value")
    assert tests["p_value"].tolist() == pytest.approx(before["p_value"].tolist())
    assert tests["known_event"].iloc[0] == "fair,mayoral_ballot" and tests["is_flagged"].iloc[0]
    tables = audit(rows + [(town, "rain") for town in others])
    reasons = tables["audit_covariates"].query("kind == 'event'").set_index("name")["reason"]
    assert reasons.dropna().to_dict() == {
        "fair": "too_few_municipalities",
        "mayoral_ballot": "mayoral_ballot",
    }
    assert sorted(tables["municipality_tests"]["p_value"]) != pytest.approx(
        before["p_value"].tolist()
    )


def test_the_flagged_deviations_are_summed_against_the_margin(small):
    flags = stored(small, "municipality_tests").query("is_flagged")["municipality_id_tse"]
    [impact] = stored(small, "audit_impact").itertuples()
    [(lead,)] = query(
        small,
        """select sum((observed_votes - predicted_votes)
            * if((indicator = 'leader_gain') = (leader_number < trailer_number), 1, -1))
        from results.municipality_predictions
        join marts.fct_municipality_changes using (election_year, municipality_id_tse)
        where model = 'spatial' and indicator like '%gain' and municipality_id_tse in ?""",
        [flags.tolist()],
    ).itertuples(index=False)
    assert impact.flagged_towards_a_votes - impact.flagged_towards_b_votes == pytest.approx(lead)
    assert impact.flagged_net_low90 < lead < impact.flagged_net_high90


def test_results_alone_are_enough(edited):
    workspace = edited(
        "delete from marts.dim_municipality_boundaries; delete from marts.fct_election_covariates"
    )
    settings = AuditSettings(neighbours="nearest")
    tests = run_municipalities(workspace, LATEST, settings)["municipality_tests"]
    assert tests["p_value"].notna().all() and set(tests["note"]) == {"no_boundary"}


def test_too_few_municipalities_are_listed_and_cannot_be_validated(edited):
    workspace = edited(
        f"delete from marts.fct_municipality_changes where municipality_id_tse != {TOWN}"
    )
    tables = run_municipalities(workspace, LATEST)
    assert tables["municipality_tests"]["untested_reason"].item() == "too_few_municipalities"
    assert stored(workspace, "audit_power").empty
    with pytest.raises(ApuraError, match="at least 12"):
        run_validation(workspace, LATEST)


def test_a_runoff_with_no_votes_anywhere_is_listed(edited):
    workspace = edited(
        "update marts.fct_municipality_changes set valid_votes_round2 = 0 "
        "where election_year = 2026"
    )
    tests = run_municipalities(workspace, LATEST)["municipality_tests"]
    assert set(tests["untested_reason"]) == {"no_votes"}


def test_neighbours_are_within_a_state_and_nearest_gives_each_enough(small):
    election, geography = load_elections(small, 2026, False)[-1], load_geography(small)
    for kind, least in (("boundary", 0), ("nearest", 4)):
        edges = geography.edges(election, AuditSettings(neighbours=kind, nearest_count=4))
        assert len(edges) > len(election.rows) and (edges[:, 0] < edges[:, 1]).all()
        assert not np.diff(election.state_number[edges]).any()
        assert np.bincount(edges.ravel()).min() >= least


def test_options_reach_the_test_and_bad_ones_are_refused(edited, apura):
    workspace, command = edited(), ("audit", "municipalities")
    output = apura(workspace, *command, "--correction", "holm", "--format", "csv").stdout
    least = min(csv.DictReader(io.StringIO(output)), key=lambda row: float(row["p_value"]))
    tests = len(output.splitlines()) - 1
    assert float(least["q_value"]) == pytest.approx(tests * float(least["p_value"]))
    refused = apura(workspace, *command, "--set", "level=5", check=False)
    assert refused.returncode and "between 0 and 1" in refused.stderr


def test_validation_covers_every_holdout_scenario_and_variant(edited):
    workspace = edited()
    tables = run_validation(workspace, Scope(2022, "RJ"), trials=1)
    assert_described(tables)
    holdouts = tables["validation_holdouts"].query("size_class == 'all' and indicator == 'all'")
    assert set(holdouts["holdout"]) == {"election", "municipality", "block", "state"}
    power = tables["validation_power"]
    assert len(power) == 24 and power["realised_fdr"].mean() <= 0.05
    assert power.groupby("size_per_100_electors")["power"].mean().is_monotonic_increasing
    variants = tables["validation_variants"].set_index("variant")
    assert variants.loc["spatial", "error_change"] == pytest.approx(0)
    assert variants.loc["benchmark", "error_change_low90"] > 0
    assert variants.loc["transform=ilr", "rank_correlation"] > 0.7
