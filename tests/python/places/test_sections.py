"""The section and place marts, and their checks."""

import json

import duckdb
import pytest

from apura.warehouse.database import query
from apura.warehouse.dbt_runner import target_dir


def test_sections_sum_to_the_municipal_totals_but_for_technical_nulls(demo):
    rows = query(demo, "from marts.fct_place_reconciliation")
    differing = rows[rows["status"] != "equal"]
    assert set(differing["status"]) == {"technical_nulls"}
    assert set(zip(differing["election_year"], differing["round"], strict=True)) == {(2026, 1)}
    assert differing["valid_votes_difference"].sum() == rows["technical_null_votes"].sum() > 0
    listed = "from marts.fct_data_quality where check_name = 'sections_technical_nulls'"
    assert len(query(demo, listed)) == len(differing)


def test_places_hold_every_vote_and_elector_once(demo):
    totals = """select election_year, round, sum(electorate), sum(turnout), sum(finalist_a_votes),
        sum(uninstalled_electors) from marts.{} where state != 'VT' group by all order by all"""
    by_place = query(demo, totals.format("fct_place_rounds"))
    assert by_place.equals(query(demo, totals.format("fct_municipality_rounds")))
    residuals = "select distinct gain_residual from marts.fct_place_changes"
    assert query(demo, residuals)["gain_residual"].tolist() == [0]


def test_transfers_explain_each_places_change_in_electorate(demo):
    unexplained = query(
        demo,
        """select max(electorate - transferred_in + transferred_out)
                - min(electorate - transferred_in + transferred_out) as electors,
            max(electorate) - min(electorate) as change
        from marts.fct_place_rounds where transferred_in is not null
        group by election_year, municipality_id_tse, zone, place_number""",
    )
    assert unexplained["change"].any()
    assert not unexplained["electors"].any()
    unknown = "from marts.fct_place_rounds where election_year < 2018 and transferred_in >= 0"
    assert query(demo, unknown).empty


def test_special_places_are_kept_and_marked(demo):
    reasons = query(
        demo,
        """select distinct exclusion_reason from marts.fct_place_eligibility
        join marts.dim_places using (election_year, municipality_id_tse, zone, place_number)
        where place_type = 'prison'""",
    )
    assert reasons["exclusion_reason"].tolist() == ["special_place"]


FAULTS = [
    ("stg_tse__section_votes_key", "staging.stg_tse__section_votes", "union all from {0}"),
    ("stg_tse__place_register_key", "staging.stg_tse__place_register", "union all from {0}"),
    (
        "section_votes_are_known",
        "staging.stg_tse__section_votes",
        "select * replace (null as votes)",
    ),
    (
        "class_a_has_two_kinds_of_evidence",
        "all_offices.fct_place_links",
        "select * replace ('A' as link_class)",
    ),
]


@pytest.mark.parametrize(("check", "relation", "spoil"), FAULTS)
def test_each_check_can_fail(registers, check, relation, spoil):
    manifest = json.loads((target_dir(registers) / "manifest.json").read_text(encoding="utf-8"))
    [sql] = [node["compiled_code"] for node in manifest["nodes"].values() if node["name"] == check]
    quoted = '"apura"."{}"."{}"'.format(*relation.split("."))
    assert query(registers, sql).empty
    assert len(query(registers, sql.replace(quoted, f"(from {quoted} {spoil.format(quoted)})")))


def test_a_gross_difference_is_listed_and_keeps_the_municipality_from_screening(registers, copy_of):
    workspace = copy_of(registers)
    manifest = json.loads((target_dir(registers) / "manifest.json").read_text(encoding="utf-8"))
    with duckdb.connect(workspace.database) as connection:
        connection.execute("""update marts.fct_municipality_rounds set turnout = 2 * turnout
            where municipality_id_tse = 1000 and election_year = 2018 and round = 2""")
        for name in "fct_place_reconciliation", "int_unit_eligibility", "int_quality_places":
            model = manifest["nodes"][f"model.apura.{name}"]
            connection.execute(
                f"create or replace table {model['fqn'][1]}.{name} as {model['compiled_code']}"
            )
    listed = query(workspace, "from intermediate.int_quality_places where category = 'residual'")
    assert listed["check_name"].tolist() == ["sections_gross_difference"]
    excluded = """select distinct election_year, municipality_id_tse
        from intermediate.int_unit_eligibility
        where exclusion_reason = 'municipality_unreconciled'"""
    assert query(workspace, excluded).to_numpy().tolist() == [[2018, 1000]]
