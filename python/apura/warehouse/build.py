"""Building the warehouse from the stored originals."""

import hashlib
from typing import Any

import duckdb

from apura.errors import ApuraError
from apura.progress import say, step
from apura.sources import manifest
from apura.sources.staging import stage
from apura.warehouse.database import connect, has_relation, replacing
from apura.warehouse.dbt_runner import run_dbt
from apura.warehouse.results import code_version, publish, say_outdated
from apura.warehouse.workspace import Workspace, project_dir

PROJECT_FILES = ("dbt_project.yml", "expectations/*", "macros/**/*.*", "models/**/*.*", "seeds/*")


def build(workspace: Workspace, only_if_changed: bool = False) -> None:
    """Verify the originals, run dbt and the expectations in a copy, and swap it in."""
    if not (workspace.home / manifest.FILE_NAME).exists():
        raise ApuraError(
            f"{workspace.home} has no originals yet. Get them with `apura fetch`, or with "
            "`apura fetch --source FOLDER` if you have the files."
        )
    with workspace.writing():
        manifest.verify(workspace.home)
        stage(workspace.home)
        fingerprint = _fingerprint(workspace)
        if only_if_changed and fingerprint == _built_fingerprint(workspace):
            say("The warehouse is up to date")
        else:
            _rebuild(workspace, fingerprint)
    _say_what_is_listed(workspace)
    say_outdated(workspace)


def _rebuild(workspace: Workspace, fingerprint: str) -> None:
    from apura.warehouse.expectations import check_expectations

    with replacing(workspace) as copy:
        with step("Building and testing the models"):
            results = run_dbt(workspace, copy, ["build", "--full-refresh"])
        publish(workspace, copy)
        with step("Checking ranges and distributions"), duckdb.connect(copy) as connection:
            check_expectations(connection)
            _record_tests(connection, results)
            connection.execute(
                "create or replace table results.build as select ? as fingerprint", [fingerprint]
            )


def _record_tests(connection: duckdb.DuckDBPyConnection, results: Any) -> None:
    tests = [result for result in results if result.node.resource_type == "test"]
    connection.execute(
        """create or replace table results.dbt_tests as
        select unnest(?) as test_name, unnest(?) as description, unnest(?) as status
        order by all""",
        [
            [test.node.name for test in tests],
            [test.node.description for test in tests],
            [str(test.status) for test in tests],
        ],
    )


def _fingerprint(workspace: Workspace) -> str:
    """Changes with the originals, the code, or the folder that the staging views name."""
    digest = hashlib.sha256(code_version().encode() + bytes(workspace.home))
    project = sorted(path for pattern in PROJECT_FILES for path in project_dir().glob(pattern))
    for path in [workspace.home / manifest.FILE_NAME, *project]:
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _built_fingerprint(workspace: Workspace) -> str | None:
    if not has_relation(workspace, "results.build"):
        return None
    with connect(workspace) as connection:
        return str(connection.execute("select fingerprint from results.build").fetchall()[0][0])


def _say_what_is_listed(workspace: Workspace) -> None:
    with connect(workspace) as connection:
        listed = connection.execute("""
            select check_name, count(*) from marts.fct_data_quality
            where status != 'pass' and (
                category in ('residual', 'source')
                or check_name in ('official_total', 'incomplete_election', 'one_round_only')
            )
            group by all order by all""").fetchall()
        [(warnings,)] = connection.execute(
            "select count(*) from results.expectations where not is_success"
        ).fetchall()
    if listed:
        counts = ", ".join(f"{name} ({count})" for name, count in listed)
        say(f"Listed in marts.fct_data_quality: {counts}")
    if warnings:
        say(f"Listed in results.expectations: unusual ranges or distributions ({warnings})")
