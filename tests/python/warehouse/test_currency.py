"""The rule for "current", on a warehouse of one table and two analyses that only copy it."""

from dataclasses import dataclass

import duckdb
import pytest

from apura.audit.analysis import Analysis, Input, Output
from apura.audit.runner import run_analysis
from apura.races import Office
from apura.warehouse.code_version import code_hash
from apura.warehouse.database import query, replacing
from apura.warehouse.results import outdated_runs, publish
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

RJ, BRAZIL = Scope(2030, "RJ"), Scope(2030, None)
MEANWHILE = []


@dataclass(frozen=True)
class Rule:
    correction: str = "by"
    level: float = 0.05


def flag(workspace, scope, settings):
    while MEANWHILE:
        rebuild(Workspace(workspace.home), MEANWHILE.pop())
    tests = query(
        workspace,
        """select state, votes, votes > 100 * ? as is_flagged from marts.counts
        where election_year = ? and state = coalesce(?, state)""",
        [settings.level, scope.year, scope.state],
    )
    return {"toy_tests": tests, "toy_summaries": tests.head(1)[[]].assign(tested=len(tests))}


def follow(workspace, scope, settings):
    return {"followed": query(workspace, "from results.toy_tests")}


FLAGS = Analysis(
    "flags",
    "",
    f"{__name__}:flag",
    (Input("counts"),),
    (Output("toy_tests", ("state",)), Output("toy_summaries")),
    Rule,
)
FOLLOWER = Analysis(
    "follower",
    "",
    f"{__name__}:follow",
    (Input("toy_tests", ("is_flagged",), on="flags"),),
    (Output("followed"),),
    Rule,
)


def rebuild(workspace, sql):
    with replacing(workspace) as copy:
        with duckdb.connect(copy) as connection:
            connection.execute(sql)
        publish(workspace, copy)


@pytest.fixture
def home(workspace, monkeypatch):
    functions = {FLAGS.compute: flag, FOLLOWER.compute: follow}
    monkeypatch.setattr("apura.audit.runner.resolve_name", functions.get)
    rebuild(
        workspace,
        """create schema marts; create schema governor_marts;
        create table marts.dim_source_files as select 'a.zip' file_name, 'a' sha256, '' dataset,
            2030 election_year, true is_current, 1 retrieved_at;
        create table marts.counts as from (values (2026, 'RJ', 1), (2030, 'RJ', 9), (2030, 'SP', 2))
            counts(election_year, state, votes);
        create table governor_marts.counts as select 2030 election_year, 'RJ' state, 3 votes""",
    )
    return workspace


def audit(home, scope=RJ, analysis=FLAGS, **changes):
    return run_analysis(analysis, home, scope, Rule(**changes))


def outdated(home):
    return [run.command for run, _ in outdated_runs(home)]


@pytest.mark.parametrize(
    ("sql", "is_outdated"),
    [
        ("update marts.counts set votes = 8 where votes = 9", True),
        ("delete from marts.counts where election_year = 2026", True),
        ("insert into marts.counts values (2034, 'RJ', 5)", False),
        ("update governor_marts.counts set votes = 4", False),
        ("alter table marts.counts add note varchar", False),
        ("create or replace table marts.counts as from marts.counts order by votes desc", False),
    ],
)
def test_only_a_change_in_what_was_read_outdates_a_run(home, rows, sql, is_outdated):
    audit(home)
    rebuild(home, sql)
    assert rows(home, "select count(*) from results.toy_tests") == [(0 if is_outdated else 1,)]
    assert rows(home, "select votes from history.toy_tests") == [(9,)]


def test_undoing_a_change_brings_the_run_back(home, rows):
    audit(home, level=0.01)
    rebuild(home, "update marts.counts set votes = -votes")
    assert rows(home, "select renew_with from results.runs") == [
        ("apura audit flags --year 2030 --state RJ --set level=0.01",)
    ]
    audit(home)
    rebuild(home, "update marts.counts set votes = -votes")
    assert rows(home, "select votes, level from results.toy_tests") == [(9, 0.01)]


def test_an_audit_that_overlaps_a_build_records_what_it_read(home, rows):
    MEANWHILE.append(
        "update marts.counts set votes = 0; update marts.dim_source_files set sha256 = 'b'"
    )
    assert audit(home)["toy_tests"]["votes"].tolist() == [9]
    assert rows(home, "select input_hashes ->> '$.*', is_current from results.runs") == [
        (["a"], False)
    ]


def test_a_run_follows_the_rows_that_it_took_from_another(home):
    audit(home)
    audit(home, analysis=FOLLOWER)
    audit(home, level=0.06)
    audit(home, BRAZIL, level=0.5)
    assert outdated(home) == []
    audit(home, level=0.5)
    assert outdated(home) == ["audit follower"]


def test_no_summary_disagrees_with_its_rows(home, rows):
    audit(home, BRAZIL)
    audit(home, correction="holm")
    assert rows(home, "select state, family, correction from results.toy_tests order by 1") == [
        ("RJ", "RJ", "holm"),
        ("SP", "all", "by"),
    ]
    assert rows(home, "select family, tested from results.toy_summaries") == [("RJ", 1)]


def test_each_office_has_its_own_results(home, rows):
    audit(home)
    audit(home, Scope(2030, None, Office.GOVERNOR))
    assert rows(home, "select race_id, votes from results.toy_tests") == [("2030-president-BR", 9)]
    assert rows(home, "select race_id, votes from governor_results.toy_tests") == [
        ("2030-governor-RJ", 3)
    ]


@pytest.mark.parametrize(
    ("name", "before", "after", "counts"),
    [
        ("models/a.sql", "select 1", "select 2", True),
        ("seeds/a.csv", "a\n1", "a\n2", True),
        ("stats/a.py", 'x = f(\n    """a"""\n)', 'x = f(\n    """b"""\n)', True),
        ("stats/a.py", 'def f():\n    """A."""\n    g()', "def f():\n    # B\n    g()", False),
        ("models/a.sql", "select 1", "-- Why.\nselect 1", False),
        ("models/a.yml", "description: a", "description: b", False),
        ("cli/a.py", 'help = "a"', 'help = "b"', False),
    ],
)
def test_the_code_hash_covers_what_computes_and_no_prose(tmp_path, name, before, after, counts):
    path, hashes = tmp_path / name, set()
    path.parent.mkdir()
    for text in before, after:
        path.write_text(text, encoding="utf-8")
        hashes.add(code_hash(tmp_path, tmp_path))
    assert len(hashes) == 1 + counts
