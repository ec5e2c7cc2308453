"""Whether the warehouse has caught up with the files that were fetched."""

from contextlib import suppress

from apura.errors import ApuraError
from apura.progress import say
from apura.sources import manifest
from apura.warehouse.database import connect, has_relation, replacing
from apura.warehouse.history import BUILT_FILES, is_judged
from apura.warehouse.results import publish, say_outdated
from apura.warehouse.workspace import Workspace

SOURCE_FILES = "marts.dim_source_files"


def unbuilt_file(workspace: Workspace) -> str | None:
    """A file that was fetched or withdrawn after the warehouse was last built."""
    if not has_relation(workspace, SOURCE_FILES):
        return None
    with connect(workspace) as connection:
        built = {sha256 for (sha256,) in connection.execute(BUILT_FILES).fetchall()}
    originals = manifest.load(workspace.home)
    changed = (kept for kept in originals if kept.is_current != (kept.sha256 in built))
    return next((kept.file_name for kept in changed), None)


def catch_up(workspace: Workspace) -> None:
    """Build first, if the warehouse lags its files or an earlier release built it."""
    if not workspace.database.exists():
        return
    if file := unbuilt_file(workspace):
        _build(workspace, f"{file} changed after the last build")
    elif _is_of_earlier_release(workspace):
        _build(workspace, f"An earlier apura built {workspace.database}")
    else:
        _judge_again(workspace)


def check_before_reading(workspace: Workspace) -> None:
    """Let no outdated result pass as current in a plain query, which never waits for a build."""
    if not workspace.database.exists():
        return
    with suppress(ApuraError, OSError):
        _judge_again(workspace, wait=False)
    if file := unbuilt_file(workspace):
        say(f"{file} changed after the last build, so the tables are behind. Run `apura build`.")


def _judge_again(workspace: Workspace, wait: bool = True) -> None:
    """`apura build` judges the runs. A plain `dbt build`, or an earlier release, did not."""
    if not any(workspace.results.glob("*/run.json")) or not has_relation(workspace, SOURCE_FILES):
        return
    with connect(workspace) as connection:
        if is_judged(connection):
            return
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
