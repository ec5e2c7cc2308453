"""What a build reads, hashed part by part, so that the next one redoes only what changed."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

from apura.sources import manifest, set_aside
from apura.sources.staging import SCHEMAS, staged_path
from apura.warehouse.database import connect, has_relation
from apura.warehouse.workspace import Workspace, project_dir

PROJECT_FILES = (
    *("dbt_project.yml", "expectations/*", "macros/**/*.*", "models/**/*.*"),
    *("seeds/*", "tests/dbt/*.*"),
)
EVERYTHING = "*"


def fingerprints(workspace: Workspace) -> dict[str, str]:
    """A hash of each part, under the dbt selector of the models that depend on it."""
    home = workspace.home
    project = sorted(path for pattern in PROJECT_FILES for path in project_dir().glob(pattern))
    current = [original for original in manifest.load(home) if original.is_current]
    return {
        EVERYTHING: _digest([workspace.is_demo, *map(Path.read_bytes, project)]),
        # These views name the folder, and what was made from them does not.
        "staging": _digest([home]),
        "dim_source_files+": _digest([(home / manifest.FILE_NAME).read_bytes()]),
        "tag:files_set_aside+": _digest(set_aside.load(home)),
        **{
            f"tag:{dataset}+": _digest(
                (staged_path(home, dataset, kept.sha256).name, kept.file_name, kept.retrieved_at)
                for kept in current
                if kept.dataset == dataset
            )
            for dataset in SCHEMAS
        },
    }


def built_fingerprints(workspace: Workspace) -> dict[str, str]:
    """Those of the last build. There are none after plain dbt, which may have built otherwise."""
    if not has_relation(workspace, "results.build"):
        return {}
    with connect(workspace) as connection:
        built = connection.sql("from results.build")
        return dict(built.fetchall()) if "selector" in built.columns else {}


def _digest(parts: Iterable[object]) -> str:
    return hashlib.sha256(repr(list(parts)).encode()).hexdigest()
