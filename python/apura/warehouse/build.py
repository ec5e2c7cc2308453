"""Building the warehouse from the stored originals."""

import atexit
import gc
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import duckdb

from apura.errors import ApuraError
from apura.progress import say, step
from apura.races import Office
from apura.sources import manifest
from apura.sources.staging import stage
from apura.warehouse import history
from apura.warehouse.database import connect, literal, replacing
from apura.warehouse.dbt_runner import run_dbt
from apura.warehouse.fingerprints import EVERYTHING, built_fingerprints, fingerprints
from apura.warehouse.results import publish, say_outdated
from apura.warehouse.workspace import Workspace

# Every suite of expectations reads this model, or one made from it.
EXPECTATIONS_MODEL = "fct_municipality_rounds"


def build(workspace: Workspace, only_if_changed: bool = True, lists_outdated: bool = True) -> None:
    """Verify the originals, run dbt and the expectations in a copy, and swap it in.

    With `only_if_changed`, a model is rebuilt only if something that it depends on has changed.
    """
    if not (workspace.home / manifest.FILE_NAME).exists():
        raise ApuraError(
            f"{workspace.home} has no originals yet. Get them with `apura fetch`, or with "
            "`apura fetch --source FOLDER` if you have the files."
        )
    with workspace.writing():
        manifest.verify(workspace.home)
        stage(workspace.home)
        wanted = fingerprints(workspace)
        built = built_fingerprints(workspace) if only_if_changed else {}
        if changed := [selector for selector in wanted if wanted[selector] != built.get(selector)]:
            _rebuild(workspace, changed, wanted)
        else:
            say("The warehouse is up to date")
            _publish_waiting_runs(workspace)
    _say_what_is_listed(workspace)
    if lists_outdated:
        say_outdated(workspace)


def _rebuild(workspace: Workspace, selectors: Sequence[str], hashes: Mapping[str, str]) -> None:
    is_whole = EVERYTHING in selectors
    selection = [] if is_whole else ["--select", *selectors]
    with replacing(workspace) as copy, _without_garbage_collection():
        with step(f"Building and testing the models{'' if is_whole else ' that changed'}"):
            results = run_dbt(workspace, copy, ["build", "--full-refresh", *selection])
        publish(workspace, copy)
        with duckdb.connect(copy) as connection:
            if any(result.node.name == EXPECTATIONS_MODEL for result in results):
                from apura.warehouse.expectations import check_expectations

                with step("Checking ranges and distributions"):
                    check_expectations(connection)
            _record_tests(connection, results, is_whole)
            connection.execute(
                f"create table results.build as from {_values(list(hashes.items()))} "
                "as parts (selector, fingerprint)"
            )


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """dbt makes millions of lasting objects, and searching them for garbage takes seconds."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # A process that ends need not search them again.
        atexit.register(gc.freeze)
        if was_enabled:
            gc.enable()


def _values(rows: Sequence[Sequence[object]]) -> str:
    """Rows as SQL text, because a query with parameters makes DuckDB import pandas."""
    return "(values " + ", ".join(f"({', '.join(map(literal, row))})" for row in rows) + ")"


def _record_tests(connection: duckdb.DuckDBPyConnection, results: Any, is_whole: bool) -> None:
    """A test that was not run again keeps its last result."""
    earlier = [] if is_whole else connection.execute("from results.dbt_tests").fetchall()
    tests = {row[0]: row for row in earlier} | {
        test.node.name: (test.node.name, test.node.description, test.status)
        for test in results
        if test.node.resource_type == "test"
    }
    connection.execute(
        f"create or replace table results.dbt_tests as from {_values(sorted(tests.values()))} "
        "as tests (test_name, description, status)"
    )


def _publish_waiting_runs(workspace: Workspace) -> None:
    """A run that was stored while another command was writing is not in the warehouse yet."""
    stored = {path.parent.name for path in workspace.results.glob("*/run.json")}
    with connect(workspace) as connection:
        waiting = stored - history.loaded_run_ids(connection)
    if waiting:
        with replacing(workspace) as copy:
            publish(workspace, copy, marts_changed=False)


def _say_what_is_listed(workspace: Workspace) -> None:
    with connect(workspace) as connection:
        for office in Office:
            marts, results = office.schema("marts"), office.schema("results")
            listed = connection.execute(f"""
                select check_name, count(*) from {marts}.fct_data_quality
                where status != 'pass' and exists (from {marts}.dim_elections) and (
                    category in ('residual', 'source') or check_name in (
                        'official_total', 'incomplete_election', 'one_round_only',
                        'event_year_not_loaded', 'calendar_differs'
                    )
                    or (check_name = 'unknown_ibge_code' and detail_value ilike 'events%')
                )
                group by all order by all""").fetchall()
            [(warnings,)] = connection.execute(
                f"select count(*) from {results}.expectations where not is_success"
            ).fetchall()
            if listed:
                counts = ", ".join(f"{name} ({count})" for name, count in listed)
                say(f"Listed in {marts}.fct_data_quality: {counts}")
            if warnings:
                say(f"Listed in {results}.expectations: unusual figures ({warnings})")
        for race_id, detail in connection.execute("""
            select race_id, detail from all_offices.fct_data_quality
            where check_name = 'unsupported_year' order by all""").fetchall():
            say(f"{race_id}: {detail}")
        for file, count in connection.execute("""
            select detail_value, observed::bigint from marts.fct_data_quality
            where check_name = 'unknown_ibge_code' and detail_value ilike 'events%'
            order by all""").fetchall():
            say(
                f"Rows of {file} that are not used, since no municipality has their code: {count:,}"
            )
