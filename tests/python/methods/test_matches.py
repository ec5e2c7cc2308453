import duckdb
import pandas as pd
import pytest
import yaml

from apura.audit.matches import run_matches
from apura.audit.matches.settings import MatchSettings
from apura.audit.protocol.log import Log
from apura.errors import ApuraError
from apura.warehouse.database import query
from apura.warehouse.dictionary import RUN_COLUMNS
from apura.warehouse.scope import Scope, resolve_scope
from apura.warehouse.workspace import project_dir

RJ = Scope(2022, "RJ")


def test_matching_makes_every_real_trait_closer_and_lists_the_rest(brazil, copy_of):
    tables = run_matches(copy_of(brazil), RJ)
    balance = tables["match_balance"].query("method == 'mahalanobis' and pair_gap_before > 0")
    assert (balance["pair_gap_after"] < 0.75 * balance["pair_gap_before"]).all()
    assert balance["mean_difference_after"].abs().max() < 0.25
    listed = pd.concat([tables["municipality_matches"], tables["unmatched_municipalities"]])
    assert listed.groupby(["method", "pool"])["municipality_id_ibge"].nunique().tolist() == [92] * 4


def test_a_state_loaded_alone_has_no_matches_elsewhere(brazil, copy_of, apura):
    arguments = ("--year", 2026, "--show", "unmatched", "--format", "csv")
    finished = apura(copy_of(brazil), "audit", "matches", *arguments)
    assert finished.stdout.count("empty_pool") == 92
    assert "Volta Redonda" in finished.stdout


def test_no_runoff_count_reaches_a_trait(brazil, copy_of):
    """The model's own SQL gives the same rows once every runoff count is scrambled."""
    home = copy_of(brazil)
    compiled = {
        name: next(home.cache.glob(f"dbt-*/compiled/**/{name}.sql")).read_text(encoding="utf-8")
        for name in ("fct_municipality_controls", "fct_municipality_traits")
    }
    with duckdb.connect(home.database) as connection:
        before = connection.sql("from marts.fct_municipality_traits order by all").fetchall()
        for count in ("electorate", "abstentions", "finalist_a_votes", "valid_votes", "sections"):
            connection.execute(
                f"update marts.fct_municipality_rounds set {count} = 1 + hash({count}) % 999 "
                "where round = 2"
            )
        for name, sql in compiled.items():
            connection.execute(f"create or replace table marts.{name} as {sql}")
        assert (
            connection.sql("from marts.fct_municipality_traits order by all").fetchall() == before
        )


def test_an_unknown_trait_is_refused(brazil):
    with pytest.raises(ApuraError, match="No trait called 'rain'"):
        run_matches(brazil, RJ, MatchSettings(traits=("rain",)))


def test_flagged_municipalities_are_compared_with_unflagged_matches(demo):
    checked = query(
        demo,
        """select comparisons.matches_mean, avg(theirs.observed) as expected
        from results.match_comparisons as comparisons
        join results.municipality_matches as pairs
            using (election_year, area, method, pool, municipality_id_tse)
        join marts.fct_municipality_indicators as theirs
            on (pairs.election_year, match_id_tse, comparisons.indicator)
            = (theirs.election_year, theirs.municipality_id_tse, theirs.indicator)
        where pairs.is_flagged and match_is_flagged is not true and theirs.indicator like '%change'
        group by comparisons, matches_mean""",
    )
    assert len(checked) > 0
    assert checked["matches_mean"].tolist() == pytest.approx(checked["expected"].tolist())


def test_the_other_states_that_a_comparison_shows_are_logged(demo):
    states = query(demo, "select match_state from results.municipality_matches where is_flagged")
    logged = {entry.state for entry in Log(demo).entries if entry.analysis == "matches"}
    assert set(states["match_state"]) == logged > {resolve_scope(demo, None, "RJ").state}


def test_the_stored_columns_are_the_described_ones(demo):

    text = (project_dir() / "models" / "results" / "methods.yml").read_text(encoding="utf-8")
    for table in yaml.safe_load(text)["sources"][0]["tables"]:
        stored = query(demo, f"from results.{table['name']} limit 0").columns
        assert {*stored, *RUN_COLUMNS} == {*(c["name"] for c in table["columns"]), *RUN_COLUMNS}
