"""A bundle: one zip with all that it takes to check a workspace's numbers elsewhere.

It holds the manifest, the protocols and their log, and every run with its settings, results and
own input files, under their paths in the workspace. `bundle.json` adds each file's hash and a
digest of each mart.
"""

import json
import platform
import shutil
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from pydantic import BaseModel

from apura.errors import ApuraError, OtherFormatError
from apura.progress import track
from apura.races import Office
from apura.sources import manifest, set_aside
from apura.sources.files import drafting, sha256_of
from apura.warehouse.code_version import code_version
from apura.warehouse.database import connect, has_relation, identifier
from apura.warehouse.freshness import catch_up, find_lag
from apura.warehouse.relations import relation_names
from apura.warehouse.runs import stored_runs
from apura.warehouse.slices import cells
from apura.warehouse.workspace import Workspace

FORMAT_VERSION = 2
INDEX = "bundle.json"

_CONTENTS = (
    *(manifest.FILE_NAME, set_aside.FILE_NAME),
    *("protocols/*.json", "protocols/*.jsonl", "results/[!.]*/*", "run_inputs/*/[!.]*"),
)
# Format 1 did not list the columns that its digests cover.
_FORMAT_1_COLUMNS = Path(__file__).with_name("bundle_1_columns.json")
_LIBRARIES = ("dbt-core", "duckdb", "numpy", "pandas", "scipy")
# These say when and in what container a file was fetched, which no number depends on.
_RETRIEVAL_TABLES = (".dim_source_files",)
_RETRIEVAL_COLUMNS = ("sha256", "linked_on")


class Index(BaseModel):
    """`files` maps paths to SHA-256 hashes, and `marts` tables to digests of `mart_columns`."""

    format_version: int
    created_at: str
    code_version: str
    libraries: dict[str, str]
    is_invented: bool
    files: dict[str, str]
    marts: dict[str, str]
    mart_columns: dict[str, list[str]]


def write_bundle(workspace: Workspace, path: Path, with_originals: bool = False) -> Index:
    with connect(workspace), workspace.writing():
        files = [found for pattern in _CONTENTS for found in sorted(workspace.home.glob(pattern))]
        if find_lag(workspace).file:
            raise ApuraError(
                f"Files were fetched into {workspace.home} after its last build, so its tables do "
                "not follow from its manifest. Run `apura build` first."
            )
        catch_up(workspace)
        if with_originals:
            manifest.verify(workspace.home)
            files += _originals_read(workspace)
        names = {file.relative_to(workspace.home).as_posix(): file for file in files}
        columns = _mart_columns(workspace)
        index = Index(
            format_version=FORMAT_VERSION,
            created_at=datetime.now(UTC).isoformat(timespec="seconds"),
            code_version=code_version(),
            libraries={"python": platform.python_version()} | {n: version(n) for n in _LIBRARIES},
            is_invented=workspace.is_demo,
            files={name: sha256_of(file) for name, file in names.items()},
            marts=mart_digests(workspace, columns),
            mart_columns=columns,
        )
        with (
            drafting(path) as draft,
            zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive,
        ):
            archive.writestr(INDEX, index.model_dump_json(indent=1))
            for name, file in track(names.items(), "Bundling"):
                is_packed = file.suffix in (".zip", ".parquet")
                archive.write(file, name, zipfile.ZIP_STORED if is_packed else None)
    return index


def _originals_read(workspace: Workspace) -> list[Path]:
    """The current originals, and the replaced ones that some run read."""
    read = {sha256 for run in stored_runs(workspace.home) for sha256 in run.input_hashes.values()}
    wanted = (k for k in manifest.load(workspace.home) if k.is_current or k.sha256 in read)
    return [path for kept in wanted if (path := workspace.home / kept.path).exists()]


def _mart_columns(workspace: Workspace) -> dict[str, list[str]]:
    """The President's marts, and those of each other office that has a race loaded."""
    if not has_relation(workspace, "marts.dim_races"):
        return {}
    with connect(workspace) as connection:
        offices = connection.execute("select distinct office from marts.dim_races").fetchall()
        schemas = {"marts", *(Office(office).schema("marts") for (office,) in offices)}
        return {
            name: [c for c in connection.table(name).columns if not c.endswith(_RETRIEVAL_COLUMNS)]
            for name in relation_names(workspace)
            if name.partition(".")[0] in schemas and not name.endswith(_RETRIEVAL_TABLES)
        }


def mart_digests(
    workspace: Workspace, columns: Mapping[str, Sequence[str]] | None = None
) -> dict[str, str]:
    """Each mart's row count and a sum of its rows' hashes, which ignores their order.

    Fractions count to single precision, since their last digits vary between processors. A mart
    that lacks any of its `columns` is left out.
    """
    digests, present = {}, _mart_columns(workspace)
    with connect(workspace) as connection:
        for name, wanted in track((columns or present).items(), "Hashing the marts"):
            if name in present and set(wanted) <= set(present[name]):
                rows = connection.table(name).select(*map(identifier, wanted))
                row_hash = f"md5_number_lower(row({cells(rows)})::varchar)"
                [(count, total)] = rows.aggregate(f"count(*), sum({row_hash})").fetchall()
                digests[name] = f"{count} rows, {total or 0:x}"
    return digests


def unpack(path: Path, folder: Path) -> Index:
    """Extract a bundle into an empty folder, checking every file against its hash."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(m.file_size for m in archive.infolist()) > shutil.disk_usage(folder).free:
                raise ApuraError(f"{path} expands to more than the free space in {folder}.")
            record = json.loads(archive.read(INDEX))
            if record["format_version"] > FORMAT_VERSION:
                raise OtherFormatError(path, record["format_version"], FORMAT_VERSION)
            if record["format_version"] == 1:
                listed = json.loads(_FORMAT_1_COLUMNS.read_bytes())
                record["mart_columns"] = {name: text.split() for name, text in listed.items()}
            index = Index(**record)
            for name, sha256 in index.files.items():
                if sha256_of(Path(archive.extract(name, folder))) != sha256:
                    raise ApuraError(f"{name} in {path} was changed after the bundle was written.")
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, TypeError) as error:
        cause = " ".join(str(error).split())
        raise ApuraError(f"{path} is not a whole apura bundle: {cause}. Get a new copy.") from None
    return index
