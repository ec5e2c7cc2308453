"""Each custom check passes on the built warehouse, and fails once a row is spoiled."""

import json

import duckdb
import pytest

from apura.errors import ApuraError
from apura.warehouse.dbt_runner import target_dir
from apura.warehouse.expectations import check_expectations, load_suites, validate

TURNOUT, VOTES = "intermediate.int_zone_turnout", "intermediate.int_zone_votes"
IDENTITIES = ["fct_zone_rounds", "int_zone_identities"]

# The check, a statement that spoils rows, and the models to rebuild after it.
FAULTS = [
    ("int_zone_turnout_key", f"insert into {TURNOUT} from {TURNOUT} limit 1", []),
    ("turnout_rows_are_whole", f"update {TURNOUT} set blank_votes = null", []),
    ("turnout_states_are_known", f"update {TURNOUT} set state = 'XX'", []),
    ("vote_rows_are_whole", f"update {VOTES} set votes = null", []),
    ("electorate_identity_holds", f"update {TURNOUT} set abstentions = 400", IDENTITIES),
    ("electorate_identity_holds", f"update {TURNOUT} set electorate = 9000", IDENTITIES),
    ("turnout_identity_holds", f"update {TURNOUT} set null_votes = 400", IDENTITIES),
    (
        "candidate_identity_holds",
        f"update {VOTES} set votes = 2 * votes",
        ["int_zone_candidate_totals", *IDENTITIES],
    ),
    ("votes_have_a_turnout_row", f"delete from {TURNOUT} where is_transit", []),
    (
        "runoffs_have_two_finalists",
        f"update {VOTES} set round = 2 where candidate_number = 73",
        ["dim_candidates", "dim_elections"],
    ),
    (
        "official_totals_match",
        "update seeds.official_totals set municipalities = 3",
        ["int_official_totals"],
    ),
    ("gain_identity_holds", "update marts.fct_municipality_changes set gain_residual = 1", []),
    ("national_sums_match_the_files", "delete from marts.fct_national_votes where round = 2", []),
]


@pytest.fixture(scope="module")
def nodes(awkward):
    manifest = json.loads((target_dir(awkward) / "manifest.json").read_text(encoding="utf-8"))
    return {node["name"]: node for node in manifest["nodes"].values()}


@pytest.fixture
def connection(awkward, copy_of):
    with duckdb.connect(copy_of(awkward).database) as opened:
        yield opened


@pytest.mark.parametrize(("check", "spoil", "models"), FAULTS)
def test_dbt_check_can_fail(nodes, connection, check, spoil, models):
    assert not connection.execute(nodes[check]["compiled_code"]).fetchall()
    connection.execute(spoil)
    for model in map(nodes.get, models):
        schema = model["fqn"][1]
        connection.execute(
            f"create or replace table {schema}.{model['name']} as {model['compiled_code']}"
        )
    assert connection.execute(nodes[check]["compiled_code"]).fetchall()


@pytest.mark.parametrize("name", load_suites())
def test_every_expectation_can_fail(connection, name):
    suite = load_suites()[name]
    frame = connection.execute(suite["query"]).df()
    for column in frame.select_dtypes("float"):
        frame[column] = 1000.0 * (frame.index + 1)
    outcomes = [outcome["is_success"] for outcome in validate(suite, frame)]
    assert outcomes == [False] * len(suite["expectations"])


def test_an_impossible_rate_stops_the_build_and_names_the_file(connection):
    connection.execute("update marts.fct_municipality_rounds set turnout = electorate + 1")
    with pytest.raises(ApuraError, match=r"no larger than the electorate.*munzona_2018"):
        check_expectations(connection)


def test_every_column_is_described_and_labelled(nodes, connection):
    for node in nodes.values():
        if node["resource_type"] in ("model", "seed") and node["relation_name"]:
            built = [
                row[0] for row in connection.execute(f"describe {node['relation_name']}").fetchall()
            ]
            assert node["description"], node["name"]
            assert set(built) == set(node["columns"]), node["name"]
            for column in node["columns"].values():
                assert column["description"], (node["name"], column["name"])
                assert column["config"]["meta"]["kind"] in ("observed", "derived", "estimated")
