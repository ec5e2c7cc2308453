import hashlib
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict

import duckdb
import pytest

from apura.audit.protocol import (
    disclose,
    document,
    planned_settings,
    record_raw_access,
    record_showing,
)
from apura.audit.protocol.account import account_of
from apura.audit.protocol.declarations import declare_seen
from apura.audit.protocol.freeze import freeze
from apura.audit.protocol.log import Log
from apura.audit.settings import AuditSettings
from apura.errors import ApuraError
from apura.races import Office
from apura.warehouse.scope import Scope

SP, MG, BRAZIL = Scope(2030, "SP"), Scope(2030, "MG"), Scope(2030, None)


def change(workspace, sql):
    with duckdb.connect(workspace.database) as connection:
        connection.execute(sql)


@pytest.fixture
def home(workspace):
    """The few marts that a protocol reads, with 2026 and 2030 loaded."""
    workspace.home.mkdir()
    change(
        workspace,
        """create schema marts; use marts;
        create table dim_states as select unnest(['MG', 'RJ', 'SP']) state, false is_special_area;
        create table dim_elections as select unnest([2026, 2030]) election_year, true is_national;
        create table fct_state_changes as
            select * exclude is_national from dim_elections, dim_states;
        create table fct_data_quality as select 'electorate_identity' check_name, 3 residual;
        create table dim_source_files as select *, true is_current from (values
            ('2026.zip', 2026, 'a', ''), ('2030.zip', 2030, 'b', ''), ('codes.zip', null, 'c', '')
        ) files(file_name, election_year, sha256, dataset);
        create schema governor_marts;
        create table governor_marts.dim_elections as from dim_elections;
        create table governor_marts.fct_state_changes as from fct_state_changes;
        create table governor_marts.fct_data_quality as from fct_data_quality""",
    )
    return workspace


def audit(home, scope=SP, **changes):
    standing = disclose(home, scope, "municipalities", asdict(AuditSettings(**changes)))
    assert (standing.label == "confirmatory") == (standing.reason == "follows_protocol")
    return standing.reason


def test_a_plan_frozen_first_is_confirmatory_and_stays_so_on_a_rerun(home):
    freeze(home)
    assert [audit(home), audit(home), audit(home, MG)] == ["follows_protocol"] * 3


@pytest.mark.parametrize("shown", [SP, BRAZIL, Scope(2034, "SP")])
def test_an_overlapping_outcome_shown_before_the_freeze_is_exploratory(home, shown):
    assert audit(home, shown) == "no_protocol"
    freeze(home)
    assert audit(home) == "shown_before"


@pytest.mark.parametrize("shown", [MG, Scope(2026, "SP")])
def test_another_state_or_an_earlier_election_does_not_unblind(home, shown):
    audit(home, shown)
    freeze(home)
    assert audit(home) == "follows_protocol"


def test_the_elections_that_shaped_the_defaults_are_always_exploratory(home):
    freeze(home)
    scopes = [Scope(2010, "SP"), Scope(2022, None), Scope(2026, "RJ"), Scope(2026, None)]
    assert {audit(home, scope) for scope in scopes} == {"development"}
    (home.protocols / "log.jsonl").unlink()
    freeze(home)
    assert audit(home, Scope(2026, "SP")) == "follows_protocol"
    assert audit(home, Scope(2026, "RJ")) == "development"


def test_invented_elections_are_not_the_real_ones(home):
    (home.home / "INVENTED_DATA").touch()
    freeze(home)
    assert audit(home, Scope(2026, "RJ")) == "follows_protocol"


def test_only_the_frozen_settings_are_confirmatory(home):
    freeze(home, changes=["level=0.01", "correction=holm", "matches.caliper=0.5"])
    assert audit(home) == "settings_differ"
    assert audit(home, **planned_settings(home, SP, "municipalities")) == "follows_protocol"
    assert planned_settings(home, SP, "matches")["caliper"] == 0.5
    assert disclose(home, SP, "matches", {"unplanned": 1}).reason == "settings_differ"


def test_of_several_plans_only_the_last_before_the_showing_counts(home):
    freeze(home, changes=["level=0.01"])
    freeze(home)
    assert audit(home, level=0.01) == "settings_differ"
    freeze(home, changes=["level=0.01"])
    assert [audit(home, level=0.01), audit(home)] == ["settings_differ", "follows_protocol"]


def test_the_family_cannot_be_chosen_after_a_look(home):
    freeze(home)
    assert [audit(home, BRAZIL, level=0.5), audit(home)] == ["settings_differ", "other_family"]


def test_a_plan_covers_only_the_election_and_area_that_it_names(home):
    freeze(home, 2030, "sp")
    assert {audit(home, scope) for scope in (Scope(2026, "SP"), MG, BRAZIL)} == {"no_protocol"}
    assert audit(home) == "follows_protocol"


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("update {} set sha256 = 'x' where election_year = 2030", "inputs_differ"),
        ("delete from {} where election_year = 2026", "inputs_differ"),
        ("insert into {} values ('covariates.csv', null, 'x', '', true)", "inputs_differ"),
        ("insert into {} values ('s.zip', 2030, 'x', 'votacao_secao', true)", "follows_protocol"),
        (
            "insert into {} values ('g.zip', 2030, 'x', 'governor_votacao_secao', true)",
            "follows_protocol",
        ),
        ("insert into {} values ('2034.zip', 2034, 'x', '', true)", "follows_protocol"),
    ],
)
def test_inputs_must_be_the_frozen_ones(home, sql, reason):
    freeze(home)
    change(home, sql.format("marts.dim_source_files"))
    assert audit(home) == reason


