"""Whether the warehouse has caught up with the files that were fetched."""

from apura.progress import say
from apura.sources import manifest
from apura.warehouse.database import connect, has_relation
from apura.warehouse.workspace import Workspace


def unbuilt_file(workspace: Workspace) -> str | None:
    """A file that was fetched or withdrawn after the warehouse was last built."""
    if not has_relation(workspace, "marts.dim_source_files"):
        return None
    with connect(workspace) as connection:
        files = "select sha256 from marts.dim_source_files where is_current"
        built = {sha256 for (sha256,) in connection.execute(files).fetchall()}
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


def _is_of_earlier_release(workspace: Workspace) -> bool:
    return has_relation(workspace, "results.build") and not all(
        has_relation(workspace, name) for name in ("history.run_verdicts", "marts.fct_events")
    )


def _build(workspace: Workspace, reason: str) -> None:
    from apura.warehouse.build import build

    say(f"{reason}, so the warehouse is built first.")
    build(workspace, only_if_changed=True)
