"""Whether the warehouse has caught up with the files that were fetched."""

from contextlib import suppress
from dataclasses import dataclass

import duckdb

from apura.errors import ApuraError
from apura.progress import say
from apura.sources import manifest
from apura.warehouse.database import connect, has_relation, replacing
from apura.warehouse.history import BUILT_FILES, is_judged
from apura.warehouse.results import publish, say_outdated
from apura.warehouse.workspace import Workspace


@dataclass(frozen=True)
class Lag:
    """`file` was fetched or withdrawn after the last build, which may not have judged the runs.

    `apura build` judges them. A plain `dbt build`, or an earlier release, did not.
    """

    file: str | None = None
    has_unjudged_runs: bool = False


def find_lag(workspace: Workspace) -> Lag:
    """Every query asks this first, so it opens the warehouse once."""
    if not workspace.database.exists():
        return Lag()
    with connect(workspace) as connection:
        try:
            built = {sha256 for (sha256,) in connection.execute(BUILT_FILES).fetchall()}
        except duckdb.CatalogException:
            return Lag()
        has_unjudged_runs = any(workspace.results.glob("*/run.json")) and not is_judged(connection)
    originals = manifest.load(workspace.home)
    changed = (kept for kept in originals if kept.is_current != (kept.sha256 in built))
    return Lag(next((kept.file_name for kept in changed), None), has_unjudged_runs)


def catch_up(workspace: Workspace) -> None:
    """Build first, if the warehouse lags its files or an earlier release built it."""
    lag = find_lag(workspace)
    if lag.file:
        _build(workspace, f"{lag.file} changed after the last build")
    elif _is_of_earlier_release(workspace):
        _build(workspace, f"An earlier apura built {workspace.database}")
    elif lag.has_unjudged_runs:
        _judge_again(workspace)


def check_before_reading(workspace: Workspace) -> None:
    """Let no outdated result pass as current in a plain query, which never waits for a build."""
    lag = find_lag(workspace)
    if lag.has_unjudged_runs:
        with suppress(ApuraError, OSError):
            _judge_again(workspace, wait=False)
    if lag.file:
        say(
            f"{lag.file} changed after the last build, so the tables are behind. Run `apura build`."
        )


def _judge_again(workspace: Workspace, wait: bool = True) -> None:
    with replacing(workspace, wait) as copy:
        publish(workspace, copy)
    say_outdated(workspace)


def _is_of_earlier_release(workspace: Workspace) -> bool:
    return has_relation(workspace, "results.build") and not has_relation(
        workspace, "marts.dim_races"
    )


def _build(workspace: Workspace, reason: str) -> None:
    from apura.warehouse.build import build

    say(f"{reason}, so the warehouse is built first.")
    build(workspace, only_if_changed=True, lists_outdated=False)