def test_a_plan_can_precede_the_election_whose_first_run_then_fixes_its_files(home):
    freeze(home, 2034)
    change(home, "insert into marts.dim_source_files values ('2034.zip', 2034, 'x', '', true)")
    assert audit(home, Scope(2034, "SP")) == "follows_protocol"
    change(home, "update marts.dim_source_files set sha256 = 'y' where election_year = 2034")
    assert audit(home, Scope(2034, "SP")) == "inputs_differ"


def test_other_code_is_not_the_plan(home, monkeypatch):
    freeze(home)
    monkeypatch.setattr(document, "code_version", lambda: "later")
    assert audit(home) == "code_differs"


def test_an_edited_protocol_is_noticed(home):
    path, _ = freeze(home)
    path.write_bytes(path.read_bytes().replace(b'"level": 0.05', b'"level": 0.1'))
    assert audit(home, level=0.1) == "protocol_altered"


@pytest.mark.parametrize("replacement", [[], [b"{broken"], [b"[]"]])
def test_a_showing_cut_from_the_log_is_noticed(home, replacement):
    audit(home)
    freeze(home)
    path = home.protocols / "log.jsonl"
    *before, _, frozen = path.read_bytes().splitlines()
    path.write_bytes(b"\n".join([*before, *replacement, frozen]))
    assert audit(home) == "log_altered"
    with pytest.raises(ApuraError, match="altered"):
        freeze(home)


@pytest.mark.parametrize(
    ("sql", "reason"),
    [
        ("select * from marts.fct_state_changes", "shown_before"),
        ('from "Results".municipality_tests join marts.dim_states using (state)', "shown_before"),
        ("from marts.fct_data_quality, marts.dim_elections, results.runs", "follows_protocol"),
    ],
)
def test_raw_reads_unblind_unless_they_cannot_reach_a_runoff(home, sql, reason):
    record_raw_access(home, "sql", sql)
    record_raw_access(home, "sql", sql)
    assert sum(entry.analysis == "sql" for entry in Log(home).entries) <= 2
    freeze(home)
    assert audit(home) == reason


def test_each_office_has_its_own_plans_and_showings(home):
    governor = Scope(2030, "SP", Office.GOVERNOR)
    record_raw_access(home, "sql", "from governor_results.municipality_tests")
    freeze(home)
    assert [audit(home), audit(home, governor)] == ["follows_protocol", "no_protocol"]
    freeze(home, office=Office.GOVERNOR)
    assert audit(home, governor) == "shown_before"
    freeze(home, 2034, office=Office.GOVERNOR)
    audit(home, Scope(2034, "SP"))
    assert audit(home, Scope(2034, "SP", Office.GOVERNOR)) == "follows_protocol"


def test_a_freeze_keeps_questions_and_notes(home):
    path, digest = freeze(home, questions=["Did free buses matter?"], notes="Pilot, só SP.")
    account = account_of(home, SP)
    assert (account.questions, account.notes) == (["Did free buses matter?"], "Pilot, só SP.")
    assert account.protocol_sha256 == digest
    assert len(json.loads(path.read_bytes())["research_questions"]) == 6


def test_results_seen_elsewhere_are_exploratory_unless_seen_after_the_freeze(home):
    declare_seen(home, MG, "the evening news")
    path, _ = freeze(home)
    assert [2030, "MG"] in json.loads(path.read_bytes())["already_examined"]
    with pytest.raises(ApuraError, match="--before-freeze"):
        declare_seen(home, SP, "TSE's site")
    declare_seen(home, SP, "TSE's site", is_after_freeze=True)
    assert [audit(home, MG), audit(home)] == ["seen_elsewhere", "follows_protocol"]
    declare_seen(home, SP, "a leak", is_after_freeze=False)
    assert audit(home) == "seen_elsewhere"


def test_writers_at_once_only_append(home):
    freeze(home)
    before = (home.protocols / "log.jsonl").read_bytes()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: record_showing(home, SP, f"reader {number}"), range(12)))
    log = Log(home)
    assert log.path.read_bytes().startswith(before)
    assert (log.damage, len(log.entries)) == (None, len(before.splitlines()) + 12)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"year": 2031}, "no presidential election"),
        ({"state": "XX"}, "no state 'XX'"),
        ({"changes": ["levle=0.1"]}, "Cannot set 'levle=0.1'"),
        ({"changes": ["level=high"]}, "level cannot be 'high'"),
        ({"changes": ["matches.caliper=-1"]}, "caliper must be above 0"),
    ],
)
def test_a_faulty_plan_is_refused_and_leaves_nothing(home, arguments, message):
    with pytest.raises(ApuraError, match=message):
        freeze(home, **arguments)
    assert not list(home.protocols.glob("*.json"))


def test_freezing_needs_a_warehouse(workspace):
    with pytest.raises(ApuraError, match="apura build"):
        freeze(workspace)


def test_the_commands_write_a_hashed_plan_and_list_the_log(home, apura):
    (frozen,) = json.loads(apura(home, "protocol", "freeze", "--format", "json").stdout)
    (path,) = home.protocols.glob("*.json")
    assert frozen["sha256"] == hashlib.sha256(path.read_bytes()).hexdigest()
    plan = json.loads(path.read_bytes())
    assert plan["data_quality"] == [{"check_name": "electorate_identity", "residual": 3}]
    assert [file["sha256"] for file in plan["inputs"]] == ["a", "b", "c"]
    status = apura(home, "protocol", "status")
    assert "Araruama, Resende, Volta Redonda" in status.stdout
    assert path.name in status.stdout
    assert "Brazil 2030 would be confirmatory" in status.stderr


def test_logging_a_read_loads_no_heavy_library():
    code = "import sys, apura.audit.protocol; print({'pandas', 'scipy', 'dbt'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
